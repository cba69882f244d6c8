"""Commands in forms. A button's value is a command as JSON, and its form's fields fill in what the player typed."""

import re

import msgspec
from django.http import QueryDict

from rules.engine.commands import PlayerCommand
from rules.engine.problems import Refused


def write_command(command: PlayerCommand) -> str:
    return msgspec.json.encode(command).decode()


def read_command(form: QueryDict) -> PlayerCommand:
    """Return the command that was submitted, or raise Refused."""
    try:
        blank = msgspec.json.decode(form.get("command", ""), type=PlayerCommand)
        fields = msgspec.to_builtins(blank)
        for name in set(blank.__struct_fields__) & set(form):
            fields[name] = _typed(form, name)
        command: PlayerCommand = msgspec.convert(fields, PlayerCommand)
    except msgspec.MsgspecError:
        raise Refused.because("That request could not be read. Reload the page and try again.", "bad-input") from None
    # PostgreSQL cannot store this character in the journal.
    if "\\u0000" in write_command(command).replace("\\\\", ""):
        raise Refused.because("That contains a character which cannot be stored.", "bad-input")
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


def read_number(form: QueryDict, name: str) -> int:
    text = form.get(name, "").strip()
    if not re.fullmatch(r"-?[0-9]{1,18}", text):
        raise Refused.because(f"The {name} must be a whole number, of no more than 18 digits.", "bad-input")
    return int(text)
