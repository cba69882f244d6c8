"""A player's commands as a caller sends them: the engine's own, bounded, and without what only the server may set."""

import operator
from functools import reduce
from typing import Annotated, Any, get_args

import msgspec
from msgspec import Meta, Struct

from league.api.base import Body
from rules.engine import commands
from rules.engine.squad import MAX_FUNDS, MAX_MEMBERS, MAX_NAME, Gear, Pick

Text = Annotated[str, Meta(max_length=MAX_NAME, pattern=r"^[^\x00-\x1f]*$")]
MAX_CHOSEN = 100
# The server gives a recruit its key.
SERVERS_OWN = {"key"}


class ChosenOption(Body, omit_defaults=True):
    id: Text
    argument: Text | None = None


class ChosenGear(Body, omit_defaults=True):
    item: Text
    upgrade: Text | None = None


class SquadCommandBody(Body, kw_only=True, tag_field="command", omit_defaults=True):
    position: (
        Annotated[int, Meta(ge=0, description="Answer 409 unless the squad is still at this position.")] | None
    ) = None


BOUNDED: dict[object, object] = {
    str: Text,
    str | None: Text | None,
    int: Annotated[int, Meta(ge=-MAX_FUNDS, le=MAX_FUNDS)],
    tuple[str, ...]: Annotated[tuple[Text, ...], Meta(max_length=MAX_MEMBERS)],
    tuple[Pick, ...]: Annotated[tuple[ChosenOption, ...], Meta(max_length=MAX_CHOSEN)],
    tuple[Gear, ...]: Annotated[tuple[ChosenGear, ...], Meta(max_length=MAX_CHOSEN)],
}


def _body_for(command: type[Struct]) -> type[Struct]:
    fields: list[Any] = [
        (field.name, BOUNDED[field.type], field.default)
        for field in msgspec.structs.fields(command)
        if field.name not in SERVERS_OWN
    ]
    name, namespace = command.__name__, {"__doc__": command.__doc__}
    return msgspec.defstruct(
        f"{name}Command", fields, bases=(SquadCommandBody,), tag=name, kw_only=True, namespace=namespace
    )


BODIES = {command.__name__: _body_for(command) for command in get_args(commands.PlayerCommand)}
AnyCommandBody: Any = reduce(operator.or_, BODIES.values())


def command_in(body: SquadCommandBody) -> commands.PlayerCommand:
    fields = msgspec.to_builtins(msgspec.structs.replace(body, position=None))
    command: commands.PlayerCommand = msgspec.convert(fields, commands.PlayerCommand)
    return command


def body_of(command: commands.PlayerCommand) -> SquadCommandBody:
    body: SquadCommandBody = msgspec.convert(msgspec.to_builtins(command), AnyCommandBody)
    return body
