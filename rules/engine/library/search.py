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
from rules.engine.library.terms import SMALL_WORDS, stem, words_in

MAX_QUERY = 200
MAX_WORDS = 16
# What a match is worth, beside 1 for the word itself or another form of it.
UNFINISHED, LONGER, MISTYPED, SYNONYM, NEIGHBOURS = 0.8, 0.3, 0.8, 0.9, 0.4
IN_IDIOM = 0.5  # the words of a phrase such as "work out" say less by themselves
MAX_COMPLETIONS = 20
WHOLE_NAME = 0.5  # the most that a score gains when the query is the entry's name
FAINTEST = 0.15  # of the best score

Readings = dict[str, float]  # the terms that a typed word may stand for, and the worth of each


class Hit(NamedTuple):
    entry: Entry
    score: float
    terms: frozenset[str]  # those of its own that matched


def search(query: str, *indexes: Index, book: str = "") -> list[Hit]:
    """Return the entries that match, best first. Among equals, an earlier index's come first."""
    library = _Library(indexes)
    readings = library.read(words_in(query[:MAX_QUERY]))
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

    def read(self, typed: list[str]) -> list[Readings]:
        """Say what each telling word may mean. A compound is found whether typed, or printed, as one word or two."""
        words = [part for word in typed for part in self._split(word)]
        # The first letters of a word may spell a small one.
        places = [place for place, word in enumerate(words) if word not in SMALL_WORDS] or range(len(words))[-1:]
        readings = {place: self._readings(words[place], is_last=place == places[-1]) for place in places[:MAX_WORDS]}
        for first, second in pairwise(readings):
            if self.uses(joined := stem(words[first] + words[second])):
                readings[first][joined] = readings[second][joined] = 1
        for index in self.indexes:
            for phrase, terms in index.thesaurus.found_in(words):
                self._add_meanings([readings[place] for place in phrase if place in readings], terms, len(phrase) > 1)
        return list(readings.values())

    def _add_meanings(self, readings: list[Readings], terms: list[str], is_idiom: bool) -> None:
        for reading in readings:
            if is_idiom:
                reading.update({term: worth * IN_IDIOM for term, worth in reading.items()})
            for term in terms:
                reading[term] = max(reading.get(term, 0), SYNONYM / len(readings))

    def _split(self, word: str) -> tuple[str, ...]:
        if word in SMALL_WORDS:
            return (word,)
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
        wanted = [(reading, max(self._worths(reading), default=0)) for reading in readings]
        whole = sum(worth for _, worth in wanted)
        for place in sorted(scores):
            # An entry that speaks to the whole question beats one that dwells on a part of it.
            share = sum(worth for reading, worth in wanted if not matched[place].isdisjoint(reading)) / whole
            named = max((len(name) for name in index.names[place] if name <= matched[place]), default=0)
            bonus = WHOLE_NAME * min(named / len(readings), 1) ** 2
            score = scores[place] * (1 + bonus) * share
            yield Hit(index.entries[place], score, frozenset(matched[place]))

    def _worths(self, reading: Readings) -> Iterator[float]:
        return (worth * self.rarity(term) for term, worth in reading.items() if self.uses(term))
