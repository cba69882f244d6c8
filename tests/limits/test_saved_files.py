"""A squad file reads the same however it was saved, and by whichever way it comes."""

import json

import pytest

from rosters.models import Squad
from tests.limits.ways import WAYS

CLEAN = """\
ruleset: company-campaign
faction: Space Marines
name: Zoë’s Own
members:
  - unit: Champion
    name: "No"
  - unit: Scout
    name: "007"
    count: 1
    equipment: [Bolter]
"""
SAVED = {
    "a BOM": CLEAN.encode("utf-8-sig"),
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "UTF-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "big-endian UTF-16": f"\ufeff{CLEAN}".encode("utf-16-be"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "other letter case": CLEAN.replace("ruleset: c", "Ruleset: C").replace("unit: Scout", "UNIT: scout").encode(),
    "a quoted number": CLEAN.replace("count: 1", 'count: "1"').encode(),
    "one item with no list": CLEAN.replace("[Bolter]", "Bolter").encode(),
    "names without quotes": CLEAN.replace('"', "").encode(),
}
TABBED_JSON = '\t{\n\t"name": "\\ud83c\\udfb2",\n\t"faction": "Orks",\n\t"%s": 1\n}'
FAULTS = {
    CLEAN.replace("count", "cuont"): "Line 9 (members > 2 > cuont): unknown key 'cuont'. The nearest is 'count'.",
    CLEAN + "    count: 2\n": "Line 11 (members > 2 > count): this key is given twice.",
    CLEAN + "    Count: 2\n": "Line 11 (members > 2 > Count): this key is given twice.",
    TABBED_JSON % "budgte": "Line 4 (budgte): unknown key 'budgte'. The nearest is 'budget'.",
    TABBED_JSON % "faction": "Line 4 (faction): this key is given twice.",
}
EVERY_WAY = pytest.mark.parametrize("way", WAYS["squad"])


@EVERY_WAY
def test_a_saved_file_reads_like_a_clean_one(ways, way):
    def read(content):
        answer = ways.send("squad", way, content)
        assert answer.is_read, answer.text
        if way == "command":
            verdict = json.loads(answer.text)
            return [verdict["name"], *(member["name"] for member in verdict["members"])], verdict
        squad = Squad.objects.latest("created_at").state
        return [squad.name, *(member.name for member in squad.members)], squad

    clean = read(CLEAN.encode())

    assert clean[0] == ["Zoë’s Own", "No", "007"]
    assert {name: read(content) for name, content in SAVED.items()} == dict.fromkeys(SAVED, clean)


@EVERY_WAY
def test_a_misspelt_or_repeated_key_gives_its_line(ways, way):
    for text, message in FAULTS.items():
        answer = ways.send("squad", way, text.encode())

        assert not answer.is_read
        assert message in answer.text
