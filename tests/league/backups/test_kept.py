"""The backups in kept/ were made by the releases that they are named for. If one fails here, mend the code."""

import json

import pytest
from django.conf import global_settings
from django.contrib.auth.models import Group
from django.core.management import call_command
from django.db.models import JSONField, Value

from league import jobs
from league.accounts.models import User
from league.accounts.tokens.models import KeptAnswer
from league.backups.manifest import this_release
from league.backups.saving import save_backup
from league.campaigns.models import Campaign
from league.jobs.models import Job
from rosters.models import Squad
from tests.conftest import PASSWORD
from tests.league.backups.places import KEPT, every_row, figures_seen_by, needs_postgresql, place, restore

THIS_RELEASE = KEPT / f"{this_release()}.zip"


@pytest.mark.parametrize("path", sorted({*KEPT.glob("*.zip"), THIS_RELEASE}), ids=lambda path: path.stem)
def test_a_releases_backup_opens_whole(empty, path, client, settings, capsys):
    settings.PASSWORD_HASHERS = global_settings.PASSWORD_HASHERS

    call_command("restore", path)

    assert capsys.readouterr().out.startswith("Restored ")
    assert Job.objects.filter(kind__endswith="recompute_standings").exists()
    with jobs.run_here():
        jobs.run_due(raise_errors=True)
    call_command("audit")
    assert client.post("/accounts/login/", {"login": "ann", "password": PASSWORD}).status_code == 302
    figures = json.loads(path.with_suffix(".json").read_text())
    assert {str(pk): figures_seen_by(client, pk) for pk in Campaign.objects.values_list("pk", flat=True)} == figures
    for page in (*Campaign.objects.all(), *Squad.objects.filter(owner__username="ann")):
        assert client.get(page.get_absolute_url()).status_code == 200


def add_awkward_values():
    ann = User.objects.get(username="ann")
    ann.groups.add(Group.objects.create(name="Umpires"))
    KeptAnswer.objects.create(user=ann, key="k", status=200, headers={}, content=bytes(range(256)))
    Job.objects.create(id=2**62 + 1, kind="odd", target_id=-(2**63), error="\r\n\t\\N %s ' \" \u2028 🎲 ")
    first, second, third = Squad.objects.order_by("pk")[:3]
    Squad.objects.filter(pk=first.pk).update(rivals=None)
    Squad.objects.filter(pk=second.pk).update(rivals=Value(None, JSONField()))
    Squad.objects.filter(pk=third.pk).update(rivals={"zebra": 2**70 + 1, "a": [0.1, "null", None, "é"]})


@needs_postgresql
def test_every_row_survives_the_way_to_postgresql_and_back(own_databases, tmp_path):
    path = tmp_path / "backup"
    with place(tmp_path / "first", server=""):
        restore(THIS_RELEASE)
        add_awkward_values()
        rows = every_row()
        tables = save_backup(path).tables
    assert {name: len(table) for name, table in rows.items()} == {name: table.rows for name, table in tables.items()}

    with place(tmp_path / "second"):
        restore(path)
        assert every_row() == rows
        assert save_backup(path).tables == tables

    with place(tmp_path / "third", server=""):
        restore(path)
        assert every_row() == rows
        assert Job.objects.create(kind="next", target_id=1).pk == 2**62 + 2
