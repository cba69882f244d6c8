"""A battle's dice log, with all that is needed to check it."""

from typing import Annotated

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from msgspec import Meta, Struct
from rest_framework.request import Request
from rest_framework.response import Response

from league.access import battles_visible_to
from league.api.base import ApiView, answer
from league.dice.selectors import Chapter, battle_log, sides_of
from rosters.dice.origins import PublicSeed, TracedDie, TracedRoll


class BattleSeed(Struct):
    commitment: Annotated[str, Meta(description="The SHA-256 of the secret.")]
    nonces: tuple[str, ...]
    secret: Annotated[str | None, Meta(description="Null until it can roll nothing more.")]


class BattleDie(Struct):
    index: int
    face: int
    commitment: Annotated[str | None, Meta(description="Of the seed that rolled it. Null for a real die.")]
    typed_by: str | None
    countersigned_by: str | None


class BattleRoll(Struct):
    purpose: str
    label: str
    outcome: str
    member: str | None
    dice: list[BattleDie]
    superseded: Annotated[bool, Meta(description="A correction has struck it out.")]


class BattleDiceChapter(Struct):
    title: str
    awaits_nonces: bool
    seeds: list[BattleSeed]
    rolls: list[BattleRoll]


class BattleDice(Struct):
    chapters: list[BattleDiceChapter]


def seed_of(seed: PublicSeed) -> BattleSeed:
    return BattleSeed(seed.commitment, seed.nonces, seed.secret)


def _die(die: TracedDie) -> BattleDie:
    origin = die.origin
    commitment = origin.seed.commitment if origin.seed else None
    return BattleDie(die.index, die.face, commitment, origin.typed_by or None, origin.countersigned_by or None)


def roll_of(traced: TracedRoll, *, superseded: bool = False) -> BattleRoll:
    roll = traced.roll
    return BattleRoll(roll.purpose, roll.label, roll.outcome, roll.member, [*map(_die, traced.dice)], superseded)


def chapter_of(chapter: Chapter) -> BattleDiceChapter:
    rolls = [roll_of(logged.traced, superseded=logged.superseded) for logged in chapter.rolls]
    return BattleDiceChapter(chapter.title, chapter.is_waiting, [*map(seed_of, chapter.seeds)], rolls)


class DiceView(ApiView):
    @extend_schema(
        operation_id="read_battle_dice", summary="Read a battle's dice log", tags=["battles"], responses=BattleDice
    )
    def get(self, request: Request, battle_id: int) -> Response:
        """Before the battle is confirmed, it gives the commitments that your nonce will be mixed with."""
        battles = battles_visible_to(request.user).select_related("campaign", "fixture__seed")
        battle = get_object_or_404(battles, pk=battle_id)
        return answer(BattleDice([chapter_of(chapter) for chapter in battle_log(battle, sides_of(battle))]))
