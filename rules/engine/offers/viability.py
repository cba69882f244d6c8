"""Whether a faction can found a legal squad with the starting funds."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice, product

from rules.engine.decide import squad_after
from rules.engine.offers.offers import Offer, picks_of, unit_offer
from rules.engine.pack import effects
from rules.engine.pack.catalogue import Unit
from rules.engine.pack.checks.mistakes import Mistake, rules_in
from rules.engine.pack.pack import Pack
from rules.engine.problems import Problem, Refused
from rules.engine.roster.crews import carries_all
from rules.engine.roster.prices import squad_cost
from rules.engine.roster.roster import roster_of
from rules.engine.roster.squad_checks import check_size, shortfall_in, will_serve
from rules.engine.roster.validation import check_squad
from rules.engine.squad import MAX_FUNDS, Pick, Squad

# The search tries the cheapest few of everything, so that no pack can make it long.
SHORTLIST = 6
MAX_WAYS = 20
MAX_TRIALS = 12


def _founders(pack: Pack, faction: str) -> list[Unit]:
    """Return the units that a new squad can count on, cheapest first."""
    units = (unit for unit in pack.units.values() if unit.role in pack.roles and will_serve(unit, faction))
    units = (unit for unit in units if unit.for_hire and unit.fills_minimum and not (unit.restricted or unit.banned))
    return sorted((unit for unit in units if not pack.is_mercenary(unit)), key=lambda unit: unit.cost)


def is_retired(pack: Pack, faction: str) -> bool:
    """Banning its leaders is how a club takes a faction out of play."""
    leading = {role.id for role in pack.roles.values() if role.leads}
    leaders = [unit for unit in pack.units.values() if unit.role in leading and will_serve(unit, faction)]
    return bool(leaders) and all(unit.banned for unit in leaders)


def _cannot(pack: Pack, faction: str, why: str) -> Mistake:
    return Mistake(("factions", faction), f"{pack.name_of(faction)} cannot field a legal {pack.words.squad}. {why}")


def _too_dear(pack: Pack, faction: str, cost: str) -> Mistake:
    funds = pack.money(pack.ruleset.starting_funds)
    return _cannot(pack, faction, f"The cheapest costs {cost}, and the starting funds are {funds}. Lower some prices.")


def check_price_of_founding(pack: Pack, faction: str) -> Iterator[Mistake]:
    """Find what plain sums can. This is safe on a pack with other mistakes."""
    has_unknown_role = any(unit.faction == faction and unit.role not in pack.roles for unit in pack.units.values())
    if has_unknown_role or is_retired(pack, faction):
        return
    units, least = _founders(pack, faction), 0
    for role in (role for role in pack.roles.values() if role.least):
        if cheapest := next((unit for unit in units if unit.role == role.id), None):
            least += role.least * cheapest.cost
        else:
            yield _cannot(pack, faction, f"Give it a unit with 'role: {role.id}' that can be hired from the start.")
    rebates = (e for _, rule in rules_in(pack) for e in rule.effects_of(effects.Surcharge) if e.cost < 0)
    if least > pack.ruleset.starting_funds and not any(rebates):
        yield _too_dear(pack, faction, f"at least {pack.money(least)}")


def check_trial_founding(pack: Pack, faction: str) -> Iterator[Mistake]:
    """Build the smallest squads by the builder's own commands. The pack must have no mistakes."""
    if is_retired(pack, faction):
        return
    costs, problems = list[int](), list[Problem]()
    for squad, refusals in islice(_trials(pack, faction), MAX_TRIALS):
        roster = roster_of(pack, squad)
        if found := check_squad(roster):
            problems = problems or [found[0], *refusals[:1]]
        elif (cost := squad_cost(roster).total) <= pack.ruleset.starting_funds:
            return
        else:
            costs.append(cost)
    if costs:
        yield _too_dear(pack, faction, pack.money(min(costs)))
    else:
        yield _cannot(pack, faction, " ".join(problem.message for problem in problems))


def _trials(pack: Pack, faction: str) -> Iterator[tuple[Squad, list[Problem]]]:
    """Yield a squad for each compulsory option, leader and transport, with why any recruit was refused."""
    units = _founders(pack, faction)
    required = [picks_of(choice) for choice in pack.factions[faction].options if choice.required]
    for options in product(*required):
        trial = _Trial(pack, faction, options)
        leaders = trial.ways_of(tuple(unit.id for unit in units if pack.roles[unit.role].leads))
        carriers = (u.id for u in units if pack.ruleset.needs_transport and carries_all(trial.empty.recruit(u)))
        transports = trial.ways_of(tuple(carriers))
        for first in product(*(ways[:3] for ways in (leaders, transports) if ways)):
            yield trial.build(first, units)


class _Trial:
    def __init__(self, pack: Pack, faction: str, options: tuple[Pick, ...]) -> None:
        self.pack = pack
        self.empty = roster_of(pack, Squad(faction=faction, options=options, budget=MAX_FUNDS, funds=MAX_FUNDS))
        self.ways_of = cache(self._ways_of)

    def _ways_of(self, units: tuple[str, ...]) -> list[Offer]:
        ways = (way for key in units[:SHORTLIST] for way in unit_offer(self.empty, self.pack.units[key]).ways)
        return sorted(ways, key=lambda way: way.price)[:MAX_WAYS]

    def build(self, first: Sequence[Offer], units: Sequence[Unit]) -> tuple[Squad, list[Problem]]:
        pack, squad, refusals = self.pack, self.empty.squad, list[Problem]()

        def hire(ways: Sequence[Offer]) -> bool:
            nonlocal squad
            for way in ways:
                try:
                    squad = squad_after(pack, squad, way.command)
                except Refused as refusal:
                    refusals.extend(refusal.problems)
                else:
                    return True
            return False

        for way in first:
            hire([way])
        for role in pack.roles.values():
            of_role = tuple(unit.id for unit in units if unit.role == role.id)
            while shortfall_in(roster_of(pack, squad), role) and hire(self.ways_of(of_role)):
                pass
        models = tuple(unit.id for unit in units if not (pack.roles[unit.role].machine or pack.roles[unit.role].leads))
        # A recruit that needs a crew itself would never make up the number.
        for _ in range(pack.ruleset.min_models + 2):
            if any(problem.shortfall for problem in check_size(roster_of(pack, squad))):
                hire(self.ways_of(models))
        return squad, refusals
