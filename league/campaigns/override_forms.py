"""A small form for each thing that an organiser can change on a squad, with its values listed by name."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from django import forms
from django.utils.text import capfirst

from rules.engine import commands
from rules.engine.overrides import STATUSES
from rules.engine.pack.catalogue import Item, Skill, Unit
from rules.engine.pack.pack import Pack
from rules.engine.roster.advance_checks import names_a_stat
from rules.engine.roster.naming import pick_name
from rules.engine.roster.prices import gear_name
from rules.engine.roster.roster import Roster
from rules.engine.squad import MAX_NAME, Gear, Member, Pick

MAX_REASON = 1000
Option = tuple[str, str]


@dataclass(frozen=True)
class Change:
    field: commands.Field
    title: str
    value: forms.Field | None = None
    detail: forms.Field | None = None  # an item's make, or the name of a skill that is written in


class OverrideForm(forms.Form):
    reason = forms.CharField(max_length=MAX_REASON, help_text="The whole campaign can read it.")
    position = forms.IntegerField()

    def __init__(self, change: Change, data: Any = None) -> None:
        super().__init__(data, auto_id=f"{change.field}-%s")
        self.change = change
        self.fields.update({name: field for name in ("value", "detail") if (field := getattr(change, name))})
        self.order_fields(["value", "detail"])

    def command(self, member: Member | None) -> commands.Override:
        data = self.cleaned_data
        value = f"{data['value']}:{data['detail']}" if data.get("detail") else str(data.get("value", ""))
        return commands.Override(self.change.field, value, data["reason"], member.key if member else None)


def changes_for(roster: Roster, member: Member | None) -> list[Change]:
    """Return what can be changed on a member or, given none, on the squad itself."""
    return list(_member_changes(roster, member) if member else _squad_changes(roster))


def _squad_changes(roster: Roster) -> Iterator[Change]:
    pack, squad = roster.pack, roster.squad
    yield Change("funds", "Change the treasury", _amount(pack, pack.money(squad.funds)))
    if pack.plays("shards"):
        yield Change("shards", "Change the shards", _amount(pack, str(squad.shards)))
    yield Change("add-member", "Add a member", _unit_menu(roster, pack.units.values()))
    if not all(heading.bound for heading in pack.lists.values()):
        yield Change("add-item", "Add an item to the stash", *_item_menus(roster))
    if squad.stash:
        yield Change("remove-item", "Remove an item from the stash", _menu("Item", _gear_options(pack, squad.stash)))
    if pack.assets:
        yield Change("add-asset", "Add to the base", _menu("What", [(a.id, a.name) for a in pack.assets.values()]))
    if squad.assets or squad.ruins:
        held = {key: f"{pack.name_of(key)} (in ruins)" for key in squad.ruins}
        held |= {key: pack.name_of(key) for key in squad.assets}
        yield Change("remove-asset", "Remove from the base", _menu("What", held.items()))


def _member_changes(roster: Roster, member: Member) -> Iterator[Change]:
    pack, fighter = roster.pack, roster.resolve(member)
    statuses = [(status, status.capitalize()) for status in STATUSES if status != member.status]
    if member.status == "active":
        yield Change("status", "Take off the roster", _menu("Status", statuses))
    else:
        title = "Bring back to life" if member.status == "dead" else "Bring back"
        yield Change("status", title, forms.ChoiceField(label="Status", choices=statuses))
    if fighter.gains_xp:
        yield Change(
            "xp", f"Set {pack.words.xp}", _number(capfirst(pack.words.xp), member.xp, "This rolls no advance.")
        )
    if fighter.role.group > 1:
        yield Change("count", "Set the size of the group", _number("Models", member.count))
    yield Change("misses", "Set games to miss", _number("Games", member.misses))
    if fighter.hull:
        wreck = f"At {fighter.hull} it is a wreck."
        yield Change("wounds_lost", "Set lost hull points", _number("Hull points lost", member.wounds_lost, wreck))
    elif (fighter.unit.profile[pack.ruleset.wounds_stat] or 1) > 1:
        yield Change("wounds_lost", "Set unrepaired wounds", _number("Wounds lost", member.wounds_lost))
    if member.broken:
        broken = [(key, pack.name_of(key)) for key in dict.fromkeys(member.broken)]
        yield Change("mend-weapon", "Mend a destroyed weapon", _menu("Weapon", broken))
    if member.on_roster and not member.leader and not fighter.role.machine:
        yield Change("leader", f"Make {pack.words.leader}")
    if any(unit.promotions for unit in pack.units.values()):
        yield Change(
            "unit", "Change the unit", _unit_menu(roster, (u for u in pack.units.values() if u != fighter.unit))
        )

    yield Change("add-item", "Add an item", *_item_menus(roster))
    if member.gear:
        yield Change("remove-item", "Remove an item", _menu("Item", _gear_options(pack, member.gear)))
    yield Change("add-injury", "Add an injury", _menu("Injury", [(i.id, i.name) for i in pack.injuries.values()]))
    if member.injuries:
        injuries = [(key, pack.injuries[key].name) for key in dict.fromkeys(member.injuries)]
        yield Change("remove-injury", "Remove an injury", _menu("Injury", injuries))
    skills = [(skill, *_skill_option(pack, pick)) for skill in pack.skills.values() for pick in _picks(pack, skill)]
    yield Change("add-skill", "Add a skill", _menu("Skill", _by_faction(roster, skills, "General")), _skill_name(pack))
    if member.skills:
        known = [_skill_option(pack, pick) for pick in dict.fromkeys(member.skills)]
        yield Change("remove-skill", "Remove a skill", _menu("Skill", known))
    stats = [
        (stat, stat)
        for stat, base in fighter.unit.profile.items()
        if base is not None and stat != pack.ruleset.save_stat
    ]
    yield Change("raise-stat", "Raise a stat", _menu("Stat", stats))
    if member.raised:
        raised = [(stat, stat) for stat in dict.fromkeys(member.raised)]
        yield Change("lower-stat", "Take back a raised stat", _menu("Stat", raised))


def _amount(pack: Pack, held: str) -> forms.Field:
    help_text = f"The {pack.words.squad} has {held}. A minus number takes away."
    return forms.IntegerField(label="Amount to add", help_text=help_text)


def _number(label: str, current: int, help_text: str = "") -> forms.Field:
    return forms.IntegerField(label=label, initial=current, min_value=0, help_text=help_text)


def _menu(label: str, options: Iterable[Any]) -> forms.Field:
    return forms.ChoiceField(label=label, choices=[("", "Choose"), *options])


def _by_faction(
    roster: Roster, entries: Iterable[tuple[Item | Skill | Unit, str, str]], common: str
) -> list[tuple[str, list[Option]]]:
    """Group the options by faction: the squad's own, then what is open to all, then the rest."""
    groups: dict[str | None, list[Option]] = defaultdict(list, {roster.faction.id: [], None: []})
    for entry, value, label in sorted(entries, key=lambda option: option[2]):
        groups[entry.faction].append((value, label))
    return [(roster.pack.factions[key].name if key else common, options) for key, options in groups.items() if options]


