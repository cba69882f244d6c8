"""Who fights, who sits out, and what a game uses up."""

from collections.abc import Iterator

from rules.engine import commands, events
from rules.engine.aftermath.report_checks import ride_of
from rules.engine.decision import Decision
from rules.engine.names import counted
from rules.engine.pack import effects
from rules.engine.problems import Refused
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.prices import gear_name
from rules.engine.squad import Deeds, Report


def participants(decision: Decision, report: Report) -> Iterator[tuple[Fighter, Deeds]]:
    """Yield those who took part and are on the roster at the moment that each is reached."""
    keys = {member.key for member in decision.squad.members}
    for deeds in report.deeds:
        if deeds.member in keys and decision.squad.member(deeds.member).on_roster:
            yield decision.fighter(deeds.member), deeds


def muster(decision: Decision, command: commands.Muster) -> None:
    if decision.squad.mustered:
        raise Refused.because("The squad has already made its rolls for the coming game.", "stale")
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
    fought = {deeds.member for deeds in report.deeds}
    for member in decision.squad.members:
        if member.key in fought and not member.on_roster:
            decision.tell(f"{member.name} has left the roster since this game, and is skipped.")
        elif member.key not in fought and member.misses:
            decision.emit(events.MissesSet(member.key, member.misses - 1))
            left = f"has {counted(member.misses - 1, 'more game')} to miss" if member.misses > 1 else "is fit again"
            decision.tell(f"{member.name} sat this game out, and {left}.")


def spend_supplies(decision: Decision, report: Report) -> None:
    for fighter, deeds in participants(decision, report):
        carried = fighter.items if deeds.carried is None else [decision.pack.items[key] for key in deeds.carried]
        for item in dict.fromkeys(carried):
            if (fighter.lasts(item) == "game" or item.id in deeds.used) and _lose(decision, fighter.key, item.id):
                decision.tell(f"{fighter.name} used up {item.name}.")
        if deeds.ride != "kept" and (ride := ride_of(fighter)):
            _lose_ride(decision, fighter, deeds, ride)
    for gear in report.spoils:
        decision.emit(events.GearAdded(None, gear))
        decision.tell(f"An enemy {gear_name(decision.pack, gear)} was captured, and went to the stash.")


def _lose(decision: Decision, key: str, item: str) -> bool:
    """Remove the item from the member or, if it has been put away since the game, from the stash."""
    for holder, held in ((key, decision.squad.member(key).gear), (None, decision.squad.stash)):
        if gear := next((gear for gear in held if gear.item == item), None):
            decision.emit(events.GearRemoved(holder, gear))
            return True
    return False


def _lose_ride(decision: Decision, fighter: Fighter, deeds: Deeds, ride: str) -> None:
    name = f"{fighter.name}'s {decision.pack.name_of(ride)}"
    if deeds.ride == "captured":
        decision.tell(f"{name} was captured by the enemy.")
    else:
        throw = decision.throw(f"ride/{fighter.key}", 1, f"{name} was brought down", fighter.key)
        survives = throw.total > decision.pack.tables.ride_lost_up_to
        decision.log(throw, "It is fit for the next game." if survives else "It is lost.")
        if survives:
            return
    _lose(decision, fighter.key, ride)
