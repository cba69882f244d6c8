from django.db import models
from django.utils import timezone

from league.campaigns.models import Campaign, Entry

MAX_MESSAGE = 300


class Challenge(models.Model):
    """A game that one squad has asked for. Once it is answered or withdrawn it is deleted."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="challenges")
    challenger = models.ForeignKey(Entry, models.CASCADE, related_name="+")
    opponent = models.ForeignKey(Entry, models.CASCADE, related_name="+")
    date = models.DateField(null=True, blank=True)
    scenario = models.CharField(max_length=120, blank=True)
    message = models.CharField(max_length=MAX_MESSAGE, blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["challenger", "opponent"], name="one_challenge_at_a_time")]

    def __str__(self) -> str:
        return f"{self.challenger} v {self.opponent}"
