"""The shipped pack against the book. Every expected value here was read from the book or a ruling."""

from collections import Counter

import pytest

from rules.engine.names import fold, named
from rules.engine.pack import effects
from rules.files.packs import shipped_pack

PACK = shipped_pack("world-in-arms")
GENERAL = None


def unit(faction, name):
    (found,) = (unit for unit in PACK.units.values() if (unit.faction, unit.name) == (faction, name))
    return found


def armoury(faction):
    return [item for item in PACK.items.values() if item.faction == faction and item.list != "fixed"]


def item(faction, name, heading):
    (found,) = (item for item in armoury(faction) if (item.name, item.list) == (name, heading))
    return found


def stat_line(profile):
    return " ".join("-" if value is None else str(value) for value in profile.values())


def test_the_pack_is_complete():
    roles = Counter(PACK.roles[unit.role].hired for unit in PACK.units.values())
    skills = Counter(skill.list == "psychic" for skill in PACK.skills.values())

    assert len(PACK.factions) == 12
    assert (roles[False], roles[True]) == (75, 19)
    assert (skills[False], skills[True]) == (69, 6)


def test_every_armoury_row_is_an_item_or_an_upgrade():
    # Autogun/Lasgun and Autopistol/Laspistol are one row each in the book, and two items each here.
    items = [item for item in PACK.items.values() if item.list != "fixed"]

    assert len(items) - 2 + len(PACK.upgrades) == 247


@pytest.mark.parametrize(
    ("name", "max_models", "units", "items", "skills"),
    [
        ("Adeptus Mechanicus", 12, 6, 19, 2),
        ("Chaos Renegades", 18, 7, 22, 1),
        ("Dark Eldar", 14, 7, 18, 4),
        ("Eldar", 16, 6, 21, 4),
        ("Genestealer Cult", 20, 6, 15, 4),
        ("Harlequin Troupe", 10, 5, 14, 4),
        ("Imperial Guard", 20, 6, 16, 2),
        ("Inquisition", 16, 6, 21, 4),
        ("Kroot Mercenaries", 16, 7, 9, 5),
        ("Orks", 18, 7, 18, 4),
        ("Sisters of Battle", 12, 6, 17, 4),
        ("Tau Empire", 16, 6, 18, 1),
    ],
)
def test_faction_sizes(name, max_models, units, items, skills):
    (faction,) = named(name, PACK.factions.values())

    assert faction.max_models == max_models
    assert sum(unit.faction == faction.id for unit in PACK.units.values()) == units
    assert len(armoury(faction.id)) == items
    assert sum(skill.faction == faction.id for skill in PACK.skills.values()) == skills


