"""The base of every value that the engine reads or returns."""

from typing import dataclass_transform

from msgspec import Struct


@dataclass_transform(frozen_default=True)
class Record(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, cache_hash=True):
    """An immutable value that converts to and from JSON and refuses unknown keys."""
