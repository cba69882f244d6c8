"""Whose each problem is and how far it goes, which decide whether a trade has made it worse."""

import pytest
from msgspec.structs import replace

from rules.engine.problems import worsened
from rules.engine.roster.roster import roster_of
from rules.engine.roster.validation import check_squad
from rules.engine.roster.warnings import warnings_for
from rules.engine.squad import Gear, Pick
from tests.rules.builders import PACK, legal_squad, member, squad_of
from tests.rules.company.companies import AIRLIFT, BOOK, campaigning, new, seasoned

GUARD = "Imperial Guard"


def guard(*members, **keys):
    return legal_squad(GUARD, *members, battles=3, **keys)


def told(problems):
    return [(problem.code, problem.member, problem.excess, problem.shortfall) for problem in problems]


def problems_of(squad, pack=BOOK, **changes):
    return check_squad(roster_of(pack, replace(squad, **changes)))


def with_last(squad, pack=BOOK, **changes):
    return problems_of(squad, pack, members=(*squad.members[:-1], replace(squad.members[-1], **changes)))


@pytest.mark.parametrize(
    ("draft", "expected"),
    [
        (
            squad_of(GUARD, member("Junior Officer")),
            [("squad-size", None, 2, True), ("role-limit", None, 2, True)],
        ),
        (guard(*[member("Guardsmen", count=5)] * 4), [("squad-size", None, 23 - 20, False)]),
        (guard(member("Guardsmen", count=7)), [("unit-limit", "m3", 7 - 5, False)]),
        (guard(*[member("Commissar")] * 3), [("role-limit", None, 1, False), ("unit-limit", None, 2, False)]),
        (guard(member("Veteran", "Sword", "Sword", "Sword", "Sword")), [("hands", "m3", 2, False)]),
        (guard(member("Veteran", *["Lucky Charm"] * 3)), [("item-limit", "m3", 2, False)]),
        (guard(member("Veteran", advances=["WS", "BS"])), [("advance-limit", "m3", 2, False)]),
        (guard(member("Veteran", xp=90, advances=["T"] * 3)), [("advance-limit", "m3", 2, False)]),
        (guard(member("Veteran", xp=90, advances=["Quick Shot"] * 3)), [("advance-limit", "m3", 2, False)]),
        (guard(member("Veteran", xp=91)), [("advance-limit", "m3", 1, False)]),
        (legal_squad(GUARD, member("Commissar")), [("not-yet", "m3", 1, False)]),
        (legal_squad(GUARD, member("Veteran", xp=12)), [("not-yet", "m3", 1, False)]),
        (legal_squad("Chaos Renegades", member("Mutant")), [("missing-choice", "m3", 1, True)]),
        (legal_squad(GUARD, member("Bounty Hunter")), [("missing-choice", "m3", 1, True)]),
        (
            legal_squad("Sisters of Battle", battles=3, stash=["Book of St. Lucius"] * 3),
            [("item-limit", None, 2, False)],
        ),
        (new(), [("missing-choice", None, 1, True)]),
        (seasoned(assets=["Apothecary"] * 3), [("item-limit", None, 2, False)]),
    ],
)
def test_a_problem_names_its_member_and_how_far_it_goes(draft, expected):
    assert told(draft.problems) == expected


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (seasoned(assets=["Apothecary"] * 2), seasoned(assets=["Manufactorum"] * 2)),
        (guard(member("Veteran", *["Lucky Charm"] * 2)), guard(member("Veteran", *["Cameleoline"] * 2))),
        (guard(member("Veteran", xp=90, advances=["T"] * 2)), guard(member("Veteran", xp=90, advances=["S"] * 2))),
        (
            guard(member("Veteran", xp=90, advances=["Quick Shot"] * 2)),
            guard(member("Veteran", xp=90, advances=["Trick Shot"] * 2)),
        ),
        (guard(member("Veteran", "Heavy Bolter")), guard(member("Veteran", "Mortar"))),
    ],
)
def test_one_fault_does_not_excuse_another_of_its_kind(before, after):
    assert before.codes == after.codes != []
    assert worsened(before.problems, after.problems) == list(after.problems)
    assert worsened(after.problems, after.problems) == []


