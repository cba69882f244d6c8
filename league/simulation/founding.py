"""The squad that a bot brings to a campaign."""

from random import Random

from msgspec.structs import replace

from league.simulation.names import member_name
from rules.engine import commands
from rules.engine.decide import decide
from rules.engine.dice import NoDice
from rules.engine.events import apply_all
from rules.engine.pack.pack import Pack
from rules.engine.roster.roster import roster_of
from rules.engine.roster.validation import check_squad
from rules.engine.squad import Squad
from rules.engine.trading.offers import option_offers, picks_of
from rules.engine.trading.suggestion import suggest_squad

# Left out of the suggestion, to pay for a Mark or the like.
POCKET_MONEY = 40


def design_squad(pack: Pack, empty: Squad, rng: Random) -> Squad:
    """Fill an empty draft with a legal squad of named members, more often than not of some variant."""
    variants = tuple(rng.choice(picks_of(choice)) for choice in pack.factions[empty.faction].options)
    squad = _suggest(pack, replace(empty, options=variants if rng.random() < 0.75 else ()), rng)
    if check_squad(roster_of(pack, squad)):
        # Some variants ask for members that a suggestion does not hire.
        squad = _suggest(pack, empty, rng)
    for fighter in roster_of(pack, squad).fighters:
        name = member_name(fighter.unit.faction, fighter.role, [member.name for member in squad.members], rng)
        squad = _after(pack, squad, commands.Rename(name, fighter.key))
        for choice in fighter.unit.options:
            ways = [way for way in option_offers(roster_of(pack, squad), choice, fighter.key) if way.is_open]
            if ways and not choice.required and rng.random() < 0.7:
                changed = _after(pack, squad, rng.choice(ways).command)
                squad = squad if check_squad(roster_of(pack, changed)) else changed
    return squad


def _suggest(pack: Pack, empty: Squad, rng: Random) -> Squad:
    has_options = any(unit.options for unit in pack.units.values() if unit.faction == empty.faction)
    squad = suggest_squad(pack, replace(empty, budget=empty.budget - POCKET_MONEY * has_options), rng.choice)
    return _after(pack, squad, commands.SetBudget(empty.budget))


def _after(pack: Pack, squad: Squad, command: commands.Command) -> Squad:
    return apply_all(squad, decide(pack, squad, command, NoDice()))
