"""A squad's dice log. Seeds come only as `PublicSeed`s, which hold no secret until it is revealed."""

from typing import Annotated

from drf_spectacular.utils import extend_schema
from msgspec import Meta, Struct
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import ApiView
from league.api.battles.dice import BattleDiceChapter, chapter_of
from league.api.pagination import PageQuery
from league.api.squads.access import TAGS, visible_squad
from league.dice.selectors import periods_of, squad_log
from rosters.models import DiceSeed


class SquadDiceLog(Struct):
    next: str | None
    previous: str | None
    results: list[BattleDiceChapter]
    next_commitment: Annotated[str, Meta(description="That of the seed for its next aftermath.")]


class SquadDiceView(ApiView):
    ordering = ("-id",)

    @extend_schema(
        operation_id="squads_dice",
        summary="Read a squad's dice log",
        tags=TAGS,
        parameters=[PageQuery],
        responses=SquadDiceLog,
    )
    def get(self, request: Request, squad_id: int) -> Response:
        """A chapter for each game and one from its founding, the latest first, with all that checking a roll needs."""
        squad = visible_squad(request, squad_id)
        response = self.page(
            DiceSeed.objects.filter(pk__in=periods_of(squad)).only("pk"),
            lambda seeds: list(map(chapter_of, squad_log(squad, [seed.pk for seed in seeds]))),
        )
        response.data["next_commitment"] = squad.next_seed.commitment
        return response
