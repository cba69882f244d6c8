"""Building a squad, taking the field, and disbanding."""

import pytest
from msgspec.structs import replace

from rules.engine import commands
from rules.engine.commands import Buy, Disband, Dismiss, Found, Hire, Move, Rename, Resize, Sell, SetBudget, SetOptions
from rules.engine.pack.pack import Pack
from rules.engine.squad import Gear, Pick, Squad
from tests.rules.builders import PACK, legal_squad, member
from tests.rules.play import GUARD, Play, veterans

KHORNE, TZEENTCH = (Pick("chaos-mark-of-khorne"),), (Pick("chaos-mark-of-tzeentch"),)


def drafted(*members, faction=GUARD, **keys):
    return Play(Squad()).do(Found(legal_squad(faction, *members, **keys).squad))


def test_what_is_left_of_the_700_goes_to_the_treasury():
    play = drafted().do(Buy("general-lasgun", "m2")).do(commands.TakeField())

    assert (play.squad.phase, play.funds) == ("active", 700 - 65 - 2 * (35 + 15))


@pytest.mark.parametrize(("budget", "fits"), [(139, False), (140, True)])
def test_a_draft_keeps_to_its_budget(budget, fits):
    play, sword = drafted().do(SetBudget(budget)), Buy("general-sword", "m1")

    if fits:
        assert play.do(sword).funds == 0
    else:
        assert play.refusal(sword).message == "1cr short: that is 140cr in all, and the budget is 139cr."


def test_a_draft_that_no_longer_fits_keeps_everything_shows_the_breach_and_can_be_mended():
    play = drafted(member("Veteran", "Lasgun")).do(SetBudget(135))
    assert (play.problems, play.gear("Veteran")) == (["over-budget"], ["general-lasgun"])
    assert play.refusal(commands.TakeField()).code == "over-budget"

    assert play.do(Sell("general-lasgun", "m3")).do(Dismiss("m3")).problems == []


def test_a_saved_squad_outlives_a_rise_in_prices():
    saved = drafted(member("Veteran", "Lasgun")).squad
    items = tuple(replace(item, cost=600) if item.name == "Lasgun" else item for item in PACK.compiled.items)

    play = Play(Squad(), Pack(replace(PACK.compiled, items=items))).do(Found(saved))

    assert (play.squad.members, play.problems, play.funds) == (saved.members, ["over-budget"], 700 - 135 - 645)


def test_a_copy_has_the_same_special_prices_and_rating():
    draft = legal_squad("Chaos Renegades", member("Big Mutant", "Wings"), battles=1, funds=9)

    copy = Play(Squad()).do(Found(draft.with_leader("Extra Arm", options=["Tzeentch"]).active))

    assert (copy.funds, copy.rating) == (9, (75 + 10 + 13 + 40) + 2 * 30 + (135 + 70 + 28))


@pytest.mark.parametrize(
    ("add", "remove", "price"),
    [
        (Buy("general-lasgun", "m2"), Sell("general-lasgun", "m2"), 30),
        (Buy("general-meltagun"), Sell("general-meltagun"), 75),
        (Buy("general-sword", "m1", "mastercrafted"), Sell("general-sword", "m1", "mastercrafted"), 15),
        (Hire("guard-veteran", gear=(Gear("general-plasma-gun"),)), Dismiss("m3"), 110),
        (Hire("priest"), Dismiss("m3"), 30),
        (Resize("m2", 3), Resize("m2", -3), 105),
        (SetOptions((Pick("guard-scouts"),)), SetOptions(()), 30),
    ],
)
def test_a_draft_buys_rare_items_with_no_roll_and_gets_everything_back_in_full(add, remove, price):
    play = drafted()

    assert (play.cost_of(add), play.cost_of(remove), play.stash, play.rolled) == (price, -price, [], {})


def test_a_draft_may_take_back_even_a_mutation():
    play = drafted(member("Mutant", "Wings"), faction="Chaos Renegades")

    assert play.cost_of(Sell("chaos-wings", "m3")) == -35
    assert play.refusal(commands.TakeField()).code == "missing-choice"


@pytest.mark.parametrize(("battles", "is_open"), [(0, False), (1, True)])
def test_a_restricted_unit_is_on_offer_from_the_first_games_trading(battles, is_open):
    play = drafted().do(commands.TakeField())
    for _ in range(battles):
        play.fight().finish()

    if is_open:
        assert play.cost_of(Hire("guard-commissar")) == 65
    else:
        assert "Restricted" in play.refusal(Hire("guard-commissar")).message


def test_a_variant_is_chosen_at_founding_and_kept():
    assert "kept for good" in veterans().refusal(SetOptions((Pick("guard-scouts"),))).message
    assert "kept for good" in veterans(options=["Scouts"]).refusal(SetOptions(())).message


def test_a_mark_costs_10_and_is_taken_only_on_hiring():
    play = drafted(faction="Chaos Renegades")

    assert play.cost_of(SetOptions(KHORNE, "m1")) == 10
    assert "kept for good" in play.do(commands.TakeField()).refusal(SetOptions(TZEENTCH, "m1")).message
    assert "kept for good" in veterans(faction="Chaos Renegades").refusal(SetOptions(KHORNE, "m1")).message


def test_an_heir_gets_no_mark():
    play = veterans(member("Heretic", has_fought=False), faction="Chaos Renegades")

    play.do(commands.Override("status", "dead", "Set-up", "m1"))

    assert "not an option" in play.refusal(SetOptions(KHORNE, "m3")).message


def test_a_mercenarys_loadout_is_kept():
    play = veterans().do(Hire("space-marine", options=(Pick("space-marine-bolter"),)))

    assert "kept for good" in play.refusal(SetOptions((Pick("space-marine-bolt-pistol"),), "m3")).message


@pytest.mark.parametrize("command", [commands.Muster(), Disband(), commands.Override("funds", "5", "Why not")])
def test_a_draft_has_no_life_in_the_field(command):
    assert drafted().refusal(command).code == "not-yet"


@pytest.mark.parametrize("command", [commands.TakeField(), SetBudget(900), Found(Squad(faction="orks"))])
def test_a_squad_is_founded_once(command):
    assert veterans().refusal(command).code == "not-allowed"


@pytest.mark.parametrize("name", ["", "  ", "x" * 121])
def test_a_name_has_1_to_120_characters(name):
    assert "from 1 to 120" in drafted().refusal(Rename(name, "m1")).message


def test_members_are_renamed_and_reordered():
    play = drafted().do(Rename(" O'Neil's  lot ", "m2")).do(Move("m2", -1))

    assert [m.name for m in play.squad.members] == ["O'Neil's lot", "Leader"]
    assert "any further up" in play.refusal(Move("m2", -1)).message


def test_an_armoured_companys_walkers_cannot_swap_places():
    walkers = [member("Light Walker", name=name) for name in "AB"]

    assert "keep their order" in veterans(*walkers, options=["Armoured Company"]).refusal(Move("m4", -1)).message


def test_disbanding_ends_everything_even_in_mid_aftermath():
    play = veterans().fight().do(Disband())

    assert (play.squad.phase, play.squad.choices) == ("disbanded", ())
    assert "has disbanded" in play.refusal(Buy("general-sword")).message


def test_renaming_the_squad_is_told_with_both_names():
    play = Play(legal_squad("Orks", name="Old").squad).do(Rename(" New  Lads "))

    assert (play.squad.name, play.story) == ("New Lads", "Old was renamed New Lads.")
