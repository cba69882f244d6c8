"""Hiring, reinforcing and dismissing in a campaign."""

import pytest
from msgspec.structs import replace

from rules.engine.commands import Buy, Dismiss, Duplicate, Hire, Override, Repair, Resize, Search, Sell, Transfer
from rules.engine.pack.pack import Pack
from rules.engine.squad import Gear, Pick
from tests.rules.builders import PACK, legal_squad, member
from tests.rules.play import GUARD, Play, veterans

CARAPACE = (Gear("general-carapace-armour"),)


@pytest.mark.parametrize(
    ("faction", "variant", "command", "price"),
    [
        (GUARD, [], Hire("guard-veteran"), 45),
        (GUARD, [], Hire("guard-guardsmen", count=3, gear=(Gear("general-lasgun"),)), 150),
        (GUARD, [], Hire("space-marine", options=(Pick("space-marine-bolter"),)), 70),
        (GUARD, [], Resize("m2", 2), 70),
        (GUARD, [], Duplicate("m2"), 70),
        (GUARD, ["Hardened Fighters"], Hire("guard-veteran"), 50),
        (GUARD, ["Gland Warriors"], Resize("m2", 1), 45),
        (GUARD, ["Scouts"], Hire("guard-conscript"), 25),
        (GUARD, ["Scouts"], Hire("priest"), 30),
        (GUARD, ["Heavy Infantry"], Hire("guard-guardsmen"), 45),
        (GUARD, ["Heavy Infantry"], Hire("guard-veteran", gear=CARAPACE), 65),
        (GUARD, ["Armoured Company"], Hire("light-walker"), 125),
        ("Chaos Renegades", [], Hire("chaos-mutant", gear=(Gear("chaos-horned"),)), 60),
        ("Chaos Renegades", [], Hire("chaos-big-mutant", gear=(Gear("chaos-horned"),)), 155),
        ("Orks", [], Hire("ork-gretchin", count=2, gear=(Gear("ork-ammo-crate"),)), 30),
        ("Tau Empire", [], Hire("tau-drone", gear=(Gear("tau-drone-markerlight"),)), 50),
    ],
)
def test_every_way_of_hiring_takes_its_price(faction, variant, command, price):
    assert veterans(faction=faction, options=variant, funds=price).do(command).funds == 0

    problem = veterans(faction=faction, options=variant, funds=price - 1).refusal(command)
    assert problem.message == f"This costs {price}cr, and the squad has {price - 1}cr left."


def test_a_recruit_has_its_starting_xp_and_no_advance_for_it():
    play = veterans().do(Hire("guard-veteran"))

    assert (play.member("Veteran").xp, play.waiting, play.rolled, play.rating) == (8, [], {}, 175 + 45 + 16)


@pytest.mark.parametrize(
    ("faction", "variant", "unit"),
    [
        ("Chaos Renegades", [], "chaos-mutant"),
        ("Orks", [], "ork-gretchin"),
        ("Tau Empire", [], "tau-drone"),
        (GUARD, [], "bounty-hunter"),
        (GUARD, ["Heavy Infantry"], "guard-veteran"),
    ],
)
def test_a_recruit_comes_with_what_is_compulsory(faction, variant, unit):
    assert veterans(faction=faction, options=variant).refusal(Hire(unit)).code == "missing-choice"


