"""Ids that appear in links."""

import secrets

from django.db.models import Model
from django.utils.crypto import salted_hmac


def new_id() -> int:
    """Return twelve random digits, so that nobody finds an unlisted page by counting."""
    return 10**11 + secrets.randbelow(9 * 10**11)


def unused_ids(model: type[Model], count: int) -> list[int]:
    """Return new ids that no row has, for a table so large that `new_id` alone would sometimes clash."""
    ids: set[int] = set()
    while len(ids) < count:
        drawn = {new_id() for _ in range(count - len(ids))}
        ids |= drawn.difference(model._default_manager.filter(pk__in=drawn).values_list("pk", flat=True))
    return list(ids)


def unused_id(model: type[Model]) -> int:
    return unused_ids(model, 1)[0]


def id_from(text: str) -> int:
    """Return an id as hard to guess as a new one, and always the same for the same text."""
    return 10**11 + int(salted_hmac("rosters.ids", text, algorithm="sha256").hexdigest(), 16) % (9 * 10**11)
