"""The kinds of value that several of a campaign's bodies and answers hold."""

from typing import Annotated, Any

import msgspec
from drf_spectacular.utils import OpenApiExample
from msgspec import UNSET, Meta, Struct

from league.accounts.models import User
from league.campaigns.models import MAX_NOTE
from rules.engine.squad import MAX_NAME

Id = Annotated[int, Meta(ge=1, le=10**15)]
Key = Annotated[str, Meta(min_length=1, max_length=200)]
Name = Annotated[str, Meta(min_length=1, max_length=MAX_NAME)]
Note = Annotated[str, Meta(max_length=MAX_NOTE)]
Text = Annotated[str, Meta(min_length=1, max_length=MAX_NOTE)]


def given(body: Struct) -> dict[str, Any]:
    """Return the keys that the caller sent, and those that have a default."""
    return {name: value for name, value in msgspec.structs.asdict(body).items() if value is not UNSET}


def example(title: str, /, **body: object) -> OpenApiExample:
    return OpenApiExample(title, body, request_only=True)


def username(user: User | None) -> str | None:
    return user.username if user else None
