"""What a squad file costs, and whether it is legal."""

from typing import Any

from msgspec.structs import asdict

from rules.engine.roster.fighter import Fighter
from rules.engine.roster.prices import gear_name, member_cost, squad_cost
from rules.engine.roster.rating import squad_rating
from rules.engine.roster.roster import Roster, roster_of
from rules.engine.roster.validation import check_squad
from rules.files.squad_file import Listing, ReadSquad


def verdict_of(read: ReadSquad) -> dict[str, Any]:
    """Return the verdict as plain data, with members as the file listed them."""
    roster = roster_of(read.pack, read.squad)
    problems = (*read.problems, *check_squad(roster))
    names = {key: listing.name for listing in read.listings for key in listing.keys}
    return {
        "legal": not problems,
        "name": read.squad.name,
        "faction": roster.faction.name,
        "currency": read.pack.money_suffix,
        "words": asdict(read.pack.words),
        "cost": squad_cost(roster).total,
        "funds": read.squad.funds,
        "rating": squad_rating(roster).total,
        "models": roster.models,
        "members": [_member(roster, listing) for listing in read.listings],
        "problems": [{"code": p.code, "member": names.get(p.member or ""), "message": p.message} for p in problems],
    }


def _member(roster: Roster, listing: Listing) -> dict[str, Any]:
    fighters = [roster.fighter(key) for key in listing.keys]
    first = fighters[0]
    return {
        "name": listing.name,
        "unit": first.unit.name,
        "count": sum(fighter.member.count for fighter in fighters),
        "cost": sum(map(member_cost, fighters)),
        "xp": first.member.xp,
        "profile": dict(first.profile),
        "armour_save": first.armour_save,
        "invulnerable_save": first.invulnerable_save,
        "equipment": equipment_of(first),
        "leader": first.member.leader,
    }


def equipment_of(fighter: Fighter) -> list[str]:
    """Name all that one model carries, fixed and free items included."""
    implied = [item.name for item in (*fighter.fixed, fighter.free_item) if item]
    return [*(gear_name(fighter.pack, gear) for gear in fighter.member.gear), *implied]
