from django.conf import settings
from django.db import models
from django.utils import timezone

from league.campaigns.models import Campaign, Entry


class Standing(models.Model):
    """A row of the table, as last computed. Nothing increments it."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="standings")
    entry = models.OneToOneField(Entry, models.CASCADE, related_name="standing")
    rank = models.PositiveIntegerField()
    played = models.PositiveIntegerField()
    won = models.PositiveIntegerField()
    drawn = models.PositiveIntegerField()
    lost = models.PositiveIntegerField()
    byes = models.PositiveIntegerField(default=0, help_text="Those whose rounds have begun.")
    forfeits_received = models.PositiveIntegerField(default=0)
    forfeits_given = models.PositiveIntegerField(default=0)
    dropped = models.PositiveIntegerField(default=0, help_text="Results left out for not being among its best.")
    bonus = models.IntegerField(default=0, help_text="The part of its points that came from bonuses.")
    adjustment = models.IntegerField(default=0, help_text="The part of its points that organisers gave or took.")
    points = models.IntegerField()
    inflicted = models.PositiveIntegerField()
    suffered = models.PositiveIntegerField()
    tie_breaks = models.JSONField(default=dict)

    class Meta:
        ordering = ["rank", "entry_id"]

    def __str__(self) -> str:
        return f"{self.rank}. {self.entry}"


class Adjustment(models.Model):
    """Points that an organiser gave or took. One that is removed stays readable, and counts for nothing."""

    entry = models.ForeignKey(Entry, models.CASCADE, related_name="adjustments")
    points = models.IntegerField()
    reason = models.TextField()
    token = models.UUIDField(null=True, blank=True, help_text="Of the form that made it; used once.")
    by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    own_interest = models.BooleanField(default=False, help_text="An organiser acted on their own squad.")
    created_at = models.DateTimeField(default=timezone.now)
    removed_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+")
    removed_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["entry", "token"], name="adjustment_is_made_once")]

    def __str__(self) -> str:
        return f"{self.points:+} for {self.entry}"
