"""What holds for every faction of every book, whatever is rolled, chosen and traded."""

import os

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.engine.aftermath.sequence import is_settled
from rules.engine.commands import Hire, Override, TakeField
from rules.engine.events import Event, apply_all
from rules.engine.roster.prices import resale_price, squad_cost
from rules.engine.roster.rating import squad_rating
from rules.engine.roster.roster import roster_of
from rules.engine.roster.validation import check_squad
from rules.files.squad_export import export_squad, export_yaml
from rules.files.squad_file import read_squad
from tests.rules.seasons import PACKS, Season

pytestmark = pytest.mark.slow

EVERY_FACTION = pytest.mark.parametrize("faction", PACKS)
EVERY_CHAPTER = pytest.mark.parametrize(
    "faction", [key for key in PACKS if PACKS[key].ruleset.id == "company-campaign"]
)
SEEDS = st.integers(0, 2**32)
# MUSTERBOOK_EXAMPLES=300 hunts for faults.
FEW = settings(max_examples=int(os.getenv("MUSTERBOOK_EXAMPLES", "3")))
FEWER = settings(max_examples=FEW.max_examples * 2 // 3)


def breaches(season):
    return [problem.message for problem in check_squad(season.roster) if not problem.shortfall]


def with_money_and_hagglers(season):
    """Return the squad at the trading post after its first game, with a Scribe and a Leader who haggles, if any can."""
    season.do(TakeField()).battle().settle().do(Override("funds", "600", "Set-up"))
    if season.pack.plays("market"):
        season.do(Override("add-member", "scribe", "Set-up"))
        if leader := season.roster.leader:
            season.do(Override("add-skill", "haggle", "Set-up", leader.key))
    return season


def worth(season):
    """Return the treasury, and all that selling everything would add to it."""
    held = [(gear, 1) for gear in season.squad.stash]
    held += [(gear, f.member.count) for f in season.roster.fighters for gear in f.member.gear if not f.is_bound(gear)]
    pack = season.pack
    return season.funds + sum(resale_price(pack, gear) * n for gear, n in held if not pack.items[gear.item].bound)


@EVERY_FACTION
@FEW
@given(seed=SEEDS)
@pytest.mark.parametrize("is_draft", [True, False])
def test_an_open_offer_is_accepted_at_its_price_and_breaks_no_rule_and_a_closed_one_is_refused(faction, is_draft, seed):
    season = Season(faction, seed)
    season = season if is_draft else with_money_and_hagglers(season)
    known = breaches(season)

    for _ in range(15):
        season.attempt(season.some_trade())
        season.settle()
        way = season.random.choice(season.some_offers())
        if way.is_open:
            assert season.cost_of(way.command) == way.price
        else:
            assert not season.attempt(way.command)
        assert set(breaches(season)) <= set(known)


@EVERY_FACTION
@FEW
@given(seed=SEEDS)
def test_no_trade_makes_money(faction, seed):
    season = with_money_and_hagglers(Season(faction, seed))

    for _ in range(50):
        before, trade = worth(season), season.some_trade()
        season.attempt(trade)
        assert worth(season) <= before, trade
        assert season.funds >= 0


@EVERY_FACTION
@FEW
@given(seed=SEEDS)
def test_a_drafts_funds_and_cost_always_make_up_its_budget(faction, seed):
    season = Season(faction, seed)

    for _ in range(25):
        season.attempt(season.some_trade())
        assert season.funds == season.pack.ruleset.starting_funds - squad_cost(season.roster).total >= 0


@EVERY_FACTION
@FEW
@given(seed=SEEDS)
def test_no_aftermath_gets_stuck_or_breaks_a_rule_and_the_stored_events_replay(faction, seed):
    season = Season(faction, seed)
    draft = season.squad
    season.do(TakeField())

    for _ in range(4):
        season.battle().settle()
        assert (is_settled(season.squad), season.squad.choices, breaches(season)) == (True, (), [])
        assert season.funds >= 0
        for _ in range(8):
            season.attempt(season.some_trade())

    stored = msgspec.json.encode(season.events)
    assert apply_all(draft, msgspec.json.decode(stored, type=list[Event])) == season.squad


def prestige_by_the_book(season):
    """Ruling C34, counted from the stored company and the printed profiles."""
    pack, squad = season.pack, season.squad
    buildings = {"apothecary", "manufactorum", "launch-pad", "orbital-relay"}
    total = len(buildings.intersection(squad.assets))
    for member in (member for member in squad.members if member.on_roster):
        items = [pack.items[gear.item] for gear in member.gear]
        wounds = pack.units[member.unit].profile["W"] or 0
        total += max(wounds + member.raised.count("W") - member.wounds_lost, 0)
        total += sum(item.list not in ("regular", "bikes") and item.id != "mastery-level-2" for item in items)
        total += len(member.skills) + sum(pack.injuries[key].implant for key in member.injuries)
        total += member.unit in ("champion", "successor-champion")
        if member.unit in ("young-librarian", "paladin"):
            is_trained = member.xp >= 100 or any(item.id == "mastery-level-2" for item in items)
            total += 3 if member.xp >= 200 else 2 if is_trained else 1
        total += max(member.xp - 90, 0) // 10
    return total


def as_carded(pack, squad):
    roster = roster_of(pack, squad)
    cards = [(f.name, f.unit.id, f.member.xp, f.profile, f.absence, sorted(f.member.injuries)) for f in roster.fighters]
    return cards, squad.funds, squad_rating(roster).total, sorted(squad.assets), sorted(squad.ruins)


@EVERY_CHAPTER
@FEWER
@given(seed=SEEDS)
def test_a_long_career_keeps_prestige_its_sum_and_the_company_whole_through_export(faction, seed):
    season = Season(faction, seed).do(TakeField())
    for asset in ("apothecary", "manufactorum"):
        season.do(Override("add-asset", asset, "Set-up"))
    for unit in ("veteran", "dreadnought"):
        season.do(Override("add-member", unit, "Set-up"))

    for _ in range(6):
        season.battle().settle()
        for _ in range(6):
            season.attempt(season.some_trade())
            season.settle()
        assert (season.rating, breaches(season)) == (prestige_by_the_book(season), [])
        assert season.funds >= 0

    read = read_squad(export_yaml(season.pack, season.squad).encode())
    assert read.problems == ()
    assert export_squad(season.pack, read.squad) == export_squad(season.pack, season.squad)
    assert as_carded(season.pack, read.squad) == as_carded(season.pack, season.squad)


@EVERY_CHAPTER
@FEWER
@given(seed=SEEDS)
def test_a_company_that_loses_everything_can_earn_its_way_back(faction, seed):
    """Any battle pays a D6, so 15 of them pay for a Successor Champion (C7)."""
    season = Season(faction, seed).do(TakeField()).battle().settle()
    for fighter in season.roster.fighters:
        season.do(Override("status", "dead", "Set-up", fighter.key))
    season.do(Override("funds", str(-season.funds), "Set-up"))

    while not season.attempt(Hire("successor-champion")):
        assert season.battle().settle().squad.battles <= 16

    assert ([fighter.member.leader for fighter in season.roster.team], season.problems) == ([True], [])