@pytest.mark.parametrize(
    ("faction", "members", "command", "code"),
    [
        (GUARD, [member("Veteran"), member("Commissar")], Hire("guard-veteran"), "role-limit"),
        (GUARD, [member("Priest")], Hire("priest"), "unit-limit"),
        (GUARD, [], Hire("guard-guardsmen", count=6), "unit-limit"),
        (GUARD, [], Resize("m2", 4), "unit-limit"),
        (GUARD, [], Resize("m2", -2), "unit-limit"),
        (GUARD, [], Resize("m1", 1), "unit-limit"),
        (GUARD, [], Duplicate("m1"), "not-allowed"),
        (GUARD, [], Hire("ork-skarboy"), "not-allowed"),
        (GUARD, [], Hire("sergeant"), "unknown-name"),
        (GUARD, [], Hire("guard-veteran", count=0), "bad-input"),
        (GUARD, [], Hire("guard-veteran", key="m1"), "bad-input"),
        (GUARD, [], Hire("guard-veteran", key="new"), "bad-input"),
        (GUARD, [], Hire("guard-veteran", gear=(Gear("general-bionics"),)), "not-yet"),
        (GUARD, [], Hire("guard-veteran", gear=(Gear("general-meltagun"),)), "not-yet"),
        ("Harlequin Troupe", [], Hire("hunting-beast"), "not-allowed"),
        ("Kroot Mercenaries", [], Hire("kroot-merc"), "not-allowed"),
        ("Orks", [], Hire("psyker"), "not-allowed"),
        ("Orks", [], Hire("grot-orderly"), "not-yet"),
        (
            "Harlequin Troupe",
            [member("Trouper", count=5), member("Trouper", name="B", count=2)],
            Resize("m2", 1),
            "squad-size",
        ),
    ],
)
def test_the_squads_limits_hold_in_a_campaign(faction, members, command, code):
    assert veterans(*members, faction=faction, funds=900).refusal(command).code == code


def test_a_units_limit_counts_across_the_roles_that_it_can_fill():
    play = veterans(options=["Armoured Company"]).do(Hire("light-walker")).do(Hire("light-walker"))

    assert play.refusal(Hire("light-walker")).code == "unit-limit"


def test_a_captive_keeps_his_slot_and_the_dead_free_theirs():
    play = veterans(member("Veteran", captured=True), member("Commissar"))
    assert play.refusal(Hire("guard-veteran")).code == "role-limit"

    assert play.do(Override("status", "dead", "Set-up", "m4")).cost_of(Hire("guard-veteran")) == 45


def test_a_duplicate_is_a_raw_recruit_with_the_same_gear_but_no_bionics():
    play = veterans(member("Veteran", "Lasgun", "Bionics", xp=11, advances=["WS"], injuries=["Leg Wound"]))

    assert play.cost_of(Duplicate("m3")) == 60
    copy = play.member("Veteran 2")
    assert (copy.xp, copy.raised, copy.injuries, play.gear("Veteran 2")) == (8, (), (), ["general-lasgun"])


def after_a_game(*pool, group, faction=GUARD, **keys):
    """Return the squad at the trading post, with its group "Line" (m3) left at home."""
    play = veterans({**group, "name": "Line"}, faction=faction, **keys)
    return play.fight(absent=["Line"], dice={"veterans": pool}).finish()


def test_a_recruit_to_a_seasoned_group_pays_for_its_gear_and_2_for_each_xp():
    play = after_a_game(2, 3, group=member("Guardsmen", "Lasgun", xp=5, advances=["I", "S"]))

    assert play.cost_of(Resize("m3", 1)) == 35 + 15 + 2 * 5
    assert (play.member("Line").count, play["Line"].profile["S"], play.squad.market.pool) == (2, 4, 0)


def test_the_pool_of_veterans_cannot_be_overspent():
    play = after_a_game(4, 5, group=member("Guardsmen", xp=5))
    assert "takes 10 XP from the veterans on offer, and 9 is left" in play.refusal(Resize("m3", 2)).message

    assert play.do(Resize("m3", 1)).refusal(Resize("m3", 1)).code == "not-yet"
    assert play.do(Resize("m3", -1)).squad.market.pool == 4


def test_what_is_left_of_the_pool_is_lost():
    play = after_a_game(6, 6, group=member("Guardsmen"))

    assert play.fight(dice={"veterans": [1, 1]}).finish().squad.market.pool == 2


@pytest.mark.parametrize(("xp", "price", "pool"), [(2, 70, 2), (4, 74, 0)])
def test_starting_xp_is_neither_paid_for_nor_drawn_from_the_pool(xp, price, pool):
    play = after_a_game(1, 1, group=member("Sororita", xp=xp), faction="Sisters of Battle")

    assert (play.cost_of(Resize("m3", 1)), play.squad.market.pool) == (price, pool)


def test_a_house_rule_can_switch_the_pool_off():
    pack = Pack(replace(PACK.compiled, tables=replace(PACK.tables, veteran_dice=0)))
    play = Play(veterans(member("Guardsmen", xp=14)).squad, pack)

    assert play.cost_of(Resize("m3", 1)) == 35 + 28


