import pytest

from tests.rules.builders import legal_squad, member, veteran_with

FACTION = "Harlequin Troupe"


@pytest.mark.parametrize(
    ("unit", "equipment", "codes"),
    [
        # Nothing that gives an armour save (F18).
        ("Troupe Master", ["Riot Shield"], ["not-allowed"]),
        ("Troupe Master", ["Mount"], ["not-allowed"]),
        ("Troupe Master", ["Bike"], ["not-allowed"]),
        ("Troupe Master", ["Refractor Field", "Domino Field"], []),
        # Bio-Explosive Ammo is for Shuriken Pistols.
        ("Harlequin", ["Bio-Explosive Ammo", "Shuriken Pistol"], []),
        ("Harlequin", ["Bio-Explosive Ammo", "Fusion Pistol"], ["not-allowed"]),
        ("Death Jester", ["Neuro-Disrupter"], []),
        ("Shadowseer", ["Neuro-Disrupter"], ["not-allowed"]),
        ("Trouper", ["Power Sword"], []),
    ],
)
def test_who_may_carry_what(unit, equipment, codes):
    assert veteran_with(FACTION, unit, *equipment).codes == codes


def test_no_body_armour():
    assert "not-allowed" in veteran_with(FACTION, "Harlequin", "Flak Jacket").codes


@pytest.mark.parametrize(("count", "codes"), [(4, []), (5, ["role-limit", "unit-limit"])])
def test_four_elites(count, codes):
    assert legal_squad(FACTION, member("Harlequin", count=count), battles=1).codes == codes


def test_no_recruits():
    assert legal_squad(FACTION, member("Youngblood")).codes == ["role-limit", "not-allowed"]


def test_a_death_jester_and_a_shadowseer_serve_together():
    assert legal_squad(FACTION, member("Death Jester"), member("Shadowseer")).codes == []


@pytest.mark.parametrize("item", ["Holo-suit", "Flip Belt"])
def test_holo_suit_and_flip_belt_are_fixed_and_not_for_sale(item):
    fighter = veteran_with(FACTION, "Trouper").last

    assert item in [fixed.name for fixed in fighter.fixed]
    assert fighter.invulnerable_save == 5
    assert legal_squad(FACTION, stash=[item]).codes == ["not-allowed"]
