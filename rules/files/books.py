"""Reads what each shipped book says of the game itself: the files in its pack's `table` folder."""

from functools import cache
from typing import TypeVar

from rules.engine.library.entries import Book
from rules.files.documents import UnreadableFile, read_document
from rules.files.packs import AT_THE_TABLE, PACKS

T = TypeVar("T")


@cache
def shipped_books() -> dict[str, Book]:
    paths = sorted(PACKS.glob(f"*/{AT_THE_TABLE}/book.yaml"))
    return {book.id: book for book in (read_document(path.read_bytes(), Book) for path in paths)}


def read_table_files(book: str, pattern: str, schema: type[T]) -> list[T]:
    """Return the book's files whose names match, such as `library*.yaml`, in order of name."""
    parts = []
    for path in sorted((PACKS / book / AT_THE_TABLE).glob(pattern)):
        try:
            parts.append(read_document(path.read_bytes(), schema))
        except UnreadableFile as error:
            raise UnreadableFile(f"{path.relative_to(PACKS)}: {error}") from error
    return parts
