"""Whether a report could be true of the squad that fought."""

from collections.abc import Iterator

from rules.engine.names import counted
from rules.engine.pack import effects
from rules.engine.problems import Problem
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.roster import Roster
from rules.engine.squad import Deeds, Report


def one_use_items(fighter: Fighter) -> list[str]:
    return [item.id for item in fighter.items if fighter.lasts(item) == "use"]


def ride_of(fighter: Fighter) -> str | None:
    tags = fighter.pack.ruleset.ride_tags
    return next((item.id for item in fighter.items if not fighter.pack.item_tags[item.id].isdisjoint(tags)), None)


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
    if deeds.bounty and not (fighter.effects(effects.Bounty) and deeds.kills):
        yield f"{name} collects no bounty: that takes the rule for it, and a kill."
    if deeds.ride != "kept" and not ride_of(fighter):
        yield f"{name} rode nothing that could be lost."
