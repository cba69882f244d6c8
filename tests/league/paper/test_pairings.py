import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from league.campaigns.entries import add_entry
from league.fixtures.models import Fixture
from league.fixtures.services import arrange_game
from league.paper import pairings
from tests.league.club import GUARD, Club
from tests.league.nights.evening import Evening
from tests.rosters.paper.reading import A4, LETTER, Printout


def arrange(club, *entries, **details):
    ids = [entry.pk for entry in entries]
    return arrange_game(campaign_id=club.campaign.pk, entry_ids=ids, by=club.organiser, round=1, **details)


@pytest.fixture
def print_round(client):
    def get(club, **query):
        return Printout(client.get(reverse("print-round", args=[club.campaign.pk, 1]), query).content)

    return get


def test_a_round_is_a_list_and_a_slip_for_each_game_to_play(club, ann, bob, places, print_round):
    cat, dan, eve = club.join("cat"), club.join("dan"), *places("Ёлки *Eve* #1")
    game = arrange(club, ann, bob, scenario="search-and-destroy")
    Fixture.objects.filter(pk=game.pk).update(table=7)
    club.report(cat, dan, fixture=arrange(club, cat, dan, scenario="search-and-destroy"))
    Fixture.objects.create(campaign=club.campaign, round=1, number=9).sides.create(entry=eve)

    paper = print_round(club, paper="letter")

    assert paper.sizes == {LETTER}
    assert "7 Ann's Own ann · rating 341 v Bob's Own bob · rating 341 Search And Destroy" in paper
    assert [paper.pages_with(text) for text in ("Ёлки *Eve* #1", "Reported", "Cat's Own")] == [[0], [0], [0]]
    assert paper.pages_with("Table 7") == [1]
    assert [paper.count(text) for text in ("Won Drew Lost", "Out of action Kills", "3 × Riflemen", "SIGNED")] == [2] * 4


def test_a_companys_slip_asks_what_its_report_will(seeded, print_round):
    club = Club(ruleset="company-campaign")
    arrange(club, club.join("ann"), add_entry(campaign_id=club.campaign.pk, by=club.organiser, name="On Paper"))

    paper = print_round(club)

    assert "Kept back Casualty Kills Knock-downs Hull lost Aldric" in paper
    assert "On Paper Won Drew Lost OWN CASUALTIES" in paper


def test_allies_stand_together_and_every_side_signs(club, places, print_round):
    game = arrange(club, *places("Red", "Blue", "Rust", "Navy"))
    for team, names in enumerate((["Red", "Rust"], ["Blue", "Navy"]), 1):
        game.sides.filter(entry__name__in=names).update(team=team)

    paper = print_round(club)

    assert "Red and Rust v Blue and Navy To be rolled" in paper
    assert [paper.count(text) for text in ("Team 1", "Team 2", "SIGNED")] == [2, 2, 4]


def test_sixteen_sides_with_the_longest_names_share_one_slip(club, places, print_round):
    arrange(club, *places(*(f"{at:02}" + "W" * 118 for at in range(16))))

    paper = print_round(club)

    assert (paper.count("SIGNED"), len(paper.pages_with("SIGNED"))) == (16, 1)
    assert max(spot.y for spot in paper.spots if "SIGNED" in spot.text) < A4[1] - 16


def test_a_slip_that_would_outgrow_its_page_asks_for_totals(club, ann, bob, print_round):
    others = [club.join(f"player{at}", GUARD + b"  - {unit: Guardsmen}\n" * 5) for at in range(6)]
    arrange(club, ann, bob, *others)

    paper = print_round(club)

    assert "Halden" not in paper
    assert paper.count("OWN CASUALTIES") == 8


def test_a_very_large_round_asks_for_totals(club, ann, bob, print_round, monkeypatch):
    monkeypatch.setattr(pairings, "MOST_SIDES_WITH_MEMBERS", 1)
    arrange(club, ann, bob)

    assert print_round(club).count("OWN CASUALTIES") == 2


def test_more_games_cost_no_more_queries(club, ann, bob, print_round):
    def count():
        with CaptureQueriesContext(connection) as queries:
            print_round(club)
        return len(queries)

    arrange(club, ann, bob)
    few = count()
    arrange(club, club.join("cat"), club.join("dan"), club.join("eve"))

    assert count() == few


def test_a_round_that_was_never_drawn_is_not_found(client, club):
    assert client.get(reverse("print-round", args=[club.campaign.pk, 4])).status_code == 404


def test_a_night_prints_what_is_published_and_never_its_draft(client, club, places):
    evening = Evening(club)
    evening.pair(*places("Red", "Blue", "Green"))
    address = reverse("print-night", args=[evening.pk])
    assert "There are no games." in Printout(client.get(address).content)

    evening.publish()

    paper = Printout(client.get(address).content)
    assert address in client.get(reverse("night", args=[evening.pk])).text
    assert paper.pages_with("Table 1") == [1]
    assert "Bye" in paper
    assert sorted(paper.count(name) for name in ("Red", "Blue", "Green")) == [1, 2, 2]
