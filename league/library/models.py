from django.db import models
from django.urls import reverse
from django.utils import timezone

from league.campaigns.models import MAX_NOTE, Campaign
from rules.engine.squad import MAX_NAME

MAX_RULINGS = 200


class ClubRuling(models.Model):
    """How a club settles something at the table. It is only text, and binds every game of its campaign."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="club_rulings")
    title = models.CharField(max_length=MAX_NAME)
    text = models.TextField(max_length=MAX_NOTE)
    changed_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["campaign", "title"], name="club_ruling_title_is_unique")]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return f"{reverse('rules-in-force', args=[self.campaign_id])}#ruling-{self.pk}"
