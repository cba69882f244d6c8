from datetime import date, time, timedelta

import pytest
from django.core.exceptions import PermissionDenied

from league.campaigns.entries import withdraw_entry
from league.fixtures.draw import create_fixture
from league.fixtures.pregame import start_game
from league.nights import attendance, services
from league.notices.models import Notice
from rosters.models import Squad
from rules.engine.problems import Refused
from tests.league.club import user
from tests.league.nights.evening import Evening, groups, named

DRAWN_FOR = date(2031, 5, 1)


def test_publishing_twice_makes_one_round_and_tells_each_player_once(club, evening, ann, bob):
    evening.pair(ann, bob)
    night = evening.night

    for _ in range(2):
        services.publish_night(night=night, version=night.version, by=club.organiser)

    (fixture,) = club.campaign.fixtures.all()
    assert (fixture.round, fixture.date, fixture.time, fixture.table) == (1, night.date, time(19), 1)
    assert fixture.reason == "They have not met. They are level in rating."
    assert club.campaign.feed.filter(kind="night-published").count() == 1
    told = Notice.objects.filter(kind="night-published", text__contains="on table 1", url=fixture.get_absolute_url())
    assert sorted(told.values_list("user__username", flat=True)) == ["ann", "bob"]


def test_opening_twice_gives_one_night(club, evening):
    assert Evening(club).pk == evening.pk


def test_the_next_night_has_new_opponents_and_another_bye(club, evening):
    entries = named(club, "ABCDE")
    evening.pair(*entries)
    first = evening.drafted()
    for fixture in evening.publish():
        if fixture.sides.count() > 1:
            start_game(fixture=fixture, by=club.organiser)
    later = Evening(club, day=evening.night.date + timedelta(days=7))

    later.pair(*entries)

    assert not later.drafted() & first
    assert {fixture.round for fixture in later.publish()} == {2}


def test_the_scenario_just_played_is_avoided_or_one_is_rolled(club, evening, ann, bob):
    club.play(ann, bob, scenario="search-and-destroy", finish=False)
    evening.pair(ann, bob)
    (game,) = evening.night.draft
    assert game.scenario != "search-and-destroy"
    assert game.reason.startswith("A rematch: they have met once.")

    evening.pair(rolled=True)
    (fixture,) = evening.publish()

    assert [roll.purpose for roll in fixture.rolls] == ["scenario"]
    assert fixture.scenario in club.pack.scenarios


def test_a_drawn_fixture_is_reused_and_goes_back_if_one_side_leaves(club, evening):
    a, b, c, d, e = named(club, "ABCDE")
    drawn = create_fixture(club.campaign, [a, d], 3, DRAWN_FOR, "breakthrough")
    evening.pair(a, b, c, d, e)
    evening.publish()

    drawn.refresh_from_db()
    assert (drawn.round, drawn.date, drawn.scenario) == (3, evening.night.date, "breakthrough")
    assert groups([a, d]) < evening.published()
    # Beside a draw, the night adds no round and no bye.
    assert [(fixture.round, fixture.sides.count()) for fixture in club.campaign.fixtures.all()] == [(3, 2), (None, 2)]

    evening.untick(d)

    drawn.refresh_from_db()
    assert (drawn.date, drawn.time, drawn.table) == (DRAWN_FOR, None, None)
    assert [a.pk in game and len(game) for game in evening.drafted()] == [2]


def test_a_second_game_in_one_evening_does_not_borrow_the_first(club, evening):
    entries = named(club, "ABCD")
    evening.pair(*entries)
    evening.publish()
    first = evening.published()
    second = services.open_night(
        campaign_id=club.campaign.pk, by=club.organiser, day=evening.night.date, start=time(21), tables=2
    )
    evening.pk = second.pk

    evening.pair(*entries)

    assert not evening.drafted() & first


