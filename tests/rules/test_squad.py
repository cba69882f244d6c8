import pytest
from msgspec.structs import replace

from rules.engine.events import Founded, StatusChanged
from rules.engine.squad import Market, Member, Squad
from tests.rules.builders import member
from tests.rules.play import veterans


def test_a_draft_copy_keeps_the_living_and_the_treasury_and_nothing_of_the_campaign():
    play = veterans(member("Veteran", name="Held"), member("Veteran", name="Gone"))
    fallen = {"out_of_action": 1}
    play.fight(Held=fallen, Gone=fallen, dice={"injury/m3": [6, 1], "injury/m4": [1, 1]}).finish()

    copy = replace(play.squad, operations=("m1/arm",), mustered=True, rivals=("orks",)).as_draft()

    assert [(each.name, each.status) for each in copy.members] == [
        (name, "active") for name in ("Leader", "Troops", "Held")
    ]
    assert (copy.phase, copy.funds, copy.battles) == ("draft", play.funds, 4)
    assert (copy.operations, copy.mustered, copy.progress) == ((), False, None)
    assert (copy.choices, copy.market, copy.rivals) == ((), Market(), None)


def test_replaying_a_founding_keeps_the_rivals_that_the_campaign_set():
    assert Founded(Squad(name="New")).apply(Squad(rivals=("orks",))) == Squad(name="New", rivals=("orks",))


@pytest.mark.parametrize(("status", "kept"), [("active", True), ("captured", True), ("dead", False), ("left", False)])
def test_an_heir_keeps_command_and_its_games_to_miss_while_it_is_on_the_roster(status, kept):
    squad = Squad(members=(Member(key="m1", unit="any", name="Heir", leader=True, misses=1),))

    (heir,) = StatusChanged("m1", status).apply(squad).members

    assert (heir.leader, heir.misses) == (kept, int(kept))
