"""Drives one squad through `decide`, with members named and dice scripted.

play = in_the_field(legal_squad("Imperial Guard", member("Veteran", name="Vet"), battles=3, funds=100))
play.fight(Vet={"out_of_action": 1}, dice={"injury/m3": [2, 2]}).finish()
play.do(Buy("general-sword", "m3"))
play["Vet"].profile
"""

from collections import defaultdict, deque

import pytest

from rules.engine.aftermath.choices import routine_command
from rules.engine.aftermath.questions import question_for
from rules.engine.aftermath.report_checks import check_report
from rules.engine.commands import Answer, OpenAftermath
from rules.engine.decide import decide
from rules.engine.events import Rolled, Told, apply_all
from rules.engine.problems import Refused
from rules.engine.roster.rating import squad_rating
from rules.engine.roster.roster import roster_of
from rules.engine.roster.validation import check_squad
from rules.engine.squad import Deeds, Report
from rules.files.scripted_dice import ScriptedDice
from tests.rules.builders import PACK, legal_squad
from tests.rules.soundness import check_events, check_problems

GUARD = "Imperial Guard"


class QuietDice:
    """Rolls 4s, which do the least: a Full Recovery, a casualty who lives, and an advance that asks nothing."""

    def roll(self, roll, /):
        assert roll.index < 100, f"{roll.purpose} is rolled again for ever on 4s: script it."
        return (4,) * roll.count


def in_the_field(draft):
    return Play(draft.active)


def veterans(*members, faction=GUARD, funds=500, **keys):
    """Return "Leader" (m1), two "Troops" (m2) and `members` (m3 onwards), in a campaign and three games in."""
    return in_the_field(legal_squad(faction, *members, battles=3, funds=funds, **keys))


class Play:
    def __init__(self, squad, pack=PACK):
        self.pack = pack
        self.squad = squad
        self.events = []

    def do(self, command, dice=None, **keys):
        """Carry out a command. Every scripted die must be rolled."""
        scripts = {purpose: deque(faces) for purpose, faces in (dice or {}).items()}
        events = decide(self.pack, self.squad, command, ScriptedDice(scripts, QuietDice()), **keys)
        assert not any(scripts.values()), f"Dice were left over: {scripts}"
        check_events(events)
        self.squad = apply_all(self.squad, events)
        self.events += events
        return self

    def cost_of(self, command):
        """Carry out a command, and return how much the treasury fell."""
        before = self.funds
        return before - self.do(command).funds

    def refusal(self, command):
        """Return the first reason why the command is refused."""
        with pytest.raises(Refused) as refused:
            decide(self.pack, self.squad, command, QuietDice())
        return check_problems(refused.value.problems)[0]

    def report(self, result="loss", *, scenario="search-and-destroy", gap=0, spoils=(), absent=(), **deeds):
        """Return a report of everyone who can fight. Deeds go by name; `gap` is how much higher the enemy is rated."""
        fought = [fighter for fighter in self.roster.present if fighter.can_fight and fighter.name not in absent]
        assert set(deeds) <= {fighter.name for fighter in fought}
        return Report(
            battle=f"b{self.squad.battles + 1}",
            scenario=scenario,
            result=result,
            rating=self.rating,
            opponent_rating=self.rating + gap,
            leader=self.roster.leader and self.roster.leader.key,
            deeds=tuple(Deeds(member=fighter.key, **deeds.get(fighter.name, {})) for fighter in fought),
            spoils=spoils,
        )

    def fight(self, result="loss", *, dice=None, **keys):
        """Report a game, and run its aftermath up to the first choice that holds it up."""
        report = self.report(result, **keys)
        assert not list(check_report(self.roster, report))
        return self.do(OpenAftermath(report), dice)

    def finish(self):
        """Keep the best dice, sell every shard and pay all upkeep."""
        while command := routine_command(self.roster):
            self.do(command)
        return self

    def question(self, kind):
        return question_for(self.roster, next(choice for choice in self.squad.choices if choice.kind == kind))

    def options(self, kind):
        return [option.value for option in self.question(kind).options if not option.closed]

    def answer(self, kind, option, dice=None):
        return self.do(Answer(self.question(kind).choice.key, option), dice)

    def member(self, name):
        (found,) = (member for member in self.squad.members if member.name == name)
        return found

    def __getitem__(self, name):
        return self.roster.resolve(self.member(name))

    def gear(self, name):
        return [gear.item for gear in self.member(name).gear]

    @property
    def stash(self):
        return [gear.item for gear in self.squad.stash]

    @property
    def roster(self):
        return roster_of(self.pack, self.squad)

    @property
    def funds(self):
        return self.squad.funds

    @property
    def rating(self):
        return squad_rating(self.roster).total

    @property
    def problems(self):
        return [problem.code for problem in check_problems(check_squad(self.roster))]

    @property
    def waiting(self):
        """The kinds of choice still to be made, but for the sale that nearly every game brings."""
        return [choice.kind for choice in self.squad.choices if choice.kind != "sale"]

    @property
    def rolled(self):
        """The faces rolled so far, by purpose."""
        faces = defaultdict(list)
        for event in self.events:
            if isinstance(event, Rolled):
                faces[event.purpose] += event.dice
        return dict(faces)

    @property
    def story(self):
        told = (e.text if isinstance(e, Told) else e.outcome for e in self.events if isinstance(e, Told | Rolled))
        return "\n".join(told)
