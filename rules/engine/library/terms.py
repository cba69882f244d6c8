"""Reduces text to the terms that a search compares."""

import re
import unicodedata
from functools import lru_cache

import snowballstemmer

WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")
# The small words of a question, which say nothing of its subject.
SMALL_WORDS = frozenset(
    """
    a am an and any are as at be been but by can cant could did do does doesnt dont for from get had happen happens has
    have he her him his how i if im in into is it its many may me much my of on or our she should so still than that the
    their them then there these they this those to was we were what whats when where which who why will with would you
    your
    """.split()  # noqa: SIM905
)
# Forms that the stemmer does not bring together, each after its root.
_IRREGULAR = (
    *("break broke broken", "buy bought", "catch caught", "choose chose chosen", "die dead", "fall fell fallen"),
    *("fight fought", "flee fled", "hide hid hidden", "hold held", "lose lost loss", "pay paid", "ride rode ridden"),
    *("run ran", "see seen", "sell sold", "shoot shot shots", "take took taken", "throw threw thrown", "win won"),
)
ROOTS = {form: root for root, *forms in map(str.split, _IRREGULAR) for form in forms}


@lru_cache(maxsize=20_000)
def plain(word: str) -> str:
    """Drop letter case, accents and apostrophes."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", word).casefold()))


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    # A stemmer keeps its work on itself, so threads cannot share one.
    return str(snowballstemmer.stemmer("english").stemWord(ROOTS.get(word, word)))


def words_in(text: str) -> list[str]:
    return [plain(word) for word in WORD.findall(text)]


def telling_words(text: str) -> list[str]:
    return [word for word in words_in(text) if word not in SMALL_WORDS]
