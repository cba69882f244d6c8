import pytest

from rules.engine.pregame import find_defender, models_fielded, roll_scenario
from tests.rules.builders import PACK, legal_squad, member, scripted
from tests.rules.company.companies import seasoned

THREE = legal_squad("Orks").roster
FIVE = legal_squad("Orks", member("Ork Boy", count=2)).roster


@pytest.mark.parametrize(("face", "smaller_defends"), [(1, False), (4, False), (5, True), (6, True)])
def test_a_d6_picks_the_scenario(face, smaller_defends):
    scenario, rolled = roll_scenario(PACK, scripted({"scenario": [face]}))

    assert scenario is list(PACK.scenarios.values())[face - 1]
    assert scenario.smaller_defends == smaller_defends
    assert (rolled.purpose, rolled.index, rolled.dice) == ("scenario", 0, (face,))


def test_models_are_counted_without_vehicles():
    assert [models_fielded(roster) for roster in (FIVE, seasoned(member("Rhino")).roster)] == [5, 3]


def test_the_smaller_squad_defends_without_a_roll():
    assert find_defender([FIVE, THREE], scripted()) == (1, [])


def test_only_the_smallest_roll_off_until_one_is_lowest():
    """Ruling W38."""
    dice = scripted({"defender/1": [2, 5], "defender/3": [2, 4]})

    place, rolls = find_defender([THREE, FIVE, THREE], dice)

    assert place == 2
    assert [(roll.purpose, roll.index, *roll.dice) for roll in rolls] == [
        ("defender/1", 0, 2),
        ("defender/3", 0, 2),
        ("defender/1", 1, 5),
        ("defender/3", 1, 4),
    ]
