"""What must hold of any squad, whatever has happened to it."""

import re

from rosters.journal.history import lines_of
from rosters.journal.replay import standing
from rules.engine import commands
from rules.engine.events import Told, apply_all
from rules.engine.squad import Squad

# What a squad's history tells its player, and whether that sum came in or went out.
SUMS = {
    r"^The \w+ took the field with (-?\d+)cr": 1,
    r"^Sold .* for (\d+)cr": 1,
    r"won the pit fight, and (\d+)cr": 1,
    r"collected a bounty of (\d+)cr": 1,
    r"^The slavers pay (\d+)cr": 1,
    r"^The captive .* was ransomed for (\d+)cr": 1,
    r"the treasury gains (\d+)cr": 1,
    r"the treasury loses (\d+)cr": -1,
    r"was ransomed for (\d+)cr, and is back": -1,
    r"^(?:Bought|Hired|Repaired|Rebuilt) .* for (\d+)cr": -1,
    r" (?:joined|gained|took) .* for (\d+)cr": -1,
    r"^Paid .* (\d+)cr upkeep": -1,
    r"^Income: .* = (\d+)cr": 1,
    r"^Upkeep for .*%: (\d+)cr": -1,
}


def treasury_by_history(squad):
    """Add up the sums in its sentences, as a suspicious player would."""
    lines = (line for entry in standing(list(squad.journal.all())) for line in lines_of(entry))
    texts = (line.text if isinstance(line, Told) else line.outcome for line in lines)
    texts = [text.replace(squad.pack.money(0).removeprefix("0"), "cr") for text in texts]
    return sum(
        sign * int(found[1]) for text in texts for rule, sign in SUMS.items() if (found := re.search(rule, text))
    )


def unexplained_debts(squad):
    """Return the position of each entry that ran up a debt, and was neither a ruling nor decided by a correction."""
    found, state = [], Squad()
    for entry in standing(list(squad.journal.all())):
        before, state = state, apply_all(state, entry.events)
        is_excused = isinstance(entry.command, commands.Override) or entry.origin != entry.position
        if state.funds < min(before.funds, 0) and not is_excused:
            found.append(entry.position)
    return found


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
            elif trading or kind not in ("rarity", "haggle", "sit-out", "surgery"):
                occasion = entry.battle
            else:
                continue
            for index, face in enumerate(roll.dice, roll.index):
                faces.setdefault((occasion, roll.purpose, index), set()).add(face)
    return {die: shown for die, shown in faces.items() if len(shown) > 1}


def battles_in(squad):
    orders = (entry.command for entry in standing(list(squad.journal.all())))
    return [command.report for command in orders if isinstance(command, commands.OpenAftermath)]
