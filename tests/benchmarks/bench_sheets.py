"""How long the largest results sheet takes on SQLite."""

from datetime import date, timedelta
from time import perf_counter

from django.db import connection

from league import jobs
from league.sheets.exports import result_rows
from league.sheets.services import import_sheet, take_back, upload_sheet
from league.sheets.writing import as_csv, as_xlsx
from tests.benchmarks.calling import call
from tests.benchmarks.conftest import embedded
from tests.benchmarks.figures import report
from tests.league.club import Club

GAMES = 20_000


def time_steps(games):
    seconds, locked_at = {}, []

    def timed(what, act):
        start = perf_counter()
        done = act()
        seconds[what] = perf_counter() - start
        return done

    def note_lock(execute, sql, *arguments):
        if sql.startswith("BEGIN"):
            locked_at.append(perf_counter())
        return execute(sql, *arguments)

    def upload(content):
        return upload_sheet(campaign_id=club.campaign.pk, name="results", content=content, by=club.organiser)

    rows = [
        [date(2020, 1, 1) + timedelta(n // 20), f"Squad {n % 97}", f"Band {n % 89}", f"{n % 3}-1"] for n in range(games)
    ]
    with jobs.run_here():
        club = Club()
        sheet = timed("upload as CSV", lambda: upload(as_csv([["Date", "Home", "Away", "Score"], *rows])))
        with connection.execute_wrapper(note_lock):
            assert len(timed("import", lambda: import_sheet(sheet=sheet, by=club.organiser)).new) == games
        seconds["of which holding the write lock"] = perf_counter() - locked_at[0]
        exported = timed("export as .xlsx", lambda: as_xlsx(result_rows(club.campaign), "Results"))
        again = timed("upload as .xlsx", lambda: upload(exported))
        assert timed("import again", lambda: import_sheet(sheet=again, by=club.organiser)).repeated == games
        timed("take back", lambda: take_back(sheet=sheet, by=club.organiser))
    return seconds


def bench_sheets(tmp_path):
    with embedded(tmp_path) as installation:
        for what, seconds in call(installation, time_steps, GAMES).items():
            report(f"{GAMES:,} games, {what}", seconds, unit="s")
