"""What the builder and the trading post show."""

import pytest

from rules.engine.commands import Buy, Haggle, Sell
from rules.engine.offers.offers import (
    item_offer,
    item_offers,
    items_in_reach,
    lowest_price,
    option_offers,
    priced_offer,
    unit_offer,
    unit_offers,
)
from rules.engine.trading.market import haggling_knacks
from tests.rules.builders import PACK, legal_squad, member
from tests.rules.play import Play, veterans


def shown(ways):
    return [(way.label, way.price, way.is_open) for way in ways]


def test_a_unit_has_a_way_for_each_compulsory_choice():
    assert shown(unit_offer(veterans(faction="Tau Empire", funds=90).roster, PACK.units["tau-drone"]).ways) == [
        ("Markerlight", 50, True),
        ("TL Pulse Carbines", 80, True),
        ("Rail Rifle", 100, False),
        ("Shield Generator", 90, True),
    ]


def test_a_bargain_shows_in_the_price_of_a_recruit_who_comes_with_the_item():
    play = veterans(member("Scribe"), options=["Heavy Infantry"]).fight().finish()
    play.do(Haggle(haggling_knacks(play.roster)[0].key, "general-carapace-armour"), {"haggle": [1, 2, 3, 4]})

    (way,) = unit_offer(play.roster, PACK.units["guard-veteran"]).ways

    assert way.price == play.cost_of(way.command) == 45 + 20 - 10


def test_every_closed_offer_says_why():
    roster = veterans(faction="Harlequin Troupe", funds=100).roster
    ways = [way for offer in (*unit_offers(roster), *item_offers(roster, "m1")) for way in offer.ways]

    assert {way.is_open for way in ways} == {True, False}
    assert all(way.problems[0].message.endswith(".") for way in ways if not way.is_open)


@pytest.mark.parametrize("funds", [0, 12, 500])
@pytest.mark.parametrize("faction", ["Imperial Guard", "Orks", "Tau Empire"])
def test_the_lowest_price_on_a_list_is_that_of_its_cheapest_open_offer(faction, funds):
    roster = veterans(faction=faction, funds=funds).roster

    for buyer in (*roster.fighters, None):
        offers = item_offers(roster, buyer and buyer.key)
        for heading in PACK.lists:
            listed = [offer for offer in offers if offer.item.list == heading]
            cheapest = min((offer.ways[0].price for offer in listed if offer.is_open), default=None)
            assert lowest_price(roster, [offer.item for offer in listed], buyer) == cheapest


def test_only_the_leader_is_offered_a_mastercrafted_weapon_and_a_group_pays_for_each_model():
    play, sword = veterans(), PACK.items["general-sword"]

    assert shown(item_offer(play.roster, sword, play["Leader"]).ways) == [
        ("Sword", 5, True),
        ("Mastercrafted Sword", 15, True),
    ]
    assert shown(item_offer(play.roster, sword, play["Troops"]).ways) == [("Sword", 10, True)]


def test_bionics_are_offered_once_for_each_injury():
    play = veterans(member("Veteran", injuries=["Leg Wound", "Hardened", "Lost Arm"]))

    assert shown(item_offer(play.roster, PACK.items["general-bionics"], play["Veteran"]).ways) == [
        ("Bionics for Leg Wound", 25, True),
        ("Bionics for Lost Arm", 25, True),
    ]


def test_a_draft_is_offered_each_mark_in_place_of_the_one_that_it_has():
    play = Play(legal_squad("Chaos Renegades").with_leader(options=["Khorne"]).squad)
    marks = option_offers(play.roster, play["Leader"].unit.options[0], "m1")

    assert [(mark.price, mark.is_open) for mark in marks] == [(10, True)] * 5
    assert [pick.id for pick in play.do(marks[1].command).member("Leader").options] == ["chaos-mark-of-nurgle"]


@pytest.mark.parametrize(
    ("faction", "buyer", "is_in_reach"),
    [
        ("Orks", member("Ork Boy"), False),
        ("Orks", member("Loota"), True),
        ("Kroot Mercenaries", member("Kroot Hunter", xp=11, advances=["Trademaster"]), True),
    ],
)
def test_other_armouries_are_shown_only_to_those_who_can_draw_on_them(faction, buyer, is_in_reach):
    """Rulings F27 and F30."""
    roster = veterans(buyer, faction=faction).roster

    for fighter in (roster.fighter("m3"), None):
        names = {item.name for item in items_in_reach(roster, fighter)}
        assert ("Sword" in names, "Pulse Rifle" in names) == (True, is_in_reach)


def test_what_is_not_for_sale_is_not_shown():
    """Ruling W26."""
    assert "Jump Pack" not in {item.name for item in items_in_reach(veterans().roster)}


def test_an_offer_is_priced_by_what_it_takes_from_the_treasury():
    """A Chainsword is 15cr, and sells for half, rounded down (W4)."""
    roster = veterans(member("Veteran", "Chainsword"), funds=15).roster
    commands = (Buy("general-chainsword", "m1"), Sell("general-chainsword", "m3"), Buy("general-chainsword", "m2"))

    assert shown(priced_offer(roster, "", command) for command in commands) == [
        ("", 15, True),
        ("", -7, True),
        ("", 0, False),
    ]