@pytest.mark.parametrize(
    ("faction", "name", "role", "cost", "limit", "restricted", "xp", "profile"),
    [
        ("adeptus-mechanicus", "Explorator", "leader", 80, None, False, 20, "4 4 4 3 4 1 4 1 8"),
        ("adeptus-mechanicus", "Praetorian", "heavy", 150, 2, True, None, "5 3 3 4 5 2 2 1 10"),
        ("chaos-renegades", "Big Mutant", "heavy", 135, 1, True, 14, "5 4 2 6 4 3 3 2 7"),
        ("chaos-renegades", "Chaos Hound", "elite", 50, 2, False, None, "6 4 0 4 4 1 4 2 8"),
        ("dark-eldar", "Warrior", "troops", 60, None, False, 2, "5 4 4 3 3 1 4 1 7"),
        ("dark-eldar", "Acolyte", "recruit", 45, 2, False, 4, "5 3 3 3 3 1 4 1 7"),
        ("eldar", "Weapon Platform", "heavy", 50, 1, False, None, "5 - - - 5 3 - - -"),
        ("eldar", "Aspect Warrior", "heavy", 60, 2, True, 8, "5 4 4 3 3 1 4 1 8"),
        ("genestealer-cult", "Heirarch", "leader", 65, None, False, 20, "4 3 3 3 3 1 3 1 8"),
        ("genestealer-cult", "Genestealer", "elite", 140, 2, False, None, "6 6 0 4 4 1 6 2 10"),
        ("harlequin-troupe", "Troupe Master", "leader", 130, None, False, 36, "5 5 4 3 3 1 5 1 9"),
        ("harlequin-troupe", "Harlequin", "elite", 120, 4, False, 14, "5 4 4 3 3 1 5 1 8"),
        ("imperial-guard", "Conscript", "recruit", 15, 2, False, 0, "4 2 2 3 3 1 3 1 6"),
        ("imperial-guard", "Commissar", "elite", 65, 1, True, 11, "4 4 4 3 3 1 4 1 8"),
        ("inquisition", "Acolyte", "recruit", 25, 2, False, 0, "4 2 2 3 3 1 3 1 7"),
        ("inquisition", "Assassin", "elite", 100, 1, True, 14, "5 4 4 3 3 1 4 1 8"),
        ("kroot-mercenaries", "Vulture", "heavy", 95, 2, True, 11, "4 4 3 4 3 1 3 1 7"),
        ("kroot-mercenaries", "Hunter", "elite", 60, 2, False, 8, "5 4 3 4 3 1 3 1 7"),
        ("orks", "Gretchin", "troops", 15, None, False, None, "4 2 2 2 2 1 2 1 5"),
        ("orks", "Mekboy", "elite", 50, 1, True, 8, "4 4 2 4 4 1 2 1 7"),
        ("sisters-of-battle", "Sororita", "troops", 70, None, False, 2, "4 3 4 3 3 1 3 1 8"),
        ("sisters-of-battle", "Seraphim", "elite", 90, 2, True, 8, "4 3 4 3 3 1 3 1 8"),
        ("tau-empire", "Battlesuit", "heavy", 135, 2, True, 8, "4 2 3 4 4 1 2 2 7"),
        ("tau-empire", "Drone", "elite", 40, 2, False, None, "6 2 2 3 3 1 4 1 5"),
    ],
)
def test_units(faction, name, role, cost, limit, restricted, xp, profile):
    found = unit(faction, name)

    assert (found.role, found.cost, found.limit, found.restricted) == (role, cost, limit, restricted)
    assert (found.starting_xp, stat_line(found.profile)) == (xp, profile)


@pytest.mark.parametrize(
    ("faction", "name", "lists", "skills"),
    [
        ("adeptus-mechanicus", "Luminen", "wargear", "combat strength speed racial"),
        ("chaos-renegades", "Big Mutant", "close-combat heavy", "combat strength racial"),
        ("dark-eldar", "Wych", "pistol close-combat special wargear", "combat shooting strength speed racial"),
        ("eldar", "Exarch", "basic pistol close-combat aspect wargear", "combat shooting academic speed racial"),
        ("genestealer-cult", "Hybrid", "basic pistol close-combat wargear", "combat shooting strength speed racial"),
        ("harlequin-troupe", "Death Jester", "pistol close-combat heavy wargear", "combat shooting speed racial"),
        ("imperial-guard", "Guardsmen", "basic pistol close-combat", ""),
        ("inquisition", "Assassin", "pistol close-combat wargear", "combat shooting strength speed racial"),
        ("kroot-mercenaries", "Carnivore", "basic pistol close-combat wargear", ""),
        ("orks", "Nob", "basic pistol close-combat special wargear", "combat academic strength racial"),
        ("sisters-of-battle", "Novice", "basic pistol close-combat wargear", "combat shooting strength racial"),
        ("tau-empire", "Battlesuit", "basic close-combat special heavy wargear", "shooting strength racial"),
    ],
)
def test_weapon_lists_and_skill_lists(faction, name, lists, skills):
    found = unit(faction, name)

    assert (set(found.lists), set(found.skills)) == (set(lists.split()), set(skills.split()))


def test_only_hounds_and_drones_come_two_to_a_choice():
    paired = {unit.name: unit.per_choice for unit in PACK.units.values() if unit.per_choice != 1}

    assert paired == {"Chaos Hound": 2, "Kroot Hound": 2, "Drone": 2}


