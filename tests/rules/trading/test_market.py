"""Rarity rolls, discounts, and other factions' armouries."""

import pytest
from msgspec.structs import replace

from rules.engine.commands import Buy, Dismiss, Haggle, Hire, Resize, Search, Sell, Transfer
from rules.engine.trading.market import haggling_knacks, search_knacks
from tests.rules.builders import legal_squad, member
from tests.rules.play import in_the_field, veterans

MELTA = "general-meltagun"  # Rare 8, 75cr
LASGUN = "general-lasgun"  # 15cr


def at_the_post(*members, **keys):
    return veterans(*members, **keys).fight().finish()


def scholar(*skills, name="Scholar"):
    return member("Acolyte", name=name, xp=4, advances=list(skills))


def inquisition(*members):
    return at_the_post(*members, faction="Inquisition")


def finds(play, item, total, searcher="m1", knacks=()):
    """Whether a search that rolls this total finds the item. The squad is left as it was."""
    trial = type(play)(play.squad)
    trial.do(Search(searcher, item, knacks), {f"rarity/{searcher}": [total // 2, total - total // 2]})
    return item in trial.squad.market.finds


def needs(play, item, **keys):
    """Return the lowest roll that finds the item."""
    return next(total for total in range(2, 13) if finds(play, item, total, **keys))


@pytest.mark.parametrize(("item", "rarity"), [("guard-sniper-rifle", 6), (MELTA, 8), ("general-bike", 9)])
def test_a_search_finds_an_item_on_its_rarity_or_more(item, rarity):
    assert needs(at_the_post(), item) == rarity


def test_a_find_is_an_offer_of_one_copy_to_anyone_at_the_list_price():
    play = at_the_post(member("Veteran"))
    assert "Rare 8: a Hero must first find one, with 8 or more on 2D6" in play.refusal(Buy(MELTA, "m3")).message

    assert play.cost_of(Search("m1", MELTA)) == 0
    assert play.cost_of(Buy(MELTA, "m3")) == 75
    assert play.refusal(Buy(MELTA)).code == "not-yet"


def test_a_find_lapses_with_the_next_game():
    assert at_the_post().do(Search("m1", MELTA)).fight().finish().refusal(Buy(MELTA)).code == "not-yet"


def test_a_group_needs_a_find_for_each_model():
    play = at_the_post(member("Veteran")).do(Search("m1", "general-lance"))
    assert "This takes 2, and the squad has found 1" in play.refusal(Buy("general-lance", "m2")).message

    assert play.do(Search("m3", "general-lance")).cost_of(Buy("general-lance", "m2")) == 50


def test_mastercrafting_keeps_a_weapons_rarity():
    play, command = at_the_post(), Buy(MELTA, "m1", "mastercrafted")

    assert "Rare 8" in play.refusal(command).message
    assert play.do(Search("m1", MELTA)).cost_of(command) == 225


@pytest.mark.parametrize("faces", [[1, 1], [6, 6]])
def test_each_hero_searches_once_after_each_game(faces):
    play = at_the_post().do(Search("m1", MELTA), {"rarity/m1": faces})

    assert "no search left" in play.refusal(Search("m1", "general-bike")).message
    assert finds(play.fight().finish(), MELTA, 8)


@pytest.mark.parametrize("key", ["m2", "m3", "m4"])
def test_troops_mercenaries_and_beasts_never_search(key):
    play = at_the_post(member("Priest"), member("Genestealer"), faction="Genestealer Cult")

    assert "only Heroes who gain XP" in play.refusal(Search(key, MELTA)).message


@pytest.mark.parametrize("keys", [{"Veteran": {"out_of_action": 1}}, {"absent": ["Veteran"]}])
def test_a_hero_who_was_out_of_action_or_away_does_not_search(keys):
    assert veterans(member("Veteran")).fight(**keys).finish().refusal(Search("m3", MELTA)).code == "not-yet"


def test_a_hero_hired_since_the_game_does_not_search():
    assert at_the_post().do(Hire("guard-veteran")).refusal(Search("m3", MELTA)).code == "not-yet"


@pytest.mark.parametrize("command", [Search("m1", MELTA), Buy(LASGUN), Hire("guard-veteran")])
def test_the_post_opens_after_the_sale(command):
    assert "Trading opens once" in veterans().fight().refusal(command).message


@pytest.mark.parametrize(("item", "message"), [(LASGUN, "is common"), ("tau-missile-pod", "Nobody in this squad")])
def test_no_search_is_wasted_on_what_is_common_or_out_of_reach(item, message):
    assert message in at_the_post().refusal(Search("m1", item)).message


def test_connections_and_a_scribe_add_to_any_heros_roll():
    play = inquisition(scholar("Connections"), member("Scribe"))
    connections, contacts = (knack.key for knack in search_knacks(play.roster))

    assert [needs(play, MELTA, knacks=k) for k in [(connections,), (contacts,), (connections, contacts)]] == [6, 7, 5]


def test_each_holder_of_connections_helps_one_roll_and_a_roll_takes_only_one():
    play = inquisition(scholar("Connections", name="A"), scholar("Connections", name="B"))
    first, second = (knack.key for knack in search_knacks(play.roster))
    assert "one of each kind" in play.refusal(Search("m1", MELTA, (first, second))).message

    play.do(Search("m1", MELTA, (first,)), {"rarity/m1": [1, 1]})

    assert "used once" in play.refusal(Search("m3", MELTA, (first,))).message
    assert needs(play, MELTA, searcher="m3", knacks=(second,)) == 6


def haggled(play, item, *faces):
    return play.do(Haggle(haggling_knacks(play.roster)[0].key, item), {"haggle": faces})


@pytest.mark.parametrize(
    ("haggler", "faces", "item", "price"),
    [
        (scholar("Haggle"), (3, 4), LASGUN, 8),
        (scholar("Haggle"), (2, 2), "general-sword", 1),
        (scholar("Haggle"), (6, 6), "general-sword", 1),
        (member("Scribe"), (1, 2, 3, 4), "general-flamer", 25),
        (member("Scribe"), (6, 6, 6, 6), LASGUN, 1),
    ],
)
def test_haggle_takes_2d6_and_a_scribe_4d6_off_one_item_down_to_1(haggler, faces, item, price):
    play = haggled(inquisition(haggler), item, *faces)

    assert play.cost_of(Buy(item)) == price
    assert play.cost_of(Buy(item)) == play.pack.items[item].cost


def test_a_haggler_has_one_try_after_each_game():
    play = inquisition(scholar("Haggle"))
    command = Haggle(haggling_knacks(play.roster)[0].key, LASGUN)

    assert "one try" in play.do(command).refusal(command).message
    assert play.fight().finish().cost_of(Buy(LASGUN)) == 15
    assert len(haggling_knacks(play.roster)) == 1


def test_rehiring_a_scribe_brings_no_second_try():
    play = haggled(inquisition(member("Scribe")), LASGUN, 1, 1, 1, 1)
    play.do(Search("m1", MELTA, (search_knacks(play.roster)[0].key,))).do(Dismiss("m3")).do(Hire("scribe"))

    assert (haggling_knacks(play.roster), search_knacks(play.roster)) == ([], [])


@pytest.mark.parametrize("item", ["general-jump-pack", "ork-shoota"])
def test_no_try_is_wasted_on_what_the_squad_cannot_buy(item):
    play = inquisition(scholar("Haggle"))

    assert play.refusal(Haggle(haggling_knacks(play.roster)[0].key, item)).code == "not-allowed"


def test_two_hagglers_discount_two_copies_and_the_better_price_comes_first():
    play = inquisition(scholar("Haggle", name="A"), scholar("Haggle", name="B"))
    haggled(haggled(play, LASGUN, 1, 1), LASGUN, 5, 5)

    assert [play.cost_of(Buy(LASGUN)) for _ in range(3)] == [5, 13, 15]


def test_a_bargain_counts_at_its_list_price_in_the_rating():
    play = haggled(inquisition(scholar("Haggle")), LASGUN, 6, 6)
    before = play.rating

    assert play.do(Buy(LASGUN, "m1")).rating == before + 15


@pytest.mark.parametrize(
    ("steps", "paid", "fetched"),
    [
        ([Buy(LASGUN), Sell(LASGUN)], 1, 1),
        ([Buy(LASGUN, "m1"), Transfer(LASGUN, "m1"), Sell(LASGUN)], 1, 1),
        ([Buy(LASGUN, "m2"), Sell(LASGUN, "m2")], 1 + 15, 1 + 7),
        ([Buy(LASGUN), Buy(LASGUN), Transfer(LASGUN, to="m2"), Sell(LASGUN, "m2")], 1 + 15, 1 + 7),
    ],
)
def test_a_bargain_never_resells_for_more_than_was_paid(steps, paid, fetched):
    play = haggled(inquisition(member("Scribe")), LASGUN, 6, 6, 6, 6)

    *buying, sale = steps
    assert (sum(map(play.cost_of, buying)), -play.cost_of(sale)) == (paid, fetched)


@pytest.mark.parametrize("by_way_of_the_stash", [False, True])
def test_a_recruits_bargain_is_remembered_too(by_way_of_the_stash):
    play = inquisition(member("Scribe"), member("Stormtrooper", "Lasgun"))
    haggled(play, LASGUN, 6, 6, 6, 6)
    if by_way_of_the_stash:
        play.do(Buy(LASGUN))

    assert play.do(Resize("m4", 1)).cost_of(Sell(LASGUN, "m4")) == -(7 + 1)


def test_a_demo_trooper_makes_demo_charges_common_while_he_stays():
    play, charge = at_the_post(member("Demo Trooper")), Buy("general-demo-charge")

    assert play.cost_of(charge) == 50
    assert "Rare 8" in play.do(Dismiss("m3")).refusal(charge).message


def test_the_sisters_own_meltagun_is_common():
    assert at_the_post(faction="Sisters of Battle").cost_of(Buy("sisters-meltagun", "m1")) == 75


def test_a_walkers_power_fist_is_rare_9():
    play = at_the_post(member("Light Walker"))

    assert needs(play, "mechanicus-power-fist") == 9
    play.do(Search("m1", "mechanicus-power-fist"), {"rarity": [4, 5]})
    assert play.cost_of(Buy("mechanicus-power-fist", "m3")) == 75


@pytest.fixture
def trademaster():
    draft = legal_squad("Kroot Mercenaries", member("Hunter"), battles=3, funds=500)
    play = in_the_field(draft.with_leader(xp=24, advances=["Trademaster"])).fight().finish()
    play.squad = replace(play.squad, rivals=("kroot-mercenaries",))
    return play


@pytest.mark.parametrize(
    ("item", "rarity"),
    [
        ("tau-pulse-rifle", 7),
        ("guard-sniper-rifle", 7),
        ("guard-cameleoline", 10),
        ("eldar-shuriken-pistol", 7),
        ("harlequin-shuriken-pistol", 10),
        ("harlequin-rictus-mask", 10),
        ("kroot-kroothawk-totem", 8),
        (MELTA, 8),
    ],
)
def test_a_trademaster_finds_any_factions_gear_one_rarer_and_the_harlequins_at_exactly_10(trademaster, item, rarity):
    assert needs(trademaster, item) == rarity


def test_a_trademasters_purchase_is_for_him_alone(trademaster):
    rifle = "tau-pulse-rifle"
    assert "Rare 7" in trademaster.refusal(Buy(rifle, "m1")).message
    trademaster.do(Search("m3", rifle))

    assert "closed to Hunter" in trademaster.refusal(Buy(rifle, "m3")).message
    assert trademaster.cost_of(Buy(rifle, "m1")) == 50
    assert "closed to Hunter" in trademaster.refusal(Transfer(rifle, "m1", "m3")).message


@pytest.mark.parametrize("item", ["chaos-wings", "guard-lascannon", "harlequin-flip-belt", "ork-bionik-bitz"])
def test_a_trademaster_keeps_to_his_lists_and_to_what_is_for_sale(trademaster, item):
    assert trademaster.refusal(Search("m1", item)).code == "not-allowed"


def looting(*rivals):
    play = at_the_post(member("Loota"), faction="Orks")
    play.squad = replace(play.squad, rivals=("orks", *rivals))
    return play


def test_a_loota_buys_only_from_factions_in_the_campaign_and_keeps_what_he_has():
    rifle = Buy("tau-pulse-rifle", "m3")
    assert "no squad in this campaign" in looting("eldar").refusal(rifle).message

    play = looting("tau-empire")
    assert play.cost_of(rifle) == 50

    play.squad = replace(play.squad, rivals=("orks",))
    assert play.problems == []
    assert play.do(Transfer(rifle.item, "m3")).do(Transfer(rifle.item, to="m3")).gear("Loota") == [rifle.item]


@pytest.mark.parametrize(
    ("item", "rarity"), [("guard-autocannon", 7), ("chaos-autocannon", 8), ("harlequin-shrieker-cannon", 10)]
)
def test_a_loota_searches_at_that_armourys_rarity(item, rarity):
    assert needs(looting("imperial-guard", "chaos-renegades", "harlequin-troupe"), item) == rarity


@pytest.mark.parametrize("item", ["guard-bolter", "guard-chem-inhaler", "eldar-flamer", "tau-drone-rail-rifle"])
def test_a_loota_takes_no_wargear_aspect_drone_or_marked_item(item):
    assert looting("imperial-guard", "eldar", "tau-empire").refusal(Buy(item, "m3")).code == "not-allowed"


def test_a_weapons_expert_buys_leader_only_weapons_and_uses_but_cannot_buy_foreign_ones():
    play = at_the_post(scholar("Weapons Expert"), faction="Inquisition", stash=["Slugga"])

    assert play.cost_of(Buy("inquisition-bolter", "m3")) == 35
    assert "cannot buy one" in play.refusal(Buy("ork-slugga", "m3")).message
    assert play.do(Transfer("ork-slugga", to="m3")).problems == []
    assert play.refusal(Buy("inquisition-heavy-bolter", "m3")).code == "not-allowed"
