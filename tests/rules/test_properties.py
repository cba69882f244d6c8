"""What holds for every faction, whatever is rolled, chosen and traded."""

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.engine.aftermath.sequence import is_settled
from rules.engine.commands import Override, TakeField
from rules.engine.events import Event, apply_all
from rules.engine.roster.prices import resale_price, squad_cost
from rules.engine.roster.validation import check_squad
from tests.rules.builders import PACK
from tests.rules.seasons import Season

pytestmark = pytest.mark.parametrize("faction", PACK.factions)
SEEDS = st.integers(0, 2**32)
FEW = settings(max_examples=3)


def breaches(season):
    return [problem.message for problem in check_squad(season.roster) if not problem.shortfall]


def with_money_and_hagglers(season):
    """Return the squad at the trading post after its first game, with a Scribe and a Leader who haggles."""
    season.do(TakeField()).battle().settle()
    season.do(Override("funds", "600", "Set-up")).do(Override("add-member", "scribe", "Set-up"))
    if leader := season.roster.leader:
        season.do(Override("add-skill", "haggle", "Set-up", leader.key))
    return season


def worth(season):
    """Return the treasury, and all that selling everything would add to it."""
    held = [(gear, 1) for gear in season.squad.stash]
    held += [(gear, f.member.count) for f in season.roster.fighters for gear in f.member.gear if not f.is_bound(gear)]
    return season.funds + sum(resale_price(PACK, gear) * n for gear, n in held if not PACK.items[gear.item].bound)


@FEW
@given(seed=SEEDS)
@pytest.mark.parametrize("is_draft", [True, False])
def test_an_open_offer_is_accepted_at_its_price_and_breaks_no_rule_and_a_closed_one_is_refused(faction, is_draft, seed):
    season = Season(faction, seed)
    season = season if is_draft else with_money_and_hagglers(season)
    known = breaches(season)

    for _ in range(15):
        season.attempt(season.some_trade())
        way = season.random.choice(season.some_offers())
        if way.is_open:
            assert season.cost_of(way.command) == way.price
        else:
            assert not season.attempt(way.command)
        assert set(breaches(season)) <= set(known)


@FEW
@given(seed=SEEDS)
def test_no_trade_makes_money(faction, seed):
    season = with_money_and_hagglers(Season(faction, seed))

    for _ in range(50):
        before, trade = worth(season), season.some_trade()
        season.attempt(trade)
        assert worth(season) <= before, trade
        assert season.funds >= 0


@FEW
@given(seed=SEEDS)
def test_a_drafts_funds_and_cost_always_make_up_its_budget(faction, seed):
    season = Season(faction, seed)

    for _ in range(25):
        season.attempt(season.some_trade())
        assert season.funds == 700 - squad_cost(season.roster).total >= 0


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
