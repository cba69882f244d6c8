"""Keeping a squad from trading away those who fell, until their injuries are rolled."""

from collections.abc import Iterable

from django.db.models import Q

from league.aftermaths.models import UNFINISHED
from league.battles.models import Battle
from rosters.models import Squad


def hold_casualties(squads: Iterable[Squad]) -> None:
    """Tell locked squads who awaits an injury roll, and how much of the journal their games were played on."""
    reported = Q(battle__state__in=[Battle.State.SUBMITTED, Battle.State.DISPUTED])
    unrolled = reported | Q(aftermath__opened=False, aftermath__state__in=UNFINISHED)
    for squad in squads:
        sides = list(squad.sides.filter(unrolled, squad__phase="active").defer("roster_data"))
        deeds = [deeds for side in sides if side.report for deeds in side.report.deeds]
        squad.held = sorted({d.member for d in deeds if d.out_of_action or d.died or d.ride != "kept"})
        squad.sealed = max([squad.sealed, *(side.position for side in sides)])
        squad.save(update_fields=["held", "sealed"])
