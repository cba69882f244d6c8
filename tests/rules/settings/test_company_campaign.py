"""What each setting of the company campaign changes. The quiet dice roll 4s."""

from functools import partial

from rules.engine.aftermath.injuries import injury_table, shifted
from rules.engine.commands import Build, Buy, Hire, Promote, Repair, Sell, Transfer
from rules.engine.pack.tables import look_up
from tests.rules.builders import member
from tests.rules.settings import outcomes
from tests.rules.settings.outcomes import draft, fielded, price_or_refusal

changes = partial(outcomes.changes, "company-campaign")
CHAPTER = "Space Marines"
# They cost 10. Their prestige is 5: four wounds and the Champion's rule.
CORE = (member("Champion", name="Aldric"), member("Scout", name="Brand"), member("Scout", name="Cato"))
LIFT = member("Aerial Insertion")
FELL = {"out_of_action": 1}


def new(pack, *members):
    return draft(pack, CHAPTER, *CORE, *members)


def old(pack, *members, funds=100, **keys):
    return fielded(pack, CHAPTER, *CORE, *members, funds=funds, **keys)


def fight(play, result="loss", **keys):
    return play.fight(result, scenario="open-battle", **keys)


def income(play, result="loss", **keys):
    """A loss pays 4, and 10 each for the Champion, a player and half preserved: 34. A win pays 44."""
    before = play.funds
    return fight(play, result, **keys).funds - before


def wound(play, *faces):
    return fight(play, Brand=FELL, dice={"injury/m2": list(faces)})


# Companies


@changes("starting-funds", [], {14: ["over-budget"]})
def test_starting_funds(pack, expected):
    assert new(pack, LIFT).problems == expected


@changes("least-models", [], {4: ["squad-size"]})
def test_least_models(pack, expected):
    assert new(pack, LIFT).problems == expected


@changes("most-models", 5, {3: "squad-size"})
def test_most_models(pack, expected):
    assert price_or_refusal(old(pack), Hire("scout")) == expected


@changes(
    "founding-transport", [["squad-size"], ["missing-choice"]], {"own-crew": [[], ["missing-choice"]], "none": [[], []]}
)
def test_founding_transport(pack, expected):
    assert [new(pack, member("Rhino")).problems, new(pack).problems] == expected


@changes("sergeant-limit", ["unit-limit", "unit-limit"], {"started": ["unit-limit", 15]})
def test_sergeant_limit(pack, expected):
    """The Sergeant would be the tenth model, or the eleventh."""
    assert [price_or_refusal(old(pack, *[member("Scout")] * n), Hire("sergeant")) for n in (6, 7)] == expected


@changes("champion-prestige", "unit-limit", {8: 0})
def test_champion_prestige(pack, expected):
    """A Sergeant's two wounds and 101 EXP bring the prestige to 8."""
    assert price_or_refusal(old(pack, member("Sergeant")), Promote("m4", "successor-champion")) == expected


@changes("most-champions", 0, {1: "role-limit"})
def test_most_champions(pack, expected):
    play = old(pack, member("Sergeant"), *[member("Scout")] * 12)
    assert price_or_refusal(play, Promote("m4", "successor-champion")) == expected


# Wargear


@changes("free-weapon", [0, 1], {"chainsword": [1, 1]})
def test_free_weapon(pack, expected):
    play = old(pack)
    assert [play[name].fixed.count(pack.items["chainsword"]) for name in ("Brand", "Aldric")] == expected


@changes("carrying-limit", "item-limit", {"any": 10})
def test_carrying_limit(pack, expected):
    assert price_or_refusal(old(pack, member("Scout", "Bolter")), Buy("flamer", "m4")) == expected


@changes("bound-gear", "not-allowed", {"loose": 0})
def test_bound_gear(pack, expected):
    assert price_or_refusal(old(pack, member("Scout", "Bolter")), Transfer("bolter", "m4", "m2")) == expected


@changes("resale", 0, {50: 7}, given=[("bound-gear", "loose")])
def test_resale(pack, expected):
    assert -old(pack, member("Scout", "Heavy Flamer")).cost_of(Sell("heavy-flamer", "m4")) == expected


# Experience and injuries


@changes("advance-bonus", [], {"lasting": ["skill"]})
def test_advance_bonus(pack, expected):
    play = old(pack, member("Tactical Marine", xp=40))
    assert fight(play, dice={"advance/m4/41": [5, 5]}).waiting == expected


@changes("champion-pairs", ((), ["stat"]), {"rolled": (("T",), [])})
def test_champion_pairs(pack, expected):
    """An 8 is S or T, and a 4 the second of them."""
    play = fight(fielded(pack, CHAPTER, member("Champion", name="Aldric", xp=70)))
    assert (play.member("Aldric").raised, play.waiting) == expected


