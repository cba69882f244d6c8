"""A campaign's table."""

from typing import Annotated

from drf_spectacular.utils import extend_schema
from msgspec import Meta, Struct
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import page_of
from league.api.campaigns.views import InCampaignView
from league.api.pagination import PageQuery
from league.api.values import username
from league.standings.models import Standing


class TableRow(Struct):
    rank: Annotated[int, Meta(description="Entries that are level share one.")]
    entry: int
    name: str
    player: str | None
    squad: int | None
    faction: str | None
    rating: int | None
    played: int
    won: int
    drawn: int
    lost: int
    byes: int
    forfeits_received: int
    forfeits_given: int
    dropped: Annotated[int, Meta(description="Results that do not count, where only the best do.")]
    bonus: int
    adjustment: int
    points: int
    inflicted: int
    suffered: int
    tie_breaks: Annotated[dict[str, float], Meta(description="Its figure for each of the campaign's, by name.")]


def _describe(row: Standing) -> TableRow:
    entry, squad = row.entry, row.entry.squad
    return TableRow(
        rank=row.rank,
        entry=entry.pk,
        name=entry.name,
        player=username(entry.player),
        squad=entry.squad_id,
        faction=squad.faction.name if squad else None,
        rating=squad.rating if squad else None,
        played=row.played,
        won=row.won,
        drawn=row.drawn,
        lost=row.lost,
        byes=row.byes,
        forfeits_received=row.forfeits_received,
        forfeits_given=row.forfeits_given,
        dropped=row.dropped,
        bonus=row.bonus,
        adjustment=row.adjustment,
        points=row.points,
        inflicted=row.inflicted,
        suffered=row.suffered,
        tie_breaks={name: float(figure) for name, figure in row.tie_breaks.items()},
    )


class StandingsView(InCampaignView):
    ordering = ["rank", "entry_id"]

    @extend_schema(
        operation_id="campaigns_standings_list",
        summary="Read a campaign's table",
        parameters=[PageQuery],
        responses=page_of(TableRow),
    )
    def get(self, request: Request, campaign_id: int) -> Response:
        """Best first. An entry may have no player, and no squad."""
        rows = Standing.objects.filter(campaign=self.campaign(campaign_id))
        rows = rows.select_related("entry__player", "entry__squad__faction").defer("entry__squad__data")
        return self.page(rows, lambda found: list(map(_describe, found)))
