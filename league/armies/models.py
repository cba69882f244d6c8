from functools import cached_property

import msgspec
from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from league.campaigns.models import Campaign
from rosters.ids import new_id
from rules.engine.armies.army import Army
from rules.engine.armies.vocabulary import Chart

CHART_FORMAT = 1


class ArmyList(models.Model):
    id = models.BigIntegerField(primary_key=True, default=new_id, editable=False)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="army_lists")
    campaign = models.ForeignKey(
        Campaign,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="army_lists",
        help_text="The one whose rules and charts it is checked against. This shows it to nobody.",
    )
    data = models.JSONField(help_text="An Army, which holds its own format.")
    shared = models.BooleanField(default=False, help_text="Anyone with the link can read it.")
    revision = models.PositiveIntegerField(default=1)
    created_at = models.DateTimeField(default=timezone.now)
    updated_at = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        return self.army.name

    def get_absolute_url(self) -> str:
        return reverse("army-list", args=[self.pk])

    @cached_property
    def army(self) -> Army:
        return msgspec.convert(self.data, Army)


class CampaignChart(models.Model):
    """A detachment chart that an organiser wrote."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="detachment_charts")
    format = models.PositiveSmallIntegerField(default=CHART_FORMAT)
    data = models.JSONField()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.chart.name

    @cached_property
    def chart(self) -> Chart:
        return msgspec.convert(self.data, Chart)
