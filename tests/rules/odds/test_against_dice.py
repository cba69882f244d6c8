from collections import Counter
from math import sqrt
from random import Random

import pytest

from tests.rules.odds.duels import Duel, model
from tests.rules.odds.tabletop import Game

pytestmark = pytest.mark.slow

GAMES = 8000
TARGETS = {
    "bare": model("Comrade"),
    "swordsman": model("Junior Officer", "Sword", "Carapace Armour", "Refractor Field"),
    "duellist": model("Exarch", "Power Sword", skills=["Step Aside", "Jump Up"]),
    "ogryn": model("Ogryn Bodyguard"),
    "walker": model("Light Walker"),
    "nob": model("Nob", "Flak Armour", skills=["Resilient", "Tuff 'Un", "Jump Up"]),
    "ranger": model("Eldar Ranger"),
    "marine": model("Space Marine"),
}


def case(unit, weapons, target, *ticked, melee=False, distance=1, wounds=None, **extras):
    bought = [name for name in weapons if name not in ("Knife", "Claws and Jaws", "Eviscerator")]
    attacker = model(unit, *bought, **extras)
    name = "-".join([*weapons, target, *ticked])
    return pytest.param(attacker, melee, weapons, TARGETS[target], ticked, distance, wounds, id=name)


CASES = [
    case("Guardsmen", ["Lasgun"], "bare"),
    case("Guardsmen", ["Lasgun"], "ranger", "cover", distance=20),
    case("Ork Boy", ["Shoota"], "swordsman", "cover", "moved", distance=12),
    case("Sororita", ["Bolter"], "marine", "moved", distance=10),
    case("Veteran", ["Heavy Bolter"], "ogryn", distance=30),
    case("Veteran", ["Heavy Bolter"], "walker", wounds=2),
    case("Veteran", ["Meltagun"], "swordsman", distance=10),
    case("Veteran", ["Meltagun"], "walker"),
    case("Junior Officer", ["Plasma Gun"], "nob", "cover", mastercrafted=True),
    case("Veteran", ["Sniper Rifle"], "walker", "cover", distance=30),
    case("Exarch", ["Eldar Long Rifle"], "ogryn", distance=30),
    case("Veteran", ["Flamer"], "marine"),
    case("Inquisitor", ["Incinerator"], "swordsman"),
    case("Renegade", ["Combi-bolter"], "ranger", "cover", "moved"),
    case("Veteran", ["Bolt Pistol"], "nob", "cover", skills=["Point Blank", "Quick Shot", "Trick Shot"]),
    case("Warrior", ["Splinter Cannon"], "duellist", distance=15),
    case("Guardsmen", ["Knife"], "bare", melee=True),
    case("Guardsmen", ["Axe", "Knife"], "swordsman", melee=True),
    case("Guardsmen", ["Sword", "Knife"], "swordsman", "knocked-down", melee=True),
    case("Nob", ["Chainaxe", "Slugga"], "swordsman", "charging", melee=True, skills=["Madboy", "Furious Charge"]),
    case("Nob", ["Power Klaw", "Slugga"], "duellist", melee=True),
    case("Exarch", ["Power Sword", "Shuriken Pistol"], "swordsman", melee=True, skills=["Strike to Kill"]),
    case("Exarch", ["Power Sword", "Knife"], "duellist", melee=True, skills=["Mighty Blow"]),
    case("Genestealer", ["Claws and Jaws"], "ogryn", melee=True),
    case("Genestealer", ["Claws and Jaws"], "duellist", melee=True),
    case("Sybarite", ["Agonizer", "Knife"], "walker", melee=True),
    case("Inquisitor", ["Lighting Claw", "Inferno Pistol"], "nob", melee=True),
    case("Priest", ["Eviscerator"], "marine", melee=True),
    case("Ork Boy", ["Great Weapon"], "marine", "obstacle", melee=True),
]


@pytest.mark.parametrize(("attacker", "melee", "weapons", "target", "ticked", "distance", "wounds"), CASES)
def test_dice_fall_as_the_odds_say(attacker, melee, weapons, target, ticked, distance, wounds):
    name = " and ".join(f"Mastercrafted {w}" if any(g.upgrade for g in attacker.member.gear) else w for w in weapons)
    duel = Duel(attacker, "combat" if melee else "shooting", name, target, *ticked, distance=distance, wounds=wounds)
    game = Game(Random(name).random, attacker, melee, weapons, target, ticked, distance, wounds)

    seen = Counter(game.play() for _ in range(GAMES))

    # Four standard deviations. What cannot happen must never be seen.
    for outcome, chance in enumerate(duel.chances):
        assert abs(seen[outcome] - GAMES * chance) <= 4 * sqrt(GAMES * chance * (1 - chance)), (outcome, duel.working)
