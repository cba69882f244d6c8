import msgspec
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.dateformat import format as format_date

from league.campaigns.models import Campaign, Entry
from league.fixtures.models import Fixture
from league.nights.draft import Draft
from rosters.ids import new_id

MAX_TABLES = 100


class Night(models.Model):
    """An evening at the club, at which whoever has come is paired."""

    id = models.BigIntegerField(primary_key=True, default=new_id)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="nights")
    date = models.DateField()
    time = models.TimeField(null=True, blank=True, help_text="On the clock of the campaign's zone.")
    ends_at = models.DateTimeField(help_text="When players stop being asked to check in.")
    tables = models.PositiveSmallIntegerField()
    three_way = models.BooleanField(default=False, help_text="In place of a bye.")
    rolls_scenarios = models.BooleanField(default=False)
    draft_data = models.JSONField(default=list, help_text="Pairings that only organisers may see.")
    version = models.PositiveIntegerField(default=0, help_text="Rises with each change to the draft.")
    round = models.PositiveIntegerField(null=True, blank=True, help_text="That of the fixtures it made, if any.")
    published_at = models.DateTimeField(null=True, blank=True)
    updated_at = models.DateTimeField(auto_now=True)

    class Meta:
        ordering = ["date", models.F("time").asc(nulls_first=True)]

    def __str__(self) -> str:
        return format_date(self.date, "D j M") + (f", {self.time:%H:%M}" if self.time else "")

    def get_absolute_url(self) -> str:
        return reverse("night", args=[self.pk])

    @property
    def draft(self) -> Draft:
        return msgspec.convert(self.draft_data, Draft)

    @property
    def is_over(self) -> bool:
        return self.ends_at <= timezone.now()


class Attendance(models.Model):
    night = models.ForeignKey(Night, models.CASCADE, related_name="attendances")
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="attendances")
    sits_out = models.BooleanField(default=False, help_text="It was published as the odd one out.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["night", "entry"], name="entry_attends_a_night_once")]

    def __str__(self) -> str:
        return f"{self.entry} on {self.night}"


class Booking(models.Model):
    """A fixture's place on a night. One that was borrowed from the draw goes back if it cannot be played."""

    night = models.ForeignKey(Night, models.CASCADE, related_name="bookings")
    fixture = models.OneToOneField(Fixture, models.CASCADE, related_name="booking")
    is_borrowed = models.BooleanField(default=False)
    earlier_date = models.DateField(null=True, blank=True)
    earlier_time = models.TimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"{self.fixture} on {self.night}"
