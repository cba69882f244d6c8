"""Which entries use each term, and how heavily: BM25, with a title's words worth more than the text's."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise

from rules.engine.library.shelf import Entry
from rules.engine.library.synonyms import Synonym, Thesaurus
from rules.engine.library.terms import stem, telling_words

SATURATION = 1.2  # BM25's k1
LENGTH_PENALTY = 0.5  # BM25's b
USUAL_LENGTH = 25  # of a text, in terms; fixed, so that the scores of two indexes can be compared
TITLE, ALIAS, KEYWORD, LINK, SECTION = 3.0, 2.0, 1.5, 0.5, 0.3  # beside 1 for a word of the text


class Index:
    """Treat it as immutable. `weights` and `names` know an entry by its place in `entries`."""

    def __init__(self, entries: Iterable[Entry], synonyms: Sequence[Synonym] = ()) -> None:
        self.thesaurus = Thesaurus(synonyms)
        self.entries = list(entries)
        self.spellings: dict[str, str] = {}  # each word's term
        self.weights: dict[str, dict[int, float]] = defaultdict(dict)  # by a term, or two that are neighbours
        self.names: list[list[frozenset[str]]] = []  # the terms of the title, and of each alias
        leading_to = defaultdict(list)
        for entry in self.entries:
            for article in entry.see:
                leading_to[entry.book.id, article].append(entry.article.title)
        for place, entry in enumerate(self.entries):
            self._add(place, entry, leading_to[entry.book.id, entry.article.id])
        # A mistyped word may be nearer to a root than to any form of it that is printed.
        self.spellings = {term: term for term in self.spellings.values()} | self.spellings

    def _add(self, place: int, entry: Entry, linked_from: list[str]) -> None:
        article = entry.article
        text, names = self._terms(article.text), [self._terms(name) for name in (article.title, *article.aliases)]
        fields = [
            (1 / (1 - LENGTH_PENALTY + LENGTH_PENALTY * len(text) / USUAL_LENGTH), _with_pairs([text])),
            (TITLE, set(_with_pairs(names[:1]))),
            (ALIAS, set(_with_pairs(names[1:]))),
            (KEYWORD, set(_with_pairs(map(self._terms, article.keywords)))),
            # A player asks about the weapon in hand, when the answer is under one of its traits.
            (LINK, set(_with_pairs(map(self._terms, linked_from)))),
            (SECTION, set(self._terms(article.section))),
        ]
        uses: dict[str, float] = defaultdict(float)
        for worth, terms in fields:
            for term, times in Counter(terms).items():
                uses[term] += worth * times
        for term, use in uses.items():
            self.weights[term][place] = use * (SATURATION + 1) / (use + SATURATION)
        self.names.append([frozenset(name) for name in names if name])

    def _terms(self, text: str) -> list[str]:
        return [self.spellings.setdefault(word, stem(word)) for word in telling_words(text)]


def pair(first: str, second: str) -> str:
    return f"{first} {second}"


def _with_pairs(phrases: Iterable[list[str]]) -> list[str]:
    return [term for terms in phrases for term in (*terms, *(pair(*two) for two in pairwise(terms)))]
