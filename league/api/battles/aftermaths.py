"""A squad's aftermath: what has happened, what it waits for, and the answers."""

from http import HTTPStatus
from typing import Annotated

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from msgspec import Meta, Struct
from rest_framework.request import Request
from rest_framework.response import Response

from league.aftermaths import services
from league.aftermaths.account import Line
from league.aftermaths.changes import Changes
from league.aftermaths.deciding import answer_for_player, roll_for_player
from league.aftermaths.models import Aftermath
from league.aftermaths.selectors import AftermathPage, Ask, aftermaths_visible_to
from league.api.base import ApiView, Body, answer
from league.api.battles.dice import BattleRoll, roll_of
from league.api.examples import example
from league.api.links import link_to
from league.api.values import Id, Key
from rosters.services import undo_entry
from rules.engine.events import Rolled
from rules.engine.roster.differences import Difference

TAGS = ["aftermaths"]
ForPlayer = Annotated[bool, Meta(description="As an organiser, for a player who has gone quiet. The feed says so.")]
Faces = Annotated[list[Annotated[int, Meta(ge=1, le=6)]], Meta(max_length=500)]


class AftermathOption(Struct):
    value: str
    label: str
    text: str
    group: str
    dice: tuple[int, ...]
    closed: Annotated[str, Meta(description="Why it cannot be taken. Empty if it can.")]
    write_in: Annotated[str, Meta(description="What must be sent as `text` to take it, if anything.")]


class AftermathQuestion(Struct):
    """Open options come first."""

    choice: Annotated[str, Meta(description="Its key, to send with the answer.")]
    kind: Annotated[str, Meta(description="Such as `skill`, `dice` (which to keep, when exploring) or `sale`.")]
    member: str | None
    prompt: str
    text: str
    dice: tuple[int, ...]
    advised: Annotated[str | None, Meta(description="The usual option's value, unless it is a matter of taste.")]
    options: list[AftermathOption]


class AftermathLine(Struct):
    text: str
    roll: BattleRoll | None
    undo: Annotated[int | None, Meta(description="The `position` that takes this answer back, while that can be done.")]


class AftermathSection(Struct):
    title: str
    lines: list[AftermathLine]


class RosterDifference(Struct):
    subject: Annotated[str, Meta(description="A member's name, or empty for the squad itself.")]
    what: str
    before: str
    after: str


class AftermathChanges(Struct):
    rating_before: int
    rating_after: int
    funds_before: int
    funds_after: int
    includes_trading: bool
    differences: list[RosterDifference]


class WantedRoll(Struct):
    key: str
    label: str
    count: Annotated[int, Meta(description="How many D6.")]


class UnsignedDie(Struct):
    id: int
    face: int
    typed_by: str


class AftermathCaptive(Struct):
    squad: int
    member: str
    name: str
    url: str


class BattleAftermath(Struct):
    battle: int
    squad: int
    state: Annotated[
        str,
        Meta(
            description="`queued` or `running`: ask again shortly. `typing`: send the `wanted_rolls`. "
            "`choosing`: answer the `questions`. Then `done`, or `void`."
        ),
    ]
    waits_behind: Annotated[str | None, Meta(description="An earlier aftermath, which must be finished first.")]
    held_up: Annotated[bool, Meta(description="The worker has failed several times, and keeps trying.")]
    can_act: bool
    questions: list[AftermathQuestion]
    wanted_rolls: list[WantedRoll]
    unsigned_dice: list[UnsignedDie]
    captives: Annotated[list[AftermathCaptive], Meta(description="Its own members, and those that it holds.")]
    account: list[AftermathSection]
    changes: AftermathChanges | None
    url: str
    html_url: str


class AftermathAnswer(Body, kw_only=True):
    choice: Key
    option: Key
    text: Key = ""
    for_player: ForPlayer = False


class AftermathUndo(Body, kw_only=True):
    position: Annotated[int, Meta(ge=1, le=2**31 - 1)]


class TypedRolls(Body, kw_only=True):
    faces: Annotated[dict[str, Faces], Meta(max_length=100, description="By the `key` of any of the `wanted_rolls`.")]
    for_player: ForPlayer = False


class Countersignature(Body, kw_only=True):
    up_to: Annotated[Id, Meta(description="The id of the last of the `unsigned_dice` that you saw rolled.")]


def change_of(difference: Difference) -> RosterDifference:
    return RosterDifference(difference.subject, difference.what, difference.before, difference.after)


def _question(ask: Ask) -> AftermathQuestion:
    question, choice = ask.question, ask.question.choice
    options = [
        AftermathOption(o.value, o.label, o.text, o.group, o.dice, o.closed, o.write_in) for o in question.options
    ]
    advised = ask.advised.value if ask.advised else None
    return AftermathQuestion(
        choice.key, choice.kind, choice.member, question.prompt, question.text, question.dice, advised, options
    )


def _line(line: Line) -> AftermathLine:
    text = line.event.outcome if isinstance(line.event, Rolled) else line.event.text
    return AftermathLine(text, roll_of(line.traced) if line.traced else None, line.answer if line.can_undo else None)


def _changes(changes: Changes) -> AftermathChanges:
    differences = [change_of(difference) for _, group in changes.by_subject for difference in group]
    funds = changes.before.squad.funds, changes.after.squad.funds
    return AftermathChanges(*changes.ratings, *funds, changes.includes_trading, differences)


