"""Writes a squad as a file that reads back as the same squad."""

from typing import Any

import msgspec

from rules.engine.pack.pack import Pack
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.prices import squad_cost
from rules.engine.roster.roster import Roster, roster_of
from rules.engine.squad import Pick, Squad
from rules.files.dumping import dump_yaml
from rules.files.gear_names import write_gear, write_stashed
from rules.files.glossary import Index, Owned, glossary_of, nearest
from rules.files.leaders import may_lead
from rules.files.squad_schema import SQUAD_FORMAT, MemberEntry, SquadFile


def export_squad(pack: Pack, squad: Squad) -> dict[str, Any]:
    """Return the file's content as plain data: those on the roster, with no key that has its default."""
    roster = roster_of(pack, squad)
    # A new squad's treasury is read as its budget less its cost.
    budget = squad.budget if squad.battles else max(0, squad.funds + squad_cost(roster).total)
    stashed = {gear: write_stashed(roster, gear) for gear in set(squad.stash)}
    file = SquadFile(
        format=SQUAD_FORMAT,
        ruleset=pack.ruleset.id,
        faction=roster.faction.name,
        name=squad.name,
        options=tuple(_with_argument(pack.options[pick.id].name, pick) for pick in squad.options),
        budget=None if budget == pack.ruleset.starting_funds else budget,
        battles=squad.battles,
        funds=squad.funds if squad.battles else 0,
        shards=squad.shards,
        members=tuple(_entry(roster, fighter) for fighter in roster.fighters),
        stash=tuple(stashed[gear] for gear in squad.stash),
        assets=tuple(pack.assets[key].name for key in squad.assets),
        ruins=tuple(pack.assets[key].name for key in squad.ruins),
    )
    return msgspec.json.decode(msgspec.json.encode(file), type=dict[str, Any])


def export_yaml(pack: Pack, squad: Squad) -> str:
    return dump_yaml(export_squad(pack, squad))


def _entry(roster: Roster, fighter: Fighter) -> MemberEntry:
    pack, member, glossary = roster.pack, fighter.member, glossary_of(roster.pack)
    skills = (_with_argument(_name(glossary.skills, pick.id, fighter.faction), pick) for pick in member.skills)
    return MemberEntry(
        unit=_name(glossary.units, member.unit, fighter.faction),
        name="" if member.name == fighter.unit.name else member.name,
        count=member.count,
        options=tuple(_with_argument(pack.options[pick.id].name, pick) for pick in member.options),
        equipment=tuple(write_gear(roster, member)),
        xp=None if member.xp == (fighter.unit.starting_xp or 0) else member.xp,
        advances=(*member.raised, *skills),
        injuries=tuple(pack.injuries[injury].name for injury in member.injuries),
        leader=_leader_key(roster, fighter),
        misses=member.misses,
        wounds_lost=member.wounds_lost,
        captured=member.status == "captured",
        has_fought=False if roster.squad.battles and not member.has_fought else None,
        hired_as=_name(glossary.units, member.hired_as, fighter.faction) if member.hired_as else "",
        broken=tuple(pack.items[key].name for key in member.broken),
        benched=member.benched,
    )


def _leader_key(roster: Roster, fighter: Fighter) -> bool | None:
    if roster.leader is None:
        return False if may_lead(roster, fighter) else None
    is_presumed = fighter is next((other for other in roster.fighters if other.role.leads), None)
    return True if fighter.member.leader and not is_presumed else None


def _name(index: Index[Owned], key: str, faction: str) -> str:
    """Return the entry's name, or its id where the name would be read as another faction's entry."""
    name = index.find(key)[0].name
    return name if nearest(index.find(name), faction).id == key else key


def _with_argument(name: str, pick: Pick) -> str:
    return f"{name}: {pick.argument}" if pick.argument else name
