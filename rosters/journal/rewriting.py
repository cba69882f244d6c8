"""Changing a squad's past: the changed entries and all after them are superseded, and those that still fit follow."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

import msgspec
from django.contrib.auth.base_user import AbstractBaseUser

from rosters.dice.seeds import switch_seed
from rosters.journal import writing
from rosters.journal.replay import replay
from rosters.models import JournalEntry, Squad
from rules.engine import commands
from rules.engine import squad as engine
from rules.engine.aftermath.choices import routine_command
from rules.engine.aftermath.sequence import can_continue, is_settled
from rules.engine.commands import Command
from rules.engine.decide import TRADING, decide
from rules.engine.dice import Dice
from rules.engine.events import Event, Settled, Told, apply_all
from rules.engine.problems import Refused
from rules.engine.roster.roster import Roster

# By an entry's position: the command to put in its place, or None to strike it out.
Changes = Mapping[int, Command | None]


@dataclass
class Rewrite:
    """What a journal would become. Nothing is saved until `commit`."""

    state: engine.Squad
    kept: list[JournalEntry]
    superseded: list[JournalEntry]
    entries: list[JournalEntry] = field(default_factory=list)
    dropped: list[tuple[JournalEntry, str]] = field(default_factory=list)  # each with the reason


def plan_rewrite(
    squad: Squad, entries: Sequence[JournalEntry], changes: Changes, dice_of: Callable[[int], Dice], *, on_credit: bool
) -> Rewrite:
    """`entries` are the journal's standing ones, and `dice_of` gives the dice that go with a seed's id."""
    first = min(changes)
    kept = [entry for entry in entries if entry.position < first]
    rewrite = Rewrite(replay(kept), kept, [entry for entry in entries if entry.position >= first])
    planner = _Planner(squad, rewrite, dice_of, on_credit=on_credit)
    original = rewrite.state
    for entry in rewrite.superseded:
        if entry.position not in changes and rewrite.state == original:
            planner.add(entry, entry.command, entry.events)
        elif command := changes.get(entry.position, entry.command):
            planner.decide_again(entry, command)
        original = apply_all(original, entry.events)
    planner.finish()
    return rewrite


class _Planner:
    def __init__(self, squad: Squad, rewrite: Rewrite, dice_of: Callable[[int], Dice], *, on_credit: bool) -> None:
        self.squad = squad
        self.rewrite = rewrite
        self.dice_of = dice_of
        self.on_credit = on_credit
        # Answers to questions that have not been asked this time round, though they may be yet.
        self.waiting: list[tuple[JournalEntry, commands.Answer]] = []

    def add(self, model: JournalEntry, command: Command | None, events: Sequence[Event]) -> None:
        self.rewrite.state = apply_all(self.rewrite.state, events)
        self.rewrite.entries.append(
            JournalEntry(
                origin=model.origin,
                rules_id=model.rules_id,
                seed_id=model.seed_id,
                command_data=msgspec.to_builtins(command),
                events_data=msgspec.to_builtins(events),
                battle=self.rewrite.state.battle,
                deal=model.deal,
                by_id=model.by_id,
            )
        )

    def _roster(self, model: JournalEntry) -> Roster:
        return self.squad.roster_under(model.rules_id, self.rewrite.state)

    def _decide(self, model: JournalEntry, command: Command) -> None:
        pack, dice = self._roster(model).pack, self.dice_of(model.seed_id)
        self.add(model, command, decide(pack, self.rewrite.state, command, dice, on_credit=self.on_credit))

    def _attempt(self, entry: JournalEntry, command: Command) -> None:
        try:
            self._decide(entry, command)
        except Refused as refusal:
            why = "That answer no longer fits." if isinstance(command, commands.Answer) else str(refusal)
            self.rewrite.dropped.append((entry, why))

    def decide_again(self, entry: JournalEntry, command: Command) -> None:
        if isinstance(command, commands.ContinueAftermath):
            if can_continue(self.rewrite.state):
                self._decide(entry, command)
        elif isinstance(command, commands.Answer):
            self.waiting.append((entry, command))
            self._answer()
        else:
            self._catch_up(all_the_way=isinstance(command, (commands.OpenAftermath, *TRADING)))
            if isinstance(command, commands.SettleCaptive) and not self._is_same_capture(entry):
                self.rewrite.dropped.append((entry, "That capture no longer happens."))
            elif isinstance(command, commands.Bench):
                # One member's death sends none of the others into the field.
                living = {member.key for member in self.rewrite.state.members if member.on_roster}
                self._attempt(entry, commands.Bench(tuple(key for key in command.members if key in living)))
            else:
                self._attempt(entry, command)

    def _is_same_capture(self, entry: JournalEntry) -> bool:
        """Terms agreed with one captor do not free a member that another game has since left with someone else."""
        return any(Settled(choice.key) in entry.events for choice in self.rewrite.state.choices)

    def _answer(self) -> bool:
        """Give one waiting answer whose question is open, and say whether there was one."""
        asked = {choice.key for choice in self.rewrite.state.choices}
        if ready := next((pair for pair in self.waiting if pair[1].choice in asked), None):
            self.waiting.remove(ready)
            self._attempt(*ready)
        return ready is not None

    def _catch_up(self, *, all_the_way: bool) -> None:
        """Run the open aftermath on. All the way, a new question of routine gets the usual answer."""
        while True:
            if self._answer():
                continue
            opening = self._opening()
            worker = JournalEntry(origin=opening.origin, rules_id=opening.rules_id, seed_id=opening.seed_id)
            routine = routine_command(self._roster(opening))
            if can_continue(self.rewrite.state):
                self._decide(worker, commands.ContinueAftermath())
            elif routine and all_the_way and self.on_credit:
                self._decide(worker, routine)
            else:
                return

    def _opening(self) -> JournalEntry:
        return latest_opening([*self.rewrite.kept, *self.rewrite.entries])

    def finish(self) -> None:
        self._catch_up(all_the_way=False)
        is_open = not is_settled(self.rewrite.state)
        why = "Its player has an earlier choice to make first." if is_open else "That question is no longer asked."
        self.rewrite.dropped += [(entry, why) for entry, _ in self.waiting]


def latest_opening(entries: Sequence[JournalEntry]) -> JournalEntry:
    """Return the entry that opened the latest aftermath, or else the one that founded the squad."""
    return next((e for e in reversed(entries) if isinstance(e.command, commands.OpenAftermath)), entries[0])


def commit(squad: Squad, rewrite: Rewrite, *, kind: JournalEntry.Kind, text: str, by: AbstractBaseUser) -> None:
    """Append the entry that supersedes, and then those that follow it. The squad must be locked."""
    switch_seed(squad, latest_opening([*rewrite.kept, *rewrite.entries]).seed_id)
    marker = JournalEntry(
        kind=kind,
        origin=squad.position + 1,
        rules_id=squad.rules_id,
        seed_id=squad.seed_id,
        events_data=msgspec.to_builtins([Told(text)]),
        supersedes=[entry.position for entry in rewrite.superseded],
        by_id=by.pk,
    )
    writing.save(squad, [marker, *rewrite.entries], rewrite.state)
