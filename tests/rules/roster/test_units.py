"""Every faction's units, as the book prints them."""

import pytest

from tests.rules.builders import CORE, PACK, veteran_with

# Cost; starting XP; M WS BS S T W I A Ld; armour save; skill lists, as Combat, sHooting, Academic, Strength, sPeed and
# Racial. A dash is none.
PRINTED = """
Adeptus Mechanicus
  Explorator              80  20  4 4 4 3 4 1 4 1 8   -  CHASR
  Skitarii                50   0  4 3 3 3 4 1 3 1 7   4  -
  Praetorian             150   -  5 3 3 4 5 2 2 1 10  3  -
  Errant                  35   0  4 2 2 3 4 1 3 1 7   -  CHASR
  Servitor                65   8  4 3 3 3 3 1 3 1 8   4  CHSR
  Luminen                 85   8  4 4 3 3 4 1 4 1 8   4  CSPR
Chaos Renegades
  Arch-Heretic            75  20  4 4 4 3 3 1 4 1 8   -  CHASPR
  Renegade                30   0  4 3 3 3 3 1 3 1 6   5  -
  Heavy Renegade          30   4  4 3 3 3 3 1 3 1 6   -  CHSR
  Big Mutant             135  14  5 4 2 6 4 3 3 2 7   5  CSR
  Heretic                 20   0  4 2 2 3 3 1 3 1 6   -  CHSR
  Mutant                  50   8  4 4 3 3 3 1 3 1 7   -  CHSR
  Chaos Hound             50   -  6 4 0 4 4 1 4 2 8   -  -
Dark Eldar
  Sybarite                80  20  5 4 4 3 3 1 4 1 8   -  CHASPR
  Warrior                 60   2  5 4 4 3 3 1 4 1 7   5  -
  Executor                60   8  5 4 4 3 3 1 4 1 7   -  CHPR
  Warp Beast              80   -  6 4 0 4 3 1 5 2 3   -  -
  Acolyte                 45   4  5 3 3 3 3 1 4 1 7   -  CHPR
  Scourge                115  11  5 4 4 3 3 1 4 1 8   5  CHPR
  Wych                    80  11  6 4 4 3 3 1 4 1 8   -  CHSPR
Eldar
  Exarch                  75  20  5 4 4 3 3 1 4 1 9   -  CHAPR
  Guardian                45   0  5 3 3 3 3 1 4 1 7   5  -
  Weapon Platform         50   -  5 - - - 5 3 - - -   -  -
  Aspect Warrior          60   8  5 4 4 3 3 1 4 1 8   -  CHPR
  Youngblood              25   0  5 2 2 3 3 1 4 1 7   -  CHPR
  Aspect Aspirant         60   8  5 3 3 3 3 1 4 1 8   -  CHPR
Genestealer Cult
  Heirarch                65  20  4 3 3 3 3 1 3 1 8   -  CHASPR
  Initiate                15   0  4 2 2 3 3 1 3 1 6   6  -
  Heavy Comrade           30   4  4 3 3 3 3 1 3 1 6   -  CHSR
  Hybrid                  25   0  4 3 2 3 3 1 3 1 6   -  CHSPR
  Genestealer            140   -  6 6 0 4 4 1 6 2 10  5  -
  Comrade                 30   4  4 3 3 3 3 1 3 1 6   -  CHSR
Harlequin Troupe
  Troupe Master          130  36  5 5 4 3 3 1 5 1 9   -  CHAPR
  Trouper                110   8  5 4 4 3 3 1 5 1 8   -  -
  Death Jester           120  20  5 4 4 3 3 1 5 1 8   -  CHPR
  Shadowseer             150  20  5 4 4 3 3 1 5 1 8   -  CHAPR
  Harlequin              120  14  5 4 4 3 3 1 5 1 8   -  CHPR
Imperial Guard
  Junior Officer          65  20  4 4 4 3 3 1 4 1 8   -  CHASPR
  Guardsmen               35   0  4 3 3 3 3 1 3 1 7   5  -
  Heavy Guardsman         35   4  4 3 3 3 3 1 3 1 7   -  CHSR
  Conscript               15   0  4 2 2 3 3 1 3 1 6   -  CHSR
  Veteran                 45   8  4 3 4 3 3 1 3 1 8   -  CHSR
  Commissar               65  11  4 4 4 3 3 1 4 1 8   -  CHASR
Inquisition
  Inquisitor              75  20  4 4 4 3 3 1 4 1 8   -  CHASPR
  Stormtrooper            50   0  4 3 4 3 3 1 3 1 7   4  -
  Inquisitorial Servitor  65   8  4 3 3 3 3 1 3 1 8   4  CHSR
  Acolyte                 25   0  4 2 2 3 3 1 3 1 7   -  CHASPR
  Tactical Stormtrooper   60   8  4 3 4 3 3 1 3 1 7   4  CHSPR
  Assassin               100  14  5 4 4 3 3 1 4 1 8   -  CHSPR
Kroot Mercenaries
  Shaper                  85  20  5 4 4 4 3 1 4 1 8   -  CHASPR
  Carnivore               50   0  5 4 3 4 3 1 3 1 7   6  -
  Krootox                125   -  5 4 0 6 5 3 3 2 5   -  -
  Vulture                 95  11  4 4 3 4 3 1 3 1 7   6  CSPR
  Juvenile                30   0  5 3 2 4 3 1 3 1 6   -  CSPR
  Hunter                  60   8  5 4 3 4 3 1 3 1 7   -  CSPR
  Kroot Hound             50   -  6 4 0 4 3 1 5 2 5   -  -
Orks
  Nob                     55  20  4 4 2 4 4 1 3 1 8   -  CASR
  Ork Boy                 30   0  4 4 2 3 4 1 2 1 7   6  -
  Gretchin                15   -  4 2 2 2 2 1 2 1 5   -  -
  Loota                   35   8  4 4 2 3 4 1 2 1 7   -  CSR
  Short Toof              25   0  4 3 2 3 4 1 2 1 6   -  CSR
  Skarboy                 40   8  4 4 2 4 4 1 2 1 7   -  CSR
  Mekboy                  50   8  4 4 2 4 4 1 2 1 7   -  CASR
Sisters of Battle
  Sister Superior        100  20  4 4 4 3 3 1 4 1 9   3  CHASR
  Sororita                70   2  4 3 4 3 3 1 3 1 8   3  -
  Retributor              80   8  4 3 4 3 3 1 3 1 8   3  CHSR
  Novice                  60   4  4 2 3 3 3 1 3 1 7   3  CHSR
  Seraphim                90   8  4 3 4 3 3 1 3 1 8   3  CHSR
  Dominion                80   8  4 3 4 3 3 1 3 1 8   3  CHSR
Tau Empire
  Shas'ui                 55  20  4 3 4 3 3 1 3 1 8   -  HAPR
  Fire Warrior            35   0  4 2 3 3 3 1 2 1 7   4  -
  Battlesuit             135   8  4 2 3 4 4 1 2 2 7   3  HSR
  Shas'saal               25   0  4 2 2 3 3 1 2 1 6   4  HAPR
  Pathfinder              55   8  4 2 3 3 3 1 2 1 7   4  HPR
  Drone                   40   -  6 2 2 3 3 1 4 1 5   4  -
"""
SKILL_LISTS = {"C": "combat", "H": "shooting", "A": "academic", "S": "strength", "P": "speed", "R": "racial"}


