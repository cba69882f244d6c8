from datetime import date, timedelta

from django.db import models

from league.campaigns.models import Campaign, Entry
from rules.engine.problems import Refused
from rules.engine.squad import MAX_NAME


class Stage(models.Model):
    """A part of a season, played in one format. The campaign's latest is the one that a draw carries on."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="stages")
    number = models.PositiveSmallIntegerField()
    name = models.CharField(max_length=MAX_NAME)
    format = models.CharField(max_length=30)
    counts_for_table = models.BooleanField(default=True)
    seeds = models.JSONField(default=list, help_text="Its entries' ids, best first. Empty: everyone, whenever joined.")
    first_date = models.DateField(null=True, blank=True)
    days_apart = models.PositiveSmallIntegerField(default=7)
    scenario = models.CharField(max_length=120, blank=True)
    champion = models.ForeignKey(Entry, models.SET_NULL, null=True, blank=True, related_name="+")
    awaits_ruling = models.BooleanField(default=False, help_text="An organiser must say who goes through.")

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["campaign", "number"], name="stage_number_is_unique")]

    def __str__(self) -> str:
        return self.name

    def date_after(self, start: date | None, rounds: int) -> date | None:
        try:
            return start + timedelta(days=self.days_apart * rounds) if start else None
        except OverflowError:
            raise Refused.because("Those dates run past the end of the calendar.", "bad-input") from None
