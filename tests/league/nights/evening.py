"""A club night for tests, run through the real services."""

from datetime import time

from django.utils import timezone

from league.campaigns.entries import add_entry
from league.nights import attendance, services
from league.nights.models import Night
from league.nights.selectors import games_of


class Evening:
    def __init__(self, club, *, day=None, tables=4):
        self.club, self.by = club, club.organiser
        day = day or timezone.now().date()
        self.pk = services.open_night(
            campaign_id=club.campaign.pk, by=self.by, day=day, start=time(19), tables=tables
        ).pk

    @property
    def night(self):
        return Night.objects.get(pk=self.pk)

    def tick(self, *entries):
        attendance.take_register(night=self.night, by=self.by, arrived=[entry.pk for entry in entries])

    def untick(self, *entries):
        attendance.take_register(night=self.night, by=self.by, left=[entry.pk for entry in entries])

    def pair(self, *entries, three_way=False, rolled=False):
        self.tick(*entries)
        services.set_options(night=self.night, by=self.by, three_way=three_way, rolls_scenarios=rolled)
        services.pair_night(night=self.night, by=self.by)

    def publish(self):
        return services.publish_night(night=self.night, version=self.night.version, by=self.by)

    def drafted(self):
        return {frozenset(game.sides) for game in self.night.draft}

    def published(self):
        return {frozenset(game.entry_ids) for game in games_of(self.night)}


def named(club, names):
    return [add_entry(campaign_id=club.campaign.pk, by=club.organiser, name=name) for name in names]


def groups(*games):
    return {frozenset(entry.pk for entry in game) for game in games}
