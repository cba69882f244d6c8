"""What one campaign adds to PostgreSQL, and what one version of the rules costs."""

import json
import tracemalloc

from django.apps import apps
from django.db import connection

from league.jobs.models import Job
from rules.files.packs import decode_pack, encode_pack, shipped_pack
from rules.models import RulesetVersion
from tests.benchmarks.calling import call
from tests.benchmarks.conftest import hosted
from tests.benchmarks.figures import report

SQUADS = 8


def stored():
    """Give rows and bytes by model, indexes included, and how many jobs there have been. Campaigns share the rules."""
    rows, sizes = {}, {}
    with connection.cursor() as cursor:
        cursor.execute("VACUUM FULL")
        for model in set(apps.get_models(include_auto_created=True)) - {RulesetVersion}:
            cursor.execute("SELECT pg_total_relation_size(%s)", [model._meta.db_table])
            (sizes[model.__name__],) = cursor.fetchone()
            rows[model.__name__] = model._base_manager.count()
        cursor.execute("SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, 'id'))", [Job._meta.db_table])
        return rows, sizes, cursor.fetchone()[0] or 0


def bench_campaign(tmp_path):
    with hosted(tmp_path) as installation:
        old_rows, old_sizes, _ = call(installation, stored)
        season = json.loads(installation.run("simulate", "--squads", SQUADS, "--seed", 1, "--json").stdout)
        rows, sizes, jobs = call(installation, stored)
    rows = {name: count - old_rows[name] for name, count in rows.items()}
    sizes = {name: size - old_sizes[name] for name, size in sizes.items()}
    largest = sorted(sizes, key=sizes.get, reverse=True)[:6]
    detail = f"{sum(rows.values()):,} rows and {jobs} jobs; " + ", ".join(
        f"{name} {rows[name]:,} in {sizes[name] // 1000:,} kB" for name in largest
    )
    what = f"A campaign of {SQUADS} squads and {season['battles']} battles"
    report(what, sum(sizes.values()) / 1e6, unit="MB", detail=detail)


def bench_rules():
    content = encode_pack(shipped_pack("world-in-arms"))
    decode_pack(content)
    tracemalloc.start()
    pack = decode_pack(content)
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    detail = f"{len(content) // 1000} kB as JSON"
    report(f"A version of {pack.ruleset.name} in memory", held / 1e6, unit="MB", detail=detail)
