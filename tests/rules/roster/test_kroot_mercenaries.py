import pytest

from tests.rules.builders import stat_changes, veteran_with

FACTION = "Kroot Mercenaries"


@pytest.mark.parametrize(
    ("unit", "equipment", "codes"),
    [
        # Carnivores take wargear, but are not Heroes (F26).
        ("Carnivore", ["Lucky Charm"], []),
        ("Carnivore", ["Frag"], ["not-allowed"]),
        ("Carnivore", ["Mount"], ["not-allowed"]),
        # A Krootox has one Heavy weapon (F28).
        ("Krootox", ["Kroot Gun"], []),
        ("Krootox", ["Kroot Gun", "Kroot Bolt Thrower"], ["hands", "item-limit"]),
        ("Krootox", ["Kroot Rifle"], ["not-allowed"]),
        ("Krootox", ["Lucky Charm"], ["not-allowed"]),
        ("Vulture", ["Flak Armour"], ["item-limit"]),
        ("Hunter", ["Explosive Bolts", "Kroot Crossbow"], []),
        ("Hunter", ["Explosive Bolts", "Kroot Rifle"], ["not-allowed"]),
    ],
)
def test_who_may_carry_what(unit, equipment, codes):
    assert veteran_with(FACTION, unit, *equipment).codes == codes


@pytest.mark.parametrize(
    ("advances", "codes"),
    [
        (["T", "T"], ["advance-limit"]),
        (["Evolutionary Adaptation: T", "T", "T"], []),
        (["Evolutionary Adaptation: T", "T", "T", "T"], ["advance-limit"]),
        (["Evolutionary Adaptation: S", "T", "T"], ["advance-limit"]),
        (["Evolutionary Adaptation: S", "Evolutionary Adaptation: T"], []),
        (["Evolutionary Adaptation: T", "Evolutionary Adaptation: T"], ["advance-limit"]),
        (["Evolutionary Adaptation"], ["missing-choice"]),
    ],
)
def test_evolutionary_adaptation_lifts_one_maximum_once(advances, codes):
    assert veteran_with(FACTION, "Juvenile", xp=8, advances=advances).codes == codes


def test_evolutionary_adaptation_does_not_itself_raise_the_stat():
    assert stat_changes(veteran_with(FACTION, "Juvenile", xp=2, advances=["Evolutionary Adaptation: T"]).last) == {}


@pytest.mark.parametrize(
    ("item", "codes"),
    [
        ("Pulse Rifle", []),
        ("Banshee Mask", []),
        ("Dark Lance", ["not-allowed"]),
        ("Power Klaw", ["not-allowed"]),
        ("Bloated", ["not-allowed"]),
        ("Holo-suit", ["not-allowed"]),
    ],
)
def test_a_trademaster_uses_other_armouries_within_his_lists_and_their_marks(item, codes):
    """F27."""
    assert veteran_with(FACTION, "Hunter", item).codes == ["not-allowed"]
    assert veteran_with(FACTION, "Hunter", item, xp=11, advances=["Trademaster"]).codes == codes


def test_a_vulture_has_wings_and_hide():
    assert {item.name for item in veteran_with(FACTION, "Vulture").last.fixed} == {"Wings", "Hide Armour"}


def test_a_hound_has_sprint():
    assert [skill.name for skill in veteran_with(FACTION, "Kroot Hound").last.innate] == ["Sprint"]
