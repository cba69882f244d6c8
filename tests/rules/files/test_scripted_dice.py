from rules.engine.dice import Roll, SeededDice
from tests.rules.builders import scripted


def test_a_script_covers_longer_purposes_in_order_and_repeats_itself():
    dice = scripted({"advance/m3": [1, 2, 3, 4]})
    first, second = Roll("advance/m3/24", 0, 2, ""), Roll("advance/m3/28", 0, 2, "")

    assert [dice.roll(roll) for roll in (first, first, second)] == [(1, 2), (1, 2), (3, 4)]


def test_the_rest_is_rolled_as_if_nothing_had_been_scripted():
    dice, seeded = scripted({"injury/m1": [6]}, seed=7), SeededDice("7")
    own, other = Roll("injury/m1", 0, 3, ""), Roll("injury/m10", 0, 3, "")

    assert dice.roll(other) == seeded.roll(other)
    assert dice.roll(own) == (6, *seeded.roll(own)[1:])
