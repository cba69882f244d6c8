from django.urls import reverse

from league.campaigns.overrides import override_squad
from rules.engine.commands import Override
from tests.league.battles.filling import Form

CHAMPION, BRAND, CATO, DORN, RHINO = "m1", "m2", "m3", "m4", "m5"


def give(club, entry, field, value, member=None):
    override_squad(entry=entry, command=Override(field, str(value), "For the test", member), by=club.organiser)


def member(club, entry, key):
    return club.squad(entry).state.member(key)


def report_form(client, club):
    return Form(client.get(reverse("report-battle", args=[club.campaign.pk])), "report")


def aftermath_url(battle, entry):
    return reverse("aftermath", args=[battle.pk, entry.squad_id])


def income_dice(**parts):
    """Every die of the income shows 1, unless its part is named."""
    names = ("base", "leader-stood-1", "versus-player-2", "won-3", "kills-4", "preserved-5")
    return {f"income/{name}": faces for name, faces in ({name: [1] for name in names} | parts).items()}
