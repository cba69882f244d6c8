from msgspec.structs import astuple

from rules.engine.commands import Buy, Dismiss, Hire, Sell
from rules.engine.roster.differences import differences
from tests.rules.builders import member
from tests.rules.play import veterans


def after(*commands):
    play = veterans(member("Veteran", "Chainsword", "Lucky Charm"))
    before = play.roster
    for command in commands:
        play.do(command)
    return [astuple(each) for each in differences(before, play.roster) if each.what != "Rating"]


def test_of_a_list_only_what_went_and_what_came_is_told():
    """A Chainsword sells for 7cr, and an Axe costs 5cr."""
    assert after(Sell("general-chainsword", "m3"), Buy("general-axe", "m3"), Buy("general-axe")) == [
        ("", "Treasury", "500cr", "497cr"),
        ("", "Stash", "none", "Axe"),
        ("Veteran", "Equipment", "Chainsword", "Axe"),
    ]


def test_one_who_joins_or_leaves_is_told_by_status_alone():
    told = after(Dismiss("m3"), Hire("guard-conscript"))

    assert [each for each in told if each[0]] == [
        ("Veteran", "Status", "active", "left"),
        ("Conscript", "Status", "not hired", "active"),
    ]
