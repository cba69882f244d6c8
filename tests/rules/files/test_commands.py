"""`catalogue`, `validate` and `aftermath`. These tests have no database, and nor do the commands."""

import io
import json
import re

import pytest
from django.core.management import CommandError, call_command

from tests.installation import installation
from tests.rules.builders import legal_squad
from tests.rules.company.companies import AIRLIFT, new

LEGAL = legal_squad("Orks", name="Rustjaw Mob").content
ILLEGAL = legal_squad("Orks").with_troops("Burna").content
BATTLE = json.dumps({"squad": json.loads(LEGAL), "battle": {"scenario": "Breakthrough", "result": "win"}}).encode()


@pytest.fixture
def run(tmp_path, capsys):
    """Run a command, with a file for each argument that is bytes. Give its status, output and errors."""

    def run(*arguments):
        words = []
        for index, argument in enumerate(arguments):
            if isinstance(argument, bytes):
                (tmp_path / f"{index}.json").write_bytes(argument)
                argument = tmp_path / f"{index}.json"
            words.append(str(argument))
        try:
            call_command(*words)
        except SystemExit as stop:
            return stop.code, *capsys.readouterr()
        return 0, *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("files", "status", "legal"),
    [
        ([LEGAL], 0, [True]),
        ([ILLEGAL, LEGAL], 1, [False, True]),
        ([b"\0", ILLEGAL, "no-such-file", ".", LEGAL], 2, [None, False, None, None, True]),
    ],
)
def test_validate_prints_a_line_for_each_file_and_exits_with_the_worst(run, files, status, legal):
    code, out, _ = run("validate", "--json", *files)
    results = [json.loads(line) for line in out.splitlines()]

    assert (code, [result.get("legal") for result in results]) == (status, legal)
    assert all(list(result) == ["error"] for result in results if "legal" not in result)


def test_the_commands_use_the_books_own_words(run):
    company = new(AIRLIFT)
    _, verdict, _ = run("validate", company.content)
    _, aftermath, _ = run(
        "aftermath", "--seed", 1, json.dumps({"squad": company.data, "battle": {"result": "win"}}).encode()
    )

    assert "3 models, cost 15 REQ, treasury 35 REQ, prestige 5\n" in verdict
    assert not re.search(r"shard|rating|\bXP", verdict + aftermath)


def test_validate_is_readable_without_json(run):
    _, out, errors = run("validate", LEGAL, ILLEGAL, b"faction: [")

    assert "Rustjaw Mob (Orks) is legal.\n  3 models, cost 115cr, treasury 585cr, rating 155\n" in out
    assert "not-allowed (Troops): Burna is on the Special list" in out
    assert "3.json: Line 2: this is not valid YAML or JSON" in errors


def test_a_files_text_cannot_steer_the_terminal(run):
    _, out, _ = run("validate", legal_squad("Orks").with_leader("\x1b[2Jx").content)

    assert "There is no item called" in out
    assert "\x1b" not in out


def test_a_dash_reads_standard_input(run, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(LEGAL)))

    assert json.loads(run("validate", "--json", "-")[1])["cost"] == 115


def test_aftermath_can_be_repeated_from_the_seed_that_it_prints(run):
    status, out, _ = run("aftermath", "--json", BATTLE)

    assert (status, out) == run("aftermath", "--json", "--seed", json.loads(out)["seed"], BATTLE)[:2]
    assert status == 0


def test_aftermath_is_readable_without_json(run):
    status, out, errors = run("aftermath", "--seed", 0, BATTLE, LEGAL)

    assert "Rustjaw Mob, with seed 0\n  Won Breakthrough." in out
    assert (status, "unknown key 'ruleset'" in errors) == (2, True)


def test_catalogue_prints_json(run):
    assert len(json.loads(run("catalogue", "world-in-arms")[1])["factions"]) == 12


def test_catalogue_offers_the_nearest_ruleset(run):
    with pytest.raises(CommandError, match="The nearest is 'world-in-arms'") as caught:
        run("catalogue", "world-at-arms")

    assert caught.value.returncode == 2


def test_the_program_stores_nothing(tmp_path):
    (tmp_path / "battle.json").write_bytes(BATTLE)

    with installation(tmp_path, DATABASE_URL="", MUSTERBOOK_DATA=str(tmp_path / "unused")) as made:
        result = made.run("aftermath", "--json", tmp_path / "battle.json")

    assert json.loads(result.stdout)["income"] > 0
    assert not (tmp_path / "unused").exists()
