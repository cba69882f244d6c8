import pytest

from tests.rules.builders import legal_squad, member, veteran_with

FACTION = "Sisters of Battle"


@pytest.mark.parametrize(
    ("unit", "equipment", "codes"),
    [
        # Power armour is fixed on all (F35).
        ("Novice", ["Carapace Armour"], ["item-limit"]),
        ("Sister Superior", ["Mount"], ["not-allowed"]),
        ("Dominion", ["Monstrous Mount"], ["not-allowed"]),
        ("Dominion", ["Bike"], []),
        ("Novice", ["Jump Pack"], []),
        ("Sororita", ["Jump Pack"], ["not-allowed"]),
        ("Sororita", ["Bolter", "Hand Flamer"], []),
        ("Sororita", ["Inferno Pistol"], []),
    ],
)
def test_who_may_carry_what(unit, equipment, codes):
    assert veteran_with(FACTION, unit, *equipment).codes == codes


@pytest.mark.parametrize(
    ("weapons", "skills", "codes"),
    [
        (["Bolter", "Bolter"], [], ["hands"]),
        (["Bolter", "Bolter"], ["True Grit"], []),
        (["Bolter", "Lasgun"], ["True Grit"], []),
        (["Bolter", "Bolter", "Sword"], ["True Grit"], ["hands"]),
        (["Storm Bolter", "Sword"], ["True Grit"], ["hands"]),
    ],
)
def test_true_grit_makes_bolters_one_handed(weapons, skills, codes):
    assert veteran_with(FACTION, "Dominion", *weapons, xp=11, advances=skills).codes == codes


@pytest.mark.parametrize(("count", "codes"), [(1, []), (2, ["item-limit"])])
def test_one_book_of_st_lucius_which_grants_leadership(count, codes):
    draft = legal_squad(FACTION, member("Dominion", "Book of St. Lucius", count=count))

    assert draft.codes == codes
    assert "leadership" in draft.last.tags
    assert "leadership" not in veteran_with(FACTION, "Dominion").last.tags


def test_seraphim_buy_their_jump_packs():
    assert veteran_with(FACTION, "Seraphim", "Jump Pack").last_cost == 90 + 50


def test_the_sisters_meltagun_is_common():
    assert [item.rarity for item in veteran_with(FACTION, "Dominion", "Meltagun").last.items] == [None]