def _unit_menu(roster: Roster, units: Iterable[Unit]) -> forms.Field:
    pack = roster.pack
    options = [(unit, unit.id, unit.name) for unit in units if unit.faction in (roster.faction.id, None)]
    are_hired = all(pack.is_mercenary(unit) for unit in pack.units.values() if unit.faction is None)
    return _menu("Unit", _by_faction(roster, options, "Mercenaries" if are_hired else "General"))


def _skill_name(pack: Pack) -> forms.Field | None:
    if not (named := [skill.name for skill in pack.skills.values() if skill.free_text]):
        return None
    help_text = f"Only for: {', '.join(named)}."
    return forms.CharField(label="Its name", max_length=MAX_NAME, required=False, help_text=help_text)


def _item_menus(roster: Roster) -> tuple[forms.Field, forms.Field | None]:
    pack = roster.pack
    items = [
        (item, item.id, item.name if item.cost is None else f"{item.name} ({pack.money(item.cost)})")
        for item in pack.items.values()
    ]
    makes = [("", "Standard"), *((upgrade.id, upgrade.name) for upgrade in pack.upgrades.values())]
    return (
        _menu("Item", _by_faction(roster, items, "General")),
        forms.ChoiceField(label="Make", choices=makes, required=False) if pack.upgrades else None,
    )


def _gear_options(pack: Pack, held: Iterable[Gear]) -> list[Option]:
    return list({f"{g.item}:{g.upgrade}" if g.upgrade else g.item: gear_name(pack, g) for g in held}.items())


def _picks(pack: Pack, skill: Skill) -> list[Pick]:
    return [Pick(skill.id, stat) for stat in pack.ruleset.stats] if names_a_stat(skill) else [Pick(skill.id)]


def _skill_option(pack: Pack, pick: Pick) -> Option:
    return f"{pick.id}:{pick.argument}" if pick.argument else pick.id, pick_name(pack, pick)
