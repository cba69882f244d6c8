"""Who may ride in what."""

from collections.abc import Iterator

from rules.engine.armies.force import Fielded, Force
from rules.engine.armies.verdict import Breach
from rules.engine.armies.vocabulary import Cargo, Passengers
from rules.engine.names import listed


def check_references(force: Force) -> Iterator[Breach]:
    """Yield what makes no sense under any book."""
    carriers: dict[str, Fielded] = {}
    for carrier in force.units:
        for name in carrier.unit.aboard:
            if force.find(name) is None:
                message = f"{carrier.name} names '{name}', which is not in this list."
                yield carrier.breach("unknown-name", message)
        for name in carrier.unit.carries:
            if (first := carriers.setdefault(name, carrier)) is not carrier:
                yield carrier.breach("passenger", f"{name} cannot ride in both {first.name} and {carrier.name}.")
        owner = force.find(carrier.unit.bought_for)
        if owner and owner.unit.bought_for:
            yield carrier.breach(
                "passenger", f"{carrier.name} is bought for {owner.name}, which is itself a transport."
            )
        elif owner and owner.detachment != carrier.detachment:
            message = f"{carrier.name} is bought for {owner.name}, so it belongs in detachment {owner.detachment}."
            yield carrier.breach("passenger", message)
    for unit in force.units:
        outer, seen = carriers.get(unit.name), set()
        while outer and outer not in seen:
            seen.add(outer)
            outer = carriers.get(outer.name)
        if unit in seen:
            yield unit.breach("passenger", f"{unit.name} cannot ride inside itself.")


def check_passengers(force: Force, rule: Passengers) -> Iterator[Breach]:
    for carrier in force.units:
        if any(map(carrier.matches, force.great_carriers)):
            continue
        aboard, owner = force.aboard(carrier), force.find(carrier.unit.bought_for)
        joiners = [unit.name for unit in aboard if unit.matches(rule.joiners)]
        squads = [unit.name for unit in aboard if unit.name not in joiners]
        if owner:
            if strangers := [name for name in squads if name != owner.name]:
                facts = f"{carrier.name} was bought for {owner.name}, so it cannot carry {listed(strangers)}."
                yield carrier.breaks(rule, "passenger", facts)
        else:
            for names in (squads, joiners):
                if len(names) > 1:
                    facts = f"{carrier.name} carries {len(names)} where 1 is allowed: {listed(names)}."
                    yield carrier.breaks(rule, "passenger", facts)
        models, room = sum(unit.unit.models for unit in aboard), carrier.unit.capacity
        if room and models > room:
            message = f"Passengers must fit. {carrier.name} has room for {room}, and would carry {models} models."
            yield carrier.breach("capacity", message, rule.article)


def check_cargo(force: Force, rule: Cargo) -> Iterator[Breach]:
    for carrier in force.matching(rule.carriers):
        aboard = force.aboard(carrier)
        for unit in aboard:
            if faults := listed(unit.lacks(rule.must)):
                yield carrier.breaks(rule, "passenger", f"{carrier.name} cannot carry {unit.name}, which {faults}.")
        if rule.most is not None and len(aboard) > rule.most:
            facts = f"{carrier.name} carries {len(aboard)}: {listed(unit.name for unit in aboard)}."
            yield carrier.breaks(rule, "capacity", facts)
