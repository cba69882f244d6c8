from typing import get_args

import pytest

from rules.engine.commands import Command
from rules.engine.decide import HANDLERS
from rules.engine.events import Event

# Journals hold these names. A new one need not be listed.
COMMANDS = """
    Answer Appoint Bench Build Buy CatchUp ContinueAftermath Disband Dismiss DisposeOfCaptive Duplicate Found Haggle
    Hire Inter LeaveRules Move Muster OpenAftermath Operate Override Promote Raze Rename Repair Resize Retrain
    Search Sell SetBudget SetOptions SettleCaptive TakeField Transfer
"""
EVENTS = """
    Asked BaseChanged BattleFought Benched BudgetSet CaptiveSold Founded FundsChanged GearAdded GearRemoved GearSet
    Hired InjuriesSet Interred LeaderNamed MarketChanged MemberOptionsSet MemberRenamed MissesSet Moved Mustered
    Operated OptionsSet PhaseBegun Progressed Promoted Removed Renamed Resized Rolled Settled ShardsChanged
    SkillsSet StatsRaised StatusChanged Told WeaponsBroken WoundsLost XpSet
"""


def test_every_command_has_a_handler():
    assert set(HANDLERS) == set(get_args(Command))


@pytest.mark.parametrize(("stored", "union"), [(COMMANDS, Command), (EVENTS, Event)], ids=["commands", "events"])
def test_every_stored_name_can_still_be_read(stored, union):
    assert set(stored.split()) <= {kind.__struct_config__.tag for kind in get_args(union)}
