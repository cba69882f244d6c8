"""An aftermath file: read, then run."""

import json

from rules.files.aftermath_file import run_aftermath
from rules.files.aftermath_schema import BattleEntry, DeedsEntry, DiceEntry
from rules.files.documents import UnreadableFile, load_document
from tests.fuzz.mutations import ODD_VALUES, within_document
from tests.fuzz.targets.squad import words_for
from tests.samples import AFTERMATH, COMPANY_AFTERMATH

REFUSAL = UnreadableFile
KEYS = [key for entry in (BattleEntry, DeedsEntry, DiceEntry) for key in entry.__struct_fields__]


def seeds():
    """With dice and without, since most changes to a file leave some of its dice over."""
    files = [AFTERMATH, COMPANY_AFTERMATH]
    return [*files, *(json.dumps(load_document(file).data | {"dice": {}}).encode() for file in files)]


def read(content):
    json.dumps(run_aftermath(content, seed=len(content)), ensure_ascii=False).encode()


def mutate(content, random, mutate_bytes):
    return within_document(content, random, mutate_bytes, dict.fromkeys(KEYS, ODD_VALUES) | words_for(content))
