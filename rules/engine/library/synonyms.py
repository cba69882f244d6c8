"""What players say, and what the library calls it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from rules.engine.library.terms import stem, telling_words, words_in
from rules.engine.record import Record


class Synonym(Record, frozen=True, kw_only=True):
    say: tuple[str, ...]
    mean: tuple[str, ...]


class Thesaurus:
    def __init__(self, synonyms: Sequence[Synonym] = ()) -> None:
        self.meanings: dict[tuple[str, ...], list[str]] = defaultdict(list)  # by a phrase's stems, small words and all
        for synonym in synonyms:
            terms = [" ".join(map(stem, telling_words(meaning))) for meaning in synonym.mean]
            for phrase in synonym.say:
                self.meanings[tuple(map(stem, words_in(phrase)))] += terms

    def found_in(self, words: Sequence[str]) -> Iterator[tuple[range, list[str]]]:
        """Yield the places of each phrase among the words, with the terms that it stands for."""
        stems = tuple(map(stem, words))
        for phrase, terms in self.meanings.items():
            for start in range(len(stems)):
                if stems[start : start + len(phrase)] == phrase:
                    yield range(start, start + len(phrase)), terms
