"""Rating is credit value plus 2 for each XP (W6)."""

import pytest

from tests.rules.builders import legal_squad, member

GUARD = "Imperial Guard"
BARE = 65 + 2 * 20 + 2 * 35


def test_starting_xp_counts_for_rating_but_not_for_cost():
    draft = legal_squad(GUARD)

    assert (draft.cost, draft.rating) == (135, BARE)


@pytest.mark.parametrize(
    ("recruit", "adds"),
    [
        (member("Guardsmen", "Lasgun", count=3, xp=4), 3 * (35 + 15 + 8)),
        (member("Veteran", "Frag", "Bike", xp=10), 45 + 5 + 50 + 20),
        (member("Veteran", misses=2), 45 + 16),
        (member("Veteran", captured=True), 45 + 16),
        (member("Veteran", injuries=["Leg Wound"]), 45 + 16),
        (member("Priest", xp=3), 30 + 6),
        (member("Light Walker", "Autocannon"), 125 + 100),
    ],
)
def test_each_model_adds_its_price_its_equipment_and_its_xp(recruit, adds):
    assert legal_squad(GUARD, recruit, battles=3).rating == BARE + adds


def test_treasury_shards_and_stash_add_nothing():
    assert legal_squad(GUARD, battles=3, funds=500, shards=4, stash=["Lascannon"]).rating == BARE


def test_a_new_squad_pays_for_its_stash():
    draft = legal_squad(GUARD, stash=["Lascannon"])

    assert (draft.cost, draft.squad.funds) == (260, 440)


def test_a_ride_is_not_a_model():
    assert legal_squad(GUARD).with_leader("Mount").roster.models == 3
