"""What must hold of any squad, whatever has happened to it."""

import re

from rosters.journal.history import lines_of
from rosters.journal.replay import standing
from rules.engine import commands
from rules.engine.events import Told

# What a squad's history tells its player, and whether that sum came in or went out.
SUMS = {
    r"^The squad took the field with (-?\d+)cr": 1,
    r"^Sold .* for (\d+)cr": 1,
    r"won the pit fight, and (\d+)cr": 1,
    r"collected a bounty of (\d+)cr": 1,
    r"^The slavers pay (\d+)cr": 1,
    r"^The captive .* was ransomed for (\d+)cr": 1,
    r"the treasury gains (\d+)cr": 1,
    r"the treasury loses (\d+)cr": -1,
    r"was ransomed for (\d+)cr, and is back": -1,
    r"^(?:Bought|Hired|Repaired) .* for (\d+)cr": -1,
    r" (?:joined|gained|took) .* for (\d+)cr": -1,
    r"^Paid .* (\d+)cr upkeep": -1,
}


def treasury_by_history(squad):
    """Add up the sums in its sentences, as a suspicious player would."""
    lines = (line for entry in standing(list(squad.journal.all())) for line in lines_of(entry))
    texts = [line.text if isinstance(line, Told) else line.outcome for line in lines]
    return sum(
        sign * int(found[1]) for text in texts for rule, sign in SUMS.items() if (found := re.search(rule, text))
    )


def dice_rolled_twice(squad, *, trading=True):
    """Return each die that has shown two faces, anywhere in the journal. It does not consult the ledger.

    Voiding a battle joins its trading to that of the one before, so leave `trading` out after that.
    """
    faces = {}
    for entry in squad.journal.all():
        for roll in entry.rolls:
            kind = roll.purpose.split("/")[0]
            if kind in ("advance", "power-advance", "powers", "captive-sale"):
                occasion = "once"
            elif isinstance(entry.command, commands.Answer):
                occasion = entry.command.choice.split("/")[0]
            elif trading or kind not in ("rarity", "haggle", "sit-out"):
                occasion = entry.battle
            else:
                continue
            for index, face in enumerate(roll.dice, roll.index):
                faces.setdefault((occasion, roll.purpose, index), set()).add(face)
    return {die: shown for die, shown in faces.items() if len(shown) > 1}


def battles_in(squad):
    orders = (entry.command for entry in standing(list(squad.journal.all())))
    return [command.report for command in orders if isinstance(command, commands.OpenAftermath)]
