"""Buying, selling and moving gear in a campaign."""

import pytest
from msgspec.structs import replace

from rules.engine.commands import Buy, Dismiss, Override, Sell, Transfer
from rules.engine.roster.prices import squad_cost
from rules.engine.roster.warnings import warnings_for
from rules.engine.squad import Gear
from tests.rules.builders import legal_squad, member, stat_changes
from tests.rules.play import GUARD, Play, in_the_field, veterans

CHAOS = "Chaos Renegades"


@pytest.mark.parametrize(
    ("command", "price"),
    [
        (Buy("general-lasgun", "m1"), 15),
        (Buy("general-lasgun", "m2"), 30),
        (Buy("general-lasgun"), 15),
        (Buy("general-knife", "m1"), 2),
        (Buy("general-chainsword", "m1", "mastercrafted"), 45),
        (Buy("general-knife", None, "mastercrafted"), 6),
    ],
)
def test_every_way_of_buying_takes_its_price(command, price):
    assert veterans(funds=price).do(command).funds == 0
    assert veterans(funds=price - 1).refusal(command).code == "over-budget"


@pytest.mark.parametrize(
    ("faction", "recruit", "command", "code"),
    [
        (GUARD, member("Veteran", "Lasgun"), Buy("general-shotgun", "m3"), "hands"),
        (GUARD, member("Veteran", "Flak Armour"), Buy("general-carapace-armour", "m3"), "item-limit"),
        (GUARD, member("Veteran"), Buy("guard-bolter", "m3"), "not-allowed"),
        (GUARD, member("Veteran"), Buy("general-sword", "m3", "mastercrafted"), "not-allowed"),
        (GUARD, member("Veteran"), Buy("general-frag", "m1", "mastercrafted"), "not-allowed"),
        (GUARD, member("Veteran"), Buy("general-targeter", "m2"), "not-allowed"),
        (GUARD, member("Veteran"), Buy("general-jump-pack", "m3"), "not-allowed"),
        (GUARD, member("Veteran"), Buy("ork-slugga"), "not-allowed"),
        (GUARD, member("Veteran"), Buy("general-bionics"), "not-allowed"),
        (GUARD, member("Veteran"), Buy("bazooka"), "unknown-name"),
        (GUARD, member("Veteran"), Buy("general-sword", "m9"), "stale"),
        (GUARD, member("Conscript", xp=9), Buy("general-flamer", "m3"), "not-yet"),
        (GUARD, member("Priest"), Buy("general-sword", "m3"), "not-allowed"),
        ("Eldar", member("Youngblood"), Buy("general-lasgun"), "not-allowed"),
        ("Dark Eldar", member("Scourge"), Buy("general-carapace-armour", "m3"), "item-limit"),
        ("Sisters of Battle", member("Novice", "Book of St. Lucius"), Buy("sisters-book-of-st-lucius"), "item-limit"),
    ],
)
def test_a_purchase_obeys_the_rules_of_the_roster(faction, recruit, command, code):
    assert veterans(recruit, faction=faction).refusal(command).code == code


def test_the_game_that_brings_a_recruit_to_10_xp_opens_special_weapons():
    assert veterans(member("Conscript", xp=9)).fight().finish().cost_of(Buy("general-flamer", "m3")) == 35


@pytest.mark.parametrize("item", ["guard-bolter", "guard-heavy-stubber"])
def test_the_stash_takes_what_the_leader_or_a_later_recruit_could_use(item):
    assert veterans().do(Buy(item)).stash == [item]


@pytest.mark.parametrize(
    ("command", "price"),
    [
        (Sell("general-lasgun", "m3"), 3 * 7),
        (Sell("general-sword", "m1", "mastercrafted"), 7),
        (Sell("general-knife", "m1"), 1),
        (Sell("guard-lascannon"), 62),
        (Sell("ork-shoota"), 10),
    ],
)
def test_each_item_sells_for_half_its_list_price_rounded_down(command, price):
    draft = legal_squad(GUARD, member("Guardsmen", "Lasgun", count=3), battles=3, stash=["Lascannon", "Shoota"])
    play = in_the_field(draft.with_leader("Mastercrafted Sword", "Knife", "Knife"))

    assert (play.cost_of(command), play.rolled) == (-price, {})
    assert play.refusal(command).code in ("stale", "not-allowed")


