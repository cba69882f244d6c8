"""An army read in the books' terms: each unit with its true slot, its faction and every trait that follows."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from rules.engine.armies.army import Army, ArmyUnit
from rules.engine.armies.editing import unnumbered
from rules.engine.armies.verdict import Breach
from rules.engine.armies.vocabulary import Cargo, Chart, ListRules, Match, Rule, Term, Trait
from rules.engine.names import fold, listed

T = TypeVar("T", bound=Term)


class Terms(Generic[T]):
    """Finds a term by any spelling of its name or an alias."""

    def __init__(self, terms: Iterable[T]) -> None:
        self._known = {fold(name): term for term in terms for name in (term.name, *term.aliases)}

    def get(self, typed: str) -> T | None:
        return self._known.get(fold(typed))

    def name(self, typed: str) -> str:
        return term.name if (term := self.get(typed)) else typed


def find_chart(charts: Iterable[Chart], typed: str) -> Chart | None:
    known = list(charts)
    return next((chart for chart in known if fold(chart.id) == fold(typed)), None) or Terms(known).get(typed)


@dataclass(eq=False)
class Fielded:
    unit: ArmyUnit
    detachment: int
    chart: Chart | None
    slot: str
    faction: str
    traits: set[str]  # only those that some book knows
    transports: list["Fielded"] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.unit.name

    def lacks(self, match: Match) -> Iterator[str]:
        """Yield each way in which it fails to match, as words to follow its name."""
        if match.slots and self.slot not in match.slots:
            yield f"is not in the {listed(match.slots, 'or')} slot"
        if missing := [trait for trait in match.all if trait not in self.traits]:
            yield f"is not marked {listed(missing, 'or')}"
        if match.any and self.traits.isdisjoint(match.any):
            yield f"is not marked {listed(match.any, 'or')}"
        if barred := [trait for trait in match.none if trait in self.traits]:
            yield f"is marked {listed(barred)}"
        if self.unit.models < match.models:
            yield f"has fewer than {match.models} models"
        if match.transport and all(own.traits.isdisjoint(match.transport) for own in self.transports):
            yield f"has no transport marked {listed(match.transport, 'or')}"
        if match.chart and (self.chart is None or self.chart.id != match.chart):
            yield "is in another kind of detachment"

    def matches(self, match: Match) -> bool:
        return next(self.lacks(match), None) is None

    def breach(self, code: str, message: str, article: str = "") -> Breach:
        return Breach(code, message, self.name, article=article, detachment=self.detachment)

    def breaks(self, rule: Rule, code: str, facts: str) -> Breach:
        return self.breach(code, f"{rule.text} {facts}", rule.article)


class Force:
    def __init__(self, army: Army, known: ListRules) -> None:
        self.army = army
        self.traits, self.slots = Terms(known.traits), Terms(known.slots)
        self._in_names = [(fold(part), trait) for trait in known.traits for part in trait.in_names]
        self.great_carriers = [rule.carriers for rule in known.rules if isinstance(rule, Cargo) and rule.most]
        self.charts = [find_chart(known.charts, detachment.chart) for detachment in army.detachments]
        self.by_detachment = [
            [self._field(unit, number, detachment.faction or army.faction) for unit in detachment.units]
            for number, detachment in enumerate(army.detachments, 1)
        ]
        self.units = [unit for units in self.by_detachment for unit in units]
        self._by_name = {unit.name: unit for unit in self.units}
        for unit in self.units:
            if owner := self.find(unit.unit.bought_for):
                owner.transports.append(unit)
            unit.traits |= {trait.name for trait in known.traits if any(map(unit.matches, trait.when))}

    def find(self, name: str) -> Fielded | None:
        return self._by_name.get(name)

    def matching(self, match: Match) -> list[Fielded]:
        return [unit for unit in self.units if unit.matches(match)]

    def aboard(self, carrier: Fielded) -> list[Fielded]:
        return [unit for name in carrier.unit.aboard if (unit := self.find(name)) and unit is not carrier]

    def traits_of(self, army: Army) -> set[str]:
        """Return what is true of any part of an army, such as an opponent's."""
        factions = {army.faction, *(detachment.faction for detachment in army.detachments)}
        return {trait for faction in factions for trait in self._army_traits(army, faction)}

    def _army_traits(self, army: Army, faction: str) -> set[str]:
        # A faction's name may give its allegiance away.
        found = (self.traits.get(name) for name in (*army.traits, faction, *faction.split()))
        return self._implied(trait for trait in found if trait and trait.of_army)

    def _implied(self, traits: Iterable[Trait | None]) -> set[str]:
        names: set[str] = set()
        for trait in traits:
            if trait and not trait.when:
                names |= {trait.name} | self._implied(map(self.traits.get, trait.implies))
        return names

    def _field(self, unit: ArmyUnit, number: int, faction: str) -> Fielded:
        faction = unit.faction or faction
        traits = self._implied(map(self.traits.get, unit.traits)) | self._army_traits(self.army, faction)
        # A unit named for a trait has it without saying so twice, unless it is one that must be chosen.
        if (namesake := self.traits.get(unnumbered(unit.name))) and not namesake.granted_by:
            traits |= self._implied([namesake])
        name = fold(unit.name)
        traits |= self._implied(trait for part, trait in self._in_names if part in name)
        return Fielded(unit, number, self.charts[number - 1], self.slots.name(unit.slot), faction, traits)