@pytest.mark.parametrize(
    ("faction", "name", "heading", "cost", "rarity", "leader_only"),
    [
        (GENERAL, "Flamer", "special", 35, None, False),
        (GENERAL, "Power Sword", "close-combat", 50, 9, True),
        (GENERAL, "Jump Pack", "wargear", None, None, False),
        (GENERAL, "Monstrous Mount", "mounts", 70, 9, False),
        ("adeptus-mechanicus", "Power Fist", "close-combat", 75, 9, False),
        ("adeptus-mechanicus", "Familiar", "wargear", 25, 8, True),
        ("chaos-renegades", "Bolt Pistol", "special", 25, None, False),
        ("chaos-renegades", "Daemonic Essence", "mutation", 35, None, False),
        ("dark-eldar", "Agonizer", "close-combat", 75, 10, True),
        ("dark-eldar", "Terrorfex", "grenades", 10, None, False),
        ("eldar", "Flamer", "aspect", 30, None, False),
        ("eldar", "Power Sword", "aspect", 50, 8, False),
        ("genestealer-cult", "Hellpistol", "special", 20, None, False),
        ("genestealer-cult", "Sniper Rifle", "special", 50, 7, False),
        ("harlequin-troupe", "Power Sword", "close-combat", 50, None, False),
        ("harlequin-troupe", "Holo-suit", "wargear", None, None, False),
        ("imperial-guard", "Hellpistol", "special", 15, None, False),
        ("imperial-guard", "Trademark Item", "wargear", 40, 7, True),
        ("inquisition", "Storm Bolter", "basic", 45, None, True),
        ("inquisition", "Psycannon", "heavy", 150, 10, False),
        ("kroot-mercenaries", "Kroot Gun", "heavy", 75, None, False),
        ("kroot-mercenaries", "Kroothawk Totem", "wargear", 50, 8, False),
        ("orks", "Kustom Blasta", "heavy", 65, None, True),
        ("orks", "Kustom Force Field", "wargear", 100, None, False),
        ("sisters-of-battle", "Jump Pack", "wargear", 50, None, False),
        ("sisters-of-battle", "Rosarius", "wargear", 100, 11, True),
        ("tau-empire", "Shield Generator", "drone", 50, None, False),
        ("tau-empire", "Shield Generator", "wargear", 75, 8, False),
    ],
)
def test_prices_and_marks(faction, name, heading, cost, rarity, leader_only):
    found = item(faction, name, heading)

    assert (found.cost, found.rarity, found.leader_only) == (cost, rarity, leader_only)


@pytest.mark.parametrize(
    ("faction", "name", "heading", "profiles"),
    [
        (GENERAL, "Plasma Gun", "special", ['24" S7 AP2 Rapid Fire, Gets Hot']),
        ("dark-eldar", "Splinter Cannon", "heavy", ['24" S4 AP5 Assault 4']),
        ("eldar", "Missile Launcher", "heavy", ['48" S4 AP4 Heavy 1, Blast, Pinning', '48" S8 AP3 Heavy 1']),
        ("harlequin-troupe", "Shrieker Cannon", "heavy", ['24" S6 AP5 Assault 3, Pinning']),
        ("harlequin-troupe", "Neuro-Disrupter", "heavy", ["Template S8 AP2 Assault 1"]),
        ("kroot-mercenaries", "Kroot Hunting Rifle", "special", ['36" SX AP- Sniper 1']),
        ("orks", "Rokkit Launcha", "special", ['24" S8 AP3 Assault 1']),
        ("tau-empire", "Pulse Rifle", "basic", ['30" S5 AP5 Rapid Fire']),
    ],
)
def test_weapon_profiles(faction, name, heading, profiles):
    found = item(faction, name, heading).profiles

    assert [f"{p.range} S{p.strength} AP{p.ap} {', '.join(p.traits)}" for p in found] == profiles


def test_mercenary_fees_and_upkeep():
    assert {unit.name: (unit.cost, unit.upkeep) for unit in PACK.units.values() if unit.faction is None} == {
        "Blood Pact Trooper": (40, 20),
        "Bounty Hunter": (40, 25),
        "Dark Eldar Mandrake": (45, 25),
        "Demo Trooper": (40, 25),
        "Eldar Ranger": (65, 30),
        "Farsight Tau Merc": (50, 25),
        "Hunting Beast": (25, 10),
        "Kroot Merc": (40, 15),
        "Light Walker": (125, 40),
        "Loxatl": (100, 50),
        "Mad Dok": (25, 15),
        "Grot Orderly": (5, 5),
        "Ogryn Bodyguard": (50, 25),
        "Ork Wyrdboy": (30, 15),
        "Priest": (30, 10),
        "Psyker": (30, 15),
        "Scribe": (20, 15),
        "Space Marine": (70, 40),
        "Vespid Stingwing": (70, 35),
    }


