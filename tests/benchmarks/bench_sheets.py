"""How long the largest results sheet takes, beside one a tenth of its size."""

from datetime import date, timedelta
from time import perf_counter, process_time

import pytest

from league.sheets.exports import result_rows
from league.sheets.services import import_sheet, take_back, upload_sheet
from league.sheets.writing import as_csv, as_xlsx


@pytest.mark.parametrize("games", [2000, 20_000])
def bench_sheets(club, games):
    def timed(what, act):
        start, used = perf_counter(), process_time()
        done = act()
        print(f"{games} games, {what}: {perf_counter() - start:.1f} s ({process_time() - used:.1f} s of CPU)")
        return done

    def upload(content):
        return upload_sheet(campaign_id=club.campaign.pk, name="results", content=content, by=club.organiser)

    rows = [
        [date(2020, 1, 1) + timedelta(n // 20), f"Squad {n % 97}", f"Band {n % 89}", f"{n % 3}-1"] for n in range(games)
    ]
    print()
    sheet = timed("upload as CSV", lambda: upload(as_csv([["Date", "Home", "Away", "Score"], *rows])))
    assert len(timed("import", lambda: import_sheet(sheet=sheet, by=club.organiser)).new) == games
    exported = timed("export as .xlsx", lambda: as_xlsx(result_rows(club.campaign), "Results"))
    again = timed("upload as .xlsx", lambda: upload(exported))
    assert timed("import again", lambda: import_sheet(sheet=again, by=club.organiser)).repeated == games
    timed("take back", lambda: take_back(sheet=sheet, by=club.organiser))
