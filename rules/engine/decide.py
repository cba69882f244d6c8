"""The one way to change a squad: `decide` turns a command into events, or refuses it with every reason."""

from collections.abc import Callable
from typing import Any

from rules.engine import commands
from rules.engine.advancement import promotion, retraining
from rules.engine.advancement.skills import roll_starting_skills
from rules.engine.aftermath import attendance, captives, choices, sequence
from rules.engine.aftermath.succession import close_ranks
from rules.engine.commands import Command
from rules.engine.decision import Decision
from rules.engine.dice import Dice, DiceNeeded, NoDice
from rules.engine.events import Event, apply_all
from rules.engine.overrides import catch_up, override
from rules.engine.pack.pack import Pack
from rules.engine.problems import Problem, Refused, refuse, worsened
from rules.engine.repricing import leave_rules
from rules.engine.roster.prices import squad_cost
from rules.engine.roster.roster import roster_of
from rules.engine.roster.validation import check_squad
from rules.engine.squad import Squad
from rules.engine.trading import base, drafting, equipping, fielding, hiring, market, naming, repairs, surgery

Handlers = dict[type, Callable[[Decision, Any], None]]

# These wait for the trading post to open, and may not make the squad any less legal.
TRADING: Handlers = {
    commands.SetOptions: drafting.set_options,
    commands.Hire: hiring.hire,
    commands.Duplicate: hiring.duplicate,
    commands.Resize: hiring.resize,
    commands.Dismiss: hiring.dismiss,
    commands.Buy: equipping.buy,
    commands.Sell: equipping.sell,
    commands.Transfer: equipping.transfer,
    commands.Repair: repairs.repair,
    commands.Promote: promotion.promote,
    commands.Retrain: retraining.retrain,
    commands.Operate: surgery.operate,
    commands.Inter: surgery.inter,
    commands.Build: base.build,
    commands.Raze: base.raze,
    commands.Search: market.search,
    commands.Haggle: market.haggle,
}
IN_THE_FIELD: Handlers = {
    commands.Muster: attendance.muster,
    commands.OpenAftermath: sequence.open_aftermath,
    commands.ContinueAftermath: sequence.continue_aftermath,
    commands.Answer: choices.answer,
    commands.SettleCaptive: captives.settle_captive,
    commands.DisposeOfCaptive: captives.dispose_of_captive,
    commands.Override: override,
    commands.CatchUp: catch_up,
    commands.Disband: drafting.disband,
}
HANDLERS: Handlers = {
    commands.Found: drafting.found,
    commands.SetBudget: drafting.set_budget,
    commands.TakeField: drafting.take_field,
    commands.Rename: naming.rename,
    commands.Move: naming.move,
    commands.LeaveRules: leave_rules,
    commands.Bench: fielding.bench,
    commands.Appoint: fielding.appoint,
    **TRADING,
    **IN_THE_FIELD,
}


def decide(pack: Pack, squad: Squad, command: Command, dice: Dice, *, on_credit: bool = False) -> tuple[Event, ...]:
    """Return the command's events, or raise Refused. Dice that cannot be had raise DiceNeeded.

    With `on_credit` a purchase stands even if it leaves a debt, as it must when a past battle is corrected.
    """
    refuse(_check_timing(squad, command))
    decision = Decision(pack, squad, dice, on_credit=on_credit)
    try:
        HANDLERS[type(command)](decision, command)
        for fighter in decision.roster.fighters:
            promotion.promote_if_due(decision, fighter.key)
        if type(command) in TRADING and not _only_removes(squad, command):
            refuse(_new_problems(decision, squad, command))
        if decision.squad.is_draft:
            _settle_draft(decision, squad)
        elif decision.squad.phase == "active":
            veterans = set() if squad.is_draft else {member.key for member in squad.members}
            for fighter in decision.roster.fighters:
                if fighter.key not in veterans:
                    roll_starting_skills(decision, fighter.key)
            close_ranks(decision)
    except DiceNeeded as needed:
        needed.so_far = decision.events
        raise
    return tuple(decision.events)


def squad_after(pack: Pack, squad: Squad, command: Command) -> Squad:
    """Return the squad as a command that rolls no dice would leave it, or raise Refused."""
    return apply_all(squad, decide(pack, squad, command, NoDice()))


def why_not(pack: Pack, squad: Squad, command: Command) -> tuple[Problem, ...]:
    """Return why the command would be refused; nothing if it would be accepted. No die is rolled."""
    try:
        decide(pack, squad, command, NoDice())
    except Refused as refusal:
        return refusal.problems
    except DiceNeeded:
        pass
    return ()


def _check_timing(squad: Squad, command: Command) -> list[Problem]:
    if squad.phase == "disbanded":
        return [Problem("not-allowed", f"{squad.name} has disbanded.")]
    if squad.is_draft and type(command) in (*IN_THE_FIELD, commands.Operate):
        return [Problem("not-yet", f"{squad.name} is a draft: it must enter a campaign first.")]
    return list(market.check_open(squad)) if type(command) in TRADING else []


def _only_removes(squad: Squad, command: Command) -> bool:
    """A member or a building can always go, a roll always stands, and a draft can always shed what it has."""
    match command:
        case commands.Dismiss() | commands.Raze() | commands.Operate():
            return True
        case commands.Sell() | commands.SetOptions(options=()):
            return squad.is_draft
    return False


def _new_problems(decision: Decision, before: Squad, command: Command) -> list[Problem]:
    problems = worsened(check_squad(roster_of(decision.pack, before)), check_squad(decision.roster))
    # What is still to be added can wait, except that a squad in the field hires a recruit complete.
    complete = not before.is_draft and isinstance(command, commands.Hire | commands.Duplicate)
    return [problem for problem in problems if complete or not problem.shortfall]


def _settle_draft(decision: Decision, before: Squad) -> None:
    """A draft's funds follow its cost, so whatever is taken off it comes back in full."""
    squad, cost = decision.squad, squad_cost(decision.roster).total
    if squad.is_founding:
        decision.earn(squad.budget - cost - squad.funds)
    elif before.faction:
        price = cost - squad_cost(roster_of(decision.pack, before)).total
        decision.pay_outright(price)
