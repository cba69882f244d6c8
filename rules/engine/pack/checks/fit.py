"""A club's rules that count on something that the book's post-game sequence does not have."""

from collections.abc import Iterator
from typing import get_args

from rules.engine.pack import effects
from rules.engine.pack.checks.mistakes import Mistake, Place, rules_in
from rules.engine.pack.pack import Pack
from rules.engine.pack.tables import SINGLE_TABLES, InjuryRow

STEP_OF_FIELD = {
    "units": {"upkeep": "upkeep"},
    "items": {"rarity": "market"},
    "injuries": {"passing": "recovery", "damage": "damage"},
}


def check_fit(book: Pack, pack: Pack) -> Iterator[Mistake]:
    """`pack` is the book with a club's changes. Only what the club added is judged."""
    name, results = book.ruleset.name, {row.result for _, row in _injury_rows(book)}
    for place, row in _injury_rows(pack):
        if row.result in ("captured", "pit") and row.result not in results:
            lacking = "captives" if row.result == "captured" else "pit fights"
            yield Mistake((*place, "result"), f"{row.name}: {name} has no {lacking}. Choose another result.")
    for table, step in SINGLE_TABLES.items():
        if getattr(pack.tables, table) != getattr(book.tables, table) and not pack.plays(step):
            yield Mistake(("tables", table), f"{name} has no {table} table, so this one would never be read.")
    for kind, fields in STEP_OF_FIELD.items():
        for key, entry in getattr(pack, kind).items():
            for field, step in fields.items():
                if key not in getattr(book, kind) and getattr(entry, field) and not pack.plays(step):
                    message = f"{entry.name}: {name} has no {step} step after a game. Leave out '{field}'."
                    yield Mistake((kind, key, field), message)

    steps = {kind: kind.needs_step for kind in get_args(effects.Effect) if kind.needs_step}
    idle = {kind: f"{step} step after a game" for kind, step in steps.items() if not pack.plays(step)}
    idle |= {} if pack.tables.surgery else {effects.Surgery: "surgery"}
    idle |= {} if "captured" in results else {effects.Sacrifice: "captives"}
    books = {place[:2] for place, _ in rules_in(book)}
    for place, rule in rules_in(pack):
        for at, effect in enumerate(rule.effects):
            if type(effect) in idle and place[:2] not in books:
                tag = effect.__struct_config__.tag
                message = f"{rule.name}: {name} has no {idle[type(effect)]}, which the effect '{tag}' needs."
                yield Mistake((*place, "effects", at), message)


def _injury_rows(pack: Pack) -> Iterator[tuple[Place, InjuryRow]]:
    for name, table in pack.tables.injuries.items():
        yield from ((("tables", "injuries", name, "rows", at), row) for at, row in enumerate(table.rows))
