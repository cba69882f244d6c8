"""What must wait while a reported casualty has yet to roll for injuries: anything that would get round the roll."""

from collections.abc import Iterator

from msgspec.structs import replace

from rosters.models import Squad
from rules.engine import commands
from rules.engine.names import listed
from rules.engine.offers.offers import Offer
from rules.engine.pack import effects
from rules.engine.problems import Problem
from rules.engine.trading.equipping import is_cure


def check_holds(squad: Squad, command: commands.PlayerCommand) -> Iterator[Problem]:
    if not squad.held:
        return
    waiting = {member.key: member.name for member in squad.state.members if member.key in squad.held}
    fallen = squad.words.fallen
    for key in _members_changed(squad, command):
        if key in waiting:
            yield Problem("not-yet", f"{waiting[key]} was reported {fallen}, and waits for the injury roll.", key)
    asset = squad.pack.assets.get(command.asset) if isinstance(command, commands.Build) else None
    if asset and asset.effects_of(effects.ShiftInjury):
        names = listed(waiting.values())
        yield Problem("not-yet", f"{asset.name} changes injury rolls, so it waits until those for {names} are made.")


def _members_changed(squad: Squad, command: commands.PlayerCommand) -> list[str | None]:
    match command:
        case commands.Sell() | commands.Transfer() | commands.Dismiss() | commands.Resize():
            return [command.member]
        case commands.Operate() | commands.Promote() | commands.Repair() | commands.Retrain():
            return [command.member]
        case commands.Inter():
            return [command.member, command.vehicle]
        case commands.Buy(item=key) if item := squad.pack.items.get(key):
            steps = (step for unit in squad.pack.units.values() for step in unit.promotions)
            return [command.member] if is_cure(item) or any(step.item == key for step in steps) else []
    return []


def unless_held(squad: Squad, offer: Offer) -> Offer:
    """Close an offer that must wait."""
    return replace(offer, problems=offer.problems or tuple(check_holds(squad, offer.command)))
