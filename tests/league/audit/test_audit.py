from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db.models import F

from league.aftermaths.services import type_dice
from league.audit.findings import find_differences
from league.battles.models import Side
from league.battles.services import confirm_battle
from league.fixtures.models import Fixture
from league.standings.models import Standing
from rosters.models import DiceSeed, Die, JournalEntry, Member, Squad
from rules.engine import commands
from rules.engine.squad import Deeds
from rules.models import Faction
from tests.league.club import Club
from tests.league.fixtures.games import draw_round_robin
from tests.league.seasons.scripted import CAPTURED, MARSH_FELL, game, overrule, settle
from tests.replaying import replayed


@pytest.fixture
@replayed
def ann(club):
    """The winner of the one game played."""
    ann, bob = club.join("ann"), club.join("bob")
    (fixture,) = draw_round_robin(campaign_id=club.campaign.pk, by=club.organiser)
    club.play(ann, bob, fixture=fixture)
    club.do(ann, commands.Buy("general-sword", "m1"))
    return ann


def edit(row, field, change):
    change(getattr(row, field))
    row.save()


def event_in(entry, kind):
    return next(event for event in entry if event["event"] == kind)


def other_face(dice):
    dice[0] = dice[0] % 6 + 1


def opening(ann):
    return JournalEntry.objects.get(squad=ann.squad_id, command_data__command="OpenAftermath")


def squad_with(**columns):
    return lambda ann: Squad.objects.filter(pk=ann.squad_id).update(**columns)


TAMPERING = {
    "funds is stored as 9": squad_with(funds=9),
    "rating is stored as 9": squad_with(rating=9),
    "model_count is stored as 9, but its history gives 5": squad_with(model_count=9),
    "name is stored as 'X'": squad_with(name="X"),
    "phase is stored as 'draft'": squad_with(phase="draft"),
    "position is stored as 99": squad_with(position=99),
    "keys_used is stored as 1, but its history gives 3": squad_with(keys_used=1),
    "faction is stored as 'orks'": lambda ann: squad_with(faction=Faction.objects.get(slug="orks"))(ann),
    "squad.shards is stored as 9": lambda ann: edit(
        Squad.objects.get(pk=ann.squad_id), "data", lambda data: data.update(shards=9)
    ),
    "squad.m3.xp is stored as 50, but its history gives 9": lambda ann: edit(
        Member.objects.get(squad=ann.squad_id, key="m3"), "data", lambda data: data.update(xp=50)
    ),
    "squad.members is stored as ['m1', 'm2']": lambda ann: Member.objects.filter(key="m3").delete(),
    "The order of members": lambda ann: Member.objects.filter(key="m3").update(order=9),
    "The journal has no entry 3": lambda ann: JournalEntry.objects.filter(squad=ann.squad_id, position=3).delete(),
    "funds is stored as": lambda ann: edit(
        JournalEntry.objects.filter(squad=ann.squad_id).last(),
        "events_data",
        lambda events: event_in(events, "FundsChanged").update(by=-1),
    ),
    "cannot be read": lambda ann: JournalEntry.objects.filter(position=1).update(events_data=[{"event": "Nonsense"}]),
    "its rating is stored as 9, but its history gives 341": lambda ann: Side.objects.update(rating=9),
    "its roster.m1.xp is stored as 50": lambda ann: edit(
        Side.objects.get(entry=ann), "roster_data", lambda data: data["members"][0].update(xp=50)
    ),
    "its report.result is stored as 'loss'": lambda ann: edit(
        Side.objects.get(entry=ann), "report_data", lambda data: data.update(result="loss")
    ),
    "The list of battles": lambda ann: ann.squad.aftermaths.update(state="void"),
    "points for Ann's Own is stored as 9, but its history gives 3": lambda ann: Standing.objects.update(points=9),
    "The table lacks a row for Ann's Own": lambda ann: Standing.objects.filter(entry=ann).delete(),
    "does not match its commitment": lambda ann: DiceSeed.objects.filter(revealed_at=None).update(secret="0" * 64),
    "for exploration, but the ledger has (": lambda ann: edit(
        opening(ann), "events_data", lambda events: other_face(event_in(events, "Rolled")["dice"])
    ),
    "but the ledger has (None, None)": lambda ann: Die.objects.filter(purpose="veterans").delete(),
    "Die 0 of veterans is a": lambda ann: Die.objects.filter(purpose="veterans").update(face=7 - F("face")),
    "does not give": lambda ann: DiceSeed.objects.update(nonces=["ff"]),
    "came from no seed, and nobody typed it": lambda ann: Die.objects.update(seed=None),
    "Its roll for scenario shows": lambda ann: edit(
        Fixture.objects.get(), "rolls_data", lambda rolls: other_face(rolls[0]["dice"])
    ),
}


