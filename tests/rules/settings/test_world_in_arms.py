"""What each setting of World in Arms changes. The quiet dice roll 4s."""

from functools import partial

from rules.engine.commands import Buy, DisposeOfCaptive, Resize, Sell
from tests.rules.builders import CORE, member
from tests.rules.play import GUARD
from tests.rules.settings import outcomes
from tests.rules.settings.outcomes import draft, fielded, price_or_refusal

changes = partial(outcomes.changes, "world-in-arms")
KROOT = "Kroot Mercenaries"


def core(faction):
    """In the Guard these cost 65 + 2 x 35 = 135, and are rated 175 with the Leader's 20 XP."""
    leader, troops = CORE[faction]
    return member(leader, name="Leader"), member(troops, name="Troops", count=2)


def new(pack, *members, faction=GUARD, **keys):
    return draft(pack, faction, *core(faction), *members, **keys)


def old(pack, *members, faction=GUARD, funds=100, **keys):
    return fielded(pack, faction, *core(faction), *members, funds=funds, **keys)


def xp_for_gap(pack, gap):
    return old(pack).fight(gap=gap).member("Leader").xp - 20


# Squads


@changes("starting-funds", [], {134: ["over-budget"]})
def test_starting_funds(pack, expected):
    assert new(pack).problems == expected


@changes("least-models", [], {4: ["squad-size"]})
def test_least_models(pack, expected):
    assert new(pack).problems == expected


@changes("most-models", [], {6: ["squad-size"]})
def test_most_models(pack, expected):
    assert new(pack, member("Guardsmen", count=4)).problems == expected


@changes("least-troops", 5, {3: "role-limit"})
def test_least_troops(pack, expected):
    assert price_or_refusal(old(pack), Buy("general-sword", "m1")) == expected


@changes("minimums", "role-limit", {"founding": 5})
def test_minimums(pack, expected):
    lone_leader = fielded(pack, GUARD, core(GUARD)[0], funds=100)
    assert price_or_refusal(lone_leader, Buy("general-sword", "m1")) == expected


@changes("most-heavies", [], {1: ["role-limit"]})
def test_most_heavies(pack, expected):
    assert new(pack, *[member("Heavy Guardsman")] * 2).problems == expected


@changes("most-elites", ["role-limit"], {3: []})
def test_most_elites(pack, expected):
    assert old(pack, member("Veteran"), member("Veteran"), member("Commissar")).problems == expected


@changes("most-recruits", [], {0: ["role-limit"]})
def test_most_recruits(pack, expected):
    assert new(pack, member("Conscript")).problems == expected


@changes("group-size", "unit-limit", {6: 4 * 35})
def test_group_size(pack, expected):
    assert price_or_refusal(old(pack, funds=500), Resize("m2", 4)) == expected


@changes("restricted-units", ["not-yet"], {"from-the-start": []})
def test_restricted_units(pack, expected):
    assert new(pack, member("Commissar")).problems == expected


@changes("pair-limit", [[], []], {"models": [[], ["unit-limit"]]})
def test_pair_limit(pack, expected):
    assert [new(pack, *[member("Kroot Hound")] * n, faction=KROOT).problems for n in (2, 3)] == expected


@changes("pair-price", 700 - 185 - 100, {"pair": 700 - 185 - 50})
def test_pair_price(pack, expected):
    assert new(pack, *[member("Kroot Hound")] * 2, faction=KROOT).funds == expected


# Equipment


@changes("rare-items", (50, "not-yet"), {"always-found": ("not-yet", "not-yet"), "never-found": (50, 50)})
def test_rare_items(pack, expected):
    buy = Buy("general-refractor-field", "m1")
    assert (price_or_refusal(new(pack), buy), price_or_refusal(old(pack), buy)) == expected


@changes("resale", 7, {100: 15, 0: 0})
def test_resale(pack, expected):
    assert -old(pack, stash=["Lasgun"]).cost_of(Sell("general-lasgun")) == expected


@changes("free-knife", [[], [], []], {"one-hand": [["hands"], [], []]})
def test_free_knife(pack, expected):
    loads = [("Sword", "Laspistol"), ("Lasgun",), ("Great Weapon",)]
    assert [new(pack, member("Veteran", *load)).problems for load in loads] == expected


