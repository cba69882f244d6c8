"""Dice that anyone can recompute. The digests here come from `openssl dgst -sha256 -hmac lasgun`."""

from collections import Counter

import pytest

from rules.engine.commands import OpenAftermath, Search
from rules.engine.decide import decide, why_not
from rules.engine.dice import DiceNeeded, NoDice, Roll, SeededDice, commitment_to
from rules.engine.events import Rolled
from tests.rules.builders import PACK, member
from tests.rules.play import veterans


def test_a_die_is_the_first_byte_of_the_hmac_modulo_six_plus_one():
    # "alpha,beta|injury/m3|0" gives fa63..., and "alpha,beta|injury/m3|1" gives 9188...: bytes of 250 and 145.
    assert SeededDice("lasgun", ["alpha", "beta"]).roll(Roll("injury/m3", 0, 2, "")) == (5, 2)


def test_a_byte_of_252_or_more_is_passed_over():
    # "|exploration|88" gives fd47...: 253, which would be a 2, and then 71.
    assert SeededDice("lasgun").face("exploration", 88) == 6


def test_the_commitment_is_the_secrets_sha256():
    assert commitment_to("lasgun") == "26efbe324abc19ffad59f684209c10cc5e66daacc69c8c6178d5ccf50c7b66ad"


def chi_squared(outcomes, kinds):
    counts, expected = Counter(outcomes), len(outcomes) / kinds
    assert len(counts) == kinds
    return sum((count - expected) ** 2 / expected for count in counts.values())


def test_faces_and_pairs_of_faces_are_uniform():
    """The bounds are chi-squared at p = 0.001, for 5 and 35 degrees of freedom."""
    faces = SeededDice("lasgun", ["alpha"]).roll(Roll("exploration", 0, 36_000, ""))

    assert set(faces) == {1, 2, 3, 4, 5, 6}
    assert chi_squared(faces, 6) < 20.52
    assert chi_squared(list(zip(faces[::2], faces[1::2], strict=True)), 36) < 66.62


def test_one_roll_is_uniform_across_secrets():
    assert chi_squared([SeededDice(str(secret)).face("injury/m1", 0) for secret in range(6000)], 6) < 20.52


@pytest.mark.parametrize(
    ("secret", "nonces", "purpose"), [("bolter", ["a"], "p"), ("lasgun", ["b"], "p"), ("lasgun", ["a"], "q")]
)
def test_the_secret_the_nonces_and_the_purpose_each_change_the_dice(secret, nonces, purpose):
    dice = SeededDice("lasgun", ["a"]).roll(Roll("p", 0, 20, ""))

    assert SeededDice(secret, nonces).roll(Roll(purpose, 0, 20, "")) != dice


def rolls(play, command):
    events = decide(PACK, play.squad, command, SeededDice("lasgun"))
    return {(event.purpose, event.index): event.dice for event in events if isinstance(event, Rolled)}


def test_a_members_dice_do_not_depend_on_what_else_was_reported():
    play, down = veterans(member("Veteran")), {"out_of_action": 1}

    alone = rolls(play, OpenAftermath(play.report(Veteran=down)))
    among_others = rolls(play, OpenAftermath(play.report("win", Leader=down, Troops=down, Veteran=down)))

    assert alone["injury/m3", 0] == among_others["injury/m3", 0]


def test_searching_for_another_item_gives_no_other_dice():
    play = veterans().fight().finish()

    assert rolls(play, Search("m1", "general-bike")) == rolls(play, Search("m1", "general-meltagun")) != {}


def test_trying_a_command_out_stops_before_its_first_roll():
    play, search = veterans().fight().finish(), Search("m1", "general-bike")

    assert why_not(PACK, play.squad, search) == ()
    with pytest.raises(DiceNeeded) as needed:
        decide(PACK, play.squad, search, NoDice())
    assert [(roll.purpose, roll.count) for roll in needed.value.rolls] == [("rarity/m1", 2)]
