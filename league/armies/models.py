from functools import cached_property

import msgspec
from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from league.campaigns.models import Campaign
from league.fixtures.models import FixtureSide
from rosters.ids import new_id
from rules.engine.armies.army import Army
from rules.engine.armies.vocabulary import Chart
from rules.engine.library.entries import InForce
from rules.engine.record import Record

CHART_FORMAT = 1
TERMS_FORMAT = 1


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


class ListTerms(Record, frozen=True, kw_only=True):
    """What a game's lists are held to. It follows the campaign until the game starts, and then stands."""

    format: int
    limit: int | None
    in_force: InForce
    charts: tuple[Chart, ...]  # the campaign's own


class BroughtList(models.Model):
    """The copy of a list that a side has brought to a fixture. Nothing done to the original reaches it."""

    side = models.OneToOneField(FixtureSide, models.CASCADE, related_name="brought")
    data = models.JSONField(help_text="An Army, which holds its own format.")
    terms_data = models.JSONField()
    is_legal = models.BooleanField(default=True, help_text="As its players were last told.")
    brought_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.army.name

    def get_absolute_url(self) -> str:
        return reverse("brought-list", args=[self.side.fixture_id, self.side.entry_id])

    @cached_property
    def army(self) -> Army:
        return msgspec.convert(self.data, Army)

    @property
    def terms(self) -> ListTerms:
        return msgspec.convert(self.terms_data, ListTerms)

    @terms.setter
    def terms(self, terms: ListTerms) -> None:
        self.terms_data = msgspec.json.decode(msgspec.json.encode(terms))
