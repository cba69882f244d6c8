"""Who may be hired, and how many."""

import pytest

from rules.engine.commands import Appoint, Dismiss, Duplicate, Hire, Promote
from rules.engine.offers.offers import career_offers, unit_offers
from tests.rules.builders import member
from tests.rules.company.companies import (
    AIRLIFT,
    BA,
    CHAPTERS,
    DA,
    GK,
    SM,
    SW,
    campaigning,
    company,
    new,
    scouts,
    seasoned,
)

SERGEANT = member("Sergeant", name="Sarge")
OWN_UNITS = {SM: "Centurion", GK: "Paladin", SW: "Fenrisian Wolves", BA: "Death Company", DA: "Ravenwing Biker"}


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_a_chapter_has_its_own_unit_and_no_others(chapter):
    """Ruling C3."""
    legal = [unit for unit in OWN_UNITS.values() if not seasoned(member(unit), chapter=chapter).codes]
    offered = {offer.unit.name for offer in unit_offers(campaigning(chapter=chapter).roster)}

    assert legal == [OWN_UNITS[chapter]]
    assert offered & {*OWN_UNITS.values(), "Thunder Wolf"} == {OWN_UNITS[chapter]}


def test_the_first_sergeant_is_hired_as_the_twentieth_model():
    """Ruling C6. Vehicles are not models."""
    play = campaigning(*scouts(15), member("Rhino"))
    refusal = play.refusal(Hire("sergeant"))
    assert refusal.code == "unit-limit"
    assert "at most 1 model, not 2. The company has 19 models" in refusal.message

    assert play.do(Hire("scout")).cost_of(Hire("sergeant")) == 15
    assert play.refusal(Hire("sergeant")).code == "unit-limit"


@pytest.mark.parametrize(("others", "codes"), [(15, ["unit-limit"]), (16, [])])
def test_a_new_company_is_held_to_the_sergeant_limit(others, codes):
    assert new(AIRLIFT, SERGEANT, *scouts(others), budget=500).codes == codes


def test_the_sergeant_limit_applies_only_when_hiring():
    assert seasoned(SERGEANT, member("Sergeant")).codes == []


def test_a_promotion_ignores_the_sergeant_limit_and_fills_it():
    play = campaigning(member("Veteran", xp=100), member("Veteran", xp=100), *scouts(14))
    play.do(Promote("m4", "sergeant")).do(Promote("m5", "sergeant")).do(Dismiss("m5")).do(Hire("scout"))

    assert "at most 2 models, not 3" in play.refusal(Hire("sergeant")).message


def test_a_dead_champion_is_replaced_for_15_req_whatever_the_sergeants():
    """Ruling C7."""
    play = campaigning(SERGEANT)
    assert play.refusal(Hire("successor-champion")).code == "role-limit"

    play.hurt("Cato", 11)
    assert play.roster.leader is None
    assert play.refusal(Hire("champion")).code == "not-allowed"
    assert play.cost_of(Hire("successor-champion", "Heir")) == 15
    assert (play.roster.leader.name, play.member("Heir").xp, play["Heir"].profile["W"]) == ("Heir", 101, 2)


def test_a_draft_that_has_fought_gets_no_second_free_champion():
    play = company(*scouts(3), battles=2, funds=20).drafting()

    assert play.refusal(Hire("champion")).code == "not-allowed"
    assert play.cost_of(Hire("successor-champion")) == 15


def test_a_sergeant_replaces_a_dead_champion_free_at_any_prestige():
    play = campaigning(SERGEANT).hurt("Cato", 11)

    assert play.cost_of(Promote("m4", "successor-champion")) == 0
    assert (play.roster.leader.name, play.problems) == ("Sarge", [])


def test_each_20_prestige_allows_another_champion():
    """Cato 3, Sarge 2 + 1 for EXP, the other Sergeant 3, and 1 for each Scout."""
    play = campaigning(SERGEANT, member("Sergeant"), *scouts(8))
    assert play.rating == 19
    assert "The company has 19 prestige" in play.refusal(Promote("m4", "successor-champion")).message

    play.do(Hire("scout")).do(Promote("m4", "successor-champion"))
    assert play.roster.leader.name == "Cato"
    assert "at most 2 models, not 3" in play.refusal(Promote("m5", "successor-champion")).message

    for key in ("m6", "m7", "m8"):
        play.do(Dismiss(key))
    assert (play.rating, play.problems) == (18, [])


def test_command_passes_between_champions_only():
    play = campaigning(member("Successor Champion", name="Heir"), SERGEANT)
    assert [offer.label for offer in career_offers(play.roster, "m4")] == ["Give command"]
    assert play.refusal(Appoint("m5")).message == "Only a Champion can be given command."
    assert play.refusal(Appoint("m1")).code == "stale"

    assert play.do(Appoint("m4")).roster.leader.name == "Heir"
    assert play.hurt("Heir", 11).roster.leader.name == "Cato"


def test_one_living_librarian_and_any_number_of_paladins():
    """Ruling C23."""
    play = campaigning(member("Librarian", name="Libby"), member("Paladin", count=3), chapter=GK)
    assert play.problems == []
    assert play.refusal(Hire("young-librarian")).code == "unit-limit"

    assert play.hurt("Libby", 11).cost_of(Hire("young-librarian")) == 20


def test_dismissal_refunds_nothing_and_the_gear_goes_too():
    """Ruling C13."""
    play = campaigning(member("Veteran", "Power fist"))

    assert (play.cost_of(Dismiss("m4")), play.stash) == (0, [])


def test_a_copy_of_a_promoted_terminator_does_not_pay_for_armour_that_it_has():
    play = campaigning(member("Veteran", "Terminator Armour", "Thunder Hammer", xp=100))

    assert play.cost_of(Duplicate("m4")) == 16 + 35


def test_a_recruit_that_is_too_dear_is_refused_with_the_figures():
    assert campaigning(funds=8).cost_of(Hire("tactical-marine")) == 8
    assert campaigning(funds=7).refusal(Hire("tactical-marine")).message == (
        "This costs 8 REQ, and the company has 7 REQ left."
    )
