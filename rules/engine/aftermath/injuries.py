"""What becomes of those who went out of action."""

from collections.abc import Callable

from rules.engine import events
from rules.engine.aftermath.attendance import participants
from rules.engine.aftermath.experience import gain_xp
from rules.engine.aftermath.report_checks import wounds_of
from rules.engine.decision import Decision
from rules.engine.names import counted, listed
from rules.engine.pack import effects
from rules.engine.pack.catalogue import Injury
from rules.engine.pack.tables import InjuryRow, look_up
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.prices import gear_name
from rules.engine.squad import Deeds, Gear, Report
from rules.engine.trading.stowing import stow_unusable, strip

NOT_AMONG_SEVERAL = frozenset({"dead", "captured", "multiple"})


def roll_injuries(decision: Decision, report: Report) -> None:
    for fighter, deeds in participants(decision, report):
        if deeds.died:
            decision.emit(events.StatusChanged(fighter.key, "dead"))
            decision.tell(f"{fighter.name} was killed outright.")
        elif repairs := fighter.effects(effects.Repairs):
            _roll_repairs(decision, fighter, deeds, repairs[0])
        elif fighter.member.status == "active":
            for _ in range(min(deeds.out_of_action, fighter.member.count)):
                Casualty(decision, fighter, f"injury/{fighter.key}").roll()
    if not any(deeds.out_of_action or deeds.died or deeds.wounds_lost for deeds in report.deeds):
        decision.tell("Nobody went out of action.")


def _roll_repairs(decision: Decision, fighter: Fighter, deeds: Deeds, repairs: effects.Repairs) -> None:
    wounds = wounds_of(fighter)
    if not (lost := wounds if deeds.out_of_action else min(deeds.wounds_lost, wounds)):
        return
    throw = decision.throw(f"injury/{fighter.key}", lost, f"Repairs for {fighter.name}", fighter.key)
    lasting = sum(face < repairs.heals_on for face in throw.faces)
    outcome = f"{lost - lasting} of {counted(lost, 'wound')} mended, on {repairs.heals_on}+."
    decision.log(throw, f"{outcome} With none left, it is scrapped." if lasting == wounds else outcome)
    if lasting == wounds:
        decision.emit(events.StatusChanged(fighter.key, "dead"))
    elif lasting:
        decision.emit(events.WoundsLost(fighter.key, fighter.member.wounds_lost + lasting))


class Casualty:
    """One model's roll on its injury table, with every roll that follows from it."""

    def __init__(
        self, decision: Decision, fighter: Fighter, purpose: str, barred: frozenset[str] = frozenset()
    ) -> None:
        self.decision = decision
        self.key, self.name = fighter.key, fighter.name
        self.table = decision.pack.tables.injuries[fighter.role.injuries]
        self.purpose = purpose
        self.barred = barred

    def roll(self, stands: Callable[[int, InjuryRow], bool] = lambda number, row: True) -> None:
        """Roll until a result stands, and apply it."""
        while True:
            throw = self.decision.throw(self.purpose, len(self.table.dice) - 1, f"Injury for {self.name}", self.key)
            number = int("".join(map(str, throw.faces)))
            row = look_up(self.table.rows, number)
            if row.result not in self.barred and stands(number, row):
                break
            self.decision.log(throw, f"{number}, {row.name}, which does not apply here: roll again.")
        self.decision.log(throw, f"{number}: {self._describe(row)}")
        self._suffer(row)

    def _describe(self, row: InjuryRow) -> str:
        text = self.decision.pack.injuries[row.injury].text if row.injury else row.text
        misses = f"Misses {counted(row.misses, 'game')}." if row.misses else ""
        return " ".join(filter(None, [f"{row.name}.", text, misses]))

    def _suffer(self, row: InjuryRow) -> None:
        decision, key = self.decision, self.key
        if row.then:
            throw = decision.throw(self.purpose, 1, f"{row.name} for {self.name}", key)
            row = look_up(row.then, throw.total)
            decision.log(throw, self._describe(row))
        misses = row.misses
        if row.misses_d3:
            throw = decision.throw(self.purpose, 1, f"{row.name} for {self.name}, a D3", key)
            misses += (throw.total + 1) // 2
            decision.log(throw, f"Misses {counted(misses, 'game')}.")
        if misses:
            decision.emit(events.MissesSet(key, decision.squad.member(key).misses + misses))
        if row.xp:
            gain_xp(decision, key, [("injury", row.xp, row.name)])
        if row.injury:
            self._carry(decision.pack.injuries[row.injury])
        match row.result:
            case "dead":
                count = decision.squad.member(key).count
                decision.emit(events.Resized(key, count - 1) if count > 1 else events.StatusChanged(key, "dead"))
            case "multiple":
                self._roll_several(row)
            case "robbed":
                self.lose(lambda gear: True)
            case "captured":
                decision.emit(events.StatusChanged(key, "captured"))
                decision.ask(f"captive/{key}", "captive", key)
            case "pit" if not any(c.kind == "pit-fight" and c.member == key for c in decision.squad.choices):
                decision.ask(f"pit-fight/{key}", "pit-fight", key)

    def _roll_several(self, row: InjuryRow) -> None:
        throw = self.decision.throw(self.purpose, 1, f"{row.name} for {self.name}: how many", self.key)
        self.decision.log(throw, f"{counted(throw.total, 'more roll')}.")
        for _ in range(throw.total):
            if self.decision.squad.member(self.key).on_roster:
                self.roll(lambda number, row: row.result not in NOT_AMONG_SEVERAL)

    def _carry(self, injury: Injury) -> None:
        decision, key = self.decision, self.key
        before = decision.fighter(key)
        decision.emit(events.InjuriesSet(key, (*before.member.injuries, injury.id)))
        if injury.retires_at and decision.fighter(key).injuries.count(injury) >= injury.retires_at:
            kept = strip(decision, key)
            decision.emit(*(events.GearAdded(None, gear) for gear in kept), events.StatusChanged(key, "retired"))
            decision.tell(f"{self.name} must retire{', and the gear goes to the stash' if kept else ''}.")
        else:
            stow_unusable(decision, before)

    def lose(self, takes: Callable[[Gear], bool]) -> None:
        before = self.decision.fighter(self.key)
        lost = listed(gear_name(self.decision.pack, gear) for gear in strip(self.decision, self.key, takes))
        self.decision.tell(f"{self.name} lost {lost}." if lost else f"{self.name} had nothing that could be taken.")
        stow_unusable(self.decision, before)


def fight_in_pit(decision: Decision, fighter: Fighter, *, won: bool) -> None:
    pack, pit = decision.pack, decision.pack.tables.pit_fight
    if won:
        decision.earn(pit.prize)
        decision.tell(f"{fighter.name} won the pit fight, and {pack.money(pit.prize)}.")
        gain_xp(decision, fighter.key, [("injury", pit.xp, "the pit fight")])
        return
    decision.tell(f"{fighter.name} lost the pit fight.")
    casualty = Casualty(decision, fighter, f"pit/{fighter.key}", barred=frozenset({"pit"}))
    # The gear goes first, so that a lost arm or a retirement cannot save it to the stash.
    casualty.lose(lambda gear: not pack.item_tags[gear.item].isdisjoint(pit.loser_loses))
    casualty.roll(lambda number, row: number <= pit.loser_up_to)
