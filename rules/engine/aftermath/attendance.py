"""Who fights, who sits out, and what a game uses up."""

from collections.abc import Iterator

from rules.engine import commands, events
from rules.engine.aftermath.report_checks import ride_among
from rules.engine.decision import Decision
from rules.engine.names import counted
from rules.engine.pack import effects
from rules.engine.problems import Refused
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.prices import gear_name
from rules.engine.squad import Deeds, Report


def _has_changed_form(decision: Decision, deeds: Deeds) -> bool:
    """What befell a man cannot be applied to the machine that he has been interred in, nor the other way (C16)."""
    return deeds.as_machine not in (None, decision.fighter(deeds.member).role.machine)


def participants(decision: Decision, report: Report) -> Iterator[tuple[Fighter, Deeds]]:
    """Yield those who took part and are on the roster, as what they were, at the moment that each is reached."""
    keys = {member.key for member in decision.squad.members}
    for deeds in report.deeds:
        is_there = deeds.member in keys and decision.squad.member(deeds.member).on_roster
        if is_there and not _has_changed_form(decision, deeds):
            yield decision.fighter(deeds.member), deeds


def muster(decision: Decision, command: commands.Muster) -> None:
    if decision.squad.mustered:
        raise Refused.because(
            f"The {decision.pack.words.squad} has already made its rolls for the coming game.", "stale"
        )
    for fighter in decision.roster.present:
        for rule, effect in fighter.rules(effects.SitOut):
            if decision.squad.member(fighter.key).misses:
                break
            throw = decision.throw(f"sit-out/{fighter.key}", 1, f"{rule.name} for {fighter.name}", fighter.key)
            sits_out = throw.total <= effect.up_to
            decision.log(throw, "Sits this game out." if sits_out else "Fit to fight.")
            if sits_out:
                decision.emit(events.MissesSet(fighter.key, 1))
    decision.emit(events.Mustered(True))


def count_absences(decision: Decision, report: Report) -> None:
    fought = {deeds.member: deeds for deeds in report.deeds}
    for member in decision.squad.members:
        if member.key in fought and not member.on_roster:
            decision.tell(f"{member.name} has left the roster since this game, and is skipped.")
        elif member.key in fought and _has_changed_form(decision, fought[member.key]):
            change = "is no longer interred" if fought[member.key].as_machine else "has been interred since this game"
            decision.tell(f"{member.name} {change}, and is skipped.")
        elif member.key not in fought and member.misses:
            decision.emit(events.MissesSet(member.key, member.misses - 1))
            left = f"has {counted(member.misses - 1, 'more game')} to miss" if member.misses > 1 else "is fit again"
            decision.tell(f"{member.name} sat this game out, and {left}.")


def spend_supplies(decision: Decision, report: Report) -> None:
    pack = decision.pack
    for fighter, deeds in participants(decision, report):
        carried = fighter.items if deeds.carried is None else [pack.items[key] for key in deeds.carried]
        for item in dict.fromkeys(carried):
            spent = fighter.member.count if fighter.lasts(item) == "game" else deeds.used.count(item.id)
            if spent and item not in fighter.fixed and _lose(decision, report, fighter, item.id, spent):
                decision.tell(f"{fighter.name} used up {item.name}.")
        # A ride goes down with its rider.
        if (deeds.ride != "kept" or deeds.out_of_action) and (ride := ride_among(pack, carried)):
            _lose_ride(decision, report, fighter, deeds, ride)
    for gear in report.spoils:
        decision.emit(events.GearAdded(None, gear))
        decision.tell(f"An enemy {gear_name(pack, gear)} was captured, and went to the stash.")


def _lose(decision: Decision, report: Report, fighter: Fighter, item: str, copies: int = 1) -> bool:
    """Remove copies of an item that the member took into the game, even if it has been handed on since."""
    squad = decision.squad
    brought = {deeds.member for deeds in report.deeds if deeds.carried is None or item in deeds.carried}
    newcomers = [member.key for member in squad.members if member.on_roster and member.key not in brought]
    for holder in (fighter.key, None, *newcomers):
        held = squad.member(holder).gear if holder else squad.stash
        if not (found := [gear for gear in held if gear.item == item]):
            continue
        if holder is None:
            decision.emit(*(events.GearRemoved(None, gear) for gear in found[:copies]))
        else:
            # Every model of a group carries the same, so the copies that are left go to the stash.
            spares = [events.GearAdded(None, found[0])] * (squad.member(holder).count - copies)
            decision.emit(events.GearRemoved(holder, found[0]), *spares)
        return True
    return False


def _lose_ride(decision: Decision, report: Report, fighter: Fighter, deeds: Deeds, ride: str) -> None:
    name = f"{fighter.name}'s {decision.pack.name_of(ride)}"
    if deeds.ride == "captured":
        decision.tell(f"{name} was captured by the enemy.")
    else:
        throw = decision.throw(f"ride/{fighter.key}", 1, f"{name} was brought down", fighter.key)
        lost_up_to = decision.pack.tables.ride_lost_up_to
        survives = throw.total > lost_up_to
        decision.log(throw, "It is fit for the next game." if survives else f"On {lost_up_to} or less, it is lost.")
        if survives:
            return
    _lose(decision, report, fighter, ride)
