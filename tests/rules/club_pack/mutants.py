"""Packs that are changed at random, and a short season with one, to find what the checks let through."""

import json
import random
from copy import deepcopy
from functools import cache
from pathlib import Path

import msgspec
import yaml
from msgspec import inspect

from rules.engine.aftermath.sequence import is_settled
from rules.engine.commands import Override, TakeField
from rules.engine.offers import offers
from rules.engine.offers.suggestion import suggest_squad
from rules.engine.pack.checks.references import known_tags
from rules.engine.squad import Squad
from rules.files.club_pack.schema import ClubPack
from rules.files.packs import shipped_pack
from tests.rules.play import Play
from tests.rules.seasons import Season

TUTORIAL = Path(__file__).parents[3] / "docs" / "tutorial.yaml"
CHAPTER = """
format: 1
ruleset: company-campaign
factions:
  - id: lantern-wardens
    name: Lantern Wardens
    units:
      - {id: warden, name: Warden, role: infantry, cost: 4, starting_xp: 0, maximums: marine, tags: [marine],
         lists: [regular, special-melee], skills: [abilities], promotions: [{to: high-warden, from_xp: 11}],
         profile: {WS: 4, BS: 4, S: 4, T: 4, W: 1, I: 4, A: 1, Ld: 8, Sv: 3}}
      - {id: high-warden, name: High Warden, role: infantry, cost: 9, starting_xp: 11, maximums: marine,
         profile: {WS: 5, BS: 4, S: 4, T: 4, W: 1, I: 4, A: 2, Ld: 9, Sv: 3}, rules: [{name: Lamp}]}
    items:
      - {id: lantern, name: Lantern, list: regular, cost: 1}
assets:
  - {id: beacon, name: Beacon, list: buildings, cost: 5}
"""
FIGURES = (-1, 0, 0, 1, 1, 1, 2, 2, 3, 5, 6, 7, 10, 12, 20, 66, 100, 1000, 10_000)


@cache
def _start(ruleset):
    """A club's faction and an injury of its own, with all of the book's tables written out."""
    book = shipped_pack(ruleset)
    data = yaml.safe_load(CHAPTER if "company" in ruleset else TUTORIAL.read_text(encoding="utf-8"))
    tables = json.loads(msgspec.json.encode(book.tables))
    data["tables"] = {
        key: tables[key]
        for key in ("injuries", "advances", "exploration", "income", "requisition", "upkeep")
        if key in tables
    }
    data["injuries"] = [{"id": "singed", "name": "Singed"}]
    next(iter(data["tables"]["injuries"].values()))["rows"][-3]["injury"] = "singed"
    return data


