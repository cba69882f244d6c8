"""An army list as its player typed it. This is both the stored form and the file."""

from typing import Annotated

from msgspec import Meta

from rules.engine.record import Record
from rules.engine.squad import MAX_NAME

ARMY_FORMAT = 1
MAX_DETACHMENTS = 50
MAX_UNITS = 500
MAX_MODELS = 1000
MAX_POINTS = 1_000_000
MAX_ARMOUR = 20
MAX_NAMES = 30
MAX_ROWS = 12

Name = Annotated[str, Meta(max_length=MAX_NAME)]
Names = Annotated[tuple[Name, ...], Meta(max_length=MAX_NAMES)]
Points = Annotated[int, Meta(ge=0, le=MAX_POINTS)]
Facing = Annotated[int, Meta(ge=1, le=MAX_ARMOUR)]


class ArmourValues(Record, frozen=True):
    """With all wargear counted."""

    front: Facing
    side: Facing
    rear: Facing

    @property
    def total(self) -> int:
        return self.front + self.side + self.rear

    def __str__(self) -> str:
        return f"{self.front} + {self.side} + {self.rear} = {self.total}"


class ArmyWeapon(Record, frozen=True, kw_only=True):
    name: Name
    hands: Annotated[int, Meta(ge=0, le=2, description="0 for one that is not held.")] = 1
    master_crafted: bool = False


class Sponsons(Record, frozen=True, kw_only=True):
    name: Name
    points: Annotated[Points, Meta(description="The price as printed, which buys a pair.")]
    count: Annotated[int, Meta(ge=1, le=MAX_MODELS, description="Weapons, over all the unit's models.")] = 2


class ArmyUnit(Record, frozen=True, kw_only=True):
    name: Name
    slot: Name = ""
    points: Annotated[Points, Meta(description="Of the whole unit, less sponsons and traits that a rule prices.")]
    models: Annotated[int, Meta(ge=1, le=MAX_MODELS)] = 1
    traits: Names = ()
    faction: Annotated[Name, Meta(description="Default: its detachment's.")] = ""
    armour: ArmourValues | None = None
    weapons: Annotated[tuple[ArmyWeapon, ...], Meta(max_length=MAX_ROWS, description="All that one model has.")] = ()
    sponsons: Annotated[tuple[Sponsons, ...], Meta(max_length=MAX_ROWS)] = ()
    limited: Annotated[Names, Meta(description="The 0-1 entries that it is or has.")] = ()
    bought_for: Annotated[Name, Meta(description="The name of the unit whose transport it is.")] = ""
    carries: Annotated[Names, Meta(description="The names of its passengers or cargo.")] = ()
    capacity: Annotated[int, Meta(ge=1, le=MAX_MODELS, description="In models.")] | None = None

    @property
    def aboard(self) -> tuple[str, ...]:
        """The names of all that it must be able to carry."""
        return tuple(dict.fromkeys(filter(None, (self.bought_for, *self.carries))))


class Detachment(Record, frozen=True, kw_only=True):
    chart: Annotated[Name, Meta(description="Its id or name.")]
    faction: Annotated[Name, Meta(description="Default: the list's.")] = ""
    units: Annotated[tuple[ArmyUnit, ...], Meta(max_length=MAX_UNITS)] = ()


class Army(Record, frozen=True, kw_only=True):
    """An army list. Once it has been read or stored, no two of its units share a name."""

    format: Annotated[int, Meta(ge=1, le=ARMY_FORMAT)] | None = None
    name: Name = ""
    books: Annotated[Names, Meta(description="The supplements that it is written for.")] = ()
    faction: Name = ""
    traits: Annotated[Names, Meta(description="Of the whole army, such as its allegiance.")] = ()
    limit: Points | None = None
    detachments: Annotated[tuple[Detachment, ...], Meta(max_length=MAX_DETACHMENTS)] = ()

    @property
    def units(self) -> list[ArmyUnit]:
        return [unit for detachment in self.detachments for unit in detachment.units]
