"""Ranks the library's entries against what a player has typed."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from math import log
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from rules.engine.library.index import Index, pair
from rules.engine.library.shelf import Entry
from rules.engine.library.terms import stem, telling_words, words_in

MAX_QUERY = 200
MAX_WORDS = 16
# What a match is worth, beside 1 for the word itself or another form of it.
UNFINISHED, LONGER, MISTYPED, NEIGHBOURS = 0.8, 0.3, 0.8, 0.4
MAX_COMPLETIONS = 20
WHOLE_NAME = 0.5  # the most that a score gains when the query is the entry's name
FAINTEST = 0.25  # of the best score

Readings = dict[str, float]  # the terms that a typed word may stand for, and the worth of each


class Hit(NamedTuple):
    entry: Entry
    score: float
    terms: frozenset[str]  # those of its own that matched


def search(query: str, *indexes: Index, book: str = "") -> list[Hit]:
    """Return the entries that match, best first. Among equals, an earlier index's come first."""
    words, library = telling_words(query[:MAX_QUERY])[:MAX_WORDS], _Library(indexes)
    # The first letters of a word may spell a small one.
    words = words or words_in(query[:MAX_QUERY])[-1:]
    readings = library.read(words)
    hits = [hit for index in indexes for hit in library.hits(index, readings) if book in ("", hit.entry.book.id)]
    hits.sort(key=lambda hit: -hit.score)
    return [hit for hit in hits if hit.score >= FAINTEST * hits[0].score]


class _Library:
    """Several indexes, read as one."""

    def __init__(self, indexes: Sequence[Index]) -> None:
        self.indexes = indexes
        self.size = sum(len(index.entries) for index in indexes)
        self.spellings = {word: term for index in indexes for word, term in index.spellings.items()}

    def uses(self, term: str) -> int:
        return sum(len(index.weights.get(term, ())) for index in self.indexes)

    def rarity(self, term: str) -> float:
        if " " in term:
            # Nearly any two neighbours are rare, even where both words are common.
            return sum(map(self.rarity, term.split())) / 2
        uses = self.uses(term)
        return log(1 + (self.size - uses + 0.5) / (uses + 0.5))

    def read(self, words: list[str]) -> list[Readings]:
        """Say what each word may mean. A compound is found whether it is typed, or printed, as one word or two."""
        words = [part for word in words for part in self._split(word)]
        readings = [self._readings(word, is_last=place == len(words)) for place, word in enumerate(words, 1)]
        for place, two in enumerate(pairwise(words)):
            if self.uses(joined := stem("".join(two))):
                readings[place][joined] = readings[place + 1][joined] = 1
        return readings

    def _split(self, word: str) -> tuple[str, ...]:
        halves = ((word[:cut], word[cut:]) for cut in range(2, len(word) - 2) if not self.uses(stem(word)))
        return next((two for two in halves if self.uses(pair(*map(stem, two)))), (word,))

    def _readings(self, word: str, *, is_last: bool) -> Readings:
        is_known = bool(self.uses(stem(word)))
        readings: Readings = {}
        if not is_known and word.isalpha() and len(word) > 3:
            slips = 1 if len(word) < 7 else 2
            near = process.extract(word, list(self.spellings), scorer=OSA.distance, score_cutoff=slips)
            readings |= {self.spellings[known]: MISTYPED**distance for known, distance, _ in reversed(near)}
        if word.isalpha() and (is_last or (len(word) > 3 and not is_known)):
            longer = {term for known, term in self.spellings.items() if known.startswith(word)}
            commonest = sorted(longer, key=lambda term: (-self.uses(term), term))[:MAX_COMPLETIONS]
            readings |= dict.fromkeys(commonest, LONGER if is_known else UNFINISHED)
        return readings | {stem(word): 1} if is_known else readings

    def hits(self, index: Index, readings: list[Readings]) -> Iterator[Hit]:
        scores: dict[int, float] = defaultdict(float)
        matched: dict[int, set[str]] = defaultdict(set)
        neighbours = (
            {pair(a, b): NEIGHBOURS * first[a] * second[b] for a, b in product(first, second)}
            for first, second in pairwise(readings)
        )
        for reading in (*readings, *neighbours):
            best: dict[int, float] = defaultdict(float)
            for term, worth in reading.items():
                if weights := index.weights.get(term):
                    worth *= self.rarity(term)
                    for place, weight in weights.items():
                        best[place] = max(best[place], worth * weight)
                        matched[place].add(term)
            for place, score in best.items():
                scores[place] += score
        for place in sorted(scores):
            named = max((len(name) for name in index.names[place] if name <= matched[place]), default=0)
            bonus = WHOLE_NAME * min(named / len(readings), 1) ** 2
            yield Hit(index.entries[place], scores[place] * (1 + bonus), frozenset(matched[place]))