def test_an_arrival_after_pairing_is_fitted_in_and_must_be_seen_before_publishing(club, evening, ann):
    evening.pair(*named(club, "ABC"))
    seen = evening.night

    attendance.check_in(night=seen, by=ann.player)

    assert [len(game) for game in evening.drafted()] == [2, 2]
    with pytest.raises(Refused, match="had changed"):
        services.publish_night(night=seen, version=seen.version, by=club.organiser)
    assert not club.campaign.fixtures.exists()


def test_an_arrival_after_publishing_replaces_the_bye(club, evening):
    *early, late = named(club, "ABCD")
    evening.pair(*early)
    game, bye = evening.publish()
    odd = bye.sides.get().entry

    evening.tick(late)
    assert evening.drafted() == groups([odd, late])
    (added,) = evening.publish()

    assert list(club.campaign.fixtures.all()) == [game, added]
    assert (added.round, added.table) == (1, 2)
    assert not evening.night.attendances.filter(sits_out=True).exists()


def test_a_lone_latecomer_can_make_a_game_three_way(club, evening):
    a, b, late = named(club, "ABC")
    evening.pair(a, b, three_way=True)
    (game,) = evening.publish()
    evening.tick(late)

    services.take_back(night=evening.night, fixture_id=game.pk, by=club.organiser)
    evening.publish()

    assert evening.published() == groups([a, b, late])
    assert club.campaign.fixtures.count() == 1


def test_a_three_way_game_goes_on_without_one_who_leaves(club, evening):
    a, b, c = named(club, "ABC")
    evening.pair(a, b, c, three_way=True)
    evening.publish()

    evening.untick(a)

    assert (evening.published(), evening.drafted()) == (groups([b, c]), set())


def test_leaving_or_cancelling_never_disturbs_a_game_that_was_played(club, evening, ann, bob):
    evening.pair(ann, bob)
    (played,) = evening.publish()
    club.report(ann, bob, fixture=played)
    evening.pair(*named(club, "ABC"))
    evening.publish()

    evening.untick(ann)
    with pytest.raises(Refused, match="has begun"):
        services.take_back(night=evening.night, fixture_id=played.pk, by=club.organiser)
    services.cancel_night(night=evening.night, by=club.organiser)

    assert list(club.campaign.fixtures.all()) == [played]
    assert played.sides.count() == 2


def test_a_squad_that_withdraws_is_not_published(club, evening):
    a, b, c = named(club, "ABC")
    evening.pair(a, b, c)
    withdraw_entry(entry=a, by=club.organiser)

    with pytest.raises(Refused, match="Pair again"):
        evening.publish()
    evening.pair()
    evening.publish()

    assert evening.published() == groups([b, c])


def test_a_player_checks_out_only_until_their_game_is_published(club, evening, ann, bob):
    for is_coming in (True, True, False):
        attendance.check_in(night=evening.night, by=ann.player, is_coming=is_coming)
        assert evening.night.attendances.count() == is_coming
    evening.pair(ann, bob)
    evening.publish()

    with pytest.raises(Refused, match="tell an organiser"):
        attendance.check_in(night=evening.night, by=ann.player, is_coming=False)
    with pytest.raises(Refused, match="is over"):
        attendance.check_in(night=Evening(club, day=date(2020, 1, 1)).night, by=ann.player)
    with pytest.raises(PermissionDenied):
        attendance.check_in(night=evening.night, by=user("stranger"))
    with pytest.raises(PermissionDenied):
        services.pair_night(night=evening.night, by=ann.player)


def test_a_walk_in_gets_one_squad_that_the_organisers_run(club, evening):
    for _ in range(2):
        entry = attendance.add_walk_in(night=evening.night, by=club.organiser, name="Sam", faction="orks")

    (squad,) = Squad.objects.all()
    assert (squad.name, squad.owner, squad.faction.slug, squad.entry) == ("Sam", None, "orks", entry)
    assert evening.night.attendances.get().entry == entry