def test_a_veteran_draft_pays_for_a_recruits_xp_too():
    play = Play(legal_squad(GUARD, member("Guardsmen", xp=5), battles=3, funds=45).squad)

    assert play.cost_of(Resize("m3", 1)) == 45


def test_recruits_take_the_groups_gear_from_the_stash_first():
    play = veterans(member("Guardsmen", "Lasgun"), stash=["Lasgun"])

    assert (play.cost_of(Resize("m3", 2)), play.stash) == (2 * 35 + 15, [])


def test_a_recruit_needs_a_find_for_his_groups_rare_weapon():
    play = after_a_game(1, 1, group=member("Guardsmen", "Lance"))
    assert "Rare 7" in play.refusal(Resize("m3", 1)).message

    assert play.do(Search("m1", "general-lance")).cost_of(Resize("m3", 1)) == 35 + 25


@pytest.mark.parametrize(
    ("faction", "recruit", "command", "stash"),
    [
        (GUARD, member("Veteran", "Lasgun"), Dismiss("m3"), ["general-lasgun"]),
        (GUARD, member("Guardsmen", "Lasgun", count=3), Dismiss("m3"), ["general-lasgun"] * 3),
        (GUARD, member("Guardsmen", "Lasgun", count=3), Resize("m3", -2), ["general-lasgun"] * 2),
        (GUARD, member("Light Walker", "Autocannon"), Dismiss("m3"), []),
        (GUARD, member("Priest"), Dismiss("m3"), []),
        ("Chaos Renegades", member("Mutant", "Wings", "Axe"), Dismiss("m3"), ["general-axe"]),
        ("Dark Eldar", member("Scourge"), Dismiss("m3"), []),
        ("Orks", member("Gretchin", "Grot Blasta", count=2), Resize("m3", -1), []),
    ],
)
def test_dismissing_pays_nothing_and_keeps_only_loose_gear(faction, recruit, command, stash):
    play = veterans(recruit, faction=faction)

    assert (play.cost_of(command), play.stash) == (0, stash)


def test_the_starting_leader_cannot_be_dismissed():
    assert "cannot be dismissed" in veterans().refusal(Dismiss("m1")).message


def test_a_member_is_dismissed_once():
    assert veterans(member("Veteran")).do(Dismiss("m3")).refusal(Dismiss("m3")).code == "stale"


@pytest.fixture
def one_boy():
    members = member("Gretchin", "Grot Blasta", count=4), member("Light Walker", wounds_lost=1)
    play = veterans(*members, faction="Orks", stash=["Slugga"])
    return play.fight(Troops={"out_of_action": 1}, dice={"injury/m2": [1]}).finish()


@pytest.mark.parametrize(
    "command",
    [
        Hire("ork-skarboy"),
        Hire("hunting-beast"),
        Hire("ork-gretchin", gear=(Gear("ork-ammo-crate"),)),
        Resize("m3", 1),
        Buy("ork-slugga", "m1"),
        Buy("ork-slugga"),
    ],
)
def test_below_two_troops_nothing_else_is_bought(one_boy, command):
    assert one_boy.refusal(command).message == "The squad needs 2 Troops before it buys anything else: hire 1 more."

    assert one_boy.do(Hire("ork-ork-boy")).do(command).problems == []


@pytest.mark.parametrize(
    ("command", "price"),
    [
        (Resize("m2", 1), 32),
        (Buy("ork-slugga", "m2"), 15),
        (Sell("ork-slugga"), -7),
        (Transfer("ork-slugga", to="m1"), 0),
        (Repair("m4"), 25),
    ],
)
def test_below_two_troops_a_squad_still_sells_mends_and_arms_its_troops(one_boy, command, price):
    assert one_boy.cost_of(command) == price


def test_below_two_troops_a_squad_still_plays(one_boy):
    assert one_boy.fight().finish().squad.battles == 5


def test_a_squad_with_no_troops_left_hires_them_one_at_a_time():
    play = veterans().do(Dismiss("m2")).do(Hire("guard-guardsmen")).do(Hire("guard-guardsmen"))

    assert play.problems == []
