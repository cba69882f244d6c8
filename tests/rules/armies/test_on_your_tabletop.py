import pytest

from tests.rules.armies.lists import check, codes, detachment, unit, without

SQUADRON = unit("Russes", "Spearhead Squadron", "Tank", models=2)
SUPERHEAVIES = unit("Baneblades", "Spearhead Squadron", "Superheavy", models=2)
ELITE = unit("Veterans", "Elite")
STEALTH = "Sterner Stuff: Stealth"


def spearhead(*units):
    return detachment("spearhead", *units)


def warlord(*traits, armour=(12, 12, 10)):
    values = armour and dict(zip(("front", "side", "rear"), armour, strict=True))
    return unit("Ancient", "Elites", "Iron Warlord", *traits, armour=values)


@pytest.mark.parametrize(
    ("units", "expected"),
    [
        ([SQUADRON, ELITE], []),
        ([SQUADRON, unit("Bikes", "Fast")], []),
        ([SQUADRON, unit("Guns", "Heavy")], []),
        ([SQUADRON], ["missing-choice"]),
        ([ELITE], ["missing-choice"]),
        ([SQUADRON, unit("Captain", "HQ"), unit("Squad", "Troop")], ["missing-choice"]),
        ([SQUADRON, ELITE, ELITE], []),
        ([SQUADRON, ELITE, ELITE, ELITE], ["slot-limit"]),
        ([SQUADRON, ELITE, ELITE, *[unit("Guns", "Heavy")] * 2], ["slot-limit"]),
        ([SQUADRON, ELITE, *[unit("Captain", "HQ")] * 2], ["slot-limit"]),
        ([SQUADRON, ELITE, *[unit("Squad", "Troops")] * 2], ["slot-limit"]),
        ([*[SQUADRON] * 5, ELITE], []),
        ([*[SQUADRON] * 6, ELITE], ["slot-limit"]),
        ([*[SQUADRON] * 5, ELITE, SUPERHEAVIES], []),
        ([SQUADRON, ELITE, SUPERHEAVIES, unit("Titan", "Lord of War")], ["slot-limit"]),
        ([SQUADRON, ELITE, unit("Bunker", "Fortification")], ["no-place"]),
    ],
)
def test_the_spearhead_chart(units, expected):
    assert codes(spearhead(*units)) == expected


def test_a_full_spearhead_has_twelve_choices():
    others = [unit(slot, slot) for slot in ("HQ", "Troop", "Elite", "Fast", "Heavy", "Heavy", "Lord of War")]

    (checked,) = check(spearhead(*others, *[SQUADRON] * 5)).detachments

    assert sum(filled.count for filled in checked.places) == sum(filled.place.most for filled in checked.places) == 12


@pytest.mark.parametrize(
    ("traits", "models", "expected"),
    [
        (["Vehicle"], 2, []),
        (["Vehicle"], 1, ["not-allowed"]),
        (["Infantry"], 5, ["not-allowed"]),
        (["Formation", "Walker"], 1, []),
        (["Formation"], 20, ["not-allowed"]),
        (["Spearhead Formation"], 1, []),
    ],
)
def test_what_counts_as_a_squadron(traits, models, expected):
    assert codes(spearhead(ELITE, unit("Candidate", "Squadron", *traits, models=models))) == expected


def test_a_squadron_counts_whatever_its_slot_but_fills_one_place():
    tanks = unit("Tanks", "Heavy Support", "Tank", models=3)

    assert codes(spearhead(tanks, tanks)) == []
    (problem,) = check(spearhead(tanks)).problems
    assert problem.message.endswith("A unit fills only one place.")


@pytest.mark.parametrize(("faction", "expected"), [("", []), ("astra militarum", []), ("Orks", ["one-faction"])])
def test_a_spearhead_has_one_faction(faction, expected):
    assert codes(spearhead(SQUADRON, ELITE | {"faction": faction}), faction="Astra Militarum") == expected


@pytest.mark.parametrize(("kind", "expected"), [("Walker", []), ("Tank", []), ("Skimmer", ["not-allowed"])])
def test_an_iron_warlord_is_a_walker_or_tank(kind, expected):
    assert codes(spearhead(SQUADRON, warlord(kind))) == expected


def test_an_iron_warlord_is_the_only_warlord_and_leads_a_spearhead():
    skimmers = [unit("Speeder", "", "Skimmer")] * 2

    assert codes(spearhead(SQUADRON, warlord("Tank"), unit("Captain", "HQ", "Warlord"))) == ["unit-limit"]
    assert codes(detachment("Swift Strike Cavalry", *skimmers, warlord("Tank", "Skimmer"))) == ["not-allowed"]


