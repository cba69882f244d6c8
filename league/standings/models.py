from django.db import models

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
    points = models.IntegerField()
    inflicted = models.PositiveIntegerField()
    suffered = models.PositiveIntegerField()

    class Meta:
        ordering = ["rank", "entry_id"]

    def __str__(self) -> str:
        return f"{self.rank}. {self.entry}"
