"""Reading a campaign's table."""

from functools import lru_cache
from typing import Any, NamedTuple

from django.db.models import F, QuerySet

from league.campaigns.models import Campaign
from league.jobs.models import Job
from league.site.queries import compiled_once
from league.standings.models import Standing
from league.standings.scoring import Scoring
from league.standings.services import queued_recomputes
from league.standings.tie_breaks import TieBreak, tie_breaks_in
from league.standings.wording import describe
from rules.engine.pack.words import Words


def standings_of(campaign: Campaign) -> QuerySet[Standing]:
    rows = campaign.standings.select_related("entry__player", "entry__squad__faction").defer("entry__squad__data")
    return rows.annotate(difference=F("inflicted") - F("suffered"))


class TableRow(NamedTuple):
    """All that the table's tab shows of an entry, as plain values, so that it can be the key of its own cells."""

    entry_id: int
    name: str
    state: str
    player: str | None
    squad_id: int | None
    faction: str | None
    rating: int | None
    rank: int
    played: int
    won: int
    drawn: int
    lost: int
    difference: int
    adjustment: int
    points: int
    figures: tuple[float | None, ...]  # of the tie-breaks that have columns


@compiled_once
def _table_values(campaign_id: int) -> QuerySet[Standing, Any]:
    return Standing.objects.filter(campaign=campaign_id).values_list(
        *("entry_id", "entry__name", "entry__state", "entry__player__username"),
        *("entry__squad_id", "entry__squad__faction__name", "entry__squad__rating"),
        *("rank", "played", "won", "drawn", "lost", F("inflicted") - F("suffered"), "adjustment", "points"),
        "tie_breaks",
    )


@compiled_once
def _recomputes_to_wait_for(campaign_id: int) -> QuerySet[Job, Any]:
    """A job that has failed may be long in succeeding, and the page would ask again every second."""
    return queued_recomputes(campaign_id).filter(error="").order_by().values("pk")[:1]


@lru_cache(maxsize=128)
def _wording(scoring: Scoring, words: Words) -> tuple[str, dict[str, TieBreak]]:
    """Return the scoring in words, and the tie-breaks that have columns."""
    tie_breaks = tie_breaks_in(words)
    shown = {name: tie_breaks[name] for name in scoring.tie_breaks if tie_breaks[name].heading}
    return " ".join(describe(scoring, words)), shown


def table_tab(campaign: Campaign) -> tuple[list[TableRow], dict[str, Any]]:
    """Return the rows of the table's tab, and what it shows besides."""
    scoring_text, shown = _wording(campaign.scoring, campaign.words)
    # Asked before the rows are read, so that a recompute which ends between the two is not missed.
    is_catching_up = bool(_recomputes_to_wait_for(campaign.pk))
    rows = [TableRow._make((*row, tuple(map(figures.get, shown)))) for *row, figures in _table_values(campaign.pk)]
    columns = tuple((tie_break.heading, tie_break.meaning) for tie_break in shown.values())
    return rows, {"scoring_text": scoring_text, "columns": columns, "is_catching_up": is_catching_up}
