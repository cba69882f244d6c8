"""The base of every value that the engine reads or returns."""

import operator
from functools import reduce
from typing import Any, dataclass_transform

from msgspec import Struct


@dataclass_transform(frozen_default=True)
class Record(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, cache_hash=True):
    """An immutable value that converts to and from JSON and refuses unknown keys."""


def any_kind_of(base: type[Record]) -> Any:
    """Return the union of the classes defined so far under `base`, less those that are only bases themselves.

    msgspec reads a tagged record through such a union. A type checker cannot follow this, so give it `base`.
    """
    return reduce(operator.or_, map(any_kind_of, kinds)) if (kinds := base.__subclasses__()) else base
