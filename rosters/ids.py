"""Ids that appear in links."""

import secrets

from django.utils.crypto import salted_hmac


def new_id() -> int:
    """Return twelve random digits, so that nobody finds an unlisted page by counting."""
    return 10**11 + secrets.randbelow(9 * 10**11)


def id_from(text: str) -> int:
    """Return an id as hard to guess as a new one, and always the same for the same text."""
    return 10**11 + int(salted_hmac("rosters.ids", text, algorithm="sha256").hexdigest(), 16) % (9 * 10**11)
