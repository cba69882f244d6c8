"""What is legal, and probably not what the player meant."""

from collections.abc import Iterator

from rules.engine.names import listed
from rules.engine.pack import effects
from rules.engine.problems import Problem
from rules.engine.roster.roster import Roster


def warnings_for(roster: Roster) -> Iterator[Problem]:
    squad, pack = roster.squad, roster.pack
    if squad.funds < 0 and not squad.is_draft:
        yield Problem("debt", f"The squad owes {pack.money(-squad.funds)}, and buys nothing until that is paid.")
    for fighter in roster.present:
        for rule, wants in fighter.rules(effects.Wants):
            if not any(fighter.matches(wants.items, item) for item in (*fighter.fixed, *fighter.items)):
                wanted = listed(map(pack.name_of, wants.items.tags), "or")
                yield Problem(
                    "unloaded", f"{fighter.name}'s {rule.name} has no {wanted} for the next game.", fighter.key
                )
