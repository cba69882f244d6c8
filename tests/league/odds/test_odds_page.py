from fractions import Fraction

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from league.odds import table
from league.odds.answers import share_of
from league.odds.field import Field, Force
from tests.league.club import Club
from tests.league.fixtures.games import game_of
from tests.rules.builders import legal_squad
from tests.rules.odds.duels import RULES


def odds_of(fixture):
    return reverse("fixture-odds", args=[fixture.pk])


@pytest.mark.django_db
def test_the_fixture_leads_to_the_odds_of_a_picked_attack(client, club, ann, bob):
    fixture = game_of(club, ann, bob)
    picks = {"attacker": f"{bob.pk}-m2", "weapon": "shooting:Lasgun", "target": f"{ann.pk}-m2", "distance": 24}

    assert odds_of(fixture) in client.get(fixture.get_absolute_url()).text
    with CaptureQueriesContext(connection) as queries:
        page = client.get(odds_of(fixture), picks | {"ticked": "cover"}).text

    assert "1 die: hits on 6, wounds on 4+, armour saves on 5+." in page
    assert "<strong>83.3%</strong> <small>5/6</small>" in page
    assert len(queries) <= 10
    assert "reaches only 12" in client.get(odds_of(fixture), picks | {"ticked": "moved"}).text
    assert "<html" not in client.get(odds_of(fixture), picks, headers={"HX-Request": "true"}).text


@pytest.mark.django_db
def test_a_pick_that_does_not_fit_gives_way_to_the_first_that_does(client, club, ann, bob):
    fixture = game_of(club, ann, bob)
    client.force_login(bob.player)
    picks = {
        "attacker": "x",
        "weapon": "shooting:Lasgun",
        "target": f"{bob.pk}-m2",
        "distance": "9" * 5000,
        "lost": "²",
    }

    question = client.get(odds_of(fixture), picks).context["question"]

    assert (question.attacker.key, question.target.key) == (f"{bob.pk}-m1", f"{ann.pk}-m1")
    assert (question.weapon_key, question.situation.distance, question.lost) == ("shooting:Laspistol", 12, 0)


@pytest.mark.django_db
def test_a_side_with_no_squad_leaves_nobody_to_attack(client, club, ann, places):
    assert "Nobody to attack" in client.get(odds_of(game_of(club, ann, *places("Zed")))).text


@pytest.mark.django_db
def test_a_book_with_no_combat_data_offers_no_odds(client):
    club = Club(ruleset="company-campaign")
    fixture = game_of(club, club.join("ann"), club.join("bob"))

    assert odds_of(fixture) not in client.get(fixture.get_absolute_url()).text
    assert client.get(odds_of(fixture)).status_code == 404


def test_allies_are_no_targets_and_a_huge_game_has_no_table(monkeypatch):
    roster = legal_squad("Orks").roster
    forces = [Force(n, "Boyz", roster, frozenset(enemies)) for n, enemies in ((1, [3]), (2, [3]), (3, [1, 2]))]

    assert table.table_of(Field(RULES, forces))["models"][0]["targets"] == ["3-m1", "3-m2"]
    monkeypatch.setattr(table, "MOST_CELLS", 1)
    assert table.table_of(Field(RULES, forces)) is None


@pytest.mark.parametrize(
    ("chance", "percent", "fraction"),
    [
        ("0", "0%", ""),
        ("1", "100%", ""),
        ("2/3", "66.7%", "2/3"),
        ("1/7776", "<0.1%", "1/7776"),
        ("46655/46656", ">99.9%", ""),
    ],
)
def test_rounding_never_hides_a_chance(chance, percent, fraction):
    assert share_of(Fraction(chance))[:2] == (percent, fraction)
