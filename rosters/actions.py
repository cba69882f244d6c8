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
from rules.engine.commands import Bench, LeaveRules, PlayerCommand, SetBudget, SetOptions
from rules.engine.events import Hired, Rolled, Told
from rules.engine.problems import Refused

NEW_RULES = "The campaign's rules have just changed."


def carry_out(request: HttpRequest, squad: Squad) -> tuple[Sequence[Told | Rolled], str | None]:
    """Do what the form asks, or raise Refused. Return what came of it, and the key of anyone hired."""
    form, player = request.POST, player_of(request)
    if "undo" in form:
        undone = undo_entry(squad_id=squad.pk, position=read_number(form, "undo"), by=player)
        return [Told(f"Undone: {summary_of(undone)}")], None
    command, position, news = read_command(form), read_number(form, "position"), []
    try:
        entry = change_squad(squad_id=squad.pk, command=command, by=player, position=position)
    except Refused as refusal:
        if not (refusal.is_stale and _only_rules_changed(squad, position)):
            raise
        if not squad.state.is_draft:
            raise Refused.because(f"{NEW_RULES} Nothing was done: check the price, and tap again.", "stale") from None
        # A draft gets back in full whatever it takes off, so no new price can catch it out.
        entry = change_squad(squad_id=squad.pk, command=command, by=player, position=squad.position)
        news = [Told(f"{NEW_RULES} These are the new prices.")]
    recruit = next((event.member.key for event in entry.events if isinstance(event, Hired)), None)
    return [*lines_of(entry), *news], recruit


def _only_rules_changed(squad: Squad, position: int) -> bool:
    """A change of rules is one entry, and a second that sets a new squad's budget."""
    if not 0 < squad.position - position <= 2:
        return False
    since = squad.journal.filter(position__gt=position, position__lte=squad.position)
    return [type(entry.command) for entry in since] in ([LeaveRules], [LeaveRules, SetBudget])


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
