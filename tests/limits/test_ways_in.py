"""Each limit, at it and just past it, by command, page and API."""

import json

import pytest
from django.urls import reverse

from league.campaigns.models import Entry
from rules.files.documents import MEGABYTE
from tests.league.battles.filling import Form, field
from tests.league.sheets.files import HEADER
from tests.limits.ways import WAYS
from tests.samples import AFTERMATH, ARMY_LIST, SQUAD

PACK = b"format: 1\nruleset: world-in-arms\nprices: {items: {general-shotgun: 10}}\n"
DOCUMENTS = {"squad": (SQUAD, 1), "aftermath": (AFTERMATH, 1), "army list": (ARMY_LIST, 1), "pack": (PACK, 4)}
EVERY_DOCUMENT = pytest.mark.parametrize(("kind", "way"), [(kind, way) for kind in DOCUMENTS for way in WAYS[kind]])


def refusal(ways, *sent):
    answer = ways.send(*sent)
    assert not answer.is_read
    return answer.text


def squad(*members):
    return {"ruleset": "world-in-arms", "faction": "Imperial Guard", "members": members}


def sheet(rows, header=HEADER):
    return (header + "".join(f"{row}\n" for row in rows)).encode()


def names(club, number):
    return Entry.objects.bulk_create(Entry(campaign=club.campaign, name=f"Squad {n}") for n in range(number))


@EVERY_DOCUMENT
def test_a_files_size(ways, kind, way):
    sample, megabytes = DOCUMENTS[kind]
    full = sample.ljust(megabytes * MEGABYTE, b"#")

    assert ways.send(kind, way, full).is_read
    assert f"limit of {megabytes} MB" in refusal(ways, kind, way, full + b"#")


@EVERY_DOCUMENT
def test_a_files_depth(ways, kind, way):
    assert "limit of 32" not in refusal(ways, kind, way, b"[" * 32 + b"]" * 32)
    assert "limit of 32" in refusal(ways, kind, way, b"[" * 33 + b"]" * 33)


@pytest.mark.parametrize("way", WAYS["squad"])
@pytest.mark.parametrize(
    ("limit", "members"),
    [
        (500, lambda number: [{"unit": "Guardsmen"}] * number),
        (100, lambda number: [{"unit": "Guardsmen", "count": number}]),
        (120, lambda number: [{"unit": "Guardsmen", "name": "é" * number}]),
    ],
    ids=["members", "count", "name"],
)
def test_a_squads_members(ways, way, limit, members):
    at, past = (json.dumps(squad(*members(number))).encode() for number in (limit, limit + 1))

    assert ways.send("squad", way, at).is_read
    assert f"limit of {limit}" in refusal(ways, "squad", way, past)


@pytest.mark.parametrize("way", WAYS["aftermath"])
def test_an_aftermaths_squad_has_the_same_limits(ways, way):
    for limit, members in {500: [{"unit": "Guardsmen"}] * 501, 100: [{"unit": "Guardsmen", "count": 101}]}.items():
        file = json.dumps({"squad": squad(*members), "battle": {"result": "win"}}).encode()

        assert f"limit of {limit}" in refusal(ways, "aftermath", way, file)


@pytest.mark.parametrize("way", WAYS["sheet"])
class TestASheet:
    def test_its_size(self, ways, way):
        full = (sheet([",Reds,Blues,Reds"]) + (b" " * 999 + b"\n") * 11_000)[: 10 * MEGABYTE]

        assert ways.send("sheet", way, full).is_read
        assert "10 MB" in refusal(ways, "sheet", way, full + b" ")

    def test_its_rows(self, ways, way):
        assert "at most 20,000 rows" in ways.send("sheet", way, sheet([",Reds,Blues,Reds"] * 21_000)).text

    @pytest.mark.parametrize("sides", [16, 17])
    def test_its_sides(self, ways, way, sides):
        header, row = (",".join(f"{word} {n + 1}" for n in range(sides)) for word in ("Player", "Squad"))
        answer = ways.send("sheet", way, sheet([f"{row},Squad 1"], f"{header},Winner\n"))

        assert ("at most 16 sides" in answer.text) is (sides > 16)

    def test_its_squads(self, ways, way):
        rows = [f",Squad {n},Squad {n + 1},Draw" for n in range(1024)]

        assert "at most 1,024 squads" in ways.send("sheet", way, sheet(rows)).text


@pytest.mark.parametrize("way", ["page", "api"])
def test_a_campaigns_squads(ways, club, way):
    def add(name):
        if way == "page":
            return ways.browser.post(reverse("new-entry", args=[club.campaign.pk]), {"name": name})
        address = reverse("api:entries", args=[club.campaign.pk])
        return ways.tool.post(address, {"name": name}, content_type="application/json")

    names(club, 1023)

    assert add("The last").status_code < 400
    assert "at most 1,024 squads" in add("One more").text
    assert club.campaign.entries.count() == 1024


@pytest.mark.parametrize("way", ["page", "api"])
def test_a_battles_sides(ways, club, way):
    def report(entries):
        if way == "page":
            first = Form(ways.browser.get(reverse("report-battle", args=[club.campaign.pk])), "report")
            form = Form(first.send(entries=[entry.pk for entry in entries], do="refresh"), "report")
            results = {field(entry, "result"): "draw" for entry in entries}
            return form.send(results, scenario="search-and-destroy", do="record")
        sides = [{"entry": entry.pk, "result": "draw"} for entry in entries]
        body = {"report": {"sides": sides, "scenario": "search-and-destroy"}}
        return ways.tool.post(reverse("api:battles", args=[club.campaign.pk]), body, content_type="application/json")

    entries = names(club, 17)

    assert ("16 different sides" if way == "page" else "length <= 16") in report(entries).text
    assert report(entries[:16]).status_code < 400
    assert [battle.sides.count() for battle in club.campaign.battles.all()] == [16]
