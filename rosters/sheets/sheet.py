"""What a squad's page and its builder say about the squad as a whole."""

from collections import Counter
from functools import cached_property

from rosters.models import Squad
from rules.engine.problems import Problem
from rules.engine.roster.prices import Sum, gear_name, squad_cost
from rules.engine.roster.rating import squad_rating
from rules.engine.roster.roster import Roster
from rules.engine.roster.validation import check_squad
from rules.engine.roster.warnings import warnings_for
from rules.engine.squad import Member


class Sheet:
    """Reads the squad's members only when asked, so that a cached page never does."""

    def __init__(self, squad: Squad) -> None:
        self.squad = squad

    @cached_property
    def roster(self) -> Roster:
        return self.squad.roster

    @property
    def problems(self) -> tuple[Problem, ...]:
        return () if self.squad.phase == "disbanded" else check_squad(self.roster)

    @cached_property
    def warnings(self) -> list[Problem]:
        return [] if self.squad.phase == "disbanded" else list(warnings_for(self.roster))

    @cached_property
    def names(self) -> tuple[tuple[str, str], ...]:
        """The key and name of each member who is present."""
        return tuple((fighter.key, fighter.name) for fighter in self.roster.present)

    @property
    def rating(self) -> Sum:
        return squad_rating(self.roster)

    @property
    def cost(self) -> Sum:
        return squad_cost(self.roster)

    @property
    def stash(self) -> list[tuple[str, int]]:
        return list(Counter(gear_name(self.roster.pack, gear) for gear in self.roster.squad.stash).items())

    @property
    def base(self) -> list[tuple[str, int, int]]:
        """Each kind of thing at the base, with how many stand and how many lie in ruins."""
        squad, assets = self.roster.squad, self.roster.pack.assets
        there = (asset for asset in assets.values() if asset.id in (*squad.assets, *squad.ruins))
        return [(asset.name, squad.assets.count(asset.id), squad.ruins.count(asset.id)) for asset in there]

    @property
    def captives(self) -> list[Member]:
        return [member for member in self.roster.squad.members if member.status == "captured"]

    @property
    def departed(self) -> list[tuple[Member, str]]:
        """The dead and those who have left, each with its unit's name."""
        units = self.roster.pack.units
        return [(member, units[member.unit].name) for member in self.roster.squad.members if not member.on_roster]

    @property
    def open_aftermath(self) -> str:
        """The key of the battle whose aftermath is unfinished, if there is one. A captive holds up nothing."""
        state = self.squad.bare_state
        if state.progress and state.progress.steps:
            return state.battle
        return next((choice.battle for choice in state.choices if choice.kind != "captive"), "")
