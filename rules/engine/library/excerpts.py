"""The part of an entry that a search shows, with the matching words marked."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.engine.library.search import Hit
from rules.engine.library.terms import SMALL_WORDS, WORD, plain, stem

MAX_PARAGRAPHS = 3
MAX_LENGTH = 700
LEAD_IN = 100


class Piece(NamedTuple):
    text: str
    matches: bool = False


class Excerpt(NamedTuple):
    title: list[Piece]
    paragraphs: list[list[Piece]]
    is_whole: bool


def excerpt_of(hit: Hit) -> Excerpt:
    """Most articles are short enough to give whole. A longer one gives the paragraphs that match most."""
    paragraphs = hit.entry.paragraphs
    ranked = sorted(paragraphs, key=lambda text: -len({term for _, _, term in _matches(text, hit.terms)}))
    shown = [_clipped(text, hit.terms) for text in sorted(ranked[:MAX_PARAGRAPHS], key=paragraphs.index)]
    title = marked(hit.entry.article.title, hit.terms)
    return Excerpt(title, [marked(text, hit.terms) for text in shown], is_whole=shown == paragraphs)


def marked(text: str, terms: frozenset[str]) -> list[Piece]:
    """The pieces, end to end, are the text."""
    pieces, done = [], 0
    for start, end, _ in _matches(text, terms):
        pieces += [Piece(text[done:start]), Piece(text[start:end], matches=True)]
        done = end
    return [piece for piece in (*pieces, Piece(text[done:])) if piece.text]


def _matches(text: str, terms: frozenset[str]) -> Iterator[tuple[int, int, str]]:
    for found in WORD.finditer(text):
        if (word := plain(found[0])) not in SMALL_WORDS and stem(word) in terms:
            yield found.start(), found.end(), stem(word)


def _clipped(text: str, terms: frozenset[str]) -> str:
    if len(text) <= MAX_LENGTH:
        return text
    first = next((start for start, _, _ in _matches(text, terms)), 0)
    start = text.rfind(" ", 0, max(first - LEAD_IN, 0)) + 1
    is_cut = start + MAX_LENGTH < len(text)
    kept = text[start : start + MAX_LENGTH]
    return "… " * bool(start) + (f"{kept.rsplit(' ', 1)[0]} …" if is_cut else kept)