class Mutant:
    """Sets keys that the schema has to values of their type, so that most mutants pass the checks."""

    def __init__(self, ruleset, seed):
        self.random, self.data, book = random.Random(seed), deepcopy(_start(ruleset)), shipped_pack(ruleset)
        (faction,) = self.data["factions"]
        own = {kind: [entry["id"] for entry in faction.get(kind, ())] for kind in ("units", "items", "skills")}
        tags = [
            *own["units"],
            *own["items"],
            *book.lists,
            *book.roles,
            *self.random.sample(sorted(known_tags(book)), 5),
        ]
        self.words = {
            **dict.fromkeys(["tags", "who", "unless", "only_for", "needs_item", "tag"], tags),
            **dict.fromkeys(["to", "unit", "follows", "needs_member"], (*own["units"] * 9, *[*book.units][:20])),
            **dict.fromkeys(["item", "fixed"], (*own["items"] * 9, *[*book.items][:30])),
            **dict.fromkeys(["injury", "also", "brings", "fatal_after"], (*["singed"] * 5, *book.injuries)),
            **dict.fromkeys(["stat", "stats"], book.ruleset.stats),
            **dict.fromkeys(["needs", "needs_asset"], (*book.assets, "beacon")),
            **dict.fromkeys(["list", "lists"], (*book.lists, *book.skill_lists)),
            "skill": [*own["skills"], *book.skills],
            "skills": [*book.skill_lists],
            "role": [*book.roles],
            "rules": [*book.traits],
            "maximums": [*book.tables.maximums],
            "instead": [*book.tables.advances],
        }
        settings = self.random.sample(list(book.settings.values()), self.random.choice([0, 0, 1, 5]))
        self.data["settings"] = {setting.id: self._choice_for(setting) for setting in settings}

    def _choice_for(self, setting):
        if figure := setting.figure:
            return self.random.choice([figure.least, figure.most, (figure.least + figure.most) // 2])
        return self.random.choice(setting.readings).id

    def mutated(self):
        """Return the data with one more change, which is kept only if the caller assigns it to `data`."""
        data, rng = deepcopy(self.data), self.random
        section = rng.choice([key for key in ("factions", "factions", "tables", "injuries", "assets") if key in data])
        root = next(field.type for field in inspect.type_info(ClubPack).fields if field.name == section)
        node, kind = rng.choice(list(_records(data[section], root)))
        fields = [field for field in kind.fields if field.name not in ("id", "name")]
        field = rng.choice(fields + [field for field in fields if field.name in ("effects", "rules")] * 8)
        value = self._value(field.type, field.name)
        node[field.name] = node.get(field.name, []) + value if field.name in ("effects", "rules") else value
        return data

    def _value(self, kind, field):
        rng = self.random
        match kind:
            case inspect.UnionType():
                return self._value(rng.choice(kind.types), field)
            case inspect.StructType():
                chosen = (known for known in kind.fields if known.required or rng.random() < 0.2)
                tag = {kind.tag_field: kind.tag} if kind.tag_field else {}
                return tag | {known.name: self._value(known.type, known.name) for known in chosen}
            case inspect.VarTupleType():
                return [self._value(kind.item_type, field) for _ in range(rng.choice([0, 1, 1, 1, 1, 2]))]
            case inspect.DictType():
                keys = self.words["stat" if field == "profile" else "role"]
                return {
                    key: self._value(kind.value_type, field) for key in keys if field == "profile" or rng.random() < 0.3
                }
            case inspect.IntType() | inspect.FloatType():
                return rng.choice(FIGURES[1:12] if field == "profile" else FIGURES)
            case inspect.BoolType():
                return rng.random() < 0.7
            case inspect.LiteralType():
                return rng.choice(kind.values)
            case inspect.StrType():
                return rng.choice(self.words.get(field) or [f"word-{rng.randrange(99)}"])
        return None


def _records(value, kind):
    """Yield each mapping in the data, with its type."""
    if isinstance(kind, inspect.UnionType) and isinstance(value, dict):
        kind = next(t for t in kind.types if isinstance(t, inspect.StructType) and t.tag == value.get("kind"))
    if isinstance(kind, inspect.StructType):
        yield value, kind
        for field in (field for field in kind.fields if value.get(field.name)):
            yield from _records(value[field.name], field.type)
    elif isinstance(kind, inspect.VarTupleType):
        for inner in value:
            yield from _records(inner, kind.item_type)
    elif isinstance(kind, inspect.DictType):
        for inner in value.values():
            yield from _records(inner, kind.value_type)


class ClubSeason(Season):
    def __init__(self, pack, faction, seed):
        self.seed, self.random = seed, random.Random(seed)
        empty = Squad(faction=faction, budget=min(3 * pack.ruleset.starting_funds + 100, 5000))
        Play.__init__(self, suggest_squad(pack, empty, self.random.choice), pack)

    def some_offers(self):
        """A unit whose compulsory item is closed to it has no way of being hired."""
        return super().some_offers() or self.some_offers()

    def play(self, games):
        """Return whether the suggested squad could take the field."""
        offers.unit_offers(self.roster)
        if not self.attempt(TakeField()):
            return False
        for _ in range(games):
            if not self.roster.team or not self.roster.present:
                break
            self.battle().settle()
            assert is_settled(self.squad)
            self.attempt(Override("funds", "900", "Set-up"))
            for _ in range(10):
                self.attempt(self.some_trade())
            self.settle()
        return True
