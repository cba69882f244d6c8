"""The order of the post-game steps, and how far they can run unattended."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from msgspec.structs import replace

from rules.engine import commands, events
from rules.engine.aftermath import attendance, experience, exploration, income, injuries, requisition, rewards, vehicles
from rules.engine.aftermath.succession import close_ranks
from rules.engine.decision import Decision
from rules.engine.names import suggest
from rules.engine.pack.pack import Pack, find
from rules.engine.problems import Refused
from rules.engine.squad import Progress, Report, Squad


class Step(NamedTuple):
    section: str
    run: Callable[[Decision, Report], None]
    # It asks nothing in BLOCKING, and what it rolls hangs on no other such step's dice, so they are typed together.
    is_independent: bool = False


# The headings under which a player reads an aftermath. Every event of one names its section as its `step`.
SECTIONS = {
    "battle": "The battle",
    "injuries": "Injuries",
    "experience": "Experience",
    "advances": "Advances",
    "exploration": "Exploration",
    "income": "Income and upkeep",
    "repairs": "Repairs",
    "market": "Trading post",
}

# A pack's `sequence` names those that its book has.
STEPS = {
    "absences": Step("battle", attendance.count_absences),
    "supplies": Step("battle", attendance.spend_supplies),
    "assets": Step("battle", vehicles.lose_assets),
    "damage": Step("battle", vehicles.record_damage),
    "one-game": Step("battle", vehicles.retire_spent),
    "injuries": Step("injuries", injuries.roll_injuries),
    "recovery": Step("injuries", injuries.recover),
    "succession": Step("injuries", lambda decision, report: close_ranks(decision)),
    "experience": Step("experience", experience.award_experience, is_independent=True),
    "prize": Step("income", rewards.pay_prize),
    "exploration": Step("exploration", exploration.explore),
    "rerolls": Step("exploration", exploration.offer_reroll),
    "shards": Step("exploration", exploration.gather_shards),
    "market": Step("market", income.open_market),
    "bounties": Step("income", income.collect_bounties),
    "sale": Step("income", income.offer_sale),
    "upkeep": Step("income", income.charge_upkeep),
    "requisition": Step("income", requisition.requisition, is_independent=True),
    "repairs": Step("repairs", vehicles.roll_repairs, is_independent=True),
}

# The steps after one of these choices depend on its answer.
BLOCKING = ("shift", "dice", "reroll", "sale")


def check_sequence(pack: Pack) -> Iterator[str]:
    for name in pack.ruleset.sequence:
        if name not in STEPS:
            yield f"The sequence names the step '{name}', which the engine does not have.{suggest(name, STEPS)}"


def can_continue(squad: Squad) -> bool:
    return bool(squad.progress and squad.progress.steps) and all(c.kind not in BLOCKING for c in squad.choices)


def is_settled(squad: Squad) -> bool:
    """Whether the latest aftermath is over. A captive holds nothing up."""
    return not (squad.progress and squad.progress.steps) and all(c.kind == "captive" for c in squad.choices)


def open_aftermath(decision: Decision, command: commands.OpenAftermath) -> None:
    report, squad = command.report, decision.squad
    if squad.progress and squad.progress.steps:
        raise Refused.because(
            f"The aftermath of the {decision.pack.words.squad}'s last battle is still running.", "not-yet"
        )
    scenario = find(decision.pack.scenarios, report.scenario, "scenario")
    decision.emit(
        events.BattleFought(tuple(deeds.member for deeds in report.deeds)),
        events.Progressed(Progress(report=report, steps=decision.pack.ruleset.sequence)),
    )
    decision.step = "battle"
    result = {"win": "Won", "loss": "Lost", "draw": "Drew"}[report.result]
    decision.tell(f"{result} {scenario.name}{f' against {report.opponent}' if report.opponent else ''}.")
    _run(decision)


def continue_aftermath(decision: Decision, command: commands.ContinueAftermath) -> None:
    if not can_continue(decision.squad):
        raise Refused.because("The aftermath has no step that is ready to run.", "stale")
    _run(decision)


def _run(decision: Decision) -> None:
    progress = exploration.progress_of(decision.squad)
    steps = list(progress.steps)
    while steps and can_continue(decision.squad):
        together = list(takewhile(lambda name: STEPS[name].is_independent, steps)) or steps[:1]
        del steps[: len(together)]
        decision.side_by_side(partial(_run_step, decision, STEPS[name], progress.report) for name in together)
    decision.emit(events.Progressed(replace(exploration.progress_of(decision.squad), steps=tuple(steps))))


def _run_step(decision: Decision, step: Step, report: Report) -> None:
    decision.step = step.section
    step.run(decision, report)
