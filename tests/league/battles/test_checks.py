"""Reports that could not be true, and what a true one gives each squad."""

from datetime import timedelta

import pytest
from django.utils import timezone
from msgspec.structs import replace

from league.battles.reports import BattleReport, BountyClaim, SideReport
from league.battles.services import report_battle
from league.fixtures.pregame import name_target
from league.fixtures.services import arrange_game
from rules.engine.problems import Refused
from rules.engine.squad import Deeds, Gear
from tests.league.battles.squads import HUNTERS
from tests.league.club import Club


def record(club, *sides, fixture=None, **details):
    report = BattleReport(**{"scenario": "search-and-destroy", "played_at": timezone.now(), "sides": sides, **details})
    fixture_id = fixture and fixture.pk
    return report_battle(
        campaign_id=club.campaign.pk, report=report, by=club.organiser, confirm=True, fixture_id=fixture_id
    )


def side(entry, result, *deeds, **details):
    return SideReport(entry=entry.pk, result=result, deeds=deeds, **details)


def fell(member, models=1):
    return Deeds(member=member, out_of_action=models)


@pytest.fixture
def hunters(club):
    return club.join("hal", HUNTERS)


@pytest.mark.parametrize(
    ("results", "teams", "refusal"),
    [
        ("win win loss", [None] * 3, None),
        ("loss loss loss", [None] * 3, None),
        ("draw draw loss", [None] * 3, None),
        ("win win win", [None] * 3, "one side at least"),
        ("win draw draw", [None] * 3, "every other side lost"),
        ("draw loss loss", [None] * 3, "A draw takes two"),
        ("win loss loss", [1, 1, 2], "Allies share one result"),
        ("draw draw draw", [1, 1, 1], "cannot all be on one team"),
        ("win loss loss", [17, None, None], "numbered from 1 to 16"),
    ],
)
def test_results_must_agree(club, ann, bob, cat, results, teams, refusal):
    sides = [
        side(e, result, team=team) for e, result, team in zip((ann, bob, cat), results.split(), teams, strict=True)
    ]

    if refusal:
        with pytest.raises(Refused, match=refusal):
            record(club, *sides)
    else:
        assert [side.result for side in record(club, *sides).sides.all()] == results.split()


def test_every_fault_in_the_outline_is_given_at_once(club, ann):
    tomorrow = timezone.now() + timedelta(days=1)

    with pytest.raises(Refused, match=r"different sides.*scenario.*future.*20,000 characters"):
        record(club, side(ann, "win"), side(ann, "loss"), scenario="picnic", played_at=tomorrow, story="x" * 20_001)


def test_a_side_must_be_in_the_campaign(club, ann):
    stranger = Club(name="Elsewhere").join("zed")

    with pytest.raises(Refused, match="playing in this campaign"):
        record(club, side(ann, "win"), side(stranger, "loss"))


def test_kills_are_limited_by_enemy_casualties_and_not_an_allys(club, ann, bob, cat):
    others = side(bob, "win", fell("m1"), team=1), side(cat, "loss", fell("m2", 2))

    with pytest.raises(Refused, match="3 kills, but the report has only 2 enemy models"):
        record(club, side(ann, "win", Deeds(member="m1", kills=3), team=1), *others)
    assert record(club, side(ann, "win", Deeds(member="m1", kills=2), team=1), *others).state == "confirmed"


@pytest.mark.parametrize(
    ("deeds", "absent", "refusal"),
    [
        ([fell("m9")], (), "did not take part"),
        ([fell("m3")], ("m3",), "did not take part"),
        ([fell("m3"), fell("m3")], (), "credits one twice"),
        ([fell("m2", 4)], (), "has 3 models"),
        ([Deeds(member="m1", objective=True)], (), "has no objective"),
    ],
)
def test_deeds_must_fit_the_roster(club, ann, bob, deeds, absent, refusal):
    with pytest.raises(Refused, match=refusal):
        record(club, side(ann, "win", *deeds, absent=absent), side(bob, "loss"))


def test_a_member_who_did_not_take_part_earns_nothing(club, ann, bob):
    record(club, side(ann, "win", absent=("m1",)), side(bob, "loss"))
    club.run_jobs()

    assert [member.xp for member in club.squad(ann).state.members] == [20, 1, 9]


def test_against_several_the_underdog_looks_to_the_strongest(club, ann, bob, hunters):
    battle = record(club, side(ann, "win"), side(bob, "loss"), side(hunters, "loss"))

    assert battle.sides.get(entry=ann).report.opponent_rating == club.squad(hunters).rating > 341


def hunt(hunters, quarry, target, kills=1):
    return side(hunters, "win", Deeds(member="m3", kills=kills), bounties=(BountyClaim("m3", quarry.pk, target),))


def test_a_bounty_is_worked_out_from_the_targets_value_before_the_game(club, hunters, bob):
    battle = record(club, hunt(hunters, bob, "m3"), side(bob, "loss", fell("m3")))

    # Marsh costs 60 with his lasgun, and has 8 XP (H6, W6).
    assert [deeds.bounty for deeds in battle.sides.get(entry=hunters).report.deeds] == [0, 0, 76, 0]


@pytest.mark.parametrize(
    ("target", "fallen", "kills", "refusal"),
    [("m3", "m1", 1, "only on an enemy Hero"), ("m2", "m2", 1, "only on an enemy Hero"), ("m3", "m3", 0, "a kill")],
)
def test_a_bounty_takes_a_fallen_hero_and_a_kill(club, hunters, bob, target, fallen, kills, refusal):
    with pytest.raises(Refused, match=refusal):
        record(club, hunt(hunters, bob, target, kills), side(bob, "loss", fell(fallen)))


def test_a_bounty_is_only_on_the_named_target(club, hunters, bob):
    fixture = arrange_game(campaign_id=club.campaign.pk, entry_ids=[hunters.pk, bob.pk], by=bob.player)
    name_target(
        fixture=fixture, entry_id=hunters.pk, member="m3", target_entry_id=bob.pk, target="m1", by=hunters.player
    )

    with pytest.raises(Refused, match="named before the game"):
        record(club, hunt(hunters, bob, "m3"), side(bob, "loss", fell("m3")), fixture=fixture)


@pytest.mark.parametrize("names_captor", [False, True])
def test_a_captured_bike_goes_to_one_enemy_stash(club, hunters, ann, bob, names_captor):
    rider = side(hunters, "loss", Deeds(member="m1", ride="captured"), rides_taken_by=bob.pk if names_captor else None)
    record(club, rider, side(ann, "win"), side(bob, "loss"))
    club.run_jobs()

    captor, other = (bob, ann) if names_captor else (ann, bob)
    assert (club.squad(captor).state.stash, club.squad(other).state.stash) == ((Gear("general-bike"),), ())
    assert "general-bike" not in [gear.item for gear in club.squad(hunters).state.member("m1").gear]


def test_an_ally_captures_no_bike(club, hunters, ann, bob):
    rider = side(hunters, "win", Deeds(member="m1", ride="captured"), team=1)

    with pytest.raises(Refused, match="Only an opponent"):
        record(club, replace(rider, rides_taken_by=ann.pk), side(ann, "win", team=1), side(bob, "loss"))
