"""Founding a squad, its options and its budget, taking the field, and ending it."""

from msgspec.structs import replace

from rules.engine import commands, events
from rules.engine.decision import Decision
from rules.engine.names import listed
from rules.engine.pack import effects
from rules.engine.pack.catalogue import OptionSet
from rules.engine.pack.pack import find
from rules.engine.problems import Refused, refuse
from rules.engine.roster.naming import pick_name
from rules.engine.roster.prices import model_price
from rules.engine.roster.validation import check_squad
from rules.engine.squad import MAX_FUNDS, Pick
from rules.engine.trading.naming import checked_name


def found(decision: Decision, command: commands.Found) -> None:
    if decision.squad.faction:
        raise Refused.because(f"This {decision.pack.words.squad} has already been founded.")
    faction = find(decision.pack.factions, command.squad.faction, "faction")
    squad = replace(command.squad, name=checked_name(command.squad.name or faction.name), phase="draft", rivals=None)
    decision.emit(events.Founded(squad))
    decision.tell(f"{squad.name} was founded as a {decision.pack.words.squad} of {faction.name}.")


def set_budget(decision: Decision, command: commands.SetBudget) -> None:
    if not decision.squad.is_founding:
        raise Refused.because(f"Only a new {decision.pack.words.squad} has a budget.")
    if not 0 <= command.budget <= MAX_FUNDS:
        raise Refused.because(f"A budget is from 0 to {decision.pack.money(MAX_FUNDS)}.", "bad-input")
    decision.emit(events.BudgetSet(command.budget))
    decision.tell(f"The budget was set to {decision.pack.money(command.budget)}.")


def set_options(decision: Decision, command: commands.SetOptions) -> None:
    pack = decision.pack
    for pick in command.options:
        find(pack.options, pick.id, "option")
    chosen, squad = listed(pick_name(pack, pick) for pick in command.options) or "no option", decision.squad
    if command.member is None:
        if not (squad.is_draft or _only_fills_in(decision.roster.faction.options, squad.options, command.options)):
            raise Refused.because(f"What a {pack.words.squad} chooses when it is founded is kept for good.")
        decision.emit(events.OptionsSet(command.options))
        decision.tell(f"The {pack.words.squad} took {chosen}.")
        return
    before = decision.fighter(command.member)
    is_settled = not squad.is_draft and (before.member.has_fought or before.member.options)
    if is_settled and not _only_fills_in(before.unit.options, before.member.options, command.options):
        raise Refused.because(f"{before.name}'s options were settled on hiring, and are kept for good.")
    decision.emit(events.MemberOptionsSet(before.key, command.options))
    price = (model_price(decision.fighter(before.key)).total - model_price(before).total) * before.member.count
    decision.pay(price)
    decision.tell(f"{before.name} took {chosen}{f' for {pack.money(price)}' if price > 0 else ''}.")


def _only_fills_in(sets: tuple[OptionSet, ...], old: tuple[Pick, ...], new: tuple[Pick, ...]) -> bool:
    """Whether everything is kept, and whatever is added could be left for later."""
    still_open = {option.id for choice in sets if choice.open for option in choice.options}
    return set(old) < set(new) and all(pick in old or pick.id in still_open for pick in new)


def take_field(decision: Decision, command: commands.TakeField) -> None:
    squad = decision.squad
    if not squad.is_draft:
        raise Refused.because(f"This {decision.pack.words.squad} has already taken the field.")
    refuse(check_squad(decision.roster))
    for fighter in decision.roster.fighters:
        # A new squad's file may list powers, but they are rolled and never chosen (H8).
        if squad.is_founding and fighter.learned and fighter.effects(effects.RandomSkills):
            decision.emit(events.SkillsSet(fighter.key, ()))
    decision.emit(events.PhaseBegun("active"))
    pack = decision.pack
    decision.tell(f"The {pack.words.squad} took the field with {pack.money(squad.funds)} in its treasury.")


def disband(decision: Decision, command: commands.Disband) -> None:
    decision.emit(*(events.Settled(choice.key) for choice in decision.squad.choices), events.PhaseBegun("disbanded"))
    if progress := decision.squad.progress:
        decision.emit(events.Progressed(replace(progress, steps=())))
    decision.tell(f"The {decision.pack.words.squad} was disbanded.")
