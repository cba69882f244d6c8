"""An organiser is shown the next step where they already are."""

import pytest
from django.urls import reverse

from league.battles.models import Battle
from league.battles.services import dispute_battle
from league.nights.selectors import games_of
from league.stages.refitting import refit_round_robin
from tests.league.campaigns.visiting import queries_for, visit, words
from tests.league.desk.steps import page
from tests.league.nights.evening import Evening
from tests.league.stages.league import League


@pytest.mark.parametrize(
    ("format", "size", "is_offered"), [("round-robin", None, True), ("round-robin", 2, False), ("swiss", None, False)]
)
def test_the_desk_offers_to_fit_in_a_late_joiner(club, format, size, is_offered):
    league = League(club, 4)
    league.begin(format, size=size)
    assert "Fit the newcomers in" not in words(visit("olive").get(page(club, "organise")))

    league.join()

    assert ("Fit the newcomers in" in words(visit("olive").get(page(club, "organise")))) == is_offered


@pytest.mark.parametrize("size", [4, 6, 8])
def test_fitting_in_a_newcomer_leaves_a_published_night_as_it_is(club, size):
    league, evening = League(club, size), Evening(club)
    league.begin("round-robin")
    evening.pair(*league.entries.values())
    evening.publish()

    def tables():
        return [(game.fixture.table, game.fixture.round, game.entry_ids) for game in games_of(evening.night)]

    before = tables()
    league.join()
    refit_round_robin(**league.acting)

    assert tables() == before


def test_a_game_is_reported_and_confirmed_from_the_nights_page(club):
    league, evening = League(club, 2), Evening(club)
    evening.pair(*league.entries.values())
    evening.publish()
    client, night = visit("olive"), reverse("run-night", args=[evening.pk])
    assert f"{page(club, 'report-battle')}?fixture={league.fixture('AB').pk}" in client.get(night).text
    battle = league.play("AB", confirm=False)
    assert f'name="confirm" value="{battle.pk}"' in client.get(night).text

    stale = client.post(night, {"confirm": battle.pk, "report_version": battle.version + 1})
    done = client.post(night, {"confirm": battle.pk, "report_version": battle.version}, follow=True)

    assert (stale.status_code, Battle.objects.get().state) == (409, "confirmed")
    assert "Confirmed: A beat B." in words(done)
    assert night in client.get(battle.get_absolute_url()).text


def test_a_draft_names_those_who_have_not_finished_their_aftermath(club):
    ann, bob, evening = club.join("ann"), club.join("bob"), Evening(club)
    club.play(ann, bob, finish=False)
    evening.pair(ann, club.join("cat"))

    text = words(visit("olive").get(reverse("run-night", args=[evening.pk])))

    assert "Yet to finish their last aftermath: Ann's Own." in text


def test_the_draw_says_how_many_rounds_each_format_takes(club):
    League(club, 8)

    text = words(visit("olive").get(page(club, "draw")))

    assert all(f"It takes {rounds} rounds for 8 squads." in text for rounds in (7, 14, 3))


@pytest.mark.parametrize(
    ("format", "size", "has_gaps"), [("round-robin", 5, True), ("round-robin", 4, False), ("swiss", 5, False)]
)
def test_the_desk_offers_to_close_the_gaps_when_a_leaver_makes_two_byes_in_a_round(club, format, size, has_gaps):
    league = League(club, size)
    league.begin(format)

    league.leave("A")

    assert ("Close the gaps" in words(visit("olive").get(page(club, "organise")))) == has_gaps
    visit("olive").post(page(club, "stages"), {"action": "refit"})
    assert "Close the gaps" not in words(visit("olive").get(page(club, "organise")))


def test_whoever_edits_a_disputed_report_sees_the_complaint(club):
    bob = club.join("bob")
    battle = club.report(club.join("ann"), bob)
    dispute_battle(battle_id=battle.pk, version=1, reason="It was a draw", by=bob.player)
    path = reverse("edit-report", args=[battle.pk])

    assert "To settle it" in words(visit("olive").get(battle.get_absolute_url()))
    assert "The dispute: It was a draw" in words(visit("olive").get(path))
    assert queries_for("olive", path) <= 12
