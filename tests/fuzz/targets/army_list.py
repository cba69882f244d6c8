"""An army list's file: read, then checked under every book."""

from functools import cache

import msgspec

from rules.engine.armies.army import Army, ArmyUnit
from rules.engine.armies.checking import check_army
from rules.files.armies import army_yaml, list_rules, read_army
from rules.files.documents import UnreadableFile, load_document
from tests.fuzz.mutations import ODD_VALUES, within_document, words_in
from tests.rules.armies.lists import EVERY_BOOK
from tests.samples import ARMY_LIST

REFUSAL = UnreadableFile


def seeds():
    return [ARMY_LIST]


def read(content):
    army = read_army(content)
    check_army(army, list_rules(), EVERY_BOOK, opponents=[army])
    army_yaml(army).encode()


@cache
def _words():
    books = words_in(msgspec.json.decode(msgspec.json.encode(list_rules())))
    keys = (*Army.__struct_fields__, *ArmyUnit.__struct_fields__)
    names = dict.fromkeys(("slot", "traits", "faction"), books["name"]) | {"chart": [c.id for c in list_rules().charts]}
    return dict.fromkeys(keys, ODD_VALUES) | words_in(load_document(ARMY_LIST).data) | names


def mutate(content, random, mutate_bytes):
    return within_document(content, random, mutate_bytes, _words())
