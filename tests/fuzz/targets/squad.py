"""A squad file: read, then priced and checked."""

import json
from functools import cache

from rules.files.documents import UnreadableFile, load_document
from rules.files.packs import shipped_pack, shipped_rulesets
from rules.files.squad_file import read_squad
from rules.files.squad_schema import MemberEntry, SquadFile
from rules.files.verdict import verdict_of
from tests.fuzz.mutations import ODD_VALUES, within_document
from tests.samples import AFTERMATH, COMPANY_AFTERMATH, SQUAD

REFUSAL = UnreadableFile


def seeds():
    veterans = (load_document(content).data["squad"] for content in (AFTERMATH, COMPANY_AFTERMATH))
    return [SQUAD, *(json.dumps(squad).encode() for squad in veterans)]


def read(content):
    json.dumps(verdict_of(read_squad(content)), ensure_ascii=False).encode()


@cache
def words_of(ruleset):
    pack = shipped_pack(ruleset)
    owners = (*pack.factions.values(), *pack.units.values())
    entries = {
        "faction": pack.factions.values(),
        "unit hired_as": pack.units.values(),
        "equipment stash broken used": pack.items.values(),
        "advances": pack.skills.values(),
        "injuries damage": pack.injuries.values(),
        "assets ruins assets_lost": pack.assets.values(),
        "scenario": pack.scenarios.values(),
        "options": [option for owner in owners for choice in owner.options for option in choice.options],
    }
    names = {key: [entry.name for entry in found] for keys, found in entries.items() for key in keys.split() if found}
    names["advances"] += pack.ruleset.stats * 5
    names["members"] = [{"unit": name} for name in names["unit"]]
    return dict.fromkeys((*SquadFile.__struct_fields__, *MemberEntry.__struct_fields__), ODD_VALUES) | names


def words_for(content):
    return words_of(max(shipped_rulesets(), key=lambda ruleset: ruleset.encode() in content))


def mutate(content, random, mutate_bytes):
    return within_document(content, random, mutate_bytes, words_for(content))
