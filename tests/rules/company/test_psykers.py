"""Mastery and disciplines (C23)."""

import pytest

from rules.engine.commands import Buy, SetOptions
from rules.engine.offers.offers import option_offers
from rules.engine.squad import Pick
from tests.rules.builders import member
from tests.rules.company.companies import DA, GK, campaigning, seasoned


@pytest.mark.parametrize("unit", ["Librarian", "Paladin"])
@pytest.mark.parametrize(("xp", "mastery"), [(21, 1), (99, 1), (100, 2), (199, 2), (200, 3)])
def test_mastery_follows_exp(unit, xp, mastery):
    assert seasoned(member(unit, xp=xp), chapter=GK).last.mastery == mastery


def test_exp_stops_at_200():
    play = campaigning(member("Librarian", name="X", xp=190)).earn("X", 40).fight()

    assert (play.member("X").xp, play.tiers_rolled("X"), play.rolled["experience/m4"]) == (200, [191], [1])
    assert "X reaches Mastery 3." in play.story


def test_dark_angels_buy_mastery_2_early_and_nothing_more():
    play = campaigning(member("Librarian", name="X", xp=99), chapter=DA)
    rating = play.rating

    assert play.cost_of(Buy("mastery-level-2", "m4")) == 30
    assert (play["X"].mastery, play.rating) == (2, rating + 1)
    assert (play.earn("X", 1)["X"].mastery, play.problems) == (2, [])


def test_mastery_2_is_not_sold_to_one_who_has_it():
    play = campaigning(member("Librarian", xp=100), chapter=DA)

    assert "has no use for Mastery level 2" in play.refusal(Buy("mastery-level-2", "m4")).message


@pytest.mark.parametrize(
    ("options", "advances", "xp", "codes"),
    [
        (["Biomancy"], [], 31, []),
        (["Biomancy", "Pyromancy"], [], 31, ["item-limit"]),
        (["Biomancy", "Pyromancy"], ["WS"], 31, ["item-limit"]),
        (["Biomancy", "Pyromancy"], ["Warp Sight"], 31, []),
        (["Biomancy", "biomancy"], ["Warp Sight"], 31, ["item-limit"]),
        (["Space Marine discipline: Stormcraft"], [], 99, ["not-yet"]),
        (["Librarius"], [], 99, ["not-yet"]),
        (["Librarius"], [], 100, []),
    ],
)
def test_one_discipline_and_another_with_each_ability(options, advances, xp, codes):
    assert seasoned(member("Librarian", options=options, advances=advances, xp=xp)).codes == codes


def test_a_second_discipline_is_offered_beside_the_first_which_is_kept_for_good():
    play = campaigning(member("Librarian", name="X", xp=31, options=["Biomancy"], advances=["Warp Sight"]))
    offers = {offer.label: offer for offer in option_offers(play.roster, play["X"].unit.options[0], "m4")}
    assert not offers["Discipline: Biomancy"].is_open
    assert "kept for good" in play.refusal(SetOptions((Pick("discipline", "Telepathy"),), "m4")).message

    play.do(offers["Discipline: Pyromancy"].command)
    assert [pick.argument for pick in play.member("X").options] == ["Biomancy", "Pyromancy"]
    assert not any(offer.is_open for offer in option_offers(play.roster, play["X"].unit.options[0], "m4"))
