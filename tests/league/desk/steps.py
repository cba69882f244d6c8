"""Pressing the Organise tab's buttons, and reading what came of it."""

from django.urls import reverse

from league.desk.stuck import stuck_in
from league.notices.models import Notice
from tests.league.campaigns.visiting import visit


def page(club, name, *args):
    return reverse(name, args=[club.campaign.pk, *args])


def press(club, action, **data):
    return visit("olive").post(page(club, "organise"), {"action": action, **data}, follow=True)


def stuck(club):
    return stuck_in(club.campaign, club.organiser)


def told(kind):
    return sorted(Notice.objects.filter(kind=kind).values_list("user__username", flat=True))