@changes("special-rifles", ["hands"], {"basic": []})
def test_special_rifles(pack, expected):
    assert new(pack, member("Veteran", "Hellgun", "Sword")).problems == expected


@changes("grenadiers", "not-allowed", {"troops": 2 * 5})
def test_grenadiers(pack, expected):
    assert price_or_refusal(old(pack), Buy("general-frag", "m2")) == expected


@changes("grenade-supply", [], {"for-good": ["general-frag"]})
def test_grenade_supply(pack, expected):
    assert old(pack).do(Buy("general-frag", "m1")).fight().gear("Leader") == expected


@changes("mastercrafted", 15, {"surcharge": 20})
def test_mastercrafted(pack, expected):
    assert old(pack).cost_of(Buy("general-sword", "m1", "mastercrafted")) == expected


@changes("wargear-copies", [["item-limit"], ["item-limit"] * 2], {2: [[], ["item-limit"]]})
def test_wargear_copies(pack, expected):
    pairs = [member("Conscript", item, item) for item in ("Medipack", "Carapace Armour")]
    assert [new(pack, pair).problems for pair in pairs] == expected


@changes("weapons-expert", [], {"closed": ["not-allowed"]})
def test_weapons_expert(pack, expected):
    expert = member("Errant", "general-power-axe", xp=14, advances=["Weapons Expert"], leader=False)
    assert old(pack, expert, faction="Adeptus Mechanicus").problems == expected


# Rating


@changes("xp-value", 135 + 40, {5: 135 + 100})
def test_xp_value(pack, expected):
    assert old(pack).rating == expected


@changes("rated-xp", 135 + 2 * (21 + 2 * 1), {"earned": 135 + 2 * (1 + 2 * 1)})
def test_rated_xp(pack, expected):
    assert old(pack).fight().rating == expected


@changes("rated-reserves", 175, {"stash": 175 + 15, "both": 175 + 15 + 100})
def test_rated_reserves(pack, expected):
    assert old(pack, stash=["Lasgun"]).rating == expected


@changes("rated-absentees", 175 + 15, {"left-out": 175})
def test_rated_absentees(pack, expected):
    assert old(pack, member("Conscript", misses=1)).rating == expected


# Experience and injuries


@changes("underdog-step", 1 + 1, {50: 1 + 3})
def test_underdog_step(pack, expected):
    assert xp_for_gap(pack, 150) == expected


@changes("underdog-most", 1 + 3, {2: 1 + 2, 0: 1})
def test_underdog_most(pack, expected):
    assert xp_for_gap(pack, 300) == expected


@changes("underdog-rounding", [1, 1, 2, 2], {"started": [1, 2, 2, 3]})
def test_underdog_rounding(pack, expected):
    assert [xp_for_gap(pack, gap) for gap in (0, 1, 100, 101)] == expected


@changes("lads-got-talent", (("A",), []), {"lost": ((), []), "any-stat": ((), ["stat"])})
def test_lads_got_talent(pack, expected):
    play = old(pack, member("Guardsmen", name="Lads", xp=1)).fight(dice={"advance/m3/2": [5, 5]})
    assert (play.member("Lads").raised, play.waiting) == expected


@changes("veteran-pool", "not-yet", {"free": 35 + 2})
def test_veteran_pool(pack, expected):
    assert price_or_refusal(old(pack, member("Guardsmen", xp=1)), Resize("m3", 1)) == expected


@changes("beast-injuries", "active", {"group": "dead"})
def test_beast_injuries(pack, expected):
    """A 2 and then a 4 is Madness, and a 2 alone is death."""
    play = old(pack, member("Kroot Hound", name="Fang"), faction=KROOT)
    play.fight(Fang={"out_of_action": 1}, Leader={"out_of_action": 1}, dice={"injury/m3": [2], "injury/m1": [2]})
    assert (play.member("Fang").status, play.member("Leader").status) == (expected, "active")


