import importlib
import json
import subprocess
import sys

import pytest
from django.core.handlers.wsgi import WSGIHandler
from httpx import WSGITransport


@pytest.mark.django_db(transaction=True)
def test_a_client_generated_from_the_schema_reads_a_table(client, club, tmp_path, monkeypatch):
    club.play(club.join("ann"), club.join("bob"))
    (tmp_path / "schema.json").write_text(client.get("/api/v1/schema/?format=json").text)
    # Its hooks only format the code, and it has to be told that files are bytes.
    workbook = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
    files = dict.fromkeys(("application/pdf", "application/yaml", workbook), "application/octet-stream")
    config = {"post_hooks": [], "content_type_overrides": files}
    (tmp_path / "config.json").write_text(json.dumps(config))
    options = "--path schema.json --config config.json --meta none --output-path generated --fail-on-warning"
    command = [sys.executable, "-m", "openapi_python_client", "generate", *options.split()]
    generation = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert generation.returncode == 0, generation.stdout + generation.stderr
    monkeypatch.syspath_prepend(tmp_path)
    caller = importlib.import_module("generated").Client(
        "http://testserver", httpx_args={"transport": WSGITransport(WSGIHandler())}
    )

    table = importlib.import_module("generated.api.campaigns.campaigns_standings_list").sync(
        club.campaign.pk, client=caller
    )

    assert [(row.rank, row.name) for row in table.results] == [(1, "Ann's Own"), (2, "Bob's Own")]
