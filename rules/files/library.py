"""The library that ships with Musterbook. Each part is built when first asked for, and once in a process."""

from functools import cache

from rules.engine.library.citations import Citations
from rules.engine.library.entries import Book, LibraryPart
from rules.engine.library.index import Index
from rules.engine.library.pack_articles import pack_entries, ruling_entries
from rules.engine.library.shelf import Entry, Shelf
from rules.engine.library.synonyms import Synonym
from rules.engine.library.table_articles import table_entries
from rules.engine.record import Record
from rules.files.books import read_table_files, shipped_books
from rules.files.documents import read_document
from rules.files.packs import PACKS, shipped_pack, shipped_rulesets


class RulingTitles(Record, frozen=True, kw_only=True):
    titles: dict[str, str]


class Synonyms(Record, frozen=True, kw_only=True):
    format: int
    synonyms: tuple[Synonym, ...]


def library_books() -> list[Book]:
    """The campaign books, and then the supplements."""
    return sorted(shipped_books().values(), key=lambda book: book.supplement)


def supplements() -> list[Book]:
    return [book for book in library_books() if book.supplement]


@cache
def shelf_of(book_id: str) -> Shelf:
    """Raise KeyError if there is no such book."""
    book, parts = shipped_books()[book_id], read_table_files(book_id, "library*.yaml", LibraryPart)
    entries = [Entry(book=book, article=article, borrowed=part.credit) for part in parts for article in part.articles]
    if book_id in shipped_rulesets():
        pack, files = shipped_pack(book_id), read_table_files(book_id, "ruling-titles.yaml", RulingTitles)
        titles = {key: title for file in files for key, title in file.titles.items()}
        entries += [*pack_entries(book, pack), *table_entries(book, pack), *ruling_entries(book, pack, titles)]
    return Shelf(book, entries, {key: words for part in parts for key, words in part.keywords.items()})


def find_entry(key: str) -> Entry | None:
    book, _, article = key.partition("/")
    return shelf_of(book).entries.get(article) if book in shipped_books() else None


@cache
def shipped_index() -> Index:
    entries = (entry for book in library_books() for entry in shelf_of(book.id).entries.values())
    return Index(entries, read_document((PACKS / "synonyms.yaml").read_bytes(), Synonyms).synonyms)


@cache
def citations_in(ruleset: str) -> Citations | None:
    return Citations(shipped_pack(ruleset)) if ruleset in shipped_rulesets() else None
