"""Ids that appear in links."""

import secrets


def new_id() -> int:
    """Return twelve random digits, so that nobody finds an unlisted page by counting."""
    return 10**11 + secrets.randbelow(9 * 10**11)
