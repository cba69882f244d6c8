"""Time and memory at ten times the size, reached both by more games for each squad and by more squads."""

import gc
import tracemalloc
from datetime import date, timedelta
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory
from time import process_time

import pytest
from django.db import transaction

from league import jobs
from league.accounts.models import User
from league.audit.findings import count_dice, find_differences
from league.backups.saving import save_backup
from league.campaigns.models import Campaign
from league.sheets.reading.files import read_file
from league.sheets.services import import_file
from league.sheets.writing import as_csv
from league.standings.services import recompute_standings
from rosters.dice.seeds import secrets_from
from rules.engine.roster.fighter import fighter_of
from rules.engine.roster.prices import model_price
from rules.engine.roster.roster import roster_of
from tests.benchmarks.calling import call
from tests.benchmarks.conftest import embedded
from tests.benchmarks.figures import report
from tests.league.club import Club

# Squads, and games for each: the base size, then "longer" and "wider".
SEASONS = {"base": (2, 8), "longer": (2, 80), "wider": (20, 8)}
SHEETS = {"base": (50, 20), "longer": (50, 200), "wider": (500, 20)}
SECONDS_OF_RUNS = 1.5


def measure(work):
    """Give the mean CPU seconds of a run, and the peak bytes of one. The first, which imports, is left out."""

    def forget():
        # A small season would fit in these, and a large one would not.
        for cached in (roster_of, fighter_of, model_price):
            cached.cache_clear()
        gc.collect()

    work()
    times = []
    while len(times) < 2 or sum(times) < SECONDS_OF_RUNS:
        forget()
        start = process_time()
        work()
        times.append(process_time() - start)
    forget()
    tracemalloc.start()
    work()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return mean(times), peak


def audit():
    assert not list(find_differences())
    assert count_dice()


def back_up():
    with TemporaryDirectory() as folder:
        save_backup(Path(folder) / "backup")


def measure_season(squads, games):
    with jobs.run_here(), secrets_from(Random(1)):
        club = Club()
        players = User.objects.bulk_create(User(username=f"player{n}") for n in range(squads))
        entries = [club.join(player.username) for player in players]
        for _ in range(games):
            entries.reverse()
            for winner, loser in zip(entries[::2], entries[1::2], strict=True):
                club.play(winner, loser)
    return {"audit": measure(audit), "backup of played games": measure(back_up)}


def measure_sheet(squads, games):
    random, rows = Random(1), [["Date", "Home", "Away", "Score"]]
    for night in range(games):
        order = [f"Squad {n}" for n in random.sample(range(squads), squads)]
        for home, away in zip(order[::2], order[1::2], strict=True):
            rows.append([date(2020, 1, 1) + timedelta(night), home, away, f"{random.randrange(3)}-1"])
    content = as_csv(rows)

    def import_sheet(keep=False):
        with transaction.atomic():
            plan = import_file(campaign_id=campaign.pk, name="results", worksheets=read_file(content), order=None)
            assert len(plan.new) == len(rows) - 1
            transaction.set_rollback(not keep)

    with jobs.run_here():
        campaign = Club().campaign
        figures = {"A sheet import": measure(import_sheet)}
        import_sheet(keep=True)
        figures["Standings"] = measure(lambda: recompute_standings(campaign.pk))
        figures["backup of imported games"] = measure(back_up)
    assert Campaign.objects.get().standings.count() == squads
    return figures


@pytest.mark.parametrize(
    ("function", "sizes"), [(measure_season, SEASONS), (measure_sheet, SHEETS)], ids=["season", "sheet"]
)
def bench_growth(tmp_path_factory, function, sizes):
    figures = {}
    for name, size in sizes.items():
        with embedded(tmp_path_factory.mktemp(name)) as installation:
            figures[name] = call(installation, function, *size)
    base = figures.pop("base")
    for work, (seconds, peak) in base.items():
        for name, large in figures.items():
            what, (more_seconds, higher_peak) = f"{work}, 10 times {name}", large[work]
            detail = f"{seconds:.2f} s to {more_seconds:.2f} s"
            report(f"{what}, time", more_seconds / seconds, at_most=12, unit="times", detail=detail)
            detail = f"{peak / 1e6:.1f} MB to {higher_peak / 1e6:.1f} MB"
            report(f"{what}, memory", higher_peak / peak, at_most=12, unit="times", detail=detail)
