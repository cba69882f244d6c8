from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from league.campaigns.models import Campaign
from rosters.ids import new_id
from rules.engine.squad import MAX_NAME


class Sheet(models.Model):
    """An uploaded results sheet. It is kept, so that it can be read another way without being uploaded again."""

    id = models.BigIntegerField(primary_key=True, default=new_id)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="sheets")
    name = models.CharField(max_length=MAX_NAME)
    cells = models.JSONField(help_text="Its worksheets, as text.")
    choices = models.JSONField(default=dict, help_text="What the organiser has said about how to read it.")
    names = models.JSONField(default=dict, help_text="Once imported: the id of the entry that each name stood for.")
    added_entries = models.JSONField(default=list, help_text="The ids of the entries that importing it made.")
    by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)
    imported_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["-created_at"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("results-sheet", args=[self.campaign_id, self.pk])
