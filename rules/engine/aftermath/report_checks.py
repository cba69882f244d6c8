"""Whether a report could be true of the squad that fought."""

from collections.abc import Iterable, Iterator

from rules.engine.names import counted
from rules.engine.pack import effects
from rules.engine.pack.catalogue import Item
from rules.engine.pack.pack import Pack
from rules.engine.problems import Problem
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.roster import Roster
from rules.engine.squad import Deeds, Report


def one_use_items(fighter: Fighter) -> list[str]:
    return [item.id for item in fighter.items if fighter.lasts(item) == "use"]


def ride_among(pack: Pack, items: Iterable[Item]) -> str | None:
    return next((item.id for item in items if not pack.item_tags[item.id].isdisjoint(pack.ruleset.ride_tags)), None)


def ride_of(fighter: Fighter) -> str | None:
    return ride_among(fighter.pack, fighter.items)


def may_be_captured(pack: Pack, ride: str) -> bool:
    """Whether the ride stays where it is left, for an enemy to take."""
    return not pack.item_tags[ride].isdisjoint(pack.ruleset.capturable_tags)


def wounds_of(fighter: Fighter) -> int:
    """Return how many wounds a member that is repaired has to lose; 0 for any other."""
    return (fighter.profile[fighter.pack.ruleset.wounds_stat] or 0) if fighter.effects(effects.Repairs) else 0


def check_report(roster: Roster, report: Report) -> Iterator[Problem]:
    """`roster` is the squad as it stood for the game."""
    scenario = roster.pack.scenarios.get(report.scenario)
    if scenario is None:
        yield Problem("unknown-name", f"These rules have no scenario '{report.scenario[:60]}'.")
        return
    fighters = {fighter.key: fighter for fighter in roster.present}
    for deeds in report.deeds:
        if (fighter := fighters.pop(deeds.member, None)) is None:
            yield Problem("bad-input", f"The report names a member that {roster.squad.name} did not have in this game.")
            continue
        for message in _impossibilities(fighter, deeds):
            yield Problem("bad-input", message, fighter.key)
        if deeds.objective and not scenario.objective:
            yield Problem("bad-input", f"{scenario.name} has no objective for {fighter.name} to take.", fighter.key)


def _impossibilities(fighter: Fighter, deeds: Deeds) -> Iterator[str]:
    name, count = fighter.name, fighter.member.count
    if not 0 <= deeds.out_of_action <= count:
        yield f"{name} has {counted(count, 'model')}, so {deeds.out_of_action} cannot have gone out of action."
    if deeds.kills < 0:
        yield f"{name} cannot have {deeds.kills} kills."
    if not 0 <= deeds.wounds_lost <= (wounds := wounds_of(fighter)):
        yield (
            f"{name} had {counted(wounds, 'wound')}, so cannot have lost {deeds.wounds_lost}."
            if wounds
            else f"{name} gets its wounds back after a game: only a model that is repaired records them."
        )
    for item in deeds.used:
        if item not in one_use_items(fighter):
            yield f"{name} had no one-use {fighter.pack.name_of(item)} to use."
    if deeds.died and not fighter.effects(effects.MayKill):
        yield f"{name} carried nothing that kills outright; report it as out of action."
    if deeds.bounty < 0:
        yield f"{name}'s target cannot have been worth {deeds.bounty}."
    elif deeds.bounty and not (fighter.effects(effects.Bounty) and deeds.kills):
        yield f"{name} collects no bounty: that takes the rule for it, and a kill."
    ride = ride_of(fighter)
    if deeds.ride != "kept" and not ride:
        yield f"{name} rode nothing that could be lost."
    elif ride and deeds.ride == "captured" and not may_be_captured(fighter.pack, ride):
        yield f"{name}'s {fighter.pack.name_of(ride)} follows its rider, so the enemy cannot take it."
