"""Who leads when the Leader is lost (W17)."""

import pytest

from rules.engine.commands import Buy, Dismiss, Hire, SettleCaptive
from tests.rules.builders import member
from tests.rules.play import veterans


def leader_rolls(*faces, heroes, result="loss", faction="Imperial Guard", **deeds):
    play = veterans(*heroes, faction=faction)
    return play.fight(result, Leader={"out_of_action": 1}, dice={"injury/m1": faces}, **deeds)


@pytest.mark.parametrize(
    ("heroes", "heir"),
    [
        ([member("Veteran", name="A", xp=8), member("Conscript", name="B", xp=9)], "B"),
        ([member("Conscript", name="A", xp=8), member("Veteran", name="B", xp=8)], "B"),
        ([member("Veteran", name="A", xp=11), member("Veteran", name="B", xp=11, advances=["Ld"])], "B"),
        ([member("Veteran", name="A", xp=30), member("Commissar", name="B", xp=14)], "A"),
        (
            [
                member("Veteran", name="A", xp=30),
                member("Commissar", name="B", xp=14, advances=["Independent Commissar"]),
            ],
            "B",
        ),
        ([member("Priest", name="A", xp=9), member("Conscript", name="B")], "B"),
        ([member("Veteran", name="A", captured=True), member("Conscript", name="B")], "B"),
    ],
)
def test_the_heir_goes_by_xp_then_ld_unless_a_commissar_is_independent(heroes, heir):
    assert leader_rolls(1, 1, heroes=heroes).roster.leader.name == heir


def test_succession_comes_before_this_games_xp_and_the_heir_gets_none_for_leading():
    heroes = [member("Veteran", name="A", xp=9), member("Veteran", name="B", xp=8)]

    play = leader_rolls(1, 1, heroes=heroes, result="win", B={"kills": 4})

    assert (play.roster.leader.name, play.member("A").xp, play.member("B").xp) == ("A", 10, 13)


def test_a_tie_is_the_players_choice_and_is_not_broken_by_later_xp():
    heroes = [member("Veteran", name="A"), member("Veteran", name="B"), member("Conscript", name="C")]
    play = leader_rolls(1, 1, heroes=heroes, A={"kills": 1}).finish()

    assert (play.roster.leader, play.options("leader")) == (None, ["m3", "m4"])
    assert play.answer("leader", "m4").roster.leader.name == "B"


def test_a_tie_ends_when_one_of_two_leaves():
    play = leader_rolls(1, 1, heroes=[member("Veteran", name="A"), member("Veteran", name="B")]).finish()

    assert (play.do(Dismiss("m3")).roster.leader.name, play.waiting) == ("B", [])


def test_an_heir_who_dies_in_the_same_game_is_passed_over():
    play = veterans(member("Veteran", name="A"), member("Conscript", name="B"))

    play.fight(Leader={"out_of_action": 1}, A={"out_of_action": 1}, dice={"injury/m1": [1, 1], "injury/m3": [1, 1]})

    assert play.roster.leader.name == "B"


def test_a_beast_never_leads_so_the_next_hero_hired_does():
    play = leader_rolls(1, 1, heroes=[member("Genestealer")], faction="Genestealer Cult").finish()
    assert play.roster.leader is None

    assert play.do(Hire("cult-hybrid", "Heir")).roster.leader.name == "Heir"


def test_a_captured_leader_still_leads_until_he_is_sold():
    play = leader_rolls(6, 1, heroes=[member("Veteran", name="A")])
    assert play.roster.leader.name == "Leader"

    assert play.do(SettleCaptive("m1", "sold")).roster.leader.name == "A"


def test_a_leader_who_retires_is_succeeded():
    assert leader_rolls(1, 6, 2, 3, 1, 3, 1, heroes=[member("Veteran", name="A")]).roster.leader.name == "A"


def test_the_heir_gains_leader_only_gear_and_the_old_leader_is_never_rebought():
    pistol = Buy("guard-bolt-pistol", "m3")
    assert "Leader only" in veterans(member("Veteran")).refusal(pistol).message

    play = leader_rolls(1, 1, heroes=[member("Veteran")]).finish()

    assert play.cost_of(pistol) == 25
    assert "hired once" in play.refusal(Hire("guard-junior-officer")).message
    assert play.problems == []


def test_the_heir_learns_from_the_leaders_skill_lists():
    play = veterans(member("Veteran", xp=10))

    play.fight(Leader={"out_of_action": 1}, dice={"injury/m1": [1, 1], "advance/m3": [1, 1]})

    assert {"learn:guard-iron-discipline:", "learn:battle-tongue:", "learn:sprint:"} <= set(play.options("skill"))


def test_an_heir_can_be_dismissed_and_is_succeeded_in_turn():
    play = leader_rolls(1, 1, heroes=[member("Veteran"), member("Conscript", name="B")]).finish()

    assert play.do(Dismiss("m3")).roster.leader.name == "B"