@pytest.mark.parametrize(
    ("name", "only", "never"),
    [
        ("Bounty Hunter", set(), set()),
        ("Eldar Ranger", {"eldar", "imperial-guard", "tau-empire"}, set()),
        ("Scribe", {"adeptus-mechanicus", "imperial-guard", "inquisition"}, set()),
        ("Ogryn Bodyguard", set(), {"dark-eldar", "eldar"}),
        ("Space Marine", set(), {"eldar", "tau-empire"}),
    ],
)
def test_whom_a_mercenary_works_for(name, only, never):
    found = unit(GENERAL, name)

    assert (set(found.hired_by), set(found.refuses)) == (only, never)


def test_guard_variant_surcharges():
    (variants,) = PACK.factions["imperial-guard"].options

    assert {
        option.name: sum(effect.cost for effect in option.effects if isinstance(effect, effects.Surcharge))
        for option in variants.options
    } == {
        "Armoured Company": 0,
        "Cityfighters": 5,
        "Close Order Drill": 5,
        "Cyber-Enhancement": 10,
        "Die Hards": 5,
        "Gland Warriors": 10,
        "Hardened Fighters": 5,
        "Heavy Infantry": 10,
        "Jungle Fighters": 5,
        "Scouts": 10,
        "Xenos Fighters": 5,
    }


@pytest.mark.parametrize(
    ("faction", "name", "maximums"),
    [
        ("adeptus-mechanicus", "Explorator", "4 6 6 4 4 3 6 3 10"),
        ("harlequin-troupe", "Trouper", "5 7 7 4 4 3 7 3 10"),
        ("kroot-mercenaries", "Shaper", "5 7 6 5 4 3 6 3 9"),
        ("orks", "Nob", "4 7 5 5 5 3 5 3 9"),
        ("tau-empire", "Pathfinder", "4 5 6 4 4 3 5 3 10"),
        (GENERAL, "Ogryn Bodyguard", "6 7 6 6 5 3 6 4 9"),
        (GENERAL, "Vespid Stingwing", "4 6 6 4 5 3 8 3 9"),
    ],
)
def test_racial_maximums(faction, name, maximums):
    """Ruling W32 says which row each unit uses."""
    assert stat_line(PACK.tables.maximums[unit(faction, name).maximums]) == maximums


def test_scenarios_in_d6_order_with_their_objectives_and_defenders():
    assert [(s.name, bool(s.objective), s.smaller_defends) for s in PACK.scenarios.values()] == [
        ("Search And Destroy", False, False),
        ("Night Fighting", False, False),
        ("Take And Hold", True, False),
        ("Urban Assault", True, False),
        ("Point Defense", False, True),
        ("Breakthrough", False, True),
    ]


@pytest.mark.parametrize(
    ("faction", "typed", "printed"),
    [
        ("adeptus-mechanicus", "Lightning Claw", "Lighting Claw"),
        ("inquisition", "Lightning Claw", "Lighting Claw"),
        ("adeptus-mechanicus", "Electroos", "Electoos"),
        ("genestealer-cult", "Hierarch", "Heirarch"),
        ("imperial-guard", "Guardsman", "Guardsmen"),
        ("sisters-of-battle", "Retributer", "Retributor"),
    ],
)
def test_the_printed_name_is_kept_and_the_other_spelling_accepted(faction, typed, printed):
    entries = [entry for entry in (*PACK.units.values(), *PACK.items.values()) if entry.faction == faction]

    assert [entry.name for entry in named(typed, entries)] == [printed]


@pytest.mark.parametrize("faction", PACK.factions)
def test_no_name_means_two_units_in_one_squad(faction):
    units = [unit for unit in PACK.units.values() if unit.faction in (faction, None)]
    names = Counter(name for unit in units for name in {fold(known) for known in (unit.name, *unit.aliases)})

    assert [name for name, uses in names.items() if uses > 1] == []


def test_every_ruling_is_cited_beside_something():
    owners = [*PACK.factions.values(), *PACK.units.values()]
    indexes = (PACK.units, PACK.items, PACK.upgrades, PACK.skills, PACK.traits, PACK.scenarios, PACK.options)
    citing = [
        *PACK.ruleset.rules,
        *(entry for index in indexes for entry in index.values()),
        *(rule for owner in owners for rule in PACK.rules_of(owner)),
    ]

    assert {ruling for entry in citing for ruling in entry.rulings} == set(PACK.rulings)
