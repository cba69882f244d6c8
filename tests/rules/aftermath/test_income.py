"""The sale of shards, upkeep and bounties."""

import pytest

from rules.engine.aftermath.sequence import is_settled
from rules.engine.commands import Answer, Buy, ContinueAftermath, Dismiss, Hire, OpenAftermath
from tests.rules.builders import member
from tests.rules.play import veterans

# Mordheim's table, by shards sold, for squads of up to 3, 6, 9, 12 and 15 models, and more.
TABLE = {
    1: [45, 40, 35, 30, 30, 25],
    2: [60, 55, 50, 45, 40, 35],
    3: [75, 70, 65, 60, 55, 50],
    4: [90, 80, 70, 65, 60, 55],
    5: [110, 100, 90, 80, 70, 65],
    6: [120, 110, 100, 90, 80, 70],
    7: [145, 130, 120, 110, 100, 90],
    8: [155, 140, 130, 120, 110, 100],
}
DOWN = {"out_of_action": 1}
ONE_SHARD = {"exploration": [1]}


def income(play, **keys):
    """Return what one shard fetches after this game."""
    dice = {**ONE_SHARD, **keys.pop("dice", {})}
    return play.fight(dice=dice, **keys).answer("sale", "all").funds - 500


@pytest.mark.parametrize(
    ("models", "column"), [(3, 0), (4, 1), (6, 1), (7, 2), (9, 2), (10, 3), (12, 3), (13, 4), (15, 4), (16, 5), (20, 5)]
)
def test_a_sale_pays_double_the_table(models, column):
    groups = [member("Guardsmen", name=f"G{n}") for n in range(models - 3)]

    def fetches(shards):
        return income(veterans(*groups, shards=shards - 1))

    assert [fetches(shards) for shards in TABLE] == [2 * row[column] for row in TABLE.values()]
    assert fetches(9) == 2 * TABLE[8][column]


def test_size_is_taken_after_deaths():
    assert income(veterans(member("Guardsmen")), Guardsmen=DOWN, dice={"injury/m3": [1]}) == 90


@pytest.mark.parametrize(
    ("faction", "extra", "price"),
    [
        ("Imperial Guard", member("Priest"), 90),
        ("Imperial Guard", member("Veteran", captured=True), 90),
        ("Imperial Guard", member("Veteran", misses=1), 80),
        ("Orks", member("Gretchin", "Grot Blasta", count=4), 70),
        ("Tau Empire", member("Drone", "Markerlight"), 80),
    ],
)
def test_who_counts_for_size(faction, extra, price):
    assert income(veterans(extra, faction=faction)) == price


def test_a_hero_bound_for_the_pits_counts_for_size():
    assert income(veterans(member("Veteran")), Veteran=DOWN, dice={"injury/m3": [6, 5]}) == 80


@pytest.mark.parametrize(("sold", "price", "kept"), [("all", 150, 0), ("2", 120, 1), ("0", 0, 3)])
def test_there_is_one_sale_and_the_rest_may_be_kept(sold, price, kept):
    play = veterans(shards=2, funds=0).fight(dice=ONE_SHARD)
    sale = Answer(play.question("sale").choice.key, sold)

    play.do(sale).do(ContinueAftermath())

    assert (play.funds, play.squad.shards, is_settled(play.squad)) == (price, kept, True)
    assert play.refusal(sale).code == "stale"


def test_selling_more_than_eight_comes_with_a_caution():
    everything, *rest = veterans(shards=9).fight(dice=ONE_SHARD).question("sale").options

    assert (everything.text, rest[0].label) == ("Selling 8 pays just as much.", "Sell 8 for 310cr")


def test_kept_shards_can_be_sold_after_a_game_that_finds_none():
    assert veterans(shards=1, funds=0).fight(Leader=DOWN).finish().funds == 90


def upkeep(*members, faction="Imperial Guard", funds=500, **keys):
    """Return the squad at its upkeep, with nothing sold."""
    play = veterans(*members, faction=faction, funds=funds).fight(**keys)
    return play.answer("sale", "0").do(ContinueAftermath())


