"""Small steps that the tests of aftermaths, captives and dice share."""

from html import unescape

from django.utils.html import strip_tags

from league.aftermaths.models import Aftermath
from league.aftermaths.services import type_dice
from league.battles.corrections import Correction, correct_battle
from league.battles.services import confirm_battle
from league.campaigns.overrides import override_squad
from rules.engine.commands import Override
from rules.engine.squad import Deeds

MARSH_DOWN = [Deeds(member="m3", out_of_action=1)]
# Totals 9, which finds two shards. A squad of five sells them for 2 x 55.
TWO_SHARDS = {"exploration": [1, 3, 5]}


def aftermath_of(battle, entry):
    return Aftermath.objects.get(battle=battle, squad=entry.squad_id)


def confirm(battle, entry, **options):
    """Confirm, and leave the jobs waiting."""
    return confirm_battle(battle_id=battle.pk, version=battle.version, by=entry.player, **options)


def type_roll(club, battle, entry, *faces):
    aftermath = aftermath_of(battle, entry)
    roll = aftermath.rolls[0]
    by = entry.player or club.organiser
    type_dice(aftermath=aftermath, faces={roll.key: faces}, by=by)
    club.run_jobs()


def correct(club, battle, report):
    correct_battle(battle_id=battle.pk, correction=Correction(report), reason="Misreported", by=club.organiser)
    club.run_jobs()


def override(club, entry, field, value, member=None):
    override_squad(entry=entry, command=Override(field, value, "Agreed at the club", member), by=club.organiser)
    club.run_jobs()


def text_of(response):
    return " ".join(unescape(strip_tags(response.content.decode())).split())