@pytest.mark.parametrize("finding", TAMPERING)
def test_tampering_is_named_and_exits_1(ann, finding):
    TAMPERING[finding](ann)
    output = StringIO()

    with pytest.raises(CommandError, match="difference") as failure:
        call_command("audit", stdout=output)

    assert failure.value.returncode == 1
    assert finding in output.getvalue()
    assert not any(seed.secret in output.getvalue() for seed in DiceSeed.objects.all())


def test_each_of_a_companys_rolls_is_checked_against_its_seed(seeded):
    club = Club(ruleset="company-campaign")
    ann = club.join("ann")
    for asset in ("apothecary", "manufactorum"):
        overrule(club, ann, "add-asset", asset)
    club.play(ann, club.join("bob"), winners=[Deeds(member="m5", wounds_lost=1)])
    overrule(club, ann, "add-injury", "loss-of-arm", "m2")
    club.do(ann, commands.Operate("m2", "loss-of-arm"))
    assert list(find_differences()) == []
    # The Rhino's is its repair roll.
    purposes = ["experience/m1", "income/base", "injury/m5", "surgery/m2/loss-of-arm"]

    Die.objects.filter(squad=ann.squad_id, purpose__in=purposes, index=0).update(face=7 - F("face"))

    found = "\n".join(find_differences())
    assert [purpose for purpose in purposes if f"Die 0 of {purpose} is a" in found] == purposes
    assert [purpose for purpose in purposes if f"for {purpose}, but the ledger has" in found] == purposes


def test_an_honest_campaign_passes(club, ann):
    club.draft("cat")
    output = StringIO()

    call_command("audit", stdout=output)

    assert output.getvalue().startswith("No differences in 5 squads, 1 table and ")


def test_a_table_may_lag_while_its_recompute_is_queued(club):
    ann, bob = club.join("ann"), club.join("bob")
    battle = club.report(ann, bob)
    confirm_battle(battle_id=battle.pk, version=battle.version, by=bob.player)

    assert [points for _, _, points in club.table()] == [0, 0]
    assert list(find_differences()) == []


def test_typed_dice_need_no_seed(seeded):
    club = Club(table_dice=True)
    ann = club.join("ann")
    aftermath = club.play(ann, club.join("bob")).aftermaths.get(squad=ann.squad_id)
    type_dice(aftermath=aftermath, faces={"exploration:0": [6, 6, 6]}, by=ann.player)

    assert (Die.objects.count(), list(find_differences())) == (3, [])


@pytest.mark.parametrize(
    ("fate", "tamper"),
    [
        ("ransomed", lambda own, captors: edit(captors, "command_data", lambda data: data.update(ransom=99))),
        ("ransomed", lambda own, captors: captors.delete()),
        ("ransomed", lambda own, captors: own.delete()),
        ("sold", lambda own, captors: edit(captors, "command_data", lambda data: data["gear"].append({"item": "x"}))),
    ],
)
def test_the_halves_of_a_deal_must_agree(club, fate, tamper):
    ann, bob = club.join("ann"), club.join("bob")
    game(club, ann, bob, losers=MARSH_FELL, lost={"injury/m3": CAPTURED})
    settle(club, bob, ann, fate, ransom=30)
    assert not any("deal" in line for line in find_differences())

    tamper(*JournalEntry.objects.exclude(deal=None).order_by("pk"))

    assert any("The halves of deal" in line for line in find_differences())
