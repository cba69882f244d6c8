"""Which supplements' rules apply, and what the club has ruled."""

from functools import lru_cache
from typing import NamedTuple

import msgspec

from league.campaigns.models import Campaign
from league.fixtures.models import Fixture
from rules.engine.library.choices import NO_CHOICES, Choices, singles_in
from rules.engine.library.entries import TABLE_FORMAT, Article, Book, InForce
from rules.engine.library.index import Index
from rules.engine.library.shelf import Entry
from rules.files.library import shelf_of, supplements

CLUB = Book(format=TABLE_FORMAT, id="club", name="The club's rulings", credit="Written by this campaign's organisers.")


class Supplement(NamedTuple):
    """What is in force of one book: the whole of it but for `singles`, or else those alone."""

    book: Book
    is_whole: bool
    singles: list[Entry]


def choices_of(holder: Campaign | Fixture) -> Choices:
    return msgspec.convert(holder.supplements_data, Choices) if holder.supplements_data else NO_CHOICES


def in_force(campaign: Campaign, fixture: Fixture | None = None) -> InForce:
    """Return the supplements' rules that the campaign, or one of its fixtures, is played under. It costs no query."""
    usual = choices_of(campaign).over(InForce())
    return choices_of(fixture).over(usual) if fixture else usual


def supplements_in(rules: InForce) -> list[Supplement]:
    """Leave out each book of which nothing is in force."""
    found = []
    for book in supplements():
        keys = singles_in(rules, book.id)
        singles = [entry for entry in shelf_of(book.id).entries.values() if entry.key in keys] if keys else []
        if singles or book.id in rules.books:
            found.append(Supplement(book, book.id in rules.books, singles))
    return found


def club_index(campaign: Campaign) -> Index:
    """The campaign's rulings, as entries of CLUB whose ids are their rows'."""
    return _index_of(tuple(campaign.club_rulings.values_list("pk", "title", "text")))


@lru_cache(maxsize=8)
def _index_of(rulings: tuple[tuple[int, str, str], ...]) -> Index:
    articles = (Article(id=str(pk), title=title, section="", text=text) for pk, title, text in rulings)
    return Index(Entry(book=CLUB, article=article) for article in articles)
