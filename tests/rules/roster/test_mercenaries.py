import pytest

from rules.files.catalogue import catalogue_of
from tests.rules.builders import CORE, PACK, legal_squad, member, veteran_with

GUARD = "Imperial Guard"
CHAOS, CULT, DARK_ELDAR, ELDAR = "Chaos Renegades", "Genestealer Cult", "Dark Eldar", "Eldar"
MECHANICUS, INQUISITION, SISTERS, TAU = "Adeptus Mechanicus", "Inquisition", "Sisters of Battle", "Tau Empire"
ORKS, KROOT = "Orks", "Kroot Mercenaries"
# Harlequins hire nobody, and Kroot and Orks only those that their own rules name (H1).
MOST = set(CORE) - {"Harlequin Troupe", KROOT, ORKS}
PURISTS = {MECHANICUS, INQUISITION, SISTERS}

# Fee, upkeep, skill lists and employers.
TERMS = {
    "Blood Pact Trooper": (40, 20, "combat shooting strength speed", {CHAOS}),
    "Bounty Hunter": (40, 25, "combat shooting strength speed", MOST),
    "Dark Eldar Mandrake": (45, 25, "combat shooting speed", {CHAOS, DARK_ELDAR, CULT}),
    "Demo Trooper": (40, 25, "speed", MOST),
    "Eldar Ranger": (65, 30, "shooting speed", {ELDAR, GUARD, TAU}),
    "Farsight Tau Merc": (50, 25, "combat shooting speed", MOST - PURISTS - {TAU}),
    "Hunting Beast": (25, 10, "", MOST - {TAU} | {ORKS}),
    "Kroot Merc": (40, 15, "combat strength speed", MOST - PURISTS),
    "Light Walker": (125, 40, "", MOST | {ORKS, KROOT}),
    "Loxatl": (100, 50, "", MOST - PURISTS),
    "Mad Dok": (25, 15, "combat strength", {ORKS}),
    "Grot Orderly": (5, 5, "", {ORKS}),
    "Ogryn Bodyguard": (50, 25, "combat strength", MOST - {DARK_ELDAR, ELDAR} | {ORKS}),
    "Ork Wyrdboy": (30, 15, "combat strength", {ORKS}),
    "Priest": (30, 10, "combat strength speed", {CULT, GUARD, INQUISITION, SISTERS}),
    "Psyker": (30, 15, "shooting academic psychic", MOST - {MECHANICUS, SISTERS}),
    "Scribe": (20, 15, "academic speed", {MECHANICUS, GUARD, INQUISITION}),
    "Space Marine": (70, 40, "combat shooting strength", MOST - {ELDAR, TAU}),
    "Vespid Stingwing": (70, 35, "shooting speed", MOST - PURISTS),
}


@pytest.mark.parametrize("unit", TERMS)
def test_fee_upkeep_and_skill_lists(unit):
    fee, upkeep, skills, _ = TERMS[unit]
    draft = legal_squad(GUARD, member(unit))
    fighter = draft.last

    assert (draft.last_cost, fighter.unit.upkeep, fighter.skill_lists) == (fee, upkeep, set(skills.split()))
    assert (fighter.gains_xp, fighter.member.xp) == (bool(skills), 0)


@pytest.mark.parametrize("unit", TERMS)
def test_both_sides_must_agree_to_a_hiring(unit):
    employers = {faction for faction in CORE if "not-allowed" not in legal_squad(faction, member(unit)).codes}
    (listed,) = (row["hired_by"] for row in catalogue_of(PACK)["units"] if row["name"] == unit)

    assert employers == set(listed) == TERMS[unit][3]


@pytest.mark.parametrize(("units", "codes"), [(["Priest", "Scribe", "Psyker"], []), (["Priest"] * 2, ["unit-limit"])])
def test_one_of_each_kind(units, codes):
    assert legal_squad(GUARD, *map(member, units)).codes == codes


@pytest.mark.parametrize("item", ["Sword", "Lucky Charm", "Frag"])
def test_nothing_is_bought_for_a_mercenary(item):
    assert veteran_with(GUARD, "Priest", item).codes == ["not-allowed"]


