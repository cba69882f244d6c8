import msgspec
from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from league.campaigns.models import MAX_NOTE, Campaign
from rules.engine.pack.overlay import Overlay
from rules.models import RulesetVersion


class RulesDraft(models.Model):
    """House rules that the organisers are still writing. They bind nobody until they are adopted."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, primary_key=True, related_name="rules_draft")
    book = models.ForeignKey(RulesetVersion, models.PROTECT, related_name="+")
    overlay_data = models.JSONField()

    def __str__(self) -> str:
        return f"Draft rules for {self.campaign}"

    @property
    def overlay(self) -> Overlay:
        return msgspec.convert(self.overlay_data, Overlay)


class Adoption(models.Model):
    """A numbered version of a campaign's rules. The first, which it was founded with, is recorded with the second."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="adoptions")
    number = models.PositiveIntegerField()
    book = models.ForeignKey(RulesetVersion, models.PROTECT, related_name="+")
    overlay_data = models.JSONField()
    summary = models.TextField(blank=True, help_text="Of what it changed.")
    reason = models.TextField(max_length=MAX_NOTE, blank=True)
    by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-number"]
        constraints = [models.UniqueConstraint(fields=["campaign", "number"], name="adoption_number_is_unique")]

    def __str__(self) -> str:
        return f"Version {self.number}"

    def get_absolute_url(self) -> str:
        return reverse("rules-version", args=[self.campaign_id, self.number])

    @property
    def overlay(self) -> Overlay:
        return msgspec.convert(self.overlay_data, Overlay)