@pytest.mark.parametrize(
    "past", [{"injuries": ("leg-wound",)}, {"wounds_lost": 1}, {"misses": 1}, {"status": "captured"}]
)
def test_a_member_of_a_new_squad_has_no_past(past):
    problems = with_last(legal_squad(GUARD, member("Veteran")).squad, PACK, **past)

    assert told(problems) == [("not-yet", "m3", 1, False)]


def test_a_new_squad_has_found_no_shards_and_lost_no_buildings():
    problems = problems_of(new(AIRLIFT).squad, shards=1, ruins=("apothecary",))

    assert [(problem.code, problem.subject) for problem in problems] == [("not-yet", "shards"), ("not-yet", "ruins")]


@pytest.mark.parametrize(("lost", "expected"), [(3, []), (4, [1]), (5, [2])])
def test_a_hull_can_lose_all_its_points_and_no_more(lost, expected):
    """A Rhino has 3 (C15)."""
    problems = with_last(campaigning(member("Rhino")).squad, wounds_lost=lost)

    assert told(problems) == [("not-allowed", "m4", excess, False) for excess in expected]


@pytest.mark.parametrize(
    ("names", "abilities", "expected"),
    [
        (["Biomancy", "Telepathy"], 1, []),
        ([" "], 0, [("missing-choice", "m4", 1, False)]),
        (["Biomancy", "BIOMANCY"], 1, [("item-limit", "m4", 1, False)]),
        (["Biomancy", "Telepathy", "Divination"], 0, [("item-limit", "m4", 2, False)]),
    ],
)
def test_a_psyker_names_one_discipline_and_another_for_each_ability(names, abilities, expected):
    """Ruling C23."""
    squad = campaigning(member("Young Librarian", xp=31)).squad
    options, skills = tuple(Pick("discipline", name) for name in names), (Pick("ability", "Fleet"),) * abilities

    assert told(with_last(squad, options=options, skills=skills)) == expected


def test_an_option_that_a_member_cannot_have_is_its_own_problem():
    option = PACK.factions["imperial-guard"].options[0].options[0]

    problems = with_last(guard(member("Veteran")).squad, PACK, options=(Pick(option.id),))

    assert told(problems) == [("not-allowed", "m3", 1, False)]


@pytest.mark.parametrize(
    ("funds", "messages"), [(0, []), (-1, ["The squad owes 1cr, and buys nothing until that is paid."])]
)
def test_a_debt_is_a_warning(funds, messages):
    roster = roster_of(PACK, replace(guard().active, funds=funds))

    assert [warning.message for warning in warnings_for(roster)] == messages


@pytest.mark.parametrize(("wounds", "expected"), [(1, []), (2, [1]), (3, [2])])
def test_nobody_lives_with_two_untreated_grievous_wounds(wounds, expected):
    """Ruling C27."""
    problems = with_last(campaigning().squad, injuries=("loss-of-arm", "loss-of-eye", "loss-of-leg")[:wounds])

    assert told(problems) == [("not-allowed", "m3", excess, False) for excess in expected]


@pytest.mark.parametrize("name", [None, " "])
def test_an_ability_needs_a_name(name):
    problems = with_last(campaigning(member("Scout", xp=6)).squad, skills=(Pick("ability", name),))

    assert told(problems) == [("missing-choice", "m4", 1, False)]


def test_a_stat_with_no_maximum_cannot_rise():
    """Ruling C21: the champion's table never gives a save."""
    assert campaigning()["Cato"].headroom("Sv") == 0


def test_fixed_equipment_counts_towards_the_copies_that_a_model_may_have():
    """A Scout of the Guard comes with Cameleoline (F21, W25)."""
    squad = guard(member("Veteran"), options=["Scouts"]).squad
    (cloak,) = (item for item in roster_of(PACK, squad).fighter("m3").fixed if item.name == "Cameleoline")

    assert told(with_last(squad, PACK, gear=(Gear(cloak.id),))) == [("item-limit", "m3", 1, False)]
