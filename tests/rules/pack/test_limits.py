"""A limit itself is allowed, and one past it is not."""

import pytest

from rules.engine.pack.catalogue import Item
from rules.engine.pack.checks.limits import check_limits


@pytest.mark.parametrize(
    ("field", "allowed", "refused"),
    [
        ("cost", 0, -1),
        ("cost", 10_000, 10_001),
        ("rarity", 1, 0),
        ("rarity", 20, 21),
        ("per_squad", 100, 101),
        ("name", "n" * 100, "n" * 101),
        ("text", "t" * 2000, "t" * 2001),
        ("tags", ("tag",) * 50, ("tag",) * 51),
    ],
    ids=lambda value: str(value)[:10],
)
def test_both_sides_of_a_limit(field, allowed, refused):
    def places(value):
        item = Item(**{"id": "orb", "name": "Orb", "list": "wargear", field: value})
        return [mistake.place for mistake in check_limits(item)]

    assert (places(allowed), places(refused)) == ([], [(field,)])
