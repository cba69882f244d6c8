"""Reads what the books declare about army lists, and reads and writes a list's own file."""

from collections.abc import Iterable
from functools import cache

import msgspec
from msgspec.structs import replace

from rules.engine.armies.army import ARMY_FORMAT, Army
from rules.engine.armies.editing import settled
from rules.engine.armies.vocabulary import ListRules
from rules.engine.names import fold, listed
from rules.engine.problems import Refused
from rules.files.books import read_table_files, shipped_books
from rules.files.documents import UnreadableFile, convert_document, load_document, refuse_later_format
from rules.files.dumping import dump_yaml


@cache
def rules_by_book() -> dict[str, ListRules]:
    return {book: part for book in shipped_books() for part in read_table_files(book, "lists.yaml", ListRules)}


@cache
def list_rules() -> ListRules:
    """All that the shipped books declare."""
    return sum(rules_by_book().values(), ListRules())


def read_army(content: bytes) -> Army:
    """Return the list in a file, or raise UnreadableFile."""
    document = load_document(content)
    refuse_later_format(document.data, "army list", ARMY_FORMAT)
    return accept_army(convert_document(document, Army))


def accept_army(army: Army) -> Army:
    """Return a list from outside as it is stored, with its books named by id, or raise UnreadableFile."""
    try:
        return settled(replace(army, books=book_ids(army.books)))
    except Refused as refusal:
        raise UnreadableFile(str(refusal)) from refusal


def book_ids(names: Iterable[str]) -> tuple[str, ...]:
    known = {fold(name): book for book in rules_by_book() for name in (book, shipped_books()[book].name)}
    for name in names:
        if fold(name) not in known:
            raise UnreadableFile(f"There is no book '{name}'. Those with list rules are {listed(rules_by_book())}.")
    return tuple(dict.fromkeys(known[fold(name)] for name in names))


def army_yaml(army: Army) -> str:
    data = msgspec.json.decode(msgspec.json.encode(army))
    return dump_yaml(data)
