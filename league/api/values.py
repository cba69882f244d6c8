"""The kinds of value that several bodies and answers hold."""

from typing import Annotated, Any

import msgspec
from msgspec import UNSET, Meta, Struct

from league.accounts.models import User
from league.campaigns.models import MAX_NOTE
from rules.engine.squad import MAX_NAME

MAX_ID = 2**53
Id = Annotated[int, Meta(ge=1, le=MAX_ID)]
Key = Annotated[str, Meta(max_length=200)]
# Never blank, which would match every row that has no secret.
Secret = Annotated[str, Meta(min_length=1, max_length=200)]
Name = Annotated[str, Meta(min_length=1, max_length=MAX_NAME)]
Note = Annotated[str, Meta(max_length=MAX_NOTE)]
Text = Annotated[str, Meta(min_length=1, max_length=MAX_NOTE)]


def given(body: Struct) -> dict[str, Any]:
    """Return the keys that the caller sent, and those that have a default."""
    return {name: value for name, value in msgspec.structs.asdict(body).items() if value is not UNSET}


def username(user: User | None) -> str | None:
    return user.username if user else None
