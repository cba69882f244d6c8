"""A club's pack: read, then checked against its book."""

from functools import cache

import msgspec

from rules.files.club_pack.checking import check_club_pack
from rules.files.documents import UnreadableFile
from rules.files.packs import shipped_pack, shipped_rulesets
from tests.fuzz.mutations import within_document, words_in
from tests.rules.club_pack.mutants import CHAPTER
from tests.samples import PACK

REFUSAL = UnreadableFile


def seeds():
    return [PACK, CHAPTER.encode()]


def read(content):
    for finding in check_club_pack(content).findings:
        str(finding).encode()


@cache
def _words():
    return words_in(*(msgspec.json.decode(msgspec.json.encode(shipped_pack(r).compiled)) for r in shipped_rulesets()))


def mutate(content, random, mutate_bytes):
    return within_document(content, random, mutate_bytes, _words())
