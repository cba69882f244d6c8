"""What is legal, and probably not what the player meant."""

from collections.abc import Iterator

from rules.engine.names import listed
from rules.engine.pack import effects
from rules.engine.pack.catalogue import OptionSet
from rules.engine.problems import Problem
from rules.engine.roster.crews import check_crews, has_transport, ways_to_travel
from rules.engine.roster.option_checks import room_in, taken_from
from rules.engine.roster.roster import Roster
from rules.engine.squad import Member


def warnings_for(roster: Roster) -> Iterator[Problem]:
    squad, pack = roster.squad, roster.pack
    if squad.funds < 0 and not squad.is_draft:
        message = f"The {pack.words.squad} owes {pack.money(-squad.funds)}, and buys nothing until that is paid."
        yield Problem("debt", message)
    yield from _unnamed(roster, roster.faction.options, None)
    yield from _team_warnings(roster)
    for fighter in roster.present:
        yield from _unnamed(roster, fighter.unit.options, fighter.member)
        if not fighter.role.machine and not fighter.unit.has_profile:
            message = f"The book gives {fighter.unit.name} no profile. An organiser sets one in the house rules."
            yield Problem("no-profile", message, fighter.key)
        for rule, wants in fighter.rules(effects.Wants):
            if not any(fighter.matches(wants.items, item) for item in (*fighter.fixed, *fighter.items)):
                wanted = listed(map(pack.name_of, wants.items.tags), "or")
                yield Problem(
                    "unloaded", f"{fighter.name}'s {rule.name} has no {wanted} for the next game.", fighter.key
                )


def _unnamed(roster: Roster, sets: tuple[OptionSet, ...], member: Member | None) -> Iterator[Problem]:
    holder = member or roster.squad
    for choice in sets:
        if choice.open and len(taken_from(roster.pack, choice, holder.options)) < room_in(choice, member):
            yield Problem(
                "unnamed", f"{holder.name} has a {choice.name.lower()} to choose.", member.key if member else None
            )


def _team_warnings(roster: Roster) -> Iterator[Problem]:
    """What would be a problem for a new squad is only worth knowing for one that has fought (C2)."""
    if roster.squad.is_founding:
        return
    pack, words = roster.pack, roster.pack.words
    if not (pack.ruleset.minimums_last or roster.leader):
        yield Problem("leaderless", f"The {words.squad} has no {words.leader}, and can hire or promote one.")
    if pack.ruleset.needs_transport:
        yield from check_crews(roster.team)
        if not has_transport(roster.team):
            yield Problem("on-foot", f"The {words.squad} has no way to its next battle: {ways_to_travel(roster)}.")
