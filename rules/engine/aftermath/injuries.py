"""What becomes of those who went out of action."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from rules.engine import events
from rules.engine.aftermath.attendance import participants
from rules.engine.aftermath.experience import gain_xp
from rules.engine.aftermath.exploration import progress_of
from rules.engine.aftermath.report_checks import wounds_of
from rules.engine.decision import Decision
from rules.engine.names import counted, describe_dice, listed
from rules.engine.pack import effects
from rules.engine.pack.catalogue import Injury
from rules.engine.pack.pack import Pack
from rules.engine.pack.scales import D66
from rules.engine.pack.tables import InjuryRow, InjuryTable, look_up
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.prices import gear_name
from rules.engine.squad import Choice, Deeds, Gear, Report
from rules.engine.trading.stowing import stow_unusable, strip

NOT_AMONG_SEVERAL = frozenset({"dead", "captured", "multiple"})


def roll_injuries(decision: Decision, report: Report) -> None:
    if mending := tuple(f.key for f in decision.roster.fighters if any(injury.passing for injury in f.injuries)):
        decision.emit(events.Progressed(replace(progress_of(decision.squad), mending=mending)))
    decision.side_by_side(partial(_roll_for, decision, *each) for each in participants(decision, report))
    if not any(deeds.out_of_action or deeds.died or deeds.wounds_lost for deeds in report.deeds):
        decision.tell(f"Nobody was {decision.pack.words.fallen}.")


def _roll_for(decision: Decision, fighter: Fighter, deeds: Deeds) -> None:
    if deeds.died:
        decision.emit(events.StatusChanged(fighter.key, "dead"))
        decision.tell(f"{fighter.name} was killed outright.")
    elif repairs := fighter.effects(effects.Repairs):
        _roll_repairs(decision, fighter, deeds, repairs[0])
    elif fighter.member.status == "active" and fighter.role.injuries and not fighter.hull:
        for _ in range(min(deeds.out_of_action, fighter.member.count)):
            Casualty(decision, fighter, f"injury/{fighter.key}").roll(may_shift=True)


def recover(decision: Decision, report: Report) -> None:
    """Heal the passing injuries that were carried into this game (C28)."""
    mending = progress_of(decision.squad).mending
    for fighter in (fighter for fighter in decision.roster.fighters if fighter.key in mending):
        if injury := next((injury for injury in fighter.injuries if injury.passing), None):
            decision.emit(events.InjuriesSet(fighter.key, events.without_one(fighter.member.injuries, injury.id)))
            decision.tell(f"{fighter.name}'s earlier {injury.name} has healed.")


def injury_table(fighter: Fighter) -> InjuryTable:
    other = None if fighter.gains_xp else fighter.role.injuries_without_xp
    return fighter.pack.tables.injuries[other or fighter.role.injuries or ""]


def shifted(fighter: Fighter, number: int, by: int) -> int:
    """Return what an injury roll becomes when it is moved (C26)."""
    if not (fighter.pack.tables.shift_by_results and injury_table(fighter).dice == "D66"):
        return number + by
    results = D66.numbers
    return results[min(max(results.index(number) + by, 0), len(results) - 1)]


def shifts_of(fighter: Fighter, number: int) -> dict[int, InjuryRow]:
    """Return each different row that the roll can be moved to, by how far. The roll itself comes first (C26)."""
    reach = max((effect.by for effect in fighter.effects(effects.ShiftInjury)), default=0)
    rows: dict[InjuryRow, int] = {}
    for by in sorted(range(-reach, reach + 1), key=abs):
        rows.setdefault(look_up(injury_table(fighter).rows, shifted(fighter, number, by)), by)
    return {by: row for row, by in rows.items()}


def fatal_wound(fighter: Fighter, injury: Injury) -> Injury | None:
    """Return the untreated wound that makes this one fatal, if there is one (C27)."""
    return next(filter(injury.is_fatal_after, fighter.injuries), None)


def describe_row(pack: Pack, row: InjuryRow) -> str:
    """Say what a row does, without its name."""
    texts = [pack.injuries[key].text for key in (row.injury, *row.also) if key] or [row.text]
    misses = f"Misses {counted(row.misses, 'game')}." if row.misses else ""
    gains = f"Gains {describe_dice(row.xp_dice, row.xp)} {pack.words.xp}." if row.xp_dice else ""
    return " ".join(filter(None, [*texts, misses, gains]))


def take_shift(decision: Decision, choice: Choice, by: int) -> None:
    fighter, number = decision.fighter(choice.member or ""), int(choice.among[0])
    row = shifts_of(fighter, number)[by]
    moved = f"moves from {number} to {shifted(fighter, number, by)}" if by else f"stays at {number}"
    decision.tell(f"{fighter.name}'s roll {moved}: {row.name}. {describe_row(decision.pack, row)}".strip())
    Casualty(decision, fighter, f"injury/{fighter.key}/shifted{choice.among[1]}").suffer(row)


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
        self.table = injury_table(fighter)
        self.purpose = purpose
        self.barred = barred

    def roll(
        self, stands: Callable[[int, InjuryRow], bool] = lambda number, row: True, *, may_shift: bool = False
    ) -> None:
        """Roll until a result stands, and apply it."""
        while True:
            throw = self.decision.throw(self.purpose, len(self.table.dice) - 1, f"Injury for {self.name}", self.key)
            number = int("".join(map(str, throw.faces)))
            row = look_up(self.table.rows, number)
            if row.result not in self.barred and stands(number, row):
                break
            self.decision.log(throw, f"{number}, {row.name}, which does not apply here: roll again.")
        if may_shift and len(shifts_of(self.decision.fighter(self.key), number)) > 1:
            self.decision.log(throw, f"{number}: {row.name}, unless the roll is moved.")
            # Each model of a group has a question of its own.
            place = str(throw.roll.index or "")
            self.decision.ask(f"shift/{self.key}{place and '/'}{place}", "shift", self.key, (str(number), place))
            return
        self.decision.log(throw, f"{number}: {self._describe(row)}")
        self.suffer(row)

    def _describe(self, row: InjuryRow) -> str:
        return f"{row.name}. {describe_row(self.decision.pack, row)}".strip()

    def suffer(self, row: InjuryRow) -> None:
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
        xp = row.xp
        if row.xp_dice:
            throw = decision.throw(self.purpose, row.xp_dice, f"{row.name} for {self.name}", key)
            aside = f", but {self.name} gains no more" if decision.fighter(key).has_stopped else ""
            decision.log(throw, f"{throw.total} {decision.pack.words.xp}{aside}.")
            xp += throw.total
        if xp:
            gain_xp(decision, key, [("injury", xp, row.name)])
        for injury in filter(None, (row.injury, *row.also)):
            if decision.squad.member(key).on_roster:
                self._carry(decision.pack.injuries[injury])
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
        if injury.once and injury in before.injuries:
            return
        decision.emit(events.InjuriesSet(key, (*before.member.injuries, *filter(None, (injury.id, injury.brings)))))
        if old := fatal_wound(before, injury):
            decision.emit(events.StatusChanged(key, "dead"))
            decision.tell(f"{self.name} still had {old.name}, so this wound kills.")
        elif injury.retires_at and decision.fighter(key).injuries.count(injury) >= injury.retires_at:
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
