from msgspec.structs import replace

from rules.engine.aftermath.sequence import is_settled
from rules.engine.events import BattleFought
from rules.engine.squad import Choice, Market
from tests.rules.builders import member
from tests.rules.play import veterans


def test_an_aftermath_is_over_once_no_step_and_no_question_is_left():
    play = veterans()
    begun, ended = play.fight().squad, play.finish().squad

    assert is_settled(ended)
    assert not is_settled(replace(begun, choices=()))
    assert not is_settled(replace(ended, choices=(Choice(key="advance", kind="skill", member="m1"),)))


def test_only_those_who_took_part_have_fought():
    play = veterans(*(member("Veteran", name=name, has_fought=False) for name in ("In", "Out")))

    play.fight(absent=["Out"])

    assert (play.member("In").has_fought, play.member("Out").has_fought) == (True, False)


def test_a_battle_ends_the_last_ones_trading():
    squad = replace(veterans().squad, market=Market(finds=("general-meltagun",), pool=7))

    assert BattleFought(()).apply(squad).market == Market()
