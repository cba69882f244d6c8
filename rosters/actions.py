"""Commands in forms. A button's value is a command as JSON, and its form's fields fill in what the player typed."""

from collections.abc import Sequence

import msgspec
from django.http import HttpRequest, QueryDict
from msgspec.structs import replace

from rosters.journal.history import lines_of, summary_of
from rosters.models import Squad
from rosters.numbers import read_number
from rosters.selectors import player_of
from rosters.services import change_squad, undo_entry
from rules.engine.commands import Bench, PlayerCommand, SetOptions
from rules.engine.events import Hired, Rolled, Told
from rules.engine.problems import Refused


def carry_out(request: HttpRequest, squad: Squad) -> tuple[Sequence[Told | Rolled], str | None]:
    """Do what the form asks, or raise Refused. Return what came of it, and the key of anyone hired."""
    form, player = request.POST, player_of(request)
    if "undo" in form:
        undone = undo_entry(squad_id=squad.pk, position=read_number(form, "undo"), by=player)
        return [Told(f"Undone: {summary_of(undone)}")], None
    entry = change_squad(
        squad_id=squad.pk, command=read_command(form), by=player, position=read_number(form, "position")
    )
    return lines_of(entry), next((event.member.key for event in entry.events if isinstance(event, Hired)), None)


def write_command(command: PlayerCommand) -> str:
    return msgspec.json.encode(command).decode()


def read_command(form: QueryDict) -> PlayerCommand:
    """Return the command that was submitted, or raise Refused."""
    try:
        blank = msgspec.json.decode(form.get("command", ""), type=PlayerCommand)
        fields = msgspec.to_builtins(blank)
        for name in set(blank.__struct_fields__) & set(form):
            fields[name] = _typed(form, name)
        command = _completed(msgspec.convert(fields, PlayerCommand), form)
    except msgspec.MsgspecError:
        raise Refused.because("That request could not be read. Reload the page and try again.", "bad-input") from None
    # PostgreSQL cannot store this character in the journal.
    if "\\u0000" in write_command(command).replace("\\\\", ""):
        raise Refused.because("That contains a character which cannot be stored.", "bad-input")
    return command


def _completed(command: PlayerCommand, form: QueryDict) -> PlayerCommand:
    """Apply the fields that are not the command's own: the name of an option, or who is ticked to take the field."""
    if isinstance(command, SetOptions) and command.options and "argument" in form:
        named = replace(command.options[-1], argument=" ".join(form.get("argument", "").split()))
        return replace(command, options=(*command.options[:-1], named))
    if isinstance(command, Bench):
        return Bench(tuple(key for key in command.members if key not in form.getlist("fielded")))
    return command


def _typed(form: QueryDict, name: str) -> object:
    match name:
        case "knacks":
            return form.getlist(name)
        case "budget":
            return read_number(form, name)
        case "to":
            return form[name] or None
    return form[name]