def printed_units():
    for line in PRINTED.strip().splitlines():
        if line in CORE:
            faction = line
            continue
        unit, *figures, skills = line.strip().rsplit(maxsplit=13)
        numbers = [None if figure == "-" else int(figure) for figure in figures]
        yield pytest.param(faction, unit, numbers, {SKILL_LISTS[key] for key in skills.strip("-")}, id=unit)


@pytest.mark.parametrize(("faction", "unit", "numbers", "skills"), list(printed_units()))
def test_a_unit_is_as_printed(faction, unit, numbers, skills):
    draft = veteran_with(faction, unit)
    fighter = draft.last
    xp = fighter.member.xp if fighter.gains_xp else None

    assert [draft.last_cost, xp, *fighter.unit.profile.values(), fighter.armour_save] == numbers
    assert fighter.skill_lists == skills


def test_no_unit_is_left_out_of_the_table():
    assert len(list(printed_units())) == sum(unit.faction is not None for unit in PACK.units.values())


@pytest.mark.parametrize("item", ["Sword", "Knife", "Laspistol", "Flak Jacket", "Frag"])
@pytest.mark.parametrize(
    ("faction", "beast"),
    [
        ("Chaos Renegades", "Chaos Hound"),
        ("Dark Eldar", "Warp Beast"),
        ("Genestealer Cult", "Genestealer"),
        ("Kroot Mercenaries", "Kroot Hound"),
    ],
)
def test_beasts_take_no_equipment(faction, beast, item):
    assert "not-allowed" in veteran_with(faction, beast, item).codes


@pytest.mark.parametrize(
    ("item", "codes"),
    [
        ("Lasgun", ["not-allowed"]),
        ("Laspistol", ["not-allowed"]),
        ("Plasma Gun", ["not-allowed"]),
        ("Chainsword", []),
        ("Frag", []),
        ("Lucky Charm", []),
    ],
)
@pytest.mark.parametrize("faction", ["Dark Eldar", "Eldar", "Harlequin Troupe"])
def test_disdain_bars_the_general_armourys_guns(faction, item, codes):
    """F10."""
    assert veteran_with(faction, CORE[faction][0], item).codes == codes