@changes("captive-price", 4 * 5, {10: 4 * 10})
def test_captive_price(pack, expected):
    assert -old(pack).cost_of(DisposeOfCaptive(name="Grub", fate="sold")) == expected


# Exploration and income. A lone Hero's 4 finds one shard.


@changes("income-percent", 2 * 45, {100: 45, 150: 67})
def test_income_percent(pack, expected):
    assert old(pack, funds=0).fight().finish().funds == expected


@changes("income-size", [70, 90], {"size": [80, 90], "with-hired": [70, 80]})
def test_income_size(pack, expected):
    """Seven Orks and Gretchin, or five by halves; three Guardsmen, or four with their Scribe."""
    squads = [old(pack, member("Gretchin", "Grot Blasta", count=4), faction="Orks"), old(pack, member("Scribe"))]
    assert [play.fight().answer("sale", "all").funds - 100 for play in squads] == expected


@changes("keeping-shards", (3, 100), {"sold": (0, 100 + 2 * 75)})
def test_keeping_shards(pack, expected):
    play = old(pack, shards=2).fight()
    assert (play.squad.shards, play.funds) == expected


@changes("dice-kept", 2, {1: 1})
def test_dice_kept(pack, expected):
    assert old(pack).fight("win").squad.shards == expected


@changes("winner-dice", 2, {0: 1, 3: 4})
def test_winner_dice(pack, expected):
    assert len(old(pack).fight("win").rolled["exploration"]) == expected


@changes("leader-dice", [2, 1], {"two": [3, 1]})
def test_leader_dice(pack, expected):
    games = [old(pack, member("Conscript")).fight(Leader={"out_of_action": fell}) for fell in (0, 1)]
    assert [len(play.rolled["exploration"]) for play in games] == expected


@changes("multiples", "= 18, which finds 4", {"sets": "= 16, which finds 3", "none": "= 14, which finds 3"})
def test_multiples(pack, expected):
    assert expected in old(pack, *[member("Conscript")] * 2).fight("win", dice={"exploration": [3, 3, 4, 4]}).story


# Factions


@changes("mercenary-bans", [["not-allowed"]] * 3, {"mercenary": [[]] * 3})
def test_mercenary_bans(pack, expected):
    factions = ("Harlequin Troupe", KROOT, "Orks")
    assert [new(pack, member("Demo Trooper"), faction=faction).problems for faction in factions] == expected


@changes("eldar-terms", [False, True], {"dark-eldar": [True, False]})
def test_eldar_terms(pack, expected):
    squads = [new(pack, member(unit), faction="Dark Eldar") for unit in ("eldar-ranger", "space-marine")]
    assert ["not-allowed" not in play.problems for play in squads] == expected


@changes("extra-arm", 0, {"attack": 1})
def test_extra_arm(pack, expected):
    mutant = new(pack, member("Mutant", "Extra Arm", name="Vex"), faction="Chaos Renegades")["Vex"]
    assert mutant.profile["A"] - mutant.unit.profile["A"] == expected


@changes("dark-eldar-blades", 5, {"barred": "not-allowed"})
def test_dark_eldar_blades(pack, expected):
    play = old(pack, faction="Dark Eldar")
    assert (price_or_refusal(play, Buy("general-sword", "m1")), bool(play["Leader"].free_item)) == (expected, True)


@changes("heavy-infantry", 20, {"free": 0})
def test_heavy_infantry(pack, expected):
    assert new(pack, options=["Heavy Infantry"]).cost_of(Buy("general-carapace-armour", "m1")) == expected


@changes("kroot-roles", [["role-limit"], []], {"swapped": [[], ["role-limit"]]})
def test_kroot_roles(pack, expected):
    """Three Hounds fill both Elite choices."""
    squads = [old(pack, member(unit), *[member("Kroot Hound")] * 3, faction=KROOT) for unit in ("Hunter", "Vulture")]
    assert [play.problems for play in squads] == expected


@changes("carnivore-wargear", 2 * 10, {"barred": "not-allowed"})
def test_carnivore_wargear(pack, expected):
    assert price_or_refusal(old(pack, faction=KROOT), Buy("general-targeter", "m2")) == expected
