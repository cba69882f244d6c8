"""Games between Club's Guard squads on known dice, and the organiser's corrections to them.

A squad starts with 415cr. On the usual dice a winner finds 2 shards and sells them for 110cr; a loser, 1 for 80cr.
"""

from msgspec.structs import replace

from league.audit.findings import find_differences
from league.battles.corrections import Correction, correct_battle, preview_correction
from league.battles.models import Battle
from league.campaigns.overrides import override_squad
from league.captives.services import Terms, impose_terms
from rules.engine.commands import Override
from rules.engine.squad import Deeds

HALDEN, RIFLEMEN, MARSH = "m1", "m2", "m3"
DEAD, ROBBED, UNHURT, CAPTURED, PITS = [1, 1], [3, 6], [4, 4], [6, 1], [6, 5]
MARSH_FELL = (Deeds(member=MARSH, out_of_action=1),)


def game(club, winner, loser, *, won=None, lost=None, **details):
    """`won` and `lost` are dice for each side, beyond the usual."""
    usual = {"exploration": [1, 2, 3]}
    return club.play(winner, loser, dice={winner: usual | (won or {}), loser: usual | (lost or {})}, **details)


def retold(battle, *, swap=False, winners=None, losers=None):
    """Return the report with other deeds for the sides that first won and lost, or with their results swapped."""
    first, second = Battle.objects.get(pk=battle.pk).revisions.first().report.sides
    first = replace(first, deeds=first.deeds if winners is None else tuple(winners), result="loss" if swap else "win")
    second = replace(second, deeds=second.deeds if losers is None else tuple(losers), result="win" if swap else "loss")
    return replace(battle.report, sides=(first, second))


def correct(club, battle, report, *, table_only=False, **options):
    options = {"reason": "Misreported.", "by": club.organiser} | options
    correct_battle(battle_id=battle.pk, correction=Correction(report, table_only), **options)
    club.run_jobs()
    assert [line for line in find_differences() if "came from no seed" not in line] == []


def preview(club, battle, report):
    return preview_correction(battle_id=battle.pk, correction=Correction(report), by=club.organiser)


def overrule(club, entry, field, value, member=None):
    override_squad(entry=entry, command=Override(field, value, "A ruling.", member), by=club.organiser)


def settle(club, entry, captor, fate, **terms):
    """Settle the fate of the entry's Marsh."""
    impose_terms(squad_id=entry.squad_id, member=MARSH, terms=Terms(captor.squad_id, fate, **terms), by=club.organiser)


def marsh(club, entry):
    return club.squad(entry).state.member(MARSH)
