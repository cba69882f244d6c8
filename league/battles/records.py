"""Writing a battle's rows. Everything here needs the campaign's lock."""

from collections.abc import Sequence

import msgspec

from league.accounts.models import User
from league.battles.checks import Lineups, report_for
from league.battles.models import FIRST_DRAFT, Battle, Revision, Side
from league.battles.reports import BattleReport


def record_revision(
    battle: Battle,
    kind: Revision.Kind,
    by: User | None,
    *,
    reason: str = "",
    own_interest: bool = False,
    table_only: bool = False,
) -> None:
    """Save the battle, and keep its report as it stands for anyone to read later. `by` is None if its time ran out."""
    is_draft, was_draft = kind == Revision.Kind.DRAFTED, battle.version >= FIRST_DRAFT
    first = FIRST_DRAFT if is_draft else 1
    battle.version = battle.version + 1 if is_draft == was_draft else first
    battle.save()
    Revision.objects.create(
        battle=battle,
        number=battle.version,
        kind=kind,
        report_data=battle.report_data,
        reason=reason,
        table_only=table_only,
        by=by,
        automatic=by is None,
        own_interest=own_interest,
    )


def record_report(battle: Battle, report: BattleReport, lineups: Lineups, *, table_only: bool = False) -> list[Side]:
    """Set the battle's report, and bring its sides into line. A side that stays keeps its nonce."""
    battle.report_data, battle.played_at = msgspec.to_builtins(report), report.played_at
    battle.save()
    battle.sides.exclude(entry__in=lineups).delete()
    known = {side.entry_id: side for side in battle.sides.all()}
    sides = []
    for told in report.sides:
        lineup = lineups[told.entry]
        side = known.get(told.entry) or Side(battle=battle, squad_id=lineup.entry.squad_id)
        side.entry, side.name, side.position = lineup.entry, lineup.name, lineup.position
        side.rating = told.force_rating if told.is_force else lineup.rating
        side.roster_data = msgspec.to_builtins(lineup.roster.squad) if lineup.roster else None
        side.result, side.team, side.leader = told.result, told.team, lineup.leader
        if not table_only:
            side.report_data = msgspec.to_builtins(report_for(battle.key, report, told, lineups))
        side.save()
        sides.append(side)
    return sides


def headline(battle: Battle) -> str:
    return result_of(list(battle.sides.all()))


def result_of(sides: Sequence[Side]) -> str:
    """Say the result in a sentence."""
    won, lost, drew = (" and ".join(s.name for s in sides if s.result == r) for r in ("win", "loss", "draw"))
    if won:
        return f"{won} beat {lost}"
    return f"{drew} drew{f', ahead of {lost}' if lost else ''}" if drew else f"{lost} all lost"
