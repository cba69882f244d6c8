from fractions import Fraction
from urllib.parse import urlencode

from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.league.club import GUARD
from tests.league.fixtures.games import game_of


def test_the_odds_of_a_picked_attack(api, club, ann, bob):
    address = f"fixtures/{game_of(club, ann, bob).pk}/odds/"
    riflemen = next(one for one in api.read(address)["attackers"] if one["key"] == f"{bob.pk}-m2")
    picks = {"attacker": riflemen["key"], "weapon": "shooting:Lasgun", "target": f"{ann.pk}-m2", "distance": 20}

    attack = api.read(f"{address}?{urlencode(picks)}&ticked=cover")["attack"]

    assert picks["weapon"] in [weapon["key"] for weapon in riflemen["weapons"]]
    assert picks["target"] in [target["key"] for target in riflemen["targets"]]
    assert "1 die: hits on 6, wounds on 4+, armour saves on 5+." in attack["working"]
    assert attack["outcomes"][0] == {"outcome": "Miss", "chance": 5 / 6, "exact": "5/6"}
    assert sum(Fraction(outcome["exact"]) for outcome in attack["outcomes"]) == 1
    assert api.read(f"{address}?{urlencode(picks)}&ticked=moved")["attack"]["outcomes"] == []


def test_a_pick_that_does_not_fit_is_refused_by_name(api, club, ann, bob):
    address = f"fixtures/{game_of(club, ann, bob).pk}/odds/"
    picks = {"attacker": "x", "weapon": "shooting:Lascannon", "target": f"{ann.pk}-m2", "distance": 13, "lost": 5}

    for name, pick in (picks | {"ticked": "covr"}).items():
        refusal = api.get(f"{address}?{urlencode({'attacker': f'{ann.pk}-m1', name: pick})}")
        assert (refusal.status_code, refusal.json()["detail"].partition(":")[0]) == (400, name)


def test_a_side_with_no_squad_leaves_nobody_to_attack(api, club, ann, places):
    assert api.read(f"fixtures/{game_of(club, ann, *places('Zed')).pk}/odds/") == {"attackers": [], "attack": None}


def test_queries_do_not_grow_with_the_sides_or_their_members(api, club, ann, bob):
    larger = [club.join(name, GUARD + b"  - {unit: Guardsmen}\n" * 4) for name in ("cat", "dan", "eve")]
    counts, attackers = [], []

    for game in (game_of(club, ann, bob), game_of(club, *larger)):
        with CaptureQueriesContext(connection) as queries:
            attackers.append(len(api.read(f"fixtures/{game.pk}/odds/")["attackers"]))
        counts.append(len(queries))

    assert 0 < attackers[0] < attackers[1]
    assert counts[0] == counts[1]
