"""A battle as its players report it."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

from league.battles.teams import are_allies
from rules.engine.record import Record
from rules.engine.squad import Deeds, Result

REPORT_FORMAT = 1
MAX_SIDES = 16


class BountyClaim(Record, frozen=True):
    """A member took its named target out of action."""

    member: str
    entry: int
    target: str


class SideReport(Record, frozen=True, kw_only=True):
    """Everyone fit to fight took part unless `absent`, and needs `deeds` only if there is something to tell.

    The deeds' `bounty` and `carried` are ignored: they are worked out from the rosters.
    """

    entry: int
    result: Result
    team: int | None = None  # sides with the same number are allies
    deeds: tuple[Deeds, ...] = ()
    absent: tuple[str, ...] = ()
    bounties: tuple[BountyClaim, ...] = ()
    rides_taken_by: int | None = None  # the entry that has any captured ride; None: the first opponent
    bonuses: tuple[str, ...] = ()  # the keys of those that were ticked
    mission_bonus: int = 0  # money
    assets_lost: tuple[str, ...] = ()  # used up, or destroyed
    adjustment: int = 0  # to its rating, agreed for this battle alone
    force_rating: int | None = None  # a non-player force has one, and no other side does

    @property
    def is_force(self) -> bool:
        return self.force_rating is not None

    def opposes(self, other: "SideReport") -> bool:
        return other.entry != self.entry and not are_allies(self.team, other.team)

    @property
    def casualties(self) -> int:
        return sum(max(deeds.out_of_action, deeds.died) for deeds in self.deeds)


class BattleReport(Record, frozen=True, kw_only=True):
    scenario: str  # its id in the pack; blank only for an imported game
    played_at: datetime
    sides: tuple[SideReport, ...]
    story: str = ""
    imported: bool = False  # from a results sheet: it has no time of day, no rosters and no aftermath
    other_scenario: str = ""  # the name of one that is not in the pack
    undated: bool = False  # `played_at` only keeps it in its place among the others

    def day_in(self, zone: ZoneInfo) -> date | None:
        """An imported game keeps the day that its sheet gave, whatever the campaign's zone has since become."""
        if self.undated:
            return None
        return (self.played_at if self.imported else self.played_at.astimezone(zone)).date()

    @property
    def is_between_players(self) -> bool:
        """Only such a game counts in the table, or anyone could farm points from a non-player force."""
        players = [side for side in self.sides if not side.is_force]
        return any(players[0].opposes(other) for other in players)

    def opponents_of(self, side: SideReport) -> list[SideReport]:
        return [other for other in self.sides if side.opposes(other)]
