"""The articles written for the five books. The counts were made in the books."""

from collections import Counter

import pytest

from rules.engine.library.entries import Article, LibraryPart
from rules.files.books import read_table_files, shipped_books
from rules.files.packs import shipped_pack, shipped_rulesets

CHAPTER_APPROVED = {
    "shooting": 13,
    "weapons": 4,
    "assaults": 20,
    "morale": 4,
    "characters": 12,
    "vehicles": 37,
    "other-stuff": 3,
    "scenario-special-rules": 4,
    "army-selection": 9,
}


def articles_of(book: str) -> list[Article]:
    return [article for part in read_table_files(book, "library*.yaml", LibraryPart) for article in part.articles]


@pytest.mark.parametrize("book", shipped_books())
def test_no_two_articles_of_a_book_share_an_id_or_a_title(book: str) -> None:
    names = Counter(name for article in articles_of(book) for name in (article.id, article.title))

    assert names
    assert [name for name, uses in names.items() if uses > 1] == []


@pytest.mark.parametrize("book", shipped_books())
def test_nothing_in_an_article_is_blank(book: str) -> None:
    for article in articles_of(book):
        parts = (article.id, article.title, article.section, article.text, *article.aliases, *article.keywords)
        assert all(part.strip() for part in parts), article.id


@pytest.mark.parametrize("book", shipped_books())
def test_an_article_cites_only_its_own_books_rulings(book: str) -> None:
    rulings = shipped_pack(book).rulings if book in shipped_rulesets() else {}

    assert [key for article in articles_of(book) for key in article.rulings if key not in rulings] == []


def test_chapter_approved_has_every_ruling_and_question_in_the_books_order() -> None:
    numbered = [f"{section}-{n}" for section, count in CHAPTER_APPROVED.items() for n in range(1, count + 1)]

    assert [article.id for article in articles_of("chapter-approved") if article.id != "assaults-note"] == numbered


@pytest.mark.parametrize(("book", "headings"), [("on-your-tabletop", 18), ("epic", 30)])
def test_a_supplement_has_an_article_for_each_of_its_rules(book: str, headings: int) -> None:
    assert len(articles_of(book)) == headings
