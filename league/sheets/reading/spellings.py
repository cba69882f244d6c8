"""When two cells name the same squad."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

from rules.engine.names import fold

_UNHEARD = re.compile(r"[\s'‘’ʼ`´\"“”]|(?<=\w)[-–_](?=\w)")
_ACCENTS = re.compile("[\u0300-\u036f]")
_NOTHING = frozenset({"", "n/a", "n.a.", "#n/a", "none", "tbc", "tbd", "tba"})


def key_of(name: str) -> str:
    """Drop letter case, spacing, hyphens and quotation marks. Other signs stay: 'Red+' is not 'Red'."""
    return _UNHEARD.sub("", unicodedata.normalize("NFKC", name).casefold()) or name


def is_blank(text: str) -> bool:
    """Whether a cell is empty, or holds what people write for nothing."""
    return text.strip("-–—?").lower() in _NOTHING


def _unaccented(text: str) -> str:
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text))


def loosely(name: str) -> str:
    """Drop accents and all punctuation too."""
    return fold(_unaccented(name)) or key_of(name)


def words_in(heading: str) -> list[str]:
    """Return 'TeamA (1st)' as 'team', 'a', '1' and 'st'."""
    return re.findall(r"[a-z]+|\d+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", _unaccented(heading)).lower())


def usual_spellings(names: Iterable[str]) -> dict[str, str]:
    """Return each name's best spelling, by its key: in mixed case if it ever is, and then the most used."""
    ranked = sorted(Counter(names).items(), key=lambda used: (used[0].isupper() or used[0].islower(), -used[1]))
    return {key_of(name): name for name, _ in reversed(ranked)}
