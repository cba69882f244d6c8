"""The squad that a bot brings to a campaign."""

from collections.abc import Iterator
from itertools import product
from random import Random

from msgspec.structs import replace

from league.simulation.names import member_name
from rules.engine import commands
from rules.engine.decide import squad_after
from rules.engine.offers.offers import option_offers, picks_of, unit_offer
from rules.engine.offers.suggestion import suggest_squad
from rules.engine.pack import effects
from rules.engine.pack.pack import Pack
from rules.engine.roster.roster import roster_of
from rules.engine.roster.validation import check_squad
from rules.engine.squad import Squad

# Left out of the suggestion, to pay for a Mark or the like.
POCKET_MONEY = 40


def design_squad(pack: Pack, empty: Squad, rng: Random) -> Squad:
    """Fill an empty draft with a legal squad of named members, more often than not of some variant."""
    squad = next((squad for squad in _designs(pack, empty, rng) if not check_squad(roster_of(pack, squad))), None)
    squad = squad or suggest_squad(pack, empty, rng.choice)
    for fighter in roster_of(pack, squad).fighters:
        if not fighter.effects(effects.OneGame):
            name = member_name(roster_of(pack, squad), fighter.unit, rng)
            squad = squad_after(pack, squad, commands.Rename(name, fighter.key))
        for choice in fighter.unit.options:
            ways = [way for way in option_offers(roster_of(pack, squad), choice, fighter.key) if way.is_open]
            if ways and not choice.required and (choice.open or rng.random() < 0.7):
                changed = squad_after(pack, squad, rng.choice(ways).command)
                squad = squad if check_squad(roster_of(pack, changed)) else changed
    return squad


def _designs(pack: Pack, empty: Squad, rng: Random) -> Iterator[Squad]:
    """Yield squads from the boldest to the plainest. Any may be illegal: a variant can ask for unusual members."""
    variants = tuple(rng.choice(picks_of(choice)) for choice in pack.factions[empty.faction].options)
    varied = replace(empty, options=variants if rng.random() < 0.75 else ())
    if pack.ruleset.needs_transport and rng.random() < 0.6:
        yield from _with_own_transport(pack, varied, rng)
    extras = any(not choice.open for unit in pack.own_units(empty.faction) for choice in unit.options)
    for draft in (varied, empty):
        yield _suggest(pack, draft, POCKET_MONEY * extras, rng)


def _with_own_transport(pack: Pack, empty: Squad, rng: Random) -> Iterator[Squad]:
    """A suggestion takes the cheapest way to the battle. Swap that for a vehicle, and one model to drive it."""
    roster = roster_of(pack, empty)
    recruits = [roster.recruit(unit) for unit in pack.own_units(empty.faction) if unit.for_hire and not unit.banned]
    recruits.sort(key=lambda recruit: recruit.unit.cost)
    carriers = [recruit.unit for recruit in recruits if recruit.role.machine and recruit.effects(effects.Transport)]
    drivers = [recruit.unit for recruit in recruits if not (recruit.role.machine or recruit.role.leads)]
    for vehicle, driver in product(carriers[1:], drivers[:1]):
        squad = _suggest(pack, empty, vehicle.cost + driver.cost - carriers[0].cost, rng)
        for member in squad.members:
            if member.unit == carriers[0].id:
                squad = squad_after(pack, squad, commands.Dismiss(member.key))
        for unit in (vehicle, driver):
            for way in [way for way in unit_offer(roster_of(pack, squad), unit).ways if way.is_open][:1]:
                squad = squad_after(pack, squad, way.command)
        yield squad


def _suggest(pack: Pack, empty: Squad, kept_back: int, rng: Random) -> Squad:
    squad = suggest_squad(pack, replace(empty, budget=max(empty.budget - kept_back, 0)), rng.choice)
    return squad_after(pack, squad, commands.SetBudget(empty.budget))
