"""The books that a squad can be founded under, and what a new one begins with."""

from rules.engine import commands
from rules.engine.decide import squad_after
from rules.engine.offers.offers import unit_offer
from rules.engine.pack.pack import Pack
from rules.engine.roster.roster import roster_of
from rules.engine.squad import Squad
from rules.files.packs import shipped_pack, shipped_rulesets

DEFAULT_RULESET = "world-in-arms"


def books() -> list[Pack]:
    return [shipped_pack(key) for key in sorted(shipped_rulesets(), key=lambda key: key != DEFAULT_RULESET)]


def with_free_leader(pack: Pack, empty: Squad) -> Squad:
    """Give a draft its leader, if there is only one to be had and it costs nothing."""
    squad = squad_after(pack, Squad(), commands.Found(empty))
    leaders = (unit for unit in pack.own_units(squad.faction) if pack.roles[unit.role].leads and unit.for_hire)
    ways = [way for unit in leaders if not unit.replacement for way in unit_offer(roster_of(pack, squad), unit).ways]
    if len(ways) != 1 or ways[0].price or not ways[0].is_open:
        return empty
    return squad_after(pack, squad, ways[0].command)