def test_an_item_keeps_its_factions_price_in_the_stash():
    play = veterans(member("Aspect Aspirant", "Flamer"), faction="Eldar")
    cost = squad_cost(play.roster).total

    play.do(Transfer("eldar-flamer", "m3"))

    assert (squad_cost(play.roster).total, squad_cost(play.roster).lines[-1].amount) == (cost, 30)
    assert play.cost_of(Sell("eldar-flamer")) == -15


def test_the_rating_follows_a_swap_of_gear():
    play = veterans(member("Veteran", "Lasgun"), stash=["Plasma Gun"])
    before = play.rating

    play.do(Transfer("general-lasgun", "m3")).do(Transfer("general-plasma-gun", to="m3"))

    assert (play.rating, play.funds) == (before - 15 + 65, 500)


@pytest.mark.parametrize("verb", [Sell, Transfer])
@pytest.mark.parametrize(
    ("faction", "variant", "recruit", "item"),
    [
        (GUARD, [], member("Veteran"), "general-knife"),
        (GUARD, [], member("Guardsmen"), "general-flak-armour"),
        (GUARD, [], member("Priest"), "mercenary-eviscerator"),
        (GUARD, [], member("Veteran", "Bionics", injuries=["Leg Wound"]), "general-bionics"),
        (GUARD, ["Scouts"], member("Veteran"), "guard-cameleoline"),
        (GUARD, ["Heavy Infantry"], member("Veteran", "Carapace Armour"), "general-carapace-armour"),
        ("Dark Eldar", [], member("Scourge"), "general-jump-pack"),
        ("Harlequin Troupe", [], member("Harlequin"), "harlequin-flip-belt"),
        (CHAOS, [], member("Mutant", "Wings"), "chaos-wings"),
        ("Orks", [], member("Gretchin", "Grot Blasta"), "ork-grot-blasta"),
        ("Orks", [], member("Skarboy", "Shoota", "Kustom Job: Blasta"), "ork-kustom-job-blasta"),
    ],
)
def test_what_is_fixed_or_part_of_a_model_is_never_sold_or_handed_on(verb, faction, variant, recruit, item):
    problem = veterans(recruit, faction=faction, options=variant).refusal(verb(item, "m3"))

    assert "never sold or handed on" in problem.message


@pytest.mark.parametrize(
    ("item", "to", "code"),
    [("guard-bolter", "m3", "not-allowed"), ("general-flamer", "m3", "hands"), ("general-lasgun", "m2", "item-limit")],
)
def test_gear_moves_only_to_one_who_may_use_it(item, to, code):
    play = veterans(member("Veteran", "Sword"), stash=["Bolter", "Flamer", "Lasgun"])

    assert play.refusal(Transfer(item, to=to)).code == code


def test_a_group_hands_over_and_receives_one_for_each_model():
    play = veterans(member("Guardsmen", "Lasgun", count=3)).do(Transfer("general-lasgun", "m3", "m2"))

    assert (play.gear("Troops"), play.gear("Guardsmen"), play.stash) == (["general-lasgun"], [], ["general-lasgun"])


def test_what_other_gear_depends_on_cannot_be_taken_away():
    play = veterans(member("Errant", "Mechadendrite", "Axe", "Axe", "Sword"), faction="Adeptus Mechanicus")

    assert play.refusal(Sell("mechanicus-mechadendrite", "m3")).code == "hands"


def test_ammunition_goes_to_the_stash_when_its_weapon_is_sold():
    play = veterans(member("Hunter", "Kroot Crossbow", "Explosive Bolts"), faction="Kroot Mercenaries")

    assert (play.cost_of(Sell("kroot-kroot-crossbow", "m3")), play.stash) == (-15, ["kroot-explosive-bolts"])


def test_an_empty_launcher_is_a_warning_until_grenades_are_bought():
    play = veterans(member("Veteran", "Grenade Launcher", "Frag")).fight().finish()
    assert ([w.code for w in warnings_for(play.roster)], play.problems) == (["unloaded"], [])

    assert (play.cost_of(Buy("general-krak", "m3")), list(warnings_for(play.roster))) == (10, [])


def test_each_set_of_bionics_cancels_the_injury_that_is_named():
    play = veterans(member("Veteran", injuries=["Leg Wound", "Chest Wound", "Hand Injury"]))
    before = play.rating

    assert play.cost_of(Buy("general-bionics", "m3", cure="chest-wound")) == 25
    assert (stat_changes(play["Veteran"]), play.rating) == ({"M": -1, "WS": -1}, before + 25)
    assert stat_changes(play.do(Buy("general-bionics", "m3", cure="hand-injury"))["Veteran"]) == {"M": -1}
    assert "no such injury" in play.refusal(Buy("general-bionics", "m3", cure="chest-wound")).message


