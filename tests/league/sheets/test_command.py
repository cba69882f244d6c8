import io
import json

import pytest
from django.core.management import CommandError, call_command

from tests.league.sheets.files import SAMPLES


def run(*arguments):
    out = io.StringIO()
    call_command("import_results", *map(str, arguments), stdout=out, stderr=io.StringIO())
    return out.getvalue()


@pytest.mark.parametrize("name", ["campaign-log.xlsx", "club-night.csv", "spring-league.csv", "warband-games.txt"])
def test_a_sample_is_previewed_as_expected_without_a_database(name):
    expected = json.loads((SAMPLES / name).with_suffix(".expected.json").read_bytes())
    assert json.loads(run(SAMPLES / name, "--preview", "--json")) == expected


def test_ambiguous_dates_exit_2_until_the_order_is_given():
    arguments = [SAMPLES / "monthly-meet.csv", "--preview", "--json"]
    with pytest.raises(CommandError, match="--dates dmy") as failure:
        run(*arguments)
    assert failure.value.returncode == 2
    days = [json.loads(run(*arguments, "--dates", order))["games"][0]["date"] for order in ("dmy", "mdy")]
    assert days == ["2026-04-03", "2026-03-04"]


def test_it_records_games_once_and_brings_the_table_up_to_date(club):
    arguments = [SAMPLES / "club-night.csv", "--campaign", club.campaign.pk]
    assert run(*arguments).startswith("Imported 5 games; the campaign had 0 already.")
    assert run(*arguments).startswith("Imported 0 games; the campaign had 5 already.")
    assert [(entry.name, points) for entry, _, points in club.table()][:2] == [
        ("Jäger Kompanie", 6),
        ("Les Écorchés", 4),
    ]
    call_command("audit", stdout=io.StringIO())


@pytest.mark.parametrize(("name", "message"), [("club-night.csv", "no campaign"), ("absent.csv", "Cannot read")])
def test_a_missing_file_or_campaign_exits_2(db, name, message):
    with pytest.raises(CommandError, match=message) as failure:
        run(SAMPLES / name, "--campaign", 10**30)
    assert failure.value.returncode == 2
