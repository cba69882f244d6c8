"""A report must be possible for the squad that fought."""

import pytest
from msgspec.structs import replace

from rules.engine.aftermath.report_checks import check_report
from rules.engine.squad import Deeds
from tests.rules.builders import member
from tests.rules.play import veterans


@pytest.fixture
def play():
    hunter = member("Bounty Hunter", name="Hunter", options=["Bolter"])
    return veterans(member("Veteran", "Mount"), member("Light Walker", name="Walker", wounds_lost=1), hunter)


@pytest.mark.parametrize(
    ("name", "deeds", "message"),
    [
        ("Troops", {"out_of_action": 3}, "Troops has 2 models, so 3 cannot"),
        ("Troops", {"out_of_action": -1}, "so -1 cannot"),
        ("Leader", {"kills": -1}, "cannot have -1 kills"),
        ("Leader", {"wounds_lost": 1}, "gets its wounds back"),
        ("Walker", {"wounds_lost": 3}, "had 2 wounds, so cannot have lost 3"),
        ("Leader", {"used": ("general-medipack",)}, "had no one-use Medipack"),
        ("Leader", {"died": True}, "nothing that kills outright"),
        ("Leader", {"kills": 1, "bounty": 50}, "collects no bounty"),
        ("Hunter", {"bounty": 50}, "collects no bounty"),
        ("Hunter", {"kills": 1, "bounty": -50}, "cannot have been worth -50"),
        ("Leader", {"ride": "destroyed"}, "rode nothing"),
        ("Veteran", {"ride": "captured"}, "Mount follows its rider"),
    ],
)
def test_what_cannot_have_happened_is_named(play, name, deeds, message):
    (problem,) = check_report(play.roster, play.report(**{name: deeds}))

    assert (message in problem.message, problem.code, problem.member) == (True, "bad-input", play.member(name).key)


@pytest.mark.parametrize("keys", [["m9"], ["m1", "m1"]])
def test_each_member_is_the_squads_own_and_is_named_once(play, keys):
    report = replace(play.report(), deeds=tuple(Deeds(member=key) for key in keys))

    assert [problem.code for problem in check_report(play.roster, report)] == ["bad-input"]


def test_the_scenario_is_one_of_the_packs(play):
    assert [problem.code for problem in check_report(play.roster, play.report(scenario="x"))] == ["unknown-name"]


@pytest.mark.parametrize("changes", [{"bonus": -1}, {"assets_lost": ("apothecary",)}])
def test_a_squad_is_never_fined_by_a_mission_and_loses_only_what_it_has(play, changes):
    assert {problem.code for problem in check_report(play.roster, replace(play.report(), **changes))} == {"bad-input"}
