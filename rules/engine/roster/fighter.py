"""A member with its rules resolved."""

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from typing import TypeVar

from rules.engine.pack import effects
from rules.engine.pack.catalogue import Injury, Item, Rule, Skill
from rules.engine.pack.effects import BaseEffect, Match
from rules.engine.pack.pack import LEADER, Pack, armoury_of
from rules.engine.squad import Gear, Member, Pick

E = TypeVar("E", bound=BaseEffect)


class Fighter:
    """What a member is and may do, after its unit, faction, options, equipment, skills and injuries."""

    def __init__(self, pack: Pack, faction: str, options: tuple[Pick, ...], member: Member, role: str) -> None:
        self.pack = pack
        self.faction = faction
        self.member = member
        self.key = member.key
        self.name = member.name
        self.unit = pack.units[member.unit]
        self.role = pack.roles[role]
        self.items = [pack.items[gear.item] for gear in member.gear]
        self.learned = [pack.skills[pick.id] for pick in member.skills]
        self.tags = frozenset(
            {self.unit.id, role, *self.role.tags, *self.unit.tags, *(skill.id for skill in self.learned)}
            | ({LEADER} if member.leader else set())
        )

        squad_rules = [*pack.rules_of(pack.factions[faction]), *(pack.options[pick.id] for pick in options)]
        self.own_rules = [*pack.rules_of(self.unit), *(pack.options[pick.id] for pick in member.options)]
        rules = [*pack.ruleset.rules, *self.own_rules, *self.items, *self.learned]
        if self.unit.faction:
            rules += squad_rules
        self._rules = rules
        self.fixed = self._issue_equipment()
        self._rules += self.fixed
        self.innate = [pack.skills[effect.skill] for effect in self.effects(effects.KnowSkill)]
        self._rules += self.innate
        self.tags |= {skill.id for skill in self.innate} | {effect.tag for effect in self.effects(effects.GiveTag)}
        self.closed_skills = {effect.list for effect in self.effects(effects.CloseSkills)}
        self._rules = [r for r in self._rules if not (isinstance(r, Skill) and self.cannot_use(r))]
        self.injuries, self.cured = self._sort_injuries()
        self._rules += self.injuries
        # An employer's bans on equipment bind its mercenaries too (H4).
        self.bars = list(
            self._select(self._rules if self.unit.faction else self._rules + squad_rules, effects.BarItems)
        )

    def cannot_use(self, skill: Skill) -> bool:
        """Whether a learned skill is on a closed list. One that equipment lends is never closed."""
        return skill.list in self.closed_skills and skill not in self.innate

    def _issue_equipment(self) -> list[Item]:
        fixed = [self.pack.items[item] for item in self.unit.fixed]
        for effect in self.effects(effects.IssueItem):
            fixed = [item for item in fixed if not (effect.replaces and self.matches(effect.replaces, item))]
            fixed.append(self.pack.items[effect.item])
        return fixed

    def _sort_injuries(self) -> tuple[list[Injury], list[Injury]]:
        cures = len(self.effects(effects.CureInjury))
        lasting: list[Injury] = []
        cured: list[Injury] = []
        for injury in (self.pack.injuries[key] for key in self.member.injuries):
            (cured if injury.curable and len(cured) < cures else lasting).append(injury)
        return lasting, cured

    def _select(self, rules: Iterable[Rule], kind: type[E], *, any_xp: bool = False) -> Iterator[tuple[Rule, E]]:
        for rule in rules:
            for effect in rule.effects:
                if (
                    isinstance(effect, kind)
                    and self.is_meant_by(effect)
                    and (any_xp or self.member.xp >= effect.from_xp)
                ):
                    yield rule, effect

    def is_meant_by(self, effect: BaseEffect) -> bool:
        return (not effect.who or not self.tags.isdisjoint(effect.who)) and self.tags.isdisjoint(effect.unless)

    def rules(self, kind: type[E], *, any_xp: bool = False) -> list[tuple[Rule, E]]:
        """Return the effects of one kind that apply, each with the rule that it comes from."""
        return list(self._select(self._rules, kind, any_xp=any_xp))

    def effects(self, kind: type[E]) -> list[E]:
        return [effect for _, effect in self._select(self._rules, kind)]

    def matches(self, match: Match, item: Item) -> bool:
        return match.accepts(self.pack.item_tags[item.id], armoury_of(item, self.faction))

    @property
    def gains_xp(self) -> bool:
        return self.unit.starting_xp is not None

    @property
    def track(self) -> tuple[int, ...]:
        return self.pack.tables.tracks[self.role.track] if self.gains_xp else ()

    @cached_property
    def free_item(self) -> Item | None:
        item = self.pack.items[self.pack.ruleset.free_item]
        barred = any(self.matches(bar.items, item) for _, bar in self.bars)
        return item if self.unit.free_item and not barred else None

    @cached_property
    def lists(self) -> frozenset[str]:
        """The armoury lists that it may choose from."""
        opened = {*self.unit.lists, *(effect.list for effect in self.effects(effects.OpenList))}
        return frozenset(
            heading.id
            for heading in self.pack.lists.values()
            if (heading.id in opened or heading.opened_by in opened) and (self.role.hero or not heading.heroes_only)
        )

    @cached_property
    def skill_lists(self) -> frozenset[str]:
        """The lists that it learns from. An heir adds the Leader's (W17)."""
        lists = {*self.unit.skills, *(effect.list for effect in self.effects(effects.RandomSkills))}
        if self.member.leader:
            for unit in self.pack.units.values():
                if unit.faction == self.faction and self.pack.roles[unit.role].leads:
                    lists.update(unit.skills)
        return frozenset(lists)

    @cached_property
    def profile(self) -> dict[str, int | None]:
        """The stats that it fights with."""
        changes = self.effects(effects.ChangeStat)
        profile: dict[str, int | None] = {}
        for stat, base in self.unit.profile.items():
            if base is None:
                profile[stat] = None
                continue
            value = base + self.member.raised.count(stat) + sum(c.by for c in changes if c.stat == stat)
            if stat == self.pack.ruleset.wounds_stat:
                value -= self.member.wounds_lost
            profile[stat] = max(value, min(base, self.pack.tables.minimums[stat]))
        return profile

    def headroom(self, stat: str) -> int:
        """Return how many more advances the stat may take; less than none if it has had too many."""
        base = self.unit.profile[stat]
        room = 0
        if base is not None and self.unit.maximums is not None:
            room = max(0, self.maximum(stat) - base)
            if (per_stat := self.pack.tables.advances[self.role.advances].per_stat) is not None:
                room = min(room, per_stat)
        return room - self.member.raised.count(stat)

    def maximum(self, stat: str) -> int:
        """Return the limit on base plus advances (W33)."""
        lifted = sum(effect.by for effect in self.effects(effects.RaiseMaximum) if effect.stat == stat)
        for pick, skill in zip(self.member.skills, self.learned, strict=True):
            if pick.argument == stat:
                lifted += sum(e.by for e in skill.effects if isinstance(e, effects.RaiseMaximum) and e.stat is None)
        return self.pack.tables.maximums[self.unit.maximums or ""][stat] + lifted

    @cached_property
    def armour_save(self) -> int | None:
        saves = self.effects(effects.Save)
        save = min((save.armour for save in saves if save.armour), default=7) - sum(save.bonus for save in saves)
        return max(save, 1) if save < 7 else None

    @cached_property
    def invulnerable_save(self) -> int | None:
        return min((save.invulnerable for save in self.effects(effects.Save) if save.invulnerable), default=None)

    def lasts(self, item: Item) -> str | None:
        """Return "game" or "use" for an item that is spent."""
        return item.lasts or self.pack.lists[item.list].lasts

    def is_bound(self, gear: Gear) -> bool:
        """Whether the gear can never be sold, handed on or stolen."""
        item = self.pack.items[gear.item]
        locked = any(e.locked and self.matches(e.items, item) for e in self.effects(effects.RequireItem))
        return locked or item.bound or self.pack.lists[item.list].bound


@lru_cache(maxsize=2048)
def fighter_of(pack: Pack, faction: str, options: tuple[Pick, ...], member: Member, role: str) -> Fighter:
    return Fighter(pack, faction, options, member, role)
