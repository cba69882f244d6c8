"""Keeping two organisers from saving over each other unawares. A form carries the stamp of what it showed."""

import hashlib

import msgspec

from rules.engine.problems import Refused


def stamp(value: object) -> str:
    return hashlib.sha256(msgspec.json.encode(value, order="deterministic")).hexdigest()


def refuse_if_changed(name: str, held: object, seen: str | None) -> None:
    """The page that shows this refusal has the new stamp, so saving it again goes through."""
    if seen not in (None, stamp(held)):
        raise Refused.because(
            f"{name} was changed after you opened this page, so yours is not saved. "
            "The draft's page shows that change. Save again to put yours in its place.",
            "stale",
        )
