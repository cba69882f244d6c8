"""Carrying out a player's answer."""

from rules.engine import commands, events
from rules.engine.advancement import skills
from rules.engine.advancement.advances import raise_stat, roll_instead
from rules.engine.advancement.promotion import promote
from rules.engine.aftermath import exploration, income
from rules.engine.aftermath.injuries import fight_in_pit, take_shift
from rules.engine.aftermath.questions import FORGO, INSTEAD, LATER, question_for
from rules.engine.aftermath.sequence import BLOCKING, can_continue
from rules.engine.aftermath.succession import name_leader
from rules.engine.decision import Decision
from rules.engine.problems import Refused
from rules.engine.roster.roster import Roster
from rules.engine.squad import Choice, ChoiceKind, Pick

SECTION_OF: dict[ChoiceKind, str] = {
    "skill": "advances",
    "stat": "advances",
    "promotion": "advances",
    "shift": "injuries",
    "leader": "injuries",
    "captive": "injuries",
    "pit-fight": "injuries",
    "dice": "exploration",
    "reroll": "exploration",
    "sale": "income",
    "upkeep": "income",
}

# The questions that have a usual answer, which is their first option.
ROUTINE = (*BLOCKING, "upkeep")


def routine_command(roster: Roster) -> commands.Answer | commands.ContinueAftermath | None:
    """Return what takes the aftermath on the plain way: best dice, no re-roll or shift, sell all, pay what can be."""
    for choice in roster.squad.choices:
        if choice.kind in ROUTINE:
            return commands.Answer(choice.key, question_for(roster, choice).options[0].value)
    return commands.ContinueAftermath() if can_continue(roster.squad) else None


def answer(decision: Decision, command: commands.Answer) -> None:
    choice = next((choice for choice in decision.squad.choices if choice.key == command.choice), None)
    if choice is None:
        raise Refused.because("That choice has been made already.", "stale")
    question = question_for(decision.roster, choice)
    option = next((option for option in question.options if option.value == command.option), None)
    if option is None:
        raise Refused.because(f"{question.prompt}: that is not one of the options.")
    if option.closed and not decision.on_credit:
        raise Refused.because(f"{option.label}: {option.closed}", "over-budget")
    decision.step = SECTION_OF[choice.kind]
    decision.emit(events.Settled(choice.key))
    _carry_out(decision, choice, option.value, " ".join(command.text.split()))


def _carry_out(decision: Decision, choice: Choice, value: str, text: str) -> None:
    key = choice.member or ""
    match choice.kind:
        case _ if value == FORGO:
            decision.tell(f"{decision.fighter(key).name} went without an advance.")
        case "skill" if value == INSTEAD:
            roll_instead(decision, choice)
        case "skill":
            _take_skill(decision, choice, key, value, text)
        case "promotion" if value == LATER:
            decision.tell(f"{decision.fighter(key).name}'s promotion was left for later.")
        case "promotion":
            promote(decision, commands.Promote(key, value))
        case "shift":
            take_shift(decision, choice, int(value))
        case "stat":
            raise_stat(decision, key, value)
            decision.tell(f"{decision.fighter(key).name} gained +1 {value}.")
        case "leader":
            name_leader(decision, decision.fighter(value))
        case "pit-fight":
            fight_in_pit(decision, decision.fighter(key), won=value == "won")
        case "dice":
            exploration.keep(decision, tuple(map(int, value)))
        case "reroll" if value == "none":
            decision.tell("The dice were left as they fell.")
        case "reroll":
            exploration.reroll(decision, int(value))
        case "sale":
            income.sell_shards(decision, decision.squad.shards if value == "all" else int(value))
        case "upkeep":
            income.settle_upkeep(decision, decision.fighter(key), paid=value == "pay")


def _take_skill(decision: Decision, choice: Choice, key: str, value: str, text: str) -> None:
    match value.split(":"):
        case ["roll", heading, _]:
            skills.roll_skill(decision, key, heading, f"power-{choice.key}")
        case ["name", skill, _]:
            skills.learn(decision, key, Pick(skill, text))
        case ["buy", skill, item]:
            skills.learn(decision, key, Pick(skill), item)
        case [_, skill, argument]:
            skills.learn(decision, key, Pick(skill, argument or None))
