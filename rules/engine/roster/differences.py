"""What differs between two states of one squad, in a player's words."""

from collections import Counter
from collections.abc import Iterator

from rules.engine.record import Record
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.naming import pick_name
from rules.engine.roster.prices import gear_name
from rules.engine.roster.rating import squad_rating
from rules.engine.roster.roster import Roster

NOTHING = "none"


class Difference(Record, frozen=True):
    subject: str  # a member's name; empty for the squad itself
    what: str
    before: str
    after: str


Facts = dict[str, str | list[str]]


def _squad_facts(roster: Roster) -> Facts:
    squad, pack = roster.squad, roster.pack
    return {
        "Treasury": pack.money(squad.funds),
        pack.words.rating.capitalize(): str(squad_rating(roster).total),
        "Shards": str(squad.shards),
        "Battles": str(squad.battles),
        "Stash": [gear_name(pack, gear) for gear in squad.stash],
        "Base": [pack.assets[key].name for key in squad.assets],
        "Ruins": [pack.assets[key].name for key in squad.ruins],
        "Choices to make": str(len(squad.choices)),
    }


def _member_facts(fighter: Fighter) -> Facts:
    member, pack = fighter.member, fighter.pack
    if not member.on_roster:
        return {"Status": member.status}
    return {
        "Status": member.status,
        "Unit": fighter.unit.name,
        "Leads": "yes" if member.leader else "no",
        "Models": str(member.count),
        pack.words.xp: str(member.xp),
        **{stat: str(value) for stat, value in fighter.profile.items() if not fighter.hull},
        **({"Hull points": str(fighter.hull - member.wounds_lost)} if fighter.hull else {}),
        pack.skills_heading: [pick_name(pack, pick) for pick in member.skills],
        "Injuries": [injury.name for injury in fighter.injuries if not (injury.implant or injury.damage)],
        "Implants": [injury.name for injury in fighter.injuries if injury.implant],
        "Damage": [injury.name for injury in fighter.injuries if injury.damage],
        "Equipment": [gear_name(pack, gear) for gear in member.gear],
        "Destroyed weapons": [pack.items[key].name for key in member.broken],
        "Games to miss": str(member.misses),
    }


def _compare(subject: str, before: Facts, after: Facts) -> Iterator[Difference]:
    """Of a list, only what was lost and gained is given."""
    for what, old in before.items():
        new = after.get(what, old)
        if isinstance(old, list) and isinstance(new, list):
            lost, gained = Counter(old) - Counter(new), Counter(new) - Counter(old)
            old, new = (", ".join(side.elements()) or NOTHING for side in (lost, gained))
        if old != new:
            yield Difference(subject, what, str(old), str(new))


def differences(before: Roster, after: Roster) -> list[Difference]:
    found = list(_compare("", _squad_facts(before), _squad_facts(after)))
    old, new = ({m.key: roster.resolve(m) for m in roster.squad.members} for roster in (before, after))
    unhired: Facts = {"Status": "not hired"}
    for key, fighter in (old | new).items():
        facts = (_member_facts(side[key]) if key in side else unhired for side in (old, new))
        found += _compare(fighter.name, *facts)
    return found
