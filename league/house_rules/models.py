import msgspec
from django.db import models

from league.campaigns.models import Campaign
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
