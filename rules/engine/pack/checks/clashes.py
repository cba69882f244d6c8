"""A club's ids and names that could be taken for another's. Files and sheets find things by name."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from rules.engine.names import fold
from rules.engine.pack.checks.mistakes import ADDED, Mistake
from rules.engine.pack.checks.references import known_tags
from rules.engine.pack.pack import Pack

# The ids of these are tags as well.
TAGGED = ("units", "items", "skills")


def noun_for(kind: str) -> str:
    return "injury" if kind == "injuries" else kind.removesuffix("s")


def check_clashes(book: Pack, pack: Pack) -> Iterator[Mistake]:
    """`pack` is the book with a club's additions, none of which has the id of one of the book's."""
    tags = known_tags(book)
    for kind in ADDED:
        by_name: dict[str, list[Any]] = defaultdict(list)
        for key, entry in getattr(pack, kind).items():
            names = {fold(name): name for name in (entry.name, *entry.aliases) if fold(name)}
            if key not in getattr(book, kind):
                if kind in TAGGED and key in tags:
                    message = f"The book uses '{key}' as a tag or an id of another kind. Try 'club-{key}'."
                    yield Mistake((kind, key, "id"), message)
                for folded, name in names.items():
                    if other := next((other for other in by_name[folded] if _can_meet(kind, entry, other)), None):
                        place = (kind, key, "name" if name == entry.name else "aliases")
                        yield Mistake(place, _describe(kind, other, is_books=other.id in getattr(book, kind)))
            for folded in names:
                by_name[folded].append(entry)


def _can_meet(kind: str, entry: Any, other: Any) -> bool:
    """Whether one squad could mean either. Of two armouries' rows of one name, it means the cheaper."""
    if kind not in TAGGED:
        return True
    return bool(entry.faction == other.faction or (kind != "items" and None in (entry.faction, other.faction)))


def _describe(kind: str, other: Any, *, is_books: bool) -> str:
    noun = f"{'retired ' if getattr(other, 'retired', False) else ''}{noun_for(kind)}"
    article = "an" if noun[0] in "aei" else "a"
    where = "in the book" if is_books else f"with the id '{other.id}'"
    return f"There is already {article} {noun} called {other.name}, {where}. Choose another name."
