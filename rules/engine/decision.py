"""The working state of one command: the events so far, and the squad that they make."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import TypeVar

from rules.engine.dice import Dice, DiceNeeded, Roll
from rules.engine.events import Asked, Event, FundsChanged, Rolled, Told
from rules.engine.pack.pack import Pack
from rules.engine.problems import Problem, refuse
from rules.engine.record import Record
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.roster import Roster, roster_of
from rules.engine.squad import Choice, ChoiceKind, Squad

T = TypeVar("T")


class Throw(Record, frozen=True):
    """Dice that have been rolled, and whose outcome has yet to be logged."""

    roll: Roll
    faces: tuple[int, ...]
    member: str | None

    @property
    def total(self) -> int:
        return sum(self.faces)


class Decision:
    def __init__(self, pack: Pack, squad: Squad, dice: Dice, *, on_credit: bool = False) -> None:
        self.pack = pack
        self.squad = squad
        self.events: list[Event] = []
        self.step = ""
        self.on_credit = on_credit
        self._dice = dice
        self._used: Counter[str] = Counter()

    @property
    def roster(self) -> Roster:
        return roster_of(self.pack, self.squad)

    def fighter(self, key: str) -> Fighter:
        """Return a member that is on the roster, or raise Refused."""
        return self.roster.fighter(key)

    def emit(self, *events: Event) -> None:
        for event in events:
            self.squad = event.apply(self.squad)
            self.events.append(event)

    def tell(self, text: str) -> None:
        self.emit(Told(text, self.step))

    def throw(self, purpose: str, count: int, label: str, member: str | None = None) -> Throw:
        """Roll dice. A purpose names the roll and the member's key, and belongs to one command alone."""
        roll = Roll(purpose, self._used[purpose], count, label)
        self._used[purpose] += count
        return Throw(roll, self._dice.roll(roll), member)

    def side_by_side(self, tasks: Iterable[Callable[[], T]]) -> list[T]:
        """Do tasks whose rolls do not depend on each other's. If dice are lacking, ask for every task's at once."""
        results: list[T] = []
        lacking: list[Roll] = []
        step = self.step
        for task in tasks:
            try:
                results.append(task())
            except DiceNeeded as needed:
                lacking += needed.rolls
                self.step = step
        if lacking:
            raise DiceNeeded(*lacking)
        return results

    def log(self, throw: Throw, outcome: str) -> None:
        roll = throw.roll
        self.emit(Rolled(roll.purpose, roll.index, throw.faces, roll.label, outcome, throw.member, self.step))

    def earn(self, amount: int) -> None:
        if amount:
            self.emit(FundsChanged(amount))

    def check_funds(self, price: int) -> list[Problem]:
        funds, money, squad = self.squad.funds, self.pack.money, self.pack.words.squad
        if price <= 0 or price <= funds or self.on_credit:
            return []
        if funds < 0:
            message = f"The {squad} owes {money(-funds)}, and buys nothing until that is paid."
        else:
            message = f"This costs {money(price)}, and the {squad} has {money(funds)} left."
        return [Problem("over-budget", message, excess=price - funds)]

    def pay(self, price: int) -> None:
        """Take the price, or raise Refused. A draft pays nothing here: its funds follow from its cost."""
        if not self.squad.is_draft:
            self.pay_outright(price)

    def pay_outright(self, price: int) -> None:
        """Pay for what adds nothing to the squad's cost, so that a veteran draft does not get it free."""
        refuse(self.check_funds(price))
        self.earn(-price)

    def ask(self, name: str, kind: ChoiceKind, member: str | None = None, among: tuple[str, ...] = ()) -> None:
        """Put a question about the current battle to the player."""
        battle = self.squad.battle
        self.emit(Asked(Choice(key=f"{battle}/{name}", kind=kind, member=member, among=among, battle=battle)))
