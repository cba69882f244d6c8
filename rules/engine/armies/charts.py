"""Fits a detachment's units to its chart. A unit may suit several places, so this is a matching and not a count."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from rules.engine.armies.force import Fielded, Force
from rules.engine.armies.verdict import Breach, Filled
from rules.engine.armies.vocabulary import Chart, NoSlot, OneChoice, Place, Rule
from rules.engine.names import counted, fold, listed


def _choices(units: Sequence[Fielded], rules: Sequence[Rule]) -> list[Fielded]:
    """Return the units that each need a place."""
    are_free = any(isinstance(rule, NoSlot) for rule in rules)
    choices = [unit for unit in units if not unit.unit.bought_for or (unit.slot and not are_free)]
    for rule in rules:
        if isinstance(rule, OneChoice):
            firsts = (next((unit for unit in choices if trait in unit.traits), None) for trait in rule.traits)
            sharing = list(dict.fromkeys(filter(None, firsts)))
            choices = [unit for unit in choices if unit not in sharing[1:] or unit.slot != sharing[0].slot]
    return choices


class Seating:
    """Fills as many compulsory places as can be filled, and then seats as many other units as there is room for."""

    def __init__(self, force: Force, number: int, chart: Chart, rules: Sequence[Rule]) -> None:
        self.force, self.number, self.chart = force, number, chart
        self.units = force.by_detachment[number - 1]
        self.suits = {
            unit: [index for index, place in enumerate(chart.places) if self._suits(unit, place)]
            for unit in _choices(self.units, rules)
        }
        self.seated: list[list[Fielded]] = [[] for _ in chart.places]
        # Moving a unit on never empties a seat, so the second pass keeps what the first achieved.
        compulsory, room = [place.least for place in chart.places], [place.most for place in chart.places]
        waiting = {unit: self._seats_for(unit) for unit in self.suits}
        for unit in waiting:
            while waiting[unit] and self._seat(unit, compulsory, set()):
                waiting[unit] -= 1
        self.left_over: dict[frozenset[int], Counter[Fielded]] = defaultdict(Counter)  # by the full places tried
        for unit, seats in waiting.items():
            for lacking in range(seats, 0, -1):
                if not self._seat(unit, room, tried := set[int]()):
                    self.left_over[frozenset(tried)][unit] = lacking
                    break

    def _seats_for(self, unit: Fielded) -> int:
        return unit.unit.models if self.chart.by_model and unit.matches(self.chart.by_model) else 1

    def _suits(self, unit: Fielded, place: Place) -> bool:
        in_slot = any(fold(self.force.slots.name(slot)) == fold(unit.slot) for slot in place.slots)
        return (in_slot or any(map(unit.matches, place.also))) and unit.traits.isdisjoint(place.unless)

    def _seat(self, unit: Fielded, room: Sequence[int], tried: set[int]) -> bool:
        for index in self.suits[unit]:
            if len(self.seated[index]) < room[index]:
                self.seated[index].append(unit)
                return True
        for index in self.suits[unit]:
            if index not in tried:
                tried.add(index)
                for seat, other in enumerate(self.seated[index]):
                    if self._seat(other, room, tried):
                        self.seated[index][seat] = unit
                        return True
        return False

    @property
    def places(self) -> tuple[Filled, ...]:
        return tuple(Filled(place, len(units)) for place, units in zip(self.chart.places, self.seated, strict=True))

    def problems(self) -> Iterator[Breach]:
        chart = self.chart
        title = f"Detachment {self.number} ({chart.name})"

        def breach(code: str, message: str) -> Breach:
            return Breach(code, message, article=chart.article, detachment=self.number)

        for index, filled in enumerate(self.places):
            if filled.is_short:
                is_elsewhere = sum(index in suited for suited in self.suits.values()) > filled.count
                hint = " A unit fills only one place." if is_elsewhere else ""
                wanted = f"{filled.place.least} {filled.place.label}"
                yield breach("missing-choice", f"{title} needs {wanted}, and has {filled.count}.{hint}")
        for tried, units in self.left_over.items():
            if full := [chart.places[index] for index in sorted(tried)]:
                room = listed(f"{place.most} {place.label}" for place in full)
                rivals = sum(others.total() for within, others in self.left_over.items() if within and within <= tried)
                wanting = counted(sum(place.most for place in full) + rivals, "model" if chart.by_model else "unit")
                over = listed(unit.name for unit in units)
                yield breach(
                    "slot-limit", f"{title} has room for {room}, and holds {wanting} of that kind. Over: {over}."
                )
        offered = "; ".join(dict.fromkeys(place.label for place in chart.places))
        for unit in self.left_over.get(frozenset(), ()):
            message = f"{title} has no place for {unit.name} ({unit.slot or 'no slot'}). It takes: {offered}."
            yield unit.breach("no-place", message, chart.article)
        factions = {fold(unit.faction): unit.faction for unit in self.units if unit.faction}
        if chart.one_faction and len(factions) > 1:
            message = f"{title} is chosen from one faction, and has {len(factions)}: {listed(factions.values())}."
            yield breach("one-faction", message)
