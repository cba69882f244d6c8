"""A bot's hold on its squad between games. It asks the engine first, so no command of its own is ever refused."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

from msgspec.structs import replace

from league.accounts.models import User
from league.simulation.names import member_name
from rosters.holds import check_holds
from rosters.models import Squad
from rosters.services import change_squad
from rules.engine import commands
from rules.engine.decide import why_not
from rules.engine.offers.offers import option_offers, unit_offer
from rules.engine.pack.catalogue import Unit
from rules.engine.roster.roster import Roster

T = TypeVar("T")


class Quartermaster:
    def __init__(self, squad: Squad, player: User, rng: Random) -> None:
        self.squad, self.player, self.rng = squad, player, rng
        self.pack = squad.pack

    @property
    def roster(self) -> Roster:
        return self.squad.roster

    def attempt(self, command: commands.PlayerCommand) -> bool:
        """Give the command if it would be accepted, and say whether it was."""
        if any(check_holds(self.squad, command)) or why_not(self.pack, self.squad.state, command):
            return False
        self.squad = change_squad(squad_id=self.squad.pk, command=command, by=self.player).squad
        return True

    def hire(self, unit: Unit) -> str:
        """Return the recruit's key, which is empty if the unit cannot be had."""
        if not (ways := [way for way in unit_offer(self.roster, unit).ways if way.is_open]):
            return ""
        name = member_name(self.roster, unit, self.rng)
        if not self.attempt(replace(self.rng.choice(ways).command, name=name)):
            return ""
        key = self.squad.state.members[-1].key
        for choice in (choice for choice in unit.options if choice.open):
            any(self.attempt(way.command) for way in self.shuffled(option_offers(self.roster, choice, key)))
        return key

    def units(self) -> list[Unit]:
        """Return the faction's own units that are for hire."""
        return [unit for unit in self.pack.own_units(self.roster.faction.id) if unit.for_hire and not unit.banned]

    def shuffled(self, things: Iterable[T]) -> list[T]:
        pile = list(things)
        self.rng.shuffle(pile)
        return pile
