"""`check_pack`, and `--pack` on the other commands. None has a database."""

import json

import pytest
from django.core.management import CommandError

from tests.rules.club_pack.mutants import TUTORIAL
from tests.rules.files.test_commands import run

__all__ = ["run"]

GOOD = TUTORIAL.read_bytes()
BAD = GOOD.replace(b"- fear", b"- feer")
SQUAD = {"faction": "Slag Divers", "members": [{"unit": "Pit Boss"}, {"unit": "Diver", "count": 2}]}


@pytest.mark.parametrize(
    ("files", "status", "valid"),
    [([GOOD], 0, [True]), ([BAD, GOOD], 1, [False, True]), ([b"{", BAD], 2, [None, False])],
)
def test_the_status_is_the_worst_files(run, files, status, valid):
    code, output, _ = run("check_pack", "--json", *files)

    assert (code, [json.loads(line).get("valid") for line in output.splitlines()]) == (status, valid)


def test_a_mistake_is_printed_with_its_line(run):
    (mistake,) = json.loads(run("check_pack", "--json", BAD)[1])["mistakes"]

    assert (mistake["line"], mistake["path"]) == (48, "factions > 1 > units > 3 > rules > 1")
    assert f"1 mistake.\n  Line 48: {mistake['message']}" in run("check_pack", BAD)[1]


def test_a_pack_may_be_larger_than_a_squad_file(run):
    assert run("check_pack", GOOD + b"#" * 2_000_000)[0] == 0


def test_the_schema_is_printed(run):
    assert json.loads(run("check_pack", "--schema")[1])["required"] == ["format", "ruleset"]


def test_the_other_commands_play_by_a_pack(run):
    battle = {"scenario": "Breakthrough", "result": "loss", "members": {"Diver": {"out_of_action": 1}}}
    game = json.dumps({"squad": SQUAD, "battle": battle, "dice": {"injury": {"Diver": [2]}}}).encode()

    assert json.loads(run("validate", "--json", "--pack", GOOD, json.dumps(SQUAD).encode())[1])["cost"] == 130
    assert json.loads(run("aftermath", "--json", "--pack", GOOD, game)[1])["members"][1]["misses"] == 1
    assert "Slag Divers" in run("catalogue", "world-in-arms", "--pack", GOOD)[1]
    assert "Slag Divers" not in run("catalogue", "world-in-arms")[1]


def test_they_refuse_a_pack_with_mistakes(run):
    with pytest.raises(CommandError, match="Line 48") as refused:
        run("validate", "--pack", BAD, json.dumps(SQUAD).encode())

    assert refused.value.returncode == 2
