"""Buildings, fortifications and air support (C36 to C38)."""

import pytest

from rules.engine.commands import Build, Buy, Hire, Raze
from rules.engine.offers.offers import asset_offer
from rules.engine.roster.prices import squad_cost
from tests.rules.builders import member
from tests.rules.company.companies import AIRLIFT, BOOK, DA, SM, campaigning, new, scouts, seasoned


@pytest.mark.parametrize(
    ("asset", "price", "again"),
    [("apothecary", 30, 15), ("manufactorum", 33, 17), ("launch-pad", 40, 20), ("barricade", 7, 4)],
)
def test_what_is_destroyed_is_rebuilt_for_half_rounded_up(asset, price, again):
    play = campaigning()
    assert (play.cost_of(Build(asset)), play.cost_of(Raze(asset))) == (price, 0)
    assert (play.squad.assets, play.squad.ruins) == ((), (asset,))

    assert (asset_offer(play.roster, BOOK.assets[asset]).price, play.cost_of(Build(asset))) == (again, again)
    assert (play.squad.assets, play.squad.ruins) == ((asset,), ())


def test_one_of_each_building_and_any_number_of_fortifications():
    play = campaigning(assets=["Apothecary", "Barricade"], ruins=["Barricade"])

    assert play.refusal(Build("apothecary")).message == "A base may have 1 of Apothecary; this one would have 2."
    assert [play.cost_of(Build("barricade")) for _ in range(2)] == [4, 7]


def test_refusals():
    assert (
        campaigning(funds=29).refusal(Build("apothecary")).message
        == "This costs 30 REQ, and the company has 29 REQ left."
    )
    assert campaigning().refusal(Raze("apothecary")).code == "stale"
    assert campaigning().refusal(Build("chapel")).code == "unknown-name"


@pytest.mark.parametrize("support", ["bombing-run", "missile-strike", "strafing-fire", "quick-extraction"])
def test_air_support_needs_a_standing_launch_pad(support):
    assert campaigning().refusal(Build(support)).code == "not-yet"
    assert "lies in ruins" in campaigning(ruins=["Launch Pad"]).refusal(Build(support)).message
    assert campaigning(assets=["Launch Pad"]).do(Build(support)).do(Build(support)).problems == []


def test_air_support_is_kept_until_used_and_leaves_no_ruin():
    play = campaigning(assets=["Launch Pad", "Bombing run", "Bombing run"]).fight()
    play.fight(assets_lost=("bombing-run", "launch-pad"))

    assert (play.squad.assets, play.squad.ruins, play.problems) == (("bombing-run",), ("launch-pad",), [])
    assert seasoned(ruins=["Bombing run"]).codes == ["not-allowed"]


def test_the_orbital_relay_opens_one_drop_pod():
    play = campaigning()
    assert play.refusal(Hire("drop-pod")).message == "Drop pod needs the Orbital Relay at the base."

    assert play.do(Build("orbital-relay")).cost_of(Hire("drop-pod")) == 30
    assert play.refusal(Hire("drop-pod")).code == "unit-limit"
    assert play.do(Raze("orbital-relay")).problems == []


@pytest.mark.parametrize(
    ("command", "chapter", "price"),
    [
        (Hire("rhino"), SM, 18),
        (Hire("predator"), SM, 23),
        (Hire("attack-bike"), SM, 13),
        (Hire("dreadnought"), SM, 28),
        (Hire("land-speeder"), SM, 17),
        (Hire("drop-pod"), SM, 28),
        (Buy("bike", "m2"), SM, 10),
        (Buy("bike", "m2"), DA, 8),
        (Hire("aerial-insertion"), SM, 5),
        (Hire("ravenwing-biker"), DA, 9),
        (Buy("vehicle-lascannon", "m4"), SM, 35),
    ],
)
def test_the_manufactorum_takes_2_off_vehicles_and_bikes(command, chapter, price):
    play = campaigning(member("Rhino"), chapter=chapter, assets=["Manufactorum", "Orbital Relay"])

    assert play.cost_of(command) == price


def test_the_discount_refunds_nothing_and_ends_with_the_building():
    play = campaigning(member("Rhino"))

    assert play.cost_of(Build("manufactorum")) == 33
    assert play.do(Raze("manufactorum")).cost_of(Hire("rhino")) == 20


def test_at_founding_the_discount_counts_for_what_is_already_listed():
    play = new(*scouts(1), member("Rhino"), budget=66).drafting()

    assert (play.do(Build("manufactorum")).funds, play.problems) == (0, [])
    assert (play.do(Raze("manufactorum")).funds, play.squad.ruins) == (31, ())


def test_in_a_campaign_the_discount_does_not_reach_back():
    company = seasoned(member("Rhino"), assets=["Manufactorum"])

    assert squad_cost(company.playing().roster).total == 2 * 5 + 20 + 33


def test_a_draft_that_has_fought_builds_at_the_campaigns_prices():
    play = seasoned(member("Rhino"), ruins=["Apothecary"], funds=48).drafting()

    assert (play.cost_of(Build("manufactorum")), play.cost_of(Build("apothecary"))) == (33, 15)
    assert play.refusal(Build("barricade")).code == "over-budget"


def test_a_draft_that_has_fought_takes_a_building_back_at_its_price():
    play = seasoned(member("Rhino"), assets=["Manufactorum", "Apothecary"]).drafting()

    assert [play.cost_of(Raze(asset)) for asset in ("apothecary", "manufactorum")] == [-30, -33]


@pytest.mark.parametrize(
    ("keys", "codes"),
    [
        ({"assets": ["Apothecary", "Heavy bolter turret"]}, []),
        ({"assets": ["Launch Pad"]}, ["over-budget"]),
        ({"assets": ["Bombing run"]}, ["not-yet"]),
        ({"ruins": ["Apothecary"]}, ["not-yet"]),
    ],
)
def test_a_new_companys_base(keys, codes):
    assert new(AIRLIFT, **keys).codes == codes
