"""The id and the name of a club's own entry."""

from collections.abc import Iterator
from itertools import count

from django.utils.text import slugify
from msgspec.structs import replace

from league.house_rules.editors.catalogue.listings import NOUNS, wares_of
from rules.engine.names import fold
from rules.engine.pack.catalogue import Item, Skill, Unit
from rules.engine.pack.pack import Pack
from rules.engine.problems import Problem
from rules.files.gear_names import meanings

Addition = Item | Unit | Skill


def new_id(pack: Pack, name: str) -> str:
    """Ids of every kind serve as tags, so no two kinds may share one."""
    stem = f"club-{slugify(name)[:40].strip('-_') or 'entry'}"
    taken = {key for kind in NOUNS for key in wares_of(pack, kind)}
    return next(key for n in count(1) if (key := stem if n == 1 else f"{stem}-{n}") not in taken)


def with_id(ware: Addition, key: str) -> Addition:
    """A unit that began as a copy has its original's options, which need ids of their own."""
    if not isinstance(ware, Unit):
        return replace(ware, id=key)
    options = tuple(
        replace(choice, options=tuple(replace(option, id=f"{key}-{option.id}") for option in choice.options))
        for choice in ware.options
    )
    return replace(ware, id=key, options=options)


def check_name(pack: Pack, ware: Addition) -> Iterator[Problem]:
    """Yield what else a squad file would read the name as. Namesakes are left to the overlay's own checks."""
    others: list[str] = []
    if isinstance(ware, Skill):
        others = [f"+1 {stat}" for stat in pack.ruleset.stats if fold(stat) == fold(ware.name.replace("+1", ""))]
    elif isinstance(ware, Item):
        others = [f"an upgraded {pack.name_of(gear.item)}" for gear in meanings(pack, ware.name) if gear.upgrade]
    for other in others[:1]:
        yield Problem("bad-input", f"A {pack.words.squad} file reads '{ware.name}' as {other}. Choose another name.")
