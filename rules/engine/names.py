"""Matches names as people type them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Protocol, TypeVar

from rapidfuzz import fuzz, process

_IGNORED = re.compile(r"[\W_]+")


class Named(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def aliases(self) -> tuple[str, ...]: ...


N = TypeVar("N", bound=Named)


def fold(name: str) -> str:
    """Drop letter case, spacing and punctuation."""
    return _IGNORED.sub("", unicodedata.normalize("NFKC", name).replace("ʼ", "").casefold())


# Every unknown name in a file is compared with the same few hundred.
_fold_again = lru_cache(maxsize=4096)(fold)


def named(name: str, entries: Iterable[N]) -> list[N]:
    """Return the entries that go by this name or alias."""
    wanted = fold(name)
    return [entry for entry in entries if any(fold(known) == wanted for known in (entry.name, *entry.aliases))]


def suggest(name: str, known: Iterable[str]) -> str:
    """Return a sentence that offers the nearest known name, to follow another sentence."""
    nearest = process.extractOne(name[:120], list(known), scorer=fuzz.ratio, processor=_fold_again)
    return f" The nearest is '{nearest[0]}'." if nearest else ""


def listed(words: Iterable[str], last: str = "and") -> str:
    """Join words as a sentence would: 'a, b and c'."""
    *rest, final = list(words) or [""]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def counted(number: float, one: str, many: str | None = None) -> str:
    """Return '1 model' or '2 models'."""
    return f"{number:g} {one if number == 1 else many or one + 's'}"


def times(count: int, name: str) -> str:
    """Return '2 × name', or the name alone for one."""
    return f"{count} × {name}" if count > 1 else name


def describe_dice(dice: int, flat: int = 0) -> str:
    """Return '6 + D6', '2D6' or '1'; nothing for no dice and no figure."""
    return " + ".join(filter(None, [str(flat or ""), f"{dice if dice > 1 else ''}D6" if dice else ""]))
