"""One member as it is printed, on a sheet or on a card."""

from collections.abc import Iterator, Sequence
from typing import Any

from rosters.sheets.cards import MAX_BOXES, Card, Carried
from rules.engine.names import counted, times
from rules.engine.pack.catalogue import WeaponProfile

# A card has room for one row of XP boxes, and a sheet for three.
BOXES_IN_A_ROW = 30


def printed_member(card: Card, *, rows_of_xp: int) -> dict[str, Any]:
    member = card.member
    return {
        "name": member.name,
        "count": member.count,
        "kind": [
            name for name in dict.fromkeys([card.fighter.unit.name, card.fighter.role.name]) if name != member.name
        ],
        "flags": list(_flags(card)),
        "value": card.total_value,
        "stats": [{"name": stat.name, "text": stat.text, "change": stat.change} for stat in card.stats],
        "weapons": [row for carried in card.weapons for row in _weapon_rows(carried)],
        "facts": [(label, ", ".join(map(str, things))) for label, things in _facts(card) if things],
        "wounds": _wounds(card),
        "xp": _experience(card, rows_of_xp) if card.fighter.gains_xp else None,
    }


def _flags(card: Card) -> Iterator[str]:
    member, role = card.member, card.fighter.role
    if member.leader and not (role.leads and role.most == 1):
        yield "Commands" if role.leads else "Leads"
    if member.status == "captured":
        yield "Captured"
    if member.misses:
        yield f"Misses {counted(member.misses, 'game')}"
    if member.benched and card.fighter.can_fight:
        yield "Stays behind"
    if card.is_wreck:
        yield "Wreck"
    elif member.wounds_lost and not card.hull_points:
        yield f"{counted(member.wounds_lost, 'wound')} lost"


def _label(carried: Carried) -> str:
    lost = f"{carried.destroyed} destroyed" if carried.count > 1 else "destroyed"
    return times(carried.count, carried.name) + (f" ({lost})" if carried.destroyed else "")


def _weapon_rows(carried: Carried) -> Iterator[dict[str, str | bool]]:
    """A weapon that the book gives no profile has a row to write one in."""
    for index, profile in enumerate(carried.item.profiles or [WeaponProfile()]):
        yield {
            "name": "" if index else _label(carried),
            "profiled": bool(carried.item.profiles),
            "mode": profile.mode,
            "range": profile.range,
            "strength": profile.strength,
            "ap": profile.ap,
            "traits": ", ".join(profile.traits),
        }


def _facts(card: Card) -> Iterator[tuple[str, Sequence[object]]]:
    fighter = card.fighter
    if card.crew:
        yield "Crew", [str(card.crew)]
    if fighter.is_interred:
        yield "Interred", [fighter.first_unit.name, f"{card.member.xp} {card.pack.words.xp}"]
    if fighter.hull and fighter.absence and not card.is_wreck:
        yield "Cannot fight", [f"It {fighter.absence}."]
    if fighter.mastery:
        yield "Mastery", [f"Level {fighter.mastery}"]
    if fighter.invulnerable_save:
        yield "Save", [f"{fighter.invulnerable_save}+ invulnerable"]
    yield "Gear", [_label(carried) for carried in card.equipment]
    yield card.skills_heading, card.skills
    yield "Special", [rule.name for rule in card.special_rules]
    yield "Injuries", card.injuries
    yield "Implants", card.implants
    yield "Damage", card.damage
    if fighter.unit.upkeep:
        yield "Upkeep", [f"{card.pack.money(fighter.unit.upkeep)} a game"]


def _wounds(card: Card) -> dict[str, Any]:
    """The boxes of one model, of which `lost` are crossed out already."""
    if card.hull_points:
        left, whole = card.hull_points
        return {"label": "Hull", "boxes": whole, "lost": whole - left}
    return {"label": "Wounds", "boxes": card.fighter.profile[card.pack.ruleset.wounds_stat] or 0, "lost": 0}


def _experience(card: Card, rows: int) -> dict[str, Any]:
    """The whole track if it fits, or else a stretch from the last round ten: the boxes are for what is to come."""
    fighter, xp = card.fighter, card.member.xp
    if max(fighter.track, default=0) > MAX_BOXES:
        rows = min(rows, 2)
    room, limit = rows * BOXES_IN_A_ROW, fighter.xp_limit
    start = xp // 10 * 10 if limit is None else max(min(xp // 10 * 10, limit - room), 0)
    end = start + room if limit is None else min(start + room, limit)
    has_boxes = fighter.track and not fighter.has_stopped
    ahead = f"next advance at {card.next_advance}" if card.next_advance else "no more advances"
    return {
        "total": f"{xp} {card.pack.words.xp}",
        "ahead": "gains no more" if fighter.has_stopped else ahead,
        "row": BOXES_IN_A_ROW,
        "boxes": [
            {"point": point, "earned": point <= xp, "advance": point in fighter.track}
            for point in (range(start + 1, end + 1) if has_boxes else ())
        ],
    }
