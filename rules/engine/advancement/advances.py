"""Rolling an advance, and taking it."""

from collections.abc import Sequence

from rules.engine import events
from rules.engine.advancement.skills import learnable, nameable, random_lists
from rules.engine.decision import Decision, Throw
from rules.engine.names import listed
from rules.engine.pack.tables import AdvanceRow, look_up
from rules.engine.roster.fighter import Fighter
from rules.engine.squad import Choice, ChoiceKind


def raisable(fighter: Fighter, among: tuple[str, ...]) -> list[str]:
    """Return the stats of a row that may rise. If none may, a Hero takes any other (W34)."""
    stats = [stat for stat in among if fighter.headroom(stat) > 0]
    if stats or fighter.advance_table.per_stat is not None:
        return stats
    return [stat for stat in fighter.pack.ruleset.stats if fighter.headroom(stat) > 0]


def raise_stat(decision: Decision, key: str, stat: str) -> None:
    decision.emit(events.StatsRaised(key, (*decision.squad.member(key).raised, stat)))


def rows_instead(fighter: Fighter) -> tuple[AdvanceRow, ...]:
    """Return the table that may be rolled on in place of a skill, if a stat of it can still rise (C18)."""
    key = fighter.advance_table.instead
    rows = fighter.pack.tables.advances[key].rows if key else ()
    rows = tuple(AdvanceRow(up_to=row.up_to, stats=row.stats, player_picks=row.player_picks) for row in rows)
    return rows if any(row.stats and raisable(fighter, row.stats) for row in rows) else ()


def _is_possible(decision: Decision, fighter: Fighter, row: AdvanceRow) -> bool:
    if row.nothing:
        return True
    if row.skill:
        others = nameable(fighter) or random_lists(fighter) or rows_instead(fighter)
        return bool(others or next(learnable(decision.roster, fighter), None))
    if not row.stats:
        return False
    room = sum(fighter.headroom(stat) for stat in raisable(fighter, row.stats))
    if fighter.advance_table.per_stat is not None:
        # A pick that is still to be made has a claim on the row already.
        room -= sum(choice.member == fighter.key and choice.among == row.stats for choice in decision.squad.choices)
    return room > 0


def roll_advance(decision: Decision, key: str, threshold: int) -> None:
    fighter = decision.fighter(key)
    table, reached = fighter.advance_table, f"{threshold} {decision.pack.words.xp}"
    bonus = sum(bonus.by for bonus in table.bonuses if bonus.at == threshold)
    if not _roll(
        decision, fighter, table.rows, f"advance/{key}/{threshold}", f"Advance for {fighter.name} at {reached}", bonus
    ):
        decision.tell(f"{fighter.name} reaches {reached}, but has nothing left to gain.")


def roll_instead(decision: Decision, choice: Choice) -> None:
    """Roll for a stat in place of the skill that was to be chosen."""
    fighter = decision.fighter(choice.member or "")
    _roll(decision, fighter, rows_instead(fighter), f"{choice.key}/instead", f"A stat for {fighter.name}")


def _roll(
    decision: Decision, fighter: Fighter, rows: Sequence[AdvanceRow], purpose: str, label: str, bonus: int = 0
) -> bool:
    """Roll until a row is open to the member, and take it. Say whether any was."""
    key = fighter.key
    if not rows or not any(_is_possible(decision, fighter, look_up(rows, total + bonus)) for total in range(2, 13)):
        return False
    while True:
        throw = decision.throw(purpose, 2, label, key)
        total = f"{throw.total} + {bonus}" if bonus else str(throw.total)
        if _is_possible(decision, fighter, row := look_up(rows, throw.total + bonus)):
            break
        why = f"{listed(row.stats)} can rise no further" if row.stats else "nothing on this row is open to it"
        decision.log(throw, f"{total}: {why}, so roll again.")
    _take(decision, fighter, row, throw, total)
    return True


def _what_it_takes(rows: Sequence[AdvanceRow]) -> str:
    """Give the roll to beat, where only the lowest rolls give nothing."""
    blank = [row for row in rows if row.nothing]
    is_threshold = 0 < len(blank) < len(rows) and blank == list(rows[: len(blank)])
    return f" It takes {blank[-1].up_to + 1} or more." if is_threshold else ""


def _take(decision: Decision, fighter: Fighter, row: AdvanceRow, throw: Throw, total: str) -> None:
    key, purpose, label = fighter.key, throw.roll.purpose, throw.roll.label

    def ask(kind: ChoiceKind) -> None:
        battle = decision.squad.battle
        decision.emit(events.Asked(Choice(key=purpose, kind=kind, member=key, among=row.stats, battle=battle)))

    if row.nothing:
        decision.log(throw, f"{total}: no advance.{_what_it_takes(fighter.advance_table.rows)}")
        return
    if row.skill:
        decision.log(
            throw, f"{total}: {'an ability, or a roll for a stat' if fighter.advance_table.instead else 'a new skill'}."
        )
        ask("skill")
        return
    wanted = row.stats
    if len(wanted) == 2 and not row.player_picks:
        decision.log(throw, f"{total}: {wanted[0]} on a 1 to 3, or {wanted[1]} on a 4 to 6.")
        throw = decision.throw(purpose, 1, f"{label}: {listed(wanted, 'or')}", key)
        wanted, total = (wanted[(throw.total - 1) // 3],), str(throw.total)
    stats = raisable(fighter, row.stats)
    capped = [stat for stat in wanted if stat not in stats] if set(stats) & set(row.stats) else list(row.stats)
    stats = [stat for stat in wanted if stat in stats] or stats
    aside = f"{listed(capped)} can rise no further, so " if capped else ""
    decision.log(throw, f"{total}: {aside}+1 {listed(stats, 'or')}.")
    if len(stats) == 1:
        raise_stat(decision, key, stats[0])
    else:
        ask("stat")
