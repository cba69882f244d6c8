from datetime import timedelta
from unittest.mock import patch

import pytest
from django.utils import timezone

from league import jobs
from league.audit.findings import find_differences
from league.campaigns.entries import withdraw_entry
from league.fixtures.services import arrange_game, cancel_fixture
from league.stages.models import Stage
from league.standings import services
from league.standings.services import queued_recomputes, recompute_standings, table_of
from rules.engine import commands
from rules.engine.squad import Deeds
from tests.league.seasons.scripted import preview
from tests.league.standings.organising import guest, pair, points, score_by


def test_only_confirmed_games_count_and_recomputing_twice_changes_nothing(club):
    ann, bob = club.join("ann"), club.join("bob")
    club.play(ann, bob)
    club.report(bob, ann)

    recompute_standings(club.campaign.pk)
    recompute_standings(club.campaign.pk)

    assert club.table() == [(ann, 1, 3), (bob, 2, 0)]


def test_new_scoring_applies_to_games_already_played(club):
    ann, bob = club.join("ann"), club.join("bob")
    leader = Deeds(member="m1", out_of_action=1)
    club.play(ann, bob, winners=[leader], losers=[Deeds(member="m3", out_of_action=1)], finish=False)

    score_by(club, win=5, loss=1, leader_down=2, tie_breaks=("sonneborn-berger",))

    assert club.table() == [(ann, 1, 5), (bob, 2, 1 + 2)]
    assert list(find_differences()) == []


def test_the_rating_tie_break_ignores_what_is_bought_after_a_game(club):
    ann, bob = club.join("ann"), club.join("bob")
    club.play(ann, bob)
    score_by(club, tie_breaks=("rating",))

    club.do(ann, commands.Dismiss(member="m3"))

    assert [row.tie_breaks for row in table_of(club.campaign)] == [{"rating": 341}] * 2


def test_a_withdrawn_squad_keeps_its_row_only_if_it_played(club):
    ann, bob, cat = club.join("ann"), club.join("bob"), club.join("cat")
    club.play(bob, ann)

    for entry in (bob, cat):
        withdraw_entry(entry=entry, by=entry.player)
    club.run_jobs()

    assert club.table() == [(bob, 1, 3), (ann, 2, 0)]


@pytest.fixture
def begun(club):
    """Byes are worth 2. In round 1 Ann has beaten Bob, and Cat has the bye."""
    ann, bob, cat = map(club.join, ("ann", "bob", "cat"))
    score_by(club, bye=2)
    game, bye = pair(club, ann, bob), pair(club, cat)
    return ann, bob, cat, bye, club.play(ann, bob, fixture=game)


def test_a_bye_goes_with_the_only_game_of_its_round(club, begun):
    ann, _, cat, _, battle = begun

    assert points(club)[cat] == 2
    assert [(name, after.points) for name, _, after in preview(club, battle, None).table if name == cat.name] == [
        (cat.name, 0)
    ]
    assert {row.points for row in table_of(club.campaign, until=timezone.now() - timedelta(days=1))} == {0}
    assert table_of(club.campaign, until=timezone.now())[0].entry_id == ann.pk


def test_a_bye_that_a_game_replaces_stops_scoring(club, begun):
    cat, late = begun[2], guest(club, "Late")
    club.run_jobs()

    arrange_game(campaign_id=club.campaign.pk, entry_ids=[cat.pk, late.pk], by=club.organiser, round=1)

    assert points(club)[cat] == 0


def test_a_bye_that_is_cancelled_stops_scoring(club, begun):
    cancel_fixture(fixture=begun[3], by=club.organiser)

    assert points(club)[begun[2]] == 0


def test_withdrawing_keeps_a_bye_that_has_scored(club, begun):
    ann, _, cat, _, _ = begun
    club.play(cat, ann)

    withdraw_entry(entry=cat, by=cat.player)

    assert points(club)[cat] == 2 + 3


def test_withdrawing_keeps_the_points_of_a_squad_that_had_only_a_bye(club, begun):
    cat = begun[2]

    withdraw_entry(entry=cat, by=cat.player)

    assert points(club)[cat] == 2


def test_forfeits_count_and_a_stage_outside_the_table_does_not(club):
    ann, bob = club.join("ann"), club.join("bob")
    final = Stage.objects.create(campaign=club.campaign, number=1, name="Final", counts_for_table=False)
    for fixture in (pair(club, ann, bob), pair(club, ann, bob, round=2, stage=final)):
        fixture.sides.filter(entry=ann).update(forfeits=True)
    club.play(ann, bob, fixture=pair(club, ann, bob, round=3, stage=final))

    assert points(club) == {bob: 3, ann: 0}


def test_a_burst_of_changes_is_computed_once(club):
    guests = [guest(club, name) for name in "ABCDE"]

    with patch.object(services, "compute_table", wraps=services.compute_table) as computing:
        assert list(points(club)) == guests

    assert computing.call_count == 1


def test_a_change_made_after_a_running_job_has_read_is_not_lost(club):
    first, latecomers = guest(club, "First"), []

    def read_then_change(campaign):
        rows = table_of(campaign)
        if not latecomers:
            latecomers.append(campaign.entries.create(name="Late"))
            services.queue_table(campaign.pk)
        return rows

    with patch.object(services, "table_of", read_then_change):
        assert list(points(club)) == [first, *latecomers]


def test_a_recompute_that_fails_leaves_the_queue_as_it_was(club):
    guests = [guest(club, name) for name in "AB"]

    with patch.object(services, "table_of", side_effect=RuntimeError):
        jobs.run_due()

    assert queued_recomputes(club.campaign.pk).count() == len(guests)
