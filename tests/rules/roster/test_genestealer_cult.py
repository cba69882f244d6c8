import pytest

from tests.rules.builders import legal_squad, member, veteran_with

FACTION = "Genestealer Cult"


@pytest.mark.parametrize(
    ("unit", "equipment", "codes"),
    [
        ("Initiate", ["Hellpistol"], ["not-allowed"]),
        ("Comrade", ["Hellpistol", "Sword"], []),
        ("Comrade", ["Hellgun", "Sword"], ["hands"]),
        ("Hybrid", ["Firebomb"], []),
        ("Initiate", ["Firebomb"], ["not-allowed"]),
    ],
)
def test_who_may_carry_what(unit, equipment, codes):
    assert veteran_with(FACTION, unit, *equipment).codes == codes


@pytest.mark.parametrize(
    ("unit", "codes"), [("Hybrid", []), ("Comrade", ["not-allowed"]), ("Heirarch", ["not-allowed"])]
)
def test_genetic_emergence_is_for_hybrids(unit, codes):
    assert veteran_with(FACTION, unit, xp=24, advances=["Genetic Emergence"]).codes == codes


@pytest.mark.parametrize(("raises", "codes"), [(2, []), (3, ["advance-limit"])])
def test_genetic_emergence_adds_an_attack_above_the_maximum(raises, codes):
    draft = veteran_with(FACTION, "Hybrid", xp=8, advances=["Genetic Emergence", *["A"] * raises])

    assert (draft.codes, draft.last.profile["A"]) == (codes, 2 + raises)


@pytest.mark.parametrize(
    ("item", "codes"),
    [
        ("Sword", ["not-allowed"]),
        ("Knife", ["not-allowed"]),
        ("Riot Shield", ["not-allowed"]),
        ("Frag", ["not-allowed"]),
        ("Flak Armour", []),
    ],
)
def test_genetic_emergence_leaves_no_hands(item, codes):
    """F16."""
    assert veteran_with(FACTION, "Hybrid", item, xp=2, advances=["Genetic Emergence"]).codes == codes


def test_our_father_watches_us_is_for_the_leader():
    assert veteran_with(FACTION, "Comrade", xp=6, advances=["Our Father Watches Us"]).codes == ["not-allowed"]


@pytest.mark.parametrize(("count", "codes"), [(2, []), (3, ["role-limit", "unit-limit"])])
def test_a_genestealer_fills_a_whole_choice_from_the_start(count, codes):
    assert legal_squad(FACTION, member("Genestealer", count=count)).codes == codes


@pytest.mark.parametrize(
    ("comrade", "stash", "codes"),
    [([], [], []), (["Patriarch Ichor Vial"], [], ["item-limit"]), ([], ["Patriarch Ichor Vial"], ["item-limit"])],
)
def test_one_ichor_vial_in_a_squad(comrade, stash, codes):
    draft = legal_squad(FACTION, member("Comrade", *comrade), stash=stash).with_leader("Patriarch Ichor Vial")

    assert draft.codes == codes
