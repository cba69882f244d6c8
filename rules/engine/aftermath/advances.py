"""Rolling an advance, and taking it."""

from rules.engine import events
from rules.engine.aftermath.skills import learnable, random_lists
from rules.engine.decision import Decision
from rules.engine.names import listed
from rules.engine.pack.tables import AdvanceRow, AdvanceTable, look_up
from rules.engine.roster.fighter import Fighter
from rules.engine.squad import Choice, ChoiceKind


def table_of(fighter: Fighter) -> AdvanceTable:
    return fighter.pack.tables.advances[fighter.role.advances]


def raisable(fighter: Fighter, among: tuple[str, ...]) -> list[str]:
    """Return the stats of a row that may rise. If none may, a Hero takes any other (W34)."""
    stats = [stat for stat in among if fighter.headroom(stat) > 0]
    if stats or table_of(fighter).per_stat is not None:
        return stats
    return [stat for stat in fighter.pack.ruleset.stats if fighter.headroom(stat) > 0]


def raise_stat(decision: Decision, key: str, stat: str) -> None:
    decision.emit(events.StatsRaised(key, (*decision.squad.member(key).raised, stat)))


def _is_possible(decision: Decision, fighter: Fighter, row: AdvanceRow) -> bool:
    if row.skill:
        return bool(learnable(decision.roster, fighter) or random_lists(fighter))
    if not row.stats:
        return False
    room = sum(fighter.headroom(stat) for stat in raisable(fighter, row.stats))
    if table_of(fighter).per_stat is not None:
        # A pick that is still to be made has a claim on the row already.
        room -= sum(choice.member == fighter.key and choice.among == row.stats for choice in decision.squad.choices)
    return room > 0


def roll_advance(decision: Decision, key: str, threshold: int) -> None:
    fighter = decision.fighter(key)
    rows, purpose = table_of(fighter).rows, f"advance/{key}/{threshold}"
    label = f"Advance for {fighter.name} at {threshold} XP"
    if not any(_is_possible(decision, fighter, row) for row in rows):
        decision.tell(f"{fighter.name} reaches {threshold} XP, but has nothing left to gain.")
        return
    while True:
        throw = decision.throw(purpose, 2, label, key)
        if _is_possible(decision, fighter, row := look_up(rows, throw.total)):
            break
        why = f"{listed(row.stats)} can rise no further" if row.stats else "nothing on this row is open to it"
        decision.log(throw, f"{throw.total}: {why}, so roll again.")

    def ask(kind: ChoiceKind) -> None:
        battle = decision.squad.battle
        decision.emit(events.Asked(Choice(key=purpose, kind=kind, member=key, among=row.stats, battle=battle)))

    if row.skill:
        decision.log(throw, f"{throw.total}: a new skill.")
        ask("skill")
        return
    wanted = row.stats
    if len(wanted) == 2 and not row.player_picks:
        decision.log(throw, f"{throw.total}: {wanted[0]} on a 1 to 3, or {wanted[1]} on a 4 to 6.")
        throw = decision.throw(purpose, 1, f"{label}: {listed(wanted, 'or')}", key)
        wanted = (wanted[(throw.total - 1) // 3],)
    stats = raisable(fighter, row.stats)
    capped = [stat for stat in wanted if stat not in stats] if set(stats) & set(row.stats) else list(row.stats)
    stats = [stat for stat in wanted if stat in stats] or stats
    aside = f"{listed(capped)} can rise no further, so " if capped else ""
    decision.log(throw, f"{throw.total}: {aside}+1 {listed(stats, 'or')}.")
    if len(stats) == 1:
        raise_stat(decision, key, stats[0])
    else:
        ask("stat")
