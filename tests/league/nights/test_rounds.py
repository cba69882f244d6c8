"""A club night's round, when the rest of the season moves under it."""

from datetime import date

from msgspec.structs import replace

from league.audit.findings import find_differences
from league.battles.reports import SideReport
from league.battles.services import report_battle
from league.fixtures.services import clear_rounds
from league.nights.selectors import plan_for
from league.nights.services import take_back
from league.scheduling.dates import When, move_fixture
from league.scheduling.forfeits import forfeit_game
from league.scheduling.teams import set_teams
from tests.league.fixtures.games import draw_round_robin
from tests.league.nights.evening import Evening

LATER = date(2100, 1, 1)


def test_squads_whose_game_is_put_off_are_not_given_a_second_in_its_round(club, evening, places):
    a, b, c = places(*"ABC")
    evening.pair(a, b)
    move_fixture(fixture=evening.publish()[0], when=When(LATER), by=club.organiser)
    evening.untick(b)
    evening.pair(c)

    assert [fixture.round for fixture in evening.publish()] == [None]


def test_latecomers_are_not_added_to_a_draw_that_has_taken_the_round(club, evening, places):
    evening.pair(*places(*"AB"))
    evening.publish()
    clear_rounds(campaign_id=club.campaign.pk, by=club.organiser)
    draw_round_robin(campaign_id=club.campaign.pk, by=club.organiser)
    evening.pair(*places("C"))
    evening.publish()

    assert (club.campaign.fixtures.filter(round=1).count(), len(evening.published())) == (1, 1)


def test_a_bye_scores_when_the_last_game_to_play_is_taken_back(club, evening, places):
    evening.pair(*places(*"ABCDE"))
    first, second, _ = evening.publish()
    forfeit_game(fixture=first, entry_ids=[first.sides.first().entry_id], by=club.organiser)
    club.run_jobs()

    take_back(night=evening.night, fixture_id=second.pk, by=club.organiser)
    club.run_jobs()

    assert (sum(row.byes for row in club.campaign.standings.all()), list(find_differences())) == (1, [])


def test_allies_are_not_left_with_nobody_to_fight(club, evening, places):
    a, b, c = places(*"ABC")
    evening.pair(a, b, c, three_way=True)
    set_teams(fixture=evening.publish()[0], teams={a.pk: 1, b.pk: 1}, by=club.organiser)

    evening.untick(c)

    assert evening.published() == set()


def test_sitting_out_counts_as_one_bye(club, evening, places):
    entries = places(*"ABC")
    evening.pair(*entries)
    evening.publish()
    later = Evening(club, day=LATER)
    later.tick(*entries)

    assert plan_for(later.night).hall.byes.total() == 1


def test_squads_that_allied_at_the_table_have_not_met(club, evening, places):
    a, b, c = places(*"ABC")
    evening.pair(a, b, c, three_way=True)
    allies = (SideReport(entry=entry.pk, result="win", team=1) for entry in (a, b))
    report = replace(club.report_of(a, c), sides=(*allies, SideReport(entry=c.pk, result="loss")))
    report_battle(campaign_id=club.campaign.pk, report=report, fixture_id=evening.publish()[0].pk, by=club.organiser)

    assert set(plan_for(evening.night).hall.meetings) == {frozenset([a.pk, c.pk]), frozenset([b.pk, c.pk])}