@changes("lost-legs", ("loss-of-arm",), {"split": ("loss-of-leg",)})
def test_lost_legs(pack, expected):
    assert wound(old(pack), 1, 6).member("Brand").injuries == expected


@changes("apothecary-shift", (("loss-of-eye",), 0), {"results": (("loss-of-arm",), 0)})
def test_apothecary_shift(pack, expected):
    """Down from 21 is 20, which is the same row and so no move, or else 16."""
    play = wound(old(pack, assets=["Apothecary"]), 2, 1)
    brand = play.answer("shift", "-1" if "-1" in play.options("shift") else "0").member("Brand")
    assert (brand.injuries, brand.misses) == expected


@changes("apothecary-shift", [17, 15, 20], {"results": [21, 15, 16]})
def test_apothecary_shift_moves_along_the_results_and_stops_at_their_ends(pack, expected):
    brand = old(pack)["Brand"]

    assert [shifted(brand, *move) for move in ((16, 1), (16, -1), (21, -1))] == expected
    rows = injury_table(brand).rows
    assert [look_up(rows, shifted(brand, *move)) for move in ((11, -1), (66, 1))] == [rows[0], rows[-1]]
    assert (shifted(brand, 12, -1), shifted(brand, 65, 1)) == (11, 66)


@changes(
    "fatal-wounds",
    ["dead", "dead", "dead", "dead"],
    {"in-a-row": ["dead", "active", "dead", "active"], "after-arm": ["dead", "dead", "active", "active"]},
)
def test_fatal_wounds(pack, expected):
    """An arm or an eye, and then an eye: in the next battle, or in the one after."""
    fates = []
    for first in ((1, 6), (2, 1)):
        for rests in (False, True):
            play = wound(old(pack), *first)
            wound(fight(play) if rests else play, 2, 1)
            assert not play.problems
            fates.append(play.member("Brand").status)
    assert fates == expected


@changes("internal-damage", ("internal-damage",), {"random": ("loss-of-leg",)})
def test_internal_damage(pack, expected):
    assert wound(old(pack), 3, 3).member("Brand").injuries == expected


# Requisition


@changes("income-percent", 34, {150: 51, 110: 37})
def test_income_percent(pack, expected):
    assert income(old(pack)) == expected


@changes("criterion-dice", 34, {"flat": 4 + 3 * 6})
def test_criterion_dice(pack, expected):
    assert income(old(pack)) == expected


@changes("gap-step", 44 + 4 * 4, {10: 44 + 2 * 4, 0: 44})
def test_gap_step(pack, expected):
    assert income(old(pack), "win", gap=20) == expected


@changes("gap-most", 44 + 4 * 4, {3: 44 + 3 * 4})
def test_gap_most(pack, expected):
    assert income(old(pack), "win", gap=20) == expected


@changes("upkeep-basis", 34 - 3, {"treasury": 34 - 13, "cost": 34 - 5})
def test_upkeep_basis(pack, expected):
    """Eleven models lose 10%: of 34, of 134, or of the 50 that ten Scouts cost."""
    assert income(old(pack, *[member("Scout")] * 8)) == expected


@changes("upkeep-basis", 34 - 3, {"cost": 0})
def test_upkeep_never_makes_a_debt(pack, expected):
    """With eight Multi-Meltas the company costs 370, and 10% of that is more than it has."""
    assert income(old(pack, *[member("Scout", "Multi-Melta")] * 8, funds=0)) == expected


# Base and vehicles


@changes("repair-rolls", 2, {"always": 1})
def test_repair_rolls(pack, expected):
    assert fight(old(pack, member("Rhino", name="Tin", wounds_lost=2))).member("Tin").wounds_lost == expected


@changes("repair-price", "not-allowed", {6: 6})
def test_repair_price(pack, expected):
    assert price_or_refusal(old(pack, member("Rhino", wounds_lost=2)), Repair("m4")) == expected


@changes("rebuild-percent", 15, {100: 30, 0: 0})
def test_rebuild_percent(pack, expected):
    assert old(pack, ruins=["Apothecary"]).cost_of(Build("apothecary")) == expected


@changes("rebuild-rounding", 17, {"down": 16})
def test_rebuild_rounding(pack, expected):
    assert old(pack, ruins=["Manufactorum"]).cost_of(Build("manufactorum")) == expected


@changes("most-buildings", "item-limit", {2: 30})
def test_most_buildings(pack, expected):
    assert price_or_refusal(old(pack, assets=["Apothecary"]), Build("apothecary")) == expected
