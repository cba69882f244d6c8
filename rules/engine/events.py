"""What happened to a squad. An event holds its outcome, so applying it needs no rules and never changes."""

from collections.abc import Iterable
from functools import reduce
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec.structs import replace

from rules.engine.record import Record, any_kind_of
from rules.engine.squad import Choice, Gear, Market, Member, Phase, Pick, Progress, Squad, Status

T = TypeVar("T")


def without_one(values: tuple[T, ...], value: T) -> tuple[T, ...]:
    """Drop the last copy of `value`."""
    index = len(values) - 1 - values[::-1].index(value)
    return values[:index] + values[index + 1 :]


class BaseEvent(Record, frozen=True, tag=True, tag_field="event"):
    def apply(self, squad: Squad) -> Squad:
        return squad


class Told(BaseEvent, frozen=True):
    """A sentence of the squad's history."""

    text: str
    step: str = ""


class Rolled(BaseEvent, frozen=True):
    purpose: str
    index: int
    dice: tuple[int, ...]
    label: str
    outcome: str
    member: str | None = None
    step: str = ""


class Founded(BaseEvent, frozen=True):
    """The first event of every journal."""

    squad: Squad

    def apply(self, squad: Squad) -> Squad:
        return replace(self.squad, rivals=squad.rivals)


class SquadEvent(BaseEvent, frozen=True):
    """Sets the squad's fields to the event's own."""

    def apply(self, squad: Squad) -> Squad:
        return replace(squad, **{field: getattr(self, field) for field in self.__struct_fields__})


class Renamed(SquadEvent, frozen=True):
    name: str


class BudgetSet(SquadEvent, frozen=True):
    budget: int


class OptionsSet(SquadEvent, frozen=True):
    options: tuple[Pick, ...]


class PhaseBegun(SquadEvent, frozen=True):
    phase: Phase


class Mustered(SquadEvent, frozen=True):
    mustered: bool


class Progressed(SquadEvent, frozen=True):
    progress: Progress | None


class MarketChanged(SquadEvent, frozen=True):
    market: Market


class CaptiveSold(SquadEvent, frozen=True):
    captives_sold: int


class Operated(SquadEvent, frozen=True):
    operations: tuple[str, ...]


class BaseChanged(SquadEvent, frozen=True):
    assets: tuple[str, ...]
    ruins: tuple[str, ...]


class FundsChanged(BaseEvent, frozen=True):
    by: int

    def apply(self, squad: Squad) -> Squad:
        return replace(squad, funds=squad.funds + self.by)


class ShardsChanged(BaseEvent, frozen=True):
    by: int

    def apply(self, squad: Squad) -> Squad:
        return replace(squad, shards=squad.shards + self.by)


class BattleFought(BaseEvent, frozen=True):
    members: tuple[str, ...]

    def apply(self, squad: Squad) -> Squad:
        members = tuple(replace(m, has_fought=True) if m.key in self.members else m for m in squad.members)
        return replace(squad, members=members, battles=squad.battles + 1, mustered=False, market=Market())


class Asked(BaseEvent, frozen=True):
    choice: Choice

    def apply(self, squad: Squad) -> Squad:
        return replace(squad, choices=(*squad.choices, self.choice))


class Settled(BaseEvent, frozen=True):
    choice: str

    def apply(self, squad: Squad) -> Squad:
        return replace(squad, choices=tuple(choice for choice in squad.choices if choice.key != self.choice))


class Hired(BaseEvent, frozen=True):
    member: Member

    def apply(self, squad: Squad) -> Squad:
        return replace(squad, members=(*squad.members, self.member), hired=max(squad.hired, int(self.member.key[1:])))


class Removed(BaseEvent, frozen=True):
    """A member is struck from a draft, as if never hired."""

    member: str

    def apply(self, squad: Squad) -> Squad:
        return replace(squad, members=tuple(member for member in squad.members if member.key != self.member))


