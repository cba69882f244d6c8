"""A squad's journal: read, added to by a command, and undone."""

from collections.abc import Sequence
from datetime import datetime
from http import HTTPStatus
from typing import Annotated, Literal

from drf_spectacular.utils import OpenApiExample, PolymorphicProxySerializer, extend_schema
from msgspec import Meta, Struct
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import ApiView, Body, answer, page_of
from league.api.examples import example
from league.api.pagination import ChangesQuery
from league.api.problems import RuleProblem, rule_problems
from league.api.squads.access import TAGS, visible_squad
from league.api.squads.commands import BODIES, AnyCommandBody, command_in
from league.api.values import username
from rosters.access import squad_policy
from rosters.journal.history import lines_of, sentence_of, summary_of
from rosters.journal.replay import standing
from rosters.journal.undo import undoable
from rosters.models import JournalEntry, Squad
from rosters.services import change_squad, undo_entry
from rules.engine.events import Hired, Rolled
from rules.engine.roster.validation import check_squad


class JournalLine(Struct):
    text: str
    dice: Annotated[list[int], Meta(description="Empty unless it was a roll.")]


class SquadJournalEntry(Struct):
    position: int
    kind: Literal["command", "undo", "correction"]
    command: Annotated[str | None, Meta(description="The command's name.")]
    lines: list[JournalLine]
    battle: Annotated[int | None, Meta(description="The one that it follows.")]
    by: str | None
    created_at: datetime
    supersedes: Annotated[list[int], Meta(description="Positions. Those that still fit are written again after it.")]
    superseded: bool
    undoable: Annotated[bool, Meta(description="By you, unless something later relies on it.")]


class SquadChange(Struct):
    """What a command or an undo did, and how it leaves the squad."""

    position: int
    lines: list[JournalLine]
    hired: Annotated[str | None, Meta(description="The key of the member that it hired.")]
    funds: int
    rating: int
    problems: Annotated[list[RuleProblem], Meta(description="What keeps the squad from being legal.")]


class SquadUndo(Body):
    position: Annotated[int, Meta(ge=1, description="That of the journal entry to take back.")]


def _lines(entry: JournalEntry) -> list[JournalLine]:
    return [JournalLine(sentence_of(x), list(x.dice) if isinstance(x, Rolled) else []) for x in lines_of(entry)]


def _change(squad: Squad, lines: list[JournalLine], hired: str | None = None) -> SquadChange:
    problems = rule_problems(check_squad(squad.roster))
    return SquadChange(squad.position, lines, hired, squad.funds, squad.rating, problems)


def _described(squad: Squad, entries: Sequence[JournalEntry], *, may_undo: bool) -> list[SquadJournalEntry]:
    markers = squad.journal.exclude(kind=JournalEntry.Kind.COMMAND).values_list("supersedes", flat=True)
    superseded = {position for positions in markers for position in positions}
    tail = list(squad.journal.filter(position__gte=squad.sealed)) if may_undo else []
    open_to_undo = {entry.position for entry in undoable(squad, standing(tail))}
    return [
        SquadJournalEntry(
            position=entry.position,
            kind=entry.kind,  # type: ignore[arg-type]
            command=entry.command_data["command"] if entry.command_data else None,
            lines=_lines(entry),
            battle=int(entry.battle) if entry.battle else None,
            by=username(entry.by),
            created_at=entry.created_at,
            supersedes=entry.supersedes,
            superseded=entry.position in superseded,
            undoable=entry.position in open_to_undo,
        )
        for entry in entries
    ]


class JournalView(ApiView):
    ordering = ("position",)

    @extend_schema(
        operation_id="squads_journal",
        summary="Read a squad's journal",
        tags=TAGS,
        parameters=[ChangesQuery],
        responses=page_of(SquadJournalEntry),
    )
    def get(self, request: Request, squad_id: int) -> Response:
        """Everything that has happened to it, the earliest first. No entry is ever removed."""
        squad = visible_squad(request, squad_id)
        entries, may_undo = squad.journal.select_related("by"), squad_policy().can_change(request.user, squad)
        entries = self.changed(entries, "created_at")
        return self.page(entries, lambda rows: _described(squad, rows, may_undo=may_undo))


class CommandView(ApiView):
    @extend_schema(
        operation_id="squads_command",
        summary="Give a squad a command",
        tags=TAGS,
        request={"application/json": PolymorphicProxySerializer("SquadCommand", BODIES, "command")},  # type: ignore[arg-type]
        responses={201: SquadChange},
        examples=[
            OpenApiExample("Buy", {"command": "Buy", "item": "general-frag", "member": "m1"}, request_only=True),
            OpenApiExample("Rename", {"command": "Rename", "name": "Ash Dogs", "position": 1}, request_only=True),
        ],
    )
    def post(self, request: Request, squad_id: int) -> Response:
        """Units and items are named by their ids, and members by their keys. No member means the stash or the squad.

        Each offer holds a command that can be sent as it is.
        """
        squad, body = visible_squad(request, squad_id), self.body(AnyCommandBody)
        entry = change_squad(squad_id=squad.pk, command=command_in(body), by=self.by, position=body.position)
        hired = next((event.member.key for event in entry.events if isinstance(event, Hired)), None)
        return answer(_change(entry.squad, _lines(entry), hired), HTTPStatus.CREATED)


class UndoView(ApiView):
    @extend_schema(
        operation_id="squads_undo",
        summary="Undo a purchase or a choice",
        tags=TAGS,
        request=SquadUndo,
        responses=SquadChange,
        examples=[example("The second entry", position=2)],
    )
    def post(self, request: Request, squad_id: int) -> Response:
        """Only what was done since the last game can be undone, and never a roll."""
        squad = visible_squad(request, squad_id)
        undone = undo_entry(squad_id=squad.pk, position=self.body(SquadUndo).position, by=self.by)
        squad.refresh_from_db()
        return answer(_change(squad, [JournalLine(f"Undone: {summary_of(undone)}", [])]))