@pytest.mark.parametrize("injuries", [[], ["Horrible Scars"]])
def test_bionics_need_a_penalty_to_cancel(injuries):
    assert veterans(member("Veteran", injuries=injuries)).refusal(Buy("general-bionics", "m3")).code == "not-yet"


def test_a_bionic_arm_holds_a_weapon_again():
    play = veterans(member("Veteran", injuries=["Lost Arm"]))
    assert play.refusal(Buy("general-lasgun", "m3")).code == "hands"

    assert play.do(Buy("general-bionics", "m3")).cost_of(Buy("general-lasgun", "m3")) == 15


def test_tzeentch_buys_one_mutation_later_at_half_price_rounded_up():
    play = in_the_field(legal_squad(CHAOS, battles=3, funds=99).with_leader(options=["Tzeentch"]))

    assert play.cost_of(Buy("chaos-extra-arm", "m1")) == 13
    assert play.refusal(Buy("chaos-horned", "m1")).code == "item-limit"


def test_a_big_mutant_buys_his_first_mutation_only_on_being_hired():
    horns = Buy("chaos-horned", "m3")

    assert veterans(member("Big Mutant", has_fought=False), faction=CHAOS).cost_of(horns) == 20
    assert "only on being hired" in veterans(member("Big Mutant"), faction=CHAOS).refusal(horns).message


@pytest.mark.parametrize(
    ("item", "price"), [("ork-kustom-job-shootier", 10), ("ork-mega-armour", 50), ("ork-bionik-bitz", 10)]
)
def test_a_mekboy_is_needed_to_buy_his_wares_and_not_to_keep_them(item, price):
    play = veterans(member("Mekboy"), faction="Orks").do(Buy("ork-slugga", "m1"))
    assert play.cost_of(Buy(item, "m1")) == price

    play.do(Dismiss("m3"))

    assert (play.gear("Leader")[-1], play.problems) == (item, [])
    assert "needs a Mekboy" in play.refusal(Buy("ork-ork-jetpack", "m1")).message


def test_the_leader_buys_a_kustom_blasta_once_there_is_a_mekboy():
    blasta = Buy("ork-kustom-blasta", "m1")

    assert veterans(faction="Orks").refusal(blasta).code == "not-yet"
    assert veterans(member("Mekboy"), faction="Orks").cost_of(blasta) == 65


@pytest.fixture
def kustom():
    return veterans(member("Mekboy", "Shoota", "Kustom Job: Shootier"), faction="Orks")


def test_kustom_jobs_stack_once_each_on_a_shoota_or_slugga(kustom):
    assert kustom.cost_of(Buy("ork-kustom-job-more-dakka", "m3")) == 10
    assert kustom.refusal(Buy("ork-kustom-job-shootier", "m3")).code == "item-limit"
    assert "without: Shoota or Slugga" in kustom.refusal(Buy("ork-kustom-job-shootier", "m1")).message


def test_a_kustom_job_moves_with_its_weapon(kustom):
    kustom.do(Transfer("ork-shoota", "m3", "m1"))

    assert (kustom.gear("Leader"), kustom.gear("Mekboy")) == (["ork-shoota", "ork-kustom-job-shootier"], [])


def test_a_kustom_job_is_sold_with_its_weapon_and_adds_nothing_to_the_price(kustom):
    assert (kustom.cost_of(Sell("ork-shoota", "m3")), kustom.gear("Mekboy"), kustom.stash) == (-10, [], [])


def test_a_debt_blocks_buying_but_not_selling():
    play = veterans(funds=0).do(Buy("general-lasgun"), on_credit=True)

    assert "owes 15cr" in play.refusal(Buy("general-knife")).message
    assert play.do(Sell("general-lasgun")).funds == -8
    assert play.do(Override("funds", "10", "Paid off")).cost_of(Buy("general-knife")) == 2


def test_a_stash_holds_500_items():
    play = Play(replace(veterans().squad, stash=(Gear("general-axe"),) * 499)).do(Buy("general-axe"))

    assert play.refusal(Buy("general-axe")).code == "item-limit"
