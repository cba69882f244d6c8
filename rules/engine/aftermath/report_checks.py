"""Whether a report could be true of the squad that fought."""

from collections import Counter
from collections.abc import Iterable, Iterator

from rules.engine.names import counted
from rules.engine.pack import effects
from rules.engine.pack.catalogue import Item
from rules.engine.pack.pack import Pack
from rules.engine.problems import Problem
from rules.engine.roster.crews import check_crews
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.gear_checks import is_weapon
from rules.engine.roster.roster import Roster
from rules.engine.squad import MAX_COUNT, MAX_FUNDS, Deeds, Report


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
    is_repaired = fighter.hull or fighter.effects(effects.Repairs)
    return (fighter.profile[fighter.pack.ruleset.wounds_stat] or 0) if is_repaired else 0


def working_weapons(fighter: Fighter) -> list[str]:
    """Return a hull's weapons that have not been destroyed, by item."""
    carried = Counter(item.id for item in fighter.items if fighter.hull and is_weapon(fighter, item))
    return list((carried - Counter(fighter.member.broken)).elements())


def check_report(roster: Roster, report: Report) -> Iterator[Problem]:
    """`roster` is the squad as it stood for the game."""
    scenario = roster.pack.scenarios.get(report.scenario)
    if scenario is None:
        yield Problem("unknown-name", f"These rules have no scenario '{report.scenario[:60]}'.")
        return
    yield from (Problem("bad-input", message) for message in _check_takings(roster, report))
    fighters = {fighter.key: fighter for fighter in roster.present}
    for deeds in report.deeds:
        if (fighter := fighters.pop(deeds.member, None)) is None:
            yield Problem("bad-input", f"The report names a member that {roster.squad.name} did not have in this game.")
            continue
        for message in (*_impossibilities(fighter, deeds), *_check_xp(fighter, deeds), *_check_damage(fighter, deeds)):
            yield Problem("bad-input", message, fighter.key)
        if deeds.objective and not scenario.objective:
            yield Problem("bad-input", f"{scenario.name} has no objective for {fighter.name} to take.", fighter.key)


def check_team(roster: Roster, report: Report) -> Iterator[Problem]:
    """Whether those who took part could have crewed the vehicles that did."""
    fielded = {deeds.member for deeds in report.deeds}
    return check_crews([fighter for fighter in roster.present if fighter.key in fielded])


def _check_takings(roster: Roster, report: Report) -> Iterator[str]:
    pack = roster.pack
    if report.bonus and not pack.plays("requisition"):
        yield "These rules have no mission bonus."
    elif not 0 <= report.bonus <= MAX_FUNDS:
        yield f"A mission bonus is from 0 to {pack.money(MAX_FUNDS)}, not {report.bonus}."
    for key, lost in Counter(report.assets_lost).items():
        if lost > (had := roster.squad.assets.count(key)):
            yield f"{roster.squad.name} had {had} of {pack.name_of(key[:60])}, so cannot have used or lost {lost}."


def _check_xp(fighter: Fighter, deeds: Deeds) -> Iterator[str]:
    rules, xp = fighter.pack.tables.experience, fighter.pack.words.xp
    for what, figure, counts in (
        ("knock-downs", deeds.knockdowns, rules.knockdown),
        (f"bonus {xp}", deeds.bonus_xp, rules.missions),
    ):
        if figure and not counts:
            yield f"These rules have no {what}."
        elif not 0 <= figure <= MAX_COUNT:
            yield f"{fighter.name} can have from 0 to {MAX_COUNT} {what}, not {figure}."


def _check_damage(fighter: Fighter, deeds: Deeds) -> Iterator[str]:
    injuries = fighter.pack.injuries
    if len(deeds.damage) > MAX_COUNT:
        yield f"{fighter.name} can take at most {MAX_COUNT} pieces of damage."
    for key in dict.fromkeys(deeds.damage):
        if not (fighter.hull and key in injuries and injuries[key].damage):
            yield f"{fighter.name} cannot take that damage: '{key[:60]}'."
    for key in Counter(deeds.broken) - Counter(working_weapons(fighter)):
        yield f"{fighter.name} had no such {fighter.pack.name_of(key[:60])} that a hit on a hull could destroy."


def _impossibilities(fighter: Fighter, deeds: Deeds) -> Iterator[str]:
    name, count = fighter.name, fighter.member.count
    if not 0 <= deeds.out_of_action <= count:
        fallen = fighter.pack.words.fallen
        yield f"{name} has {counted(count, 'model')}, so {deeds.out_of_action} cannot have been {fallen}."
    if deeds.kills < 0:
        yield f"{name} cannot have {deeds.kills} kills."
    if not 0 <= deeds.wounds_lost <= (wounds := wounds_of(fighter)):
        yield (
            f"{name} had {counted(wounds, 'hull point' if fighter.hull else 'wound')}, "
            f"so cannot have lost {deeds.wounds_lost}."
            if wounds or fighter.hull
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
