"""A squad's dice log. Seeds come only as `PublicSeed`s, which hold no secret until it is revealed."""

from typing import Annotated

from drf_spectacular.utils import extend_schema
from msgspec import Meta, Struct
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import ApiView
from league.api.pagination import PageQuery
from league.api.squads.access import TAGS, visible_squad
from league.dice.selectors import Chapter, LoggedRoll, periods_of, squad_log
from rosters.dice.origins import TracedDie
from rosters.models import DiceSeed


class DiceLogSeed(Struct):
    commitment: str
    nonces: list[str]
    secret: Annotated[str | None, Meta(description="Null until the seed can roll nothing more.")]


class DiceLogDie(Struct):
    index: int
    face: int
    commitment: Annotated[str | None, Meta(description="That of its seed. Null if it was rolled at the table.")]
    typed_by: str | None
    countersigned_by: str | None


class DiceLogRoll(Struct):
    purpose: str
    label: str
    outcome: str
    member: str | None
    superseded: bool
    dice: list[DiceLogDie]


class DiceLogChapter(Struct):
    title: str
    seeds: list[DiceLogSeed]
    rolls: list[DiceLogRoll]


class SquadDiceLog(Struct):
    next: str | None
    previous: str | None
    results: list[DiceLogChapter]
    next_commitment: Annotated[str, Meta(description="That of the seed for its next aftermath.")]


def _die(die: TracedDie) -> DiceLogDie:
    origin = die.origin
    commitment = origin.seed.commitment if origin.seed else None
    return DiceLogDie(die.index, die.face, commitment, origin.typed_by or None, origin.countersigned_by or None)


def _roll(logged: LoggedRoll) -> DiceLogRoll:
    roll, dice = logged.traced.roll, list(map(_die, logged.traced.dice))
    return DiceLogRoll(roll.purpose, roll.label, roll.outcome, roll.member, logged.superseded, dice)


def describe_chapter(chapter: Chapter) -> DiceLogChapter:
    seeds = [DiceLogSeed(seed.commitment, list(seed.nonces), seed.secret) for seed in chapter.seeds]
    return DiceLogChapter(chapter.title, seeds, list(map(_roll, chapter.rolls)))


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
            lambda seeds: list(map(describe_chapter, squad_log(squad, [seed.pk for seed in seeds]))),
        )
        response.data["next_commitment"] = squad.next_seed.commitment
        return response
