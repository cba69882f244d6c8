"""The honours, skill ratings and charts of a season, as they are stored."""

from datetime import date

from rules.engine.record import Record


class Holder(Record, frozen=True, kw_only=True):
    name: str
    squad: int | None
    squad_name: str = ""  # blank if the holder is the squad itself
    score: int
    feat: str
    place: int = 0


class Honour(Record, frozen=True):
    title: str
    rule: str
    holders: tuple[Holder, ...]  # best first
    more: int  # how many are left out that are level with the last

    @property
    def winners(self) -> list[Holder]:
        return [holder for holder in self.holders if holder.place == 1]

    @property
    def shared_by(self) -> int:
        return len(self.winners) + (self.more if len(self.winners) == len(self.holders) else 0)


class Rated(Record, frozen=True, kw_only=True):
    place: int
    name: str
    player: int | None
    squads: str
    rating: int
    doubt: int
    change: int
    games: int


class Course(Record, frozen=True, kw_only=True):
    """One entry's season, with a figure for each of the charts' days."""

    entry: int
    name: str
    ranks: tuple[int | None, ...]
    ratings: tuple[int | None, ...]  # with one before them for the start


class Progress(Record, frozen=True):
    days: tuple[date, ...] = ()
    courses: tuple[Course, ...] = ()  # in the order of the table