@pytest.mark.parametrize(
    ("unit", "loadout", "weapons"),
    [
        ("Blood Pact Trooper", "Lasgun", {"Lasgun"}),
        ("Blood Pact Trooper", "Shotgun", {"Shotgun"}),
        ("Blood Pact Trooper", "Laspistol", {"Laspistol", "Axe"}),
        ("Bounty Hunter", "Bolter", {"Bolter"}),
        ("Bounty Hunter", "Bolt Pistol", {"Bolt Pistol", "Chainsword"}),
        ("Farsight Tau Merc", "Pulse Rifle", {"Pulse Rifle"}),
        ("Farsight Tau Merc", "Pulse Carbine", {"Pulse Carbine"}),
        ("Space Marine", "Bolter", {"Bolter"}),
        ("Space Marine", "Bolt Pistol", {"Bolt Pistol", "Chainsword"}),
    ],
)
def test_a_loadout_is_compulsory_and_free(unit, loadout, weapons):
    """H7."""
    bare, armed = veteran_with(CHAOS, unit), veteran_with(CHAOS, unit, options=[loadout])

    assert (bare.codes, armed.codes, armed.last_cost) == (["missing-choice"], [], TERMS[unit][0])
    assert {item.name for item in armed.last.fixed if item not in bare.last.fixed} == weapons


def test_only_one_loadout():
    assert veteran_with(CHAOS, "Space Marine", options=["Bolter", "Bolt Pistol"]).codes == ["item-limit"]


@pytest.mark.parametrize(
    ("faction", "weapons", "codes"),
    [
        (GUARD, ["Lascannon", "Flamer"], []),
        (GUARD, ["Lascannon", "Flamer", "Mortar"], ["hands", "item-limit"]),
        (GUARD, ["Power Fist", "Power Fist"], []),
        (GUARD, ["Lasgun"], ["not-allowed"]),
        (GUARD, ["Targeter"], ["not-allowed"]),
        (GUARD, ["Dark Lance"], ["not-allowed"]),
        (INQUISITION, ["Power Fist"], []),
        (INQUISITION, ["Combi-Flamer"], ["not-allowed"]),
        (ELDAR, ["Bright Lance"], []),
        (ELDAR, ["Plasma Gun"], ["not-allowed"]),
        (TAU, ["Missile Pod"], ["not-allowed"]),
    ],
)
def test_a_walker_buys_two_weapons_under_its_employers_rules(faction, weapons, codes):
    """H4."""
    assert veteran_with(faction, "Light Walker", *weapons).codes == codes


def test_a_walkers_power_fist_costs_75():
    assert veteran_with(GUARD, "Light Walker", "Powerfist").last_cost == 125 + 75


@pytest.mark.parametrize(("doks", "orderlies", "codes"), [(1, 2, []), (1, 3, ["unit-limit"]), (0, 1, ["not-yet"])])
def test_two_orderlies_follow_a_dok(doks, orderlies, codes):
    """H5."""
    assert legal_squad(ORKS, *[member("Mad Dok")] * doks, member("Grot Orderly", count=orderlies)).codes == codes


@pytest.mark.parametrize(
    ("powers", "codes"),
    [
        ([], []),
        (["Siren Call", "Mindbreaker"], []),
        (["Siren Call", "Siren Call"], ["advance-limit"]),
        (["Siren Call", "Mindbreaker", "Psychic Lash"], ["advance-limit"]),
    ],
)
def test_a_new_psyker_has_two_different_powers(powers, codes):
    """H8."""
    assert legal_squad(GUARD, member("Psyker", advances=powers)).codes == codes


def test_a_psyker_may_take_a_power_in_place_of_a_skill():
    assert veteran_with(GUARD, "Psyker", xp=2, advances=["Siren Call", "Mindbreaker", "Psychic Lash"]).codes == []


def test_nobody_else_learns_a_psykers_powers():
    assert veteran_with(ORKS, "Ork Wyrdboy", xp=2, advances=["Siren Call"]).codes == ["not-allowed"]


def test_a_wyrdboy_has_all_four_of_his_powers():
    rules = {rule.name for rule in veteran_with(ORKS, "Ork Wyrdboy").last.own_rules}

    assert rules >= {"Psychic Vomit", "Get 'Em!", "Gork'll Fix It", "Eye of Mork"}


def test_a_mercenary_may_raise_one_stat_twice():
    assert veteran_with(GUARD, "Priest", xp=5, advances=["WS", "WS"]).codes == []
