"""Reads and checks the shipped books' dice procedures and forms of sealed orders."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Generic, TypeVar

from rules.engine.library.entries import Book, InForce
from rules.engine.procedures.checks import check_procedures
from rules.engine.procedures.orders import OrderForm, OrdersFile, check_forms
from rules.engine.procedures.procedure import Procedure, ProcedureFile
from rules.files.books import read_table_files, shipped_books
from rules.files.documents import UnreadableFile

T = TypeVar("T", Procedure, OrderForm)


@dataclass(frozen=True)
class InBook(Generic[T]):
    book: Book
    rule: T

    @property
    def key(self) -> str:
        return f"{self.book.id}/{self.rule.id}"

    @property
    def article_key(self) -> str:
        return f"{self.book.id}/{self.rule.article}"

    def applies(self, ruleset: str, in_force: InForce) -> bool:
        """Whether a game of that ruleset has it: it is the ruleset's own, or its article is in force."""
        return self.book.id == ruleset or in_force.has(self.article_key)


def _index(book: Book, file: str, rules: list[T], mistakes: Iterable[str]) -> dict[str, InBook[T]]:
    if found := " ".join(mistakes):
        raise UnreadableFile(f"{book.id}, {file}: {found}")
    return {shipped.key: shipped for shipped in (InBook(book, rule) for rule in rules)}


@cache
def shipped_procedures() -> dict[str, InBook[Procedure]]:
    """By `book/id`."""
    found: dict[str, InBook[Procedure]] = {}
    name = "procedures.yaml"
    for book in shipped_books().values():
        procedures = [each for file in read_table_files(book.id, name, ProcedureFile) for each in file.procedures]
        found |= _index(book, name, procedures, check_procedures(procedures))
    return found


@cache
def shipped_order_forms() -> dict[str, InBook[OrderForm]]:
    """By `book/id`."""
    found: dict[str, InBook[OrderForm]] = {}
    name = "orders.yaml"
    for book in shipped_books().values():
        forms = [each for file in read_table_files(book.id, name, OrdersFile) for each in file.forms]
        found |= _index(book, name, forms, check_forms(forms))
    return found