def _url(request: Request, aftermath: Aftermath) -> str:
    return link_to(request, "api:battle-aftermath", aftermath.battle_id, aftermath.squad_id)


def _describe(request: Request, aftermath: Aftermath) -> BattleAftermath:
    page = AftermathPage(aftermath, request.user)
    account = page.account
    return BattleAftermath(
        battle=aftermath.battle_id,
        squad=aftermath.squad_id,
        state=aftermath.state,
        waits_behind=_url(request, page.waits_behind) if page.waits_behind else None,
        held_up=page.is_failing,
        can_act=page.can_act,
        questions=[_question(ask) for ask in page.asks],
        wanted_rolls=[WantedRoll(roll.key, roll.label, roll.count) for roll in aftermath.rolls],
        unsigned_dice=[UnsignedDie(die.pk, die.face, str(die.typed_by or "")) for die in page.unsigned],
        captives=[
            AftermathCaptive(squad.pk, member.key, member.name, link_to(request, "api:captive", squad.pk, member.key))
            for captive in (*page.own_captives, *page.held_captives)
            for squad, member in [(captive.squad, captive.member)]
        ],
        account=[AftermathSection(part.title, [_line(line) for line in part.lines]) for part in account.sections],
        changes=_changes(account.changes) if account.changes else None,
        url=_url(request, aftermath),
        html_url=link_to(request, "aftermath", aftermath.battle_id, aftermath.squad_id),
    )


def _find(request: Request, battle_id: int, squad_id: int) -> Aftermath:
    return get_object_or_404(aftermaths_visible_to(request.user), battle__pk=battle_id, squad__pk=squad_id)


def _afresh(request: Request, aftermath: Aftermath, status: int = HTTPStatus.OK) -> Response:
    described = _describe(request, _find(request, aftermath.battle_id, aftermath.squad_id))
    return answer(described, status, location=described.url if status == HTTPStatus.ACCEPTED else "")


class AftermathView(ApiView):
    @extend_schema(
        operation_id="read_aftermath", summary="Read a squad's aftermath", tags=TAGS, responses=BattleAftermath
    )
    def get(self, request: Request, battle_id: int, squad_id: int) -> Response:
        return answer(_describe(request, _find(request, battle_id, squad_id)))


class AnswersView(ApiView):
    @extend_schema(
        operation_id="answer_aftermath",
        summary="Answer a question",
        tags=TAGS,
        request=AftermathAnswer,
        responses={202: BattleAftermath},
        examples=[example("Answer a question", choice="sale", option="2")],
    )
    def post(self, request: Request, battle_id: int, squad_id: int) -> Response:
        """Advances, exploration and selling shards are all questions. A worker runs whatever follows the answer."""
        aftermath, body, by = _find(request, battle_id, squad_id), self.body(AftermathAnswer), self.by
        choice, option, text = body.choice, body.option, body.text.strip()
        if body.for_player:
            answer_for_player(aftermath=aftermath, choice=choice, option=option, text=text, by=by)
        else:
            services.answer_choice(squad_id=squad_id, choice=choice, option=option, text=text, by=by)
        return _afresh(request, aftermath, HTTPStatus.ACCEPTED)


class UndoView(ApiView):
    @extend_schema(
        operation_id="undo_answer",
        summary="Take back an answer",
        tags=TAGS,
        request=AftermathUndo,
        responses=BattleAftermath,
        examples=[example("Take back an answer", position=7)],
    )
    def post(self, request: Request, battle_id: int, squad_id: int) -> Response:
        """Send the `undo` of a line of the account. Nothing that rolled a die can be taken back."""
        aftermath = _find(request, battle_id, squad_id)
        undo_entry(squad_id=squad_id, position=self.body(AftermathUndo).position, by=self.by)
        return _afresh(request, aftermath)


class RollsView(ApiView):
    @extend_schema(
        operation_id="type_dice",
        summary="Type the faces of real dice",
        tags=TAGS,
        request=TypedRolls,
        responses={202: BattleAftermath},
        examples=[example("Type the faces of real dice", faces={"injury/m3:0": [2, 5]})],
    )
    def post(self, request: Request, battle_id: int, squad_id: int) -> Response:
        """For a campaign with `table_dice`. A roll is typed once."""
        aftermath, body = _find(request, battle_id, squad_id), self.body(TypedRolls)
        type_dice = roll_for_player if body.for_player else services.type_dice
        type_dice(aftermath=aftermath, faces=body.faces, by=self.by)
        return _afresh(request, aftermath, HTTPStatus.ACCEPTED)


class CountersignView(ApiView):
    @extend_schema(
        operation_id="countersign_dice",
        summary="Countersign typed dice",
        tags=TAGS,
        request=Countersignature,
        responses=BattleAftermath,
        examples=[example("Countersign typed dice", up_to=12)],
    )
    def post(self, request: Request, battle_id: int, squad_id: int) -> Response:
        """As an opponent or an organiser, and never for dice that you typed."""
        aftermath, body, by = _find(request, battle_id, squad_id), self.body(Countersignature), self.by
        services.countersign_dice(aftermath=aftermath, up_to=body.up_to, by=by)
        return _afresh(request, aftermath)