@pytest.mark.parametrize(
    ("faction", "unit", "price"),
    [("Imperial Guard", "Priest", 10), ("Orks", "Light Walker", 40), ("Tau Empire", "Loxatl", 50)],
)
def test_upkeep_is_due_after_every_game_the_first_included(faction, unit, price):
    play = upkeep(member(unit, has_fought=False), faction=faction).answer("upkeep", "pay")

    assert (play.funds, play.member(unit).status) == (500 - price, "active")


@pytest.mark.parametrize(("funds", "options"), [(9, ["release"]), (10, ["pay", "release"])])
def test_upkeep_needs_the_money(funds, options):
    assert upkeep(member("Priest"), funds=funds).options("upkeep") == options


def test_this_games_income_pays_it():
    assert veterans(member("Priest"), funds=0).fight(dice=ONE_SHARD).finish().funds == 90 - 10


def test_an_unpaid_mercenary_leaves_and_the_next_of_his_kind_is_raw():
    play = upkeep(member("Priest", xp=3)).answer("upkeep", "release")
    assert (play.funds, play.member("Priest").status) == (500, "left")

    assert (play.cost_of(Hire("priest", "New")), play.member("New").xp) == (30, 0)


@pytest.mark.parametrize("command", [Buy("general-sword"), Dismiss("m3")])
def test_upkeep_is_settled_before_any_trading(command):
    assert "upkeep are settled" in upkeep(member("Priest")).refusal(command).message


def test_nothing_is_owed_to_the_dead_or_the_absent():
    assert upkeep(member("Priest"), Priest=DOWN, dice={"injury/m3": [1]}).waiting == []
    assert upkeep(member("Priest"), absent=["Priest"]).waiting == []


def test_an_armoured_companys_walker_draws_upkeep_and_leaves_with_its_weapons_if_unpaid():
    play = veterans(member("Light Walker", "Autocannon"), options=["Armoured Company"]).fight()
    play.answer("sale", "0").do(ContinueAftermath())

    assert play.question("upkeep").options[0].label == "Pay 40cr"
    assert (play.answer("upkeep", "release").member("Light Walker").status, play.stash) == ("left", [])


def test_orderlies_draw_5_each_and_leave_with_their_dok():
    staff = [member("Mad Dok"), member("Grot Orderly", name="A"), member("Grot Orderly", name="B")]
    assert upkeep(*staff, faction="Orks").finish().funds == 500 - 15 - 5 - 5

    play = upkeep(*staff, faction="Orks").answer("upkeep", "release")

    assert (play.member("A").status, play.member("B").status, play.waiting) == ("left", "left", [])


def test_orderlies_leave_unpaid_when_their_dok_dies():
    staff = [member("Mad Dok", name="Dok"), member("Grot Orderly", name="A")]

    play = upkeep(*staff, faction="Orks", Dok=DOWN, dice={"injury/m3": [1]})

    assert (play.member("A").status, play.waiting) == ("left", [])


@pytest.mark.parametrize(("kills", "funds"), [(0, 490), (1, 500)])
def test_a_hunting_beast_that_killed_needs_no_upkeep(kills, funds):
    assert upkeep(member("Hunting Beast", name="Beast"), Beast={"kills": kills}).finish().funds == funds


@pytest.mark.parametrize(("bounty", "funds"), [(0, 500 - 25), (121, 500 + 60), (122, 500 + 61)])
def test_a_bounty_pays_half_the_targets_value_rounded_down_and_waives_upkeep(bounty, funds):
    hunter = member("Bounty Hunter", name="Hunter", options=["Bolter"])

    assert upkeep(hunter, Hunter={"kills": 1, "bounty": bounty}).finish().funds == funds


def test_the_next_aftermath_waits_for_this_ones_sale():
    play = veterans().fight()

    assert play.refusal(OpenAftermath(play.report())).code == "not-yet"
    assert play.finish().fight().squad.battles == 5