class Moved(BaseEvent, frozen=True):
    member: str
    to: int

    def apply(self, squad: Squad) -> Squad:
        members = [member for member in squad.members if member.key != self.member]
        members.insert(self.to, squad.member(self.member))
        return replace(squad, members=tuple(members))


class LeaderNamed(BaseEvent, frozen=True):
    member: str

    def apply(self, squad: Squad) -> Squad:
        return replace(squad, members=tuple(replace(m, leader=m.key == self.member) for m in squad.members))


def _change_member(squad: Squad, key: str, **fields: Any) -> Squad:
    return replace(squad, members=tuple(replace(m, **fields) if m.key == key else m for m in squad.members))


class MemberEvent(BaseEvent, frozen=True):
    """Sets one member's fields to the event's own."""

    member: str

    def apply(self, squad: Squad) -> Squad:
        fields = {field: getattr(self, field) for field in self.__struct_fields__ if field != "member"}
        return _change_member(squad, self.member, **fields)


class MemberRenamed(MemberEvent, frozen=True):
    name: str


class MemberOptionsSet(MemberEvent, frozen=True):
    options: tuple[Pick, ...]


class Resized(MemberEvent, frozen=True):
    count: int


class XpSet(MemberEvent, frozen=True):
    xp: int


class StatsRaised(MemberEvent, frozen=True):
    raised: tuple[str, ...]


class SkillsSet(MemberEvent, frozen=True):
    skills: tuple[Pick, ...]


class InjuriesSet(MemberEvent, frozen=True):
    injuries: tuple[str, ...]


class MissesSet(MemberEvent, frozen=True):
    misses: int


class WoundsLost(MemberEvent, frozen=True):
    wounds_lost: int


class WeaponsBroken(MemberEvent, frozen=True):
    broken: tuple[str, ...]


class Benched(MemberEvent, frozen=True):
    benched: bool


class Promoted(MemberEvent, frozen=True):
    unit: str
    hired_as: str | None


class Interred(MemberEvent, frozen=True):
    """The member becomes the vehicle, with its gear and damage in place of its own."""

    unit: str
    hired_as: str
    gear: tuple[Gear, ...]
    injuries: tuple[str, ...]
    wounds_lost: int
    broken: tuple[str, ...]

    def apply(self, squad: Squad) -> Squad:
        return _change_member(super().apply(squad), self.member, options=(), raised=(), misses=0, leader=False)


class StatusChanged(MemberEvent, frozen=True):
    status: Status

    def apply(self, squad: Squad) -> Squad:
        if self.status in ("active", "captured"):
            return _change_member(squad, self.member, status=self.status)
        squad = _change_member(squad, self.member, status=self.status, leader=False, misses=0)
        return replace(squad, choices=tuple(choice for choice in squad.choices if choice.member != self.member))


class GearAdded(BaseEvent, frozen=True):
    member: str | None  # None: the stash
    gear: Gear

    def apply(self, squad: Squad) -> Squad:
        if self.member is None:
            return replace(squad, stash=(*squad.stash, self.gear))
        return _change_member(squad, self.member, gear=(*squad.member(self.member).gear, self.gear))


class GearRemoved(BaseEvent, frozen=True):
    member: str | None
    gear: Gear

    def apply(self, squad: Squad) -> Squad:
        if self.member is None:
            return replace(squad, stash=without_one(squad.stash, self.gear))
        return _change_member(squad, self.member, gear=without_one(squad.member(self.member).gear, self.gear))


class GearSet(BaseEvent, frozen=True):
    member: str | None
    gear: tuple[Gear, ...]

    def apply(self, squad: Squad) -> Squad:
        if self.member is None:
            return replace(squad, stash=self.gear)
        return _change_member(squad, self.member, gear=self.gear)


if TYPE_CHECKING:
    Event = BaseEvent
else:
    Event = any_kind_of(BaseEvent)


def apply(squad: Squad, event: Event) -> Squad:
    return event.apply(squad)


def apply_all(squad: Squad, events: Iterable[Event]) -> Squad:
    return reduce(apply, events, squad)
