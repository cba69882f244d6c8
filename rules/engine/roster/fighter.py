"""A member with its rules resolved."""

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from typing import Any, TypeVar

from rules.engine.names import counted
from rules.engine.pack import effects
from rules.engine.pack.catalogue import Injury, Item, Rule, Skill, Unit
from rules.engine.pack.effects import BaseEffect
from rules.engine.pack.match import Match
from rules.engine.pack.pack import LEADER, Pack, armoury_of
from rules.engine.pack.tables import AdvanceTable
from rules.engine.squad import Gear, Member

E = TypeVar("E", bound=BaseEffect)


class Fighter:
    """What a member is and may do, after its unit, faction, options, equipment, skills and injuries."""

    def __init__(self, pack: Pack, faction: str, shared: tuple[Rule, ...], member: Member, role: str) -> None:
        """`shared` are the squad's rules: its faction's, its options' and its base's."""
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

        squad_rules, is_own = list(shared), not pack.is_mercenary(self.unit)
        self.own_rules = [*pack.rules_of(self.unit), *(pack.options[pick.id] for pick in member.options)]
        rules = [*pack.ruleset.rules, *self.own_rules, *self.items, *self.learned]
        if is_own:
            rules += squad_rules
        self._rules = rules
        self.issued = self._issue_equipment()
        self.fixed = self._not_supplanted(self.issued)
        self._rules += self.fixed
        self.innate = [pack.skills[effect.skill] for effect in self._effects_so_far(effects.KnowSkill)]
        self._rules += self.innate
        self.tags |= {skill.id for skill in self.innate} | {
            effect.tag for effect in self._effects_so_far(effects.GiveTag)
        }
        self.closed_skills = {effect.list for effect in self._effects_so_far(effects.CloseSkills)}
        self._rules = [r for r in self._rules if not (isinstance(r, Skill) and self.cannot_use(r))]
        self.injuries, self.cured = self._sort_injuries()
        self._rules += self.injuries
        # An employer's bans on equipment bind its mercenaries too (H4).
        self.bars = list(self._select(self._rules if is_own else self._rules + squad_rules, effects.BarItems))
        self._effects: dict[type[BaseEffect], list[Any]] = {}
        self._selected: dict[tuple[type[BaseEffect], bool], list[Any]] = {}

    @property
    def all_rules(self) -> list[Rule]:
        """Every rule that it is under: the squad's, its own, and those of its items, skills and injuries."""
        return list(self._rules)

    def cannot_use(self, skill: Skill) -> bool:
        """Whether a learned skill is on a closed list. One that equipment lends is never closed."""
        return skill.list in self.closed_skills and skill not in self.innate

    def _issue_equipment(self) -> list[Item]:
        fixed = [self.pack.items[item] for item in self.unit.fixed]
        for effect in self._effects_so_far(effects.IssueItem):
            fixed = [item for item in fixed if not (effect.replaces and self.matches(effect.replaces, item))]
            fixed.append(self.pack.items[effect.item])
        return fixed

    def _not_supplanted(self, fixed: list[Item]) -> list[Item]:
        for kind in (effect.items for effect in self._effects_so_far(effects.Supplant)):
            if bought := [item for item in self.items if self.matches(kind, item)]:
                fixed = [item for item in fixed if item in bought or not self.matches(kind, item)]
        return fixed

    def _sort_injuries(self) -> tuple[list[Injury], list[Injury]]:
        cures = len(self._effects_so_far(effects.CureInjury))
        lasting: list[Injury] = []
        cured: list[Injury] = []
        for injury in (self.pack.injuries[key] for key in self.member.injuries):
            (cured if injury.curable and len(cured) < cures else lasting).append(injury)
        return lasting, cured

    def _effects_so_far(self, kind: type[E]) -> list[E]:
        """For use while its rules and tags are still being gathered."""
        return [effect for _, effect in self._select(self._rules, kind)]

    def _select(self, rules: Iterable[Rule], kind: type[E], *, any_xp: bool = False) -> Iterator[tuple[Rule, E]]:
        for rule in rules:
            for effect in rule.effects:
                if isinstance(effect, kind) and self.is_meant_by(effect) and (any_xp or self._has_xp_for(effect)):
                    yield rule, effect

    def _has_xp_for(self, effect: BaseEffect) -> bool:
        return effect.from_xp <= self.member.xp and (effect.below_xp is None or self.member.xp < effect.below_xp)

    def is_meant_by(self, effect: BaseEffect) -> bool:
        return (not effect.who or not self.tags.isdisjoint(effect.who)) and self.tags.isdisjoint(effect.unless)

    def rules(self, kind: type[E], *, any_xp: bool = False) -> list[tuple[Rule, E]]:
        """Return the effects of one kind that apply, each with the rule that it comes from."""
        # Trying a purchase checks the whole squad, which asks this of every member again.
        if (kind, any_xp) not in self._selected:
            self._selected[kind, any_xp] = list(self._select(self._rules, kind, any_xp=any_xp))
        return list(self._selected[kind, any_xp])

    def effects(self, kind: type[E]) -> list[E]:
        # Each item's checks ask, and each item is a rule to go through.
        if kind not in self._effects:
            self._effects[kind] = self._effects_so_far(kind)
        return list(self._effects[kind])

    def matches(self, match: Match, item: Item) -> bool:
        return match.accepts(self.pack.item_tags[item.id], armoury_of(item, self.faction))

    @property
    def gains_xp(self) -> bool:
        return self.unit.starting_xp is not None

    @property
    def track(self) -> tuple[int, ...]:
        return self.pack.tables.tracks[self.role.track] if self.gains_xp and self.role.track else ()

    @property
    def advance_table(self) -> AdvanceTable:
        return self.pack.tables.advances[self.role.advances] if self.role.advances else AdvanceTable(rows=())

    @property
    def xp_limit(self) -> int | None:
        """The most XP that it can come to have. None: there is no limit."""
        limits = [max(effect.at, self.member.xp) for effect in self.effects(effects.StopXp)]
        if not (self.track and self.pack.tables.experience.past_track):
            limits.append(max(self.track, default=0))
        return min(limits, default=None)

    @property
    def has_stopped(self) -> bool:
        """Whether a rule has ended its XP."""
        return any(self.member.xp >= effect.at for effect in self.effects(effects.StopXp))

    @property
    def first_unit(self) -> Unit:
        """The unit that it was hired as."""
        return self.pack.units[self.member.hired_as or self.unit.id]

    @property
    def is_interred(self) -> bool:
        return bool(self.member.hired_as and self.effects(effects.Sarcophagus))

    @property
    def mastery(self) -> int:
        return max((effect.level for effect in self.effects(effects.Mastery)), default=0)

    @property
    def hull(self) -> int:
        """How many lost wounds wreck it, which is 1 even if it has none to lose; 0 if it has no hull."""
        return max(self.unit.profile[self.pack.ruleset.wounds_stat] or 0, 1) if self.effects(effects.Hull) else 0

    @property
    def absence(self) -> str:
        """Why it cannot take part in the next game, to follow its name. Empty if it can."""
        if self.member.status != "active":
            return "is held captive" if self.member.status == "captured" else "is no longer on the roster"
        if self.member.misses:
            return f"has {counted(self.member.misses, 'game')} to miss"
        if 0 < self.hull <= self.member.wounds_lost:
            return "is a wreck"
        return "has nobody interred in it" if self.effects(effects.Sarcophagus) and not self.is_interred else ""

    @property
    def can_fight(self) -> bool:
        return not self.absence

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
            for unit in self.pack.own_units(self.faction):
                if self.pack.roles[unit.role].leads:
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
            elif stat == self.pack.ruleset.save_stat:
                value = self.armour_save or value
            profile[stat] = max(value, min(base, self.pack.tables.minimums[stat]))
        return profile

    def headroom(self, stat: str) -> int:
        """Return how many more advances the stat may take; less than none if it has had too many."""
        base = self.unit.profile[stat]
        room = 0
        if base is not None and stat in self.pack.tables.maximums.get(self.unit.maximums or "", {}):
            room = max(0, self.maximum(stat) - base)
            if (per_stat := self.advance_table.per_stat) is not None:
                room = min(room, per_stat)
        return room - self.member.raised.count(stat)

    def maximum(self, stat: str) -> int:
        """Return the limit on base plus advances (W33)."""
        lifted = sum(effect.by for effect in self.effects(effects.RaiseMaximum) if effect.stat == stat)
        for pick, skill in zip(self.member.skills, self.learned, strict=True):
            if pick.argument == stat:
                lifted += sum(e.by for e in skill.effects_of(effects.RaiseMaximum) if e.stat is None)
        return self.pack.tables.maximums[self.unit.maximums or ""][stat] + lifted

    @cached_property
    def armour_save(self) -> int | None:
        saves = self.effects(effects.Save)
        printed = self.unit.profile.get(self.pack.ruleset.save_stat or "") or 7
        save = min([printed, *(save.armour for save in saves if save.armour)]) - sum(save.bonus for save in saves)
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
def fighter_of(pack: Pack, faction: str, shared: tuple[Rule, ...], member: Member, role: str) -> Fighter:
    return Fighter(pack, faction, shared, member, role)
