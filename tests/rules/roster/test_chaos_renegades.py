import pytest

from tests.rules.builders import legal_squad, stat_changes, veteran_with

FACTION = "Chaos Renegades"


@pytest.mark.parametrize(
    ("unit", "equipment", "codes"),
    [
        # A Mutant must, and a Big Mutant may, have one mutation (F6).
        ("Mutant", [], ["missing-choice"]),
        ("Mutant", ["Horned"], []),
        ("Mutant", ["Horned", "Spines"], ["item-limit"]),
        ("Big Mutant", [], []),
        ("Big Mutant", ["Horned"], []),
        ("Big Mutant", ["Horned", "Spines"], ["item-limit"]),
        ("Heretic", ["Horned"], ["not-allowed"]),
        ("Arch-Heretic", ["Horned"], ["not-allowed"]),
        # Extra Arm (F7).
        ("Mutant", ["Horned", "Sword", "Axe", "Laspistol"], ["hands"]),
        ("Mutant", ["Extra Arm", "Sword", "Axe", "Laspistol"], []),
        ("Mutant", ["Extra Arm", "Sword", "Axe", "Axe", "Laspistol"], ["hands"]),
        # The Big Mutant has Heavy Grit, and no wargear.
        ("Big Mutant", ["Autocannon", "Great Weapon"], []),
        ("Big Mutant", ["Autocannon", "Great Weapon", "Axe"], ["hands"]),
        ("Big Mutant", ["Lucky Charm"], ["not-allowed"]),
        # Bolt weapons are Special here (W20).
        ("Renegade", ["Bolt Pistol"], ["not-allowed"]),
        ("Heavy Renegade", ["Bolt Pistol", "Sword"], []),
        ("Heavy Renegade", ["Bolter", "Sword"], ["hands"]),
    ],
)
def test_who_may_carry_what(unit, equipment, codes):
    assert veteran_with(FACTION, unit, *equipment).codes == codes


@pytest.mark.parametrize(
    ("mark", "changes"),
    [
        ("Mark of Khorne", {"S": 1}),
        ("Mark of Nurgle", {"T": 1}),
        ("Mark of Slaanesh", {"I": 1}),
        ("Mark of Tzeentch", {}),
        ("Chaos Undivided", {}),
    ],
)
def test_a_mark_costs_ten(mark, changes):
    draft = veteran_with(FACTION, "Arch-Heretic", options=[mark])

    assert (draft.codes, draft.last_cost, stat_changes(draft.last)) == ([], 85, changes)


@pytest.mark.parametrize(
    ("unit", "marks", "codes"),
    [
        ("Arch-Heretic", ["Mark of Khorne", "Mark of Nurgle"], ["item-limit"]),
        ("Heretic", ["Mark of Khorne"], ["not-allowed"]),
    ],
)
def test_only_the_arch_heretic_has_a_mark_and_only_one(unit, marks, codes):
    assert veteran_with(FACTION, unit, options=marks).codes == codes


@pytest.mark.parametrize(("raises", "codes"), [(1, []), (2, ["advance-limit"])])
def test_a_mark_lifts_its_stats_maximum_once(raises, codes):
    draft = veteran_with(FACTION, "Arch-Heretic", options=["Mark of Khorne"], xp=28, advances=["S"] * raises)

    assert (draft.codes, draft.last.profile["S"]) == (codes, 4 + raises)


@pytest.mark.parametrize(("mutation", "price"), [("Horned", 5), ("Cloven Hooves", 8), ("Wings", 18)])
def test_tzeentch_gives_one_mutation_at_half_price_rounded_up(mutation, price):
    """F5."""
    draft = veteran_with(FACTION, "Arch-Heretic", mutation, options=["Mark of Tzeentch"])

    assert (draft.codes, draft.last_cost) == ([], 85 + price)


@pytest.mark.parametrize(("skills", "codes"), [([], ["item-limit"]), (["Mutation"], [])])
def test_tzeentchs_second_mutation_needs_the_skill_and_the_full_price(skills, codes):
    draft = veteran_with(
        FACTION, "Arch-Heretic", "Horned", "Spines", options=["Mark of Tzeentch"], xp=24, advances=skills
    )

    assert (draft.codes, draft.last_cost) == (codes, 85 + 5 + 10)


@pytest.mark.parametrize(
    ("unit", "skills", "mutations", "codes"),
    [
        ("Arch-Heretic", 1, ["Horned"], []),
        ("Arch-Heretic", 1, ["Horned", "Spines"], ["item-limit"]),
        ("Arch-Heretic", 2, ["Horned", "Spines"], []),
        ("Arch-Heretic", 2, ["Horned", "Horned"], ["item-limit"]),
        ("Mutant", 1, ["Horned", "Spines"], []),
        ("Big Mutant", 1, ["Horned", "Spines"], []),
        ("Heretic", 1, [], ["not-allowed"]),
        ("Heavy Renegade", 1, [], ["not-allowed"]),
    ],
)
def test_each_mutation_skill_opens_one_new_mutation(unit, skills, mutations, codes):
    assert veteran_with(FACTION, unit, *mutations, xp=28, advances=["Mutation"] * skills).codes == codes


@pytest.mark.parametrize(
    ("mutation", "price", "changes"),
    [
        ("Bloated", 10, {"T": 1}),
        ("Bloodthirsty", 20, {"S": 1}),
        ("Cloven Hooves", 15, {"M": 1}),
        ("Extra Arm", 25, {}),
        ("Daemonic Essence", 35, {}),
    ],
)
def test_mutations_are_paid_for_permanent_and_double_for_a_big_mutant(mutation, price, changes):
    mutant, big = (veteran_with(FACTION, unit, mutation) for unit in ("Mutant", "Big Mutant"))

    assert (mutant.last_cost, big.last_cost) == (50 + price, 135 + 2 * price)
    assert stat_changes(mutant.last) == stat_changes(big.last) == changes
    assert mutant.last.is_bound(mutant.last.member.gear[0])


def test_daemonic_essence_is_a_save():
    assert veteran_with(FACTION, "Mutant", "Daemonic Essence").last.invulnerable_save == 5


def test_bloated_lifts_the_maximum():
    draft = veteran_with(FACTION, "Mutant", "Bloated", xp=11, advances=["T"])

    assert (draft.codes, draft.last.profile["T"]) == ([], 5)


@pytest.mark.parametrize(("raises", "codes"), [(4, []), (5, ["advance-limit"])])
def test_a_big_mutant_has_no_maximum_below_ten(raises, codes):
    """F8."""
    assert veteran_with(FACTION, "Big Mutant", xp=90, advances=["S"] * raises).codes == codes


def test_a_mutation_cannot_be_bought_for_the_stash():
    assert legal_squad(FACTION, stash=["Horned"]).codes == ["not-allowed"]
