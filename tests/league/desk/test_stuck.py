from datetime import UTC, date, datetime

import pytest
from django.utils import timezone

from league.battles.services import dispute_battle, edit_report, report_battle
from league.campaigns.services import finish_campaign
from league.jobs.models import Job
from tests.league.aftermaths.steps import MARSH_DOWN, type_roll
from tests.league.campaigns.visiting import VETERANS, queries_for, visit, words
from tests.league.club import Club
from tests.league.desk.steps import page, press, stuck, told
from tests.league.fixtures.games import game_of

LONG_AGO = date(2020, 3, 3)


def summary(club):
    return [(thing.kind, [player.username for player in thing.waits_for]) for thing in stuck(club)]


def test_everything_that_is_stuck_is_listed_with_whom_it_waits_for(club):
    ann, bob, cat, dan = map(club.join, ("ann", "bob", "cat", "dan"))
    assert "Nothing is stuck." in words(visit("olive").get(page(club, "organise")))
    club.play(ann, bob, losers=MARSH_DOWN, dice={bob: {"injury/m3": [6, 1]}}, finish=False)
    club.finish_aftermath(ann)
    club.report(cat, dan)
    disputed = club.report(ann, dan)
    dispute_battle(battle_id=disputed.pk, version=1, reason="It was a draw", by=dan.player)
    game_of(club, bob, cat, day=LONG_AGO)
    club.join("eve", VETERANS)
    Club("oscar", name="Elsewhere").join("fay", VETERANS)
    Job.objects.create(kind="x.run_aftermaths", target_id=7, campaign_id=club.campaign.pk, attempts=3)

    assert summary(club) == [
        ("job", []),
        ("dispute", ["ann", "dan"]),
        ("veteran", []),
        ("report", ["dan"]),
        ("game", ["bob", "cat"]),
        ("choices", ["bob"]),
        ("captive", ["bob", "ann"]),
    ]
    text = words(visit("olive").get(page(club, "organise")))
    assert "It was a draw" in text
    assert "Marsh of Bob's Own Waiting for bob, ann · Held by Ann's Own" in text
    assert queries_for("olive", page(club, "organise")) <= 12


def test_a_game_is_overdue_once_its_day_has_ended_in_the_campaigns_zone(seeded, monkeypatch):
    club = Club(time_zone="Pacific/Auckland")
    game_of(club, club.join("ann"), club.join("bob"), day=date(2030, 1, 10))
    midnight = datetime(2030, 1, 10, 11, tzinfo=UTC)

    monkeypatch.setattr(timezone, "now", lambda: midnight.replace(hour=10, minute=59))
    assert stuck(club) == []
    monkeypatch.setattr(timezone, "now", lambda: midnight)
    assert [thing.since for thing in stuck(club)] == [midnight]


def test_a_draft_leaves_a_game_overdue_and_a_report_or_a_forfeit_does_not(club):
    ann, bob = club.join("ann"), club.join("bob")
    drafted, reported, forfeited = (game_of(club, ann, bob, day=date(2020, 3, day)) for day in (1, 2, 3))
    report = club.report_of(ann, bob)
    report_battle(campaign_id=club.campaign.pk, report=report, by=ann.player, fixture_id=drafted.pk, submit=False)
    club.report(ann, bob, fixture=reported)
    forfeited.sides.filter(entry=bob).update(forfeits=True)

    assert [thing.about for thing in stuck(club) if thing.kind == "game"] == [drafted]


def test_table_dice_wait_for_their_player_and_then_for_a_witness(seeded):
    club = Club(table_dice=True)
    ann, bob = club.join("ann"), club.join("bob")
    battle = club.play(ann, bob, finish=False)
    type_roll(club, battle, ann, 1, 3, 5)

    assert summary(club) == [("dice", ["ann"]), ("dice", ["bob"]), ("unsigned", ["bob"])]


def test_a_knockout_that_awaits_a_ruling_is_stuck(club):
    club.join("ann"), club.join("bob")
    club.campaign.stages.create(number=1, name="Final", format="knockout", awaits_ruling=True)

    text = words(visit("olive").get(page(club, "organise")))

    assert ("Say who goes through" in text, "Nothing is stuck" in text) == (True, False)


def test_a_finished_campaign_waits_for_no_player(club):
    club.report(club.join("ann"), club.join("bob"))
    finish_campaign(campaign_id=club.campaign.pk, by=club.organiser)
    club.campaign.refresh_from_db()

    assert stuck(club) == []


def test_one_thing_is_reminded_of_once_a_day(club, wait):
    ann, bob = club.join("ann"), club.join("bob")
    club.report(ann, bob)
    game_of(club, ann, club.join("olive"), day=LONG_AGO)
    report, game = (thing.key for thing in stuck(club))

    assert "Reminded bob." in words(press(club, "remind", subject=report))
    wait(hours=23)
    assert "reminded today already" in words(press(club, "remind", subject=report))
    assert "Reminded ann." in words(press(club, "remind", subject=game))
    assert told("reminder") == ["ann", "bob"]
    wait(hours=2)
    press(club, "remind", subject=report)
    assert told("reminder") == ["ann", "bob", "bob"]


def test_a_report_is_confirmed_only_as_it_was_shown(club):
    ann, bob = club.join("ann"), club.join("bob")
    battle = club.report(ann, bob)
    edit_report(battle_id=battle.pk, version=1, report=club.report_of(bob, ann), by=ann.player)

    assert press(club, "confirm", target=battle.pk, version=1).status_code == 409
    for _ in range(2):
        assert "Confirmed: " in words(press(club, "confirm", target=battle.pk, version=2))
    assert battle.aftermaths.count() == 2


@pytest.mark.parametrize("action", ["remind", "confirm", "decide"])
def test_a_remedy_reaches_nothing_in_another_campaign(club, action):
    other = Club("oscar", name="Elsewhere")
    ann, bob = other.join("ann"), other.join("bob")
    aftermath = other.play(ann, bob, finish=False).aftermaths.first()
    report = other.report(ann, bob)
    before = [thing.key for thing in stuck(other)]

    for target in (aftermath.pk, report.pk, 10**30):
        assert press(club, action, target=target, version=1, subject=before[0]).status_code == 409
    assert [thing.key for thing in stuck(other)] == before
    assert told("reminder") == []
