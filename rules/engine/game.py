"""What a book has its players keep track of during a game."""

from rules.engine.record import Record
from rules.engine.roster.fighter import Fighter


class ModelState(Record, frozen=True, kw_only=True):
    """Something that a model can be, other than on its feet. It is in one state at a time."""

    id: str
    name: str
    for_hulls: bool = False  # a model with a hull has these states, and no others
    gone: bool = False  # it has left the table
    casualty: bool = False  # it is reported as one, and whoever did it has a kill
    knockdown: bool = False  # whoever did it has a knock-down, where the pack rewards one
    cannot_lead: bool = False


class Rout(Record, frozen=True, kw_only=True):
    """The test that a side takes once it has lost enough of the models that it fielded."""

    name: str
    text: str
    percent: int
    stat: str
    stand_in: bool = False  # if the leader cannot take it, the best of the others does
    not_counted: tuple[str, ...] = ()  # by tag: neither as models nor as losses
    never_stand_in: tuple[str, ...] = ()  # by tag

    def counts(self, fighter: Fighter) -> bool:
        return fighter.tags.isdisjoint(self.not_counted)

    def stat_of(self, fighter: Fighter) -> int | None:
        """Return the figure that the fighter would test on, or None if it never takes the test."""
        may_test = fighter.member.leader or (self.stand_in and fighter.tags.isdisjoint(self.never_stand_in))
        return fighter.profile.get(self.stat) if may_test else None


class GameRules(Record, frozen=True, kw_only=True):
    states: tuple[ModelState, ...]
    rout: Rout

    def states_of(self, fighter: Fighter) -> list[ModelState]:
        return [state for state in self.states if state.for_hulls == bool(fighter.hull)]