@pytest.mark.parametrize(
    ("armour", "cost"),
    [
        ((12, 12, 10), 15),
        ((13, 13, 11), 20),
        ((13, 12, 10), 15),
        ((13, 13, 10), 20),
        ((14, 14, 10), 20),
        ((14, 14, 11), 30),
    ],
    ids=lambda value: str(sum(value)) if isinstance(value, tuple) else None,
)
def test_sterner_stuff_is_priced_by_the_armour_total(armour, cost):
    verdict = check(spearhead(SQUADRON, warlord("Tank", STEALTH, armour=armour)))

    assert [line.amount for line in verdict.detachments[0].prices[1].lines] == [100, cost]
    assert (verdict.legal, verdict.points) == (True, 200 + cost)


@pytest.mark.parametrize(
    ("buyer", "expected"),
    [
        (warlord("Tank", "Sterner Stuff: It Will Not Die"), []),
        (warlord("Tank", "Sterner Stuff"), ["missing-choice"]),
        (warlord("Tank", STEALTH, "Sterner Stuff: It Will Not Die"), ["item-limit"]),
        (warlord("Tank", STEALTH, armour=None), ["missing-choice"]),
        (warlord() | {"traits": ["Tank", STEALTH]}, ["not-allowed"]),
        (warlord("Tank", "Overload"), ["not-allowed"]),
        (unit("Ancient", "Elites", "Walker", "Overload"), ["not-allowed"]),
    ],
)
def test_who_may_buy_the_warlords_upgrades(buyer, expected):
    assert codes(spearhead(SQUADRON, buyer)) == expected


def test_overload_costs_five_and_counts_towards_the_limit():
    units = spearhead(SQUADRON, warlord("Walker", "Overload", STEALTH))

    assert codes(units, limit=220) == []
    (problem,) = check(units, limit=219).problems
    assert problem.message == "The limit is 219 points, and this list costs 220: 1 over."


@pytest.mark.parametrize(("number", "expected"), [(2, ["missing-choice"]), (3, []), (5, []), (6, ["slot-limit"])])
def test_swift_strike_cavalry_is_three_to_five(number, expected):
    assert codes(detachment("swift-strike-cavalry", *[unit("Speeder", "Fast", "Skimmer")] * number)) == expected


@pytest.mark.parametrize(
    ("sizes", "expected"), [([2], ["missing-choice"]), ([3], []), ([3, 2], []), ([3, 3, 3], ["slot-limit"])]
)
def test_swift_strike_cavalry_counts_each_skimmer_of_a_squadron(sizes, expected):
    speeders = (unit("Speeders", "Fast", "Skimmer", models=size) for size in sizes)

    assert codes(detachment("swift-strike-cavalry", *speeders)) == expected


def test_infantry_bring_swift_strike_cavalry_only_their_transport():
    guardians = unit("Guardians", "Troops", "Infantry", models=10)
    serpent, vypers = unit("Serpent", "", "Skimmer", bought_for="Guardians"), unit("Vypers", "", "Skimmer", models=6)
    (problem,) = check(detachment("swift-strike-cavalry", guardians, serpent, vypers)).problems

    assert problem.message.endswith("holds 7 models of that kind. Over: Vypers.")


@pytest.mark.parametrize(
    ("units", "expected"),
    [
        ([unit("Valkyrie", "", "Flyer with skimmer mode")], []),
        ([unit("Jet", "", "Flyer")], ["no-place"]),
        ([unit("Guardians", "Troops", "Infantry")], ["no-place"]),
        ([unit("Guardians", "Troops", "Infantry"), unit("Serpent", "", "Skimmer", bought_for="Guardians")], []),
        ([unit("Marines", "Troops", "Infantry"), unit("Rhino", "", "Tank", bought_for="Marines")], ["no-place"]),
    ],
)
def test_who_rides_with_swift_strike_cavalry(units, expected):
    assert codes(detachment("swift-strike-cavalry", *[unit("Vyper", "", "Skimmer")] * 4, *units)) == expected


def test_greater_destiny_is_a_free_trait_while_its_rule_is_in_force():
    units = spearhead(SQUADRON, unit("Hero", "Elites", "Greater Destiny"))

    assert (check(units).legal, check(units).points) == (True, 200)
    (problem,) = check(units, in_force=without("on-your-tabletop/greater-destiny")).problems
    assert (problem.code, problem.member, problem.article) == (
        "not-in-force",
        "Hero",
        "on-your-tabletop/greater-destiny",
    )


def test_a_chart_or_upgrade_that_is_not_in_force_is_refused():
    units = spearhead(SQUADRON, warlord("Tank", STEALTH))

    for article in ("spearhead-detachment", "sterner-stuff", "iron-warlord"):
        assert codes(units, in_force=without(f"on-your-tabletop/{article}")) == ["not-in-force"]
