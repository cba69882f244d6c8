"""What a new company must have, and may not."""

import random

import pytest

from rules.engine.commands import Dismiss, Hire, SetOptions, TakeField
from rules.engine.offers.suggestion import suggest_squad
from rules.engine.roster.roster import roster_of
from rules.engine.roster.validation import check_squad
from rules.engine.roster.warnings import warnings_for
from rules.engine.squad import Pick, Squad
from rules.files.verdict import equipment_of
from tests.rules.builders import member
from tests.rules.company.companies import AIRLIFT, BA, BOOK, CHAPTERS, CORE, DA, SM, company, new, scouts, seasoned


def test_the_cheapest_starts_cost_15_by_air_and_35_with_a_rhino():
    """Ruling C1."""
    by_air, by_road = new(AIRLIFT), new(*scouts(1), member("Rhino"))

    assert (by_air.codes, by_air.cost, by_air.squad.funds) == ([], 15, 35)
    assert (by_road.codes, by_road.cost) == ([], 35)


@pytest.mark.parametrize(
    ("gear", "codes"), [(["Plasma Cannon"], []), (["Plasma Cannon", "Bolt Pistol"], ["over-budget"])]
)
def test_a_company_starts_with_50_req(gear, codes):
    assert company(CORE[0], CORE[1], member("Scout", *gear), AIRLIFT).codes == codes


def test_three_infantry_include_the_champion_and_no_vehicle():
    draft = company(*CORE[:2], AIRLIFT)

    assert draft.codes == ["squad-size"]
    assert "Hire 1 more model. A company needs at least 3; this one has 2" in draft.messages


def test_a_new_company_has_a_champion():
    assert company(*scouts(3), AIRLIFT).codes == ["role-limit"]


def test_a_new_company_has_one_free_champion_however_large():
    large = new(AIRLIFT, *scouts(17), budget=500)

    assert large.codes == []
    assert large.drafting().refusal(Hire("champion")).code == "role-limit"
    assert new(AIRLIFT, *scouts(17), member("Champion"), budget=500).codes == ["role-limit"]


@pytest.mark.parametrize(
    ("vehicle", "infantry", "codes"),
    [
        (member("Rhino"), 3, ["squad-size"]),
        (member("Rhino"), 4, []),
        (member("Rhino", "Sponson mount"), 4, []),
        (member("Rhino", "Storm bolter"), 4, ["squad-size"]),
        (member("Rhino", "Storm bolter"), 5, []),
        (member("Rhino", "Storm bolter", "Lascannon"), 5, []),
    ],
)
def test_crew_come_on_top_of_the_three(vehicle, infantry, codes):
    """Ruling C1: a driver, and a gunner if it is armed."""
    assert new(*scouts(infantry - 3), vehicle, budget=200).codes == codes


@pytest.mark.parametrize("vehicle", ["Predator", "Land speeder", "Attack bike", "Dreadnought", "Drop pod"])
def test_other_vehicles_are_not_transport_for_a_new_company(vehicle):
    draft = new(*scouts(1), member(vehicle), assets=["Orbital Relay"], budget=200)

    assert draft.codes == ["missing-choice"]
    assert "Aerial Insertion, Rhino or one Bike each" in draft.messages


@pytest.mark.parametrize(("last", "codes"), [(["Bike"], []), ([], ["missing-choice"])])
def test_a_bike_each_is_transport(last, codes):
    assert company(member("Champion", "Bike"), member("Scout", "Bike"), member("Scout", *last)).codes == codes


def test_a_company_that_has_fought_needs_no_minimums_and_is_only_warned():
    """Ruling C2."""
    draft = company(member("Scout"), battles=1)

    assert draft.codes == []
    assert draft.playing().warnings == ["leaderless", "on-foot"]
    assert seasoned(AIRLIFT).playing().warnings == []


@pytest.mark.parametrize(
    ("unit", "chapter", "equipment"),
    [
        ("Scout", SM, ["Combat knife"]),
        ("Sergeant", SM, ["Combat knife"]),
        ("Champion", SM, ["Bolt Pistol", "Chainsword", "Combat knife"]),
        ("Death Company", BA, ["Jump Pack", "Chainsword", "Bolt Pistol", "Combat knife"]),
        ("Ravenwing Biker", DA, ["Bike", "Combat knife"]),
        ("Rhino", SM, []),
    ],
)
def test_what_a_recruit_comes_with(unit, chapter, equipment):
    """Ruling C5."""
    assert equipment_of(seasoned(member(unit), chapter=chapter).last) == equipment


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_a_chapter_names_any_one_tactic(chapter):
    """Ruling C3."""
    named = new(AIRLIFT, chapter=chapter, options=["Chapter tactic: Ghosts of Nocturne"])

    assert (named.codes, list(warnings_for(named.roster))) == ([], [])
    assert [problem.code for problem in warnings_for(new(AIRLIFT, chapter=chapter).roster)] == ["unnamed"]
    assert new(AIRLIFT, chapter=chapter, options=["Iron Hands", "Salamanders"]).codes == ["item-limit"]


def test_a_tactic_can_be_named_late_and_never_changed():
    play = new(AIRLIFT).drafting().do(TakeField()).do(SetOptions((Pick("space-marines-tactic", "Iron Hands"),)))

    assert "kept for good" in play.refusal(SetOptions((Pick("space-marines-tactic", "Salamanders"),))).message


def test_a_draft_refunds_in_full_and_takes_the_field_only_when_legal():
    play = new().drafting()
    assert play.refusal(TakeField()).code == "missing-choice"

    assert play.cost_of(Hire("aerial-insertion")) == 5
    assert play.cost_of(Hire("terminator")) == 16
    assert play.cost_of(Dismiss("m5")) == -16
    assert play.do(TakeField()).funds == 35


@pytest.mark.parametrize(
    "extra", [member("Scout", xp=1), member("Scout", injuries=["Loss of eye"]), member("Successor Champion")]
)
def test_a_new_company_has_nothing_that_takes_a_battle(extra):
    assert "not-yet" in new(AIRLIFT, extra).codes


@pytest.mark.parametrize("chapter", BOOK.factions)
def test_a_suggested_company_is_legal(chapter):
    squad = suggest_squad(BOOK, Squad(faction=chapter, budget=50), random.Random(1).choice)

    assert check_squad(roster_of(BOOK, squad)) == ()
