from datetime import date

import msgspec
from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from league.battles.reports import REPORT_FORMAT, BattleReport
from league.battles.teams import are_allies
from league.campaigns.models import Campaign, Entry
from league.fixtures.models import Fixture
from rosters.ids import new_id
from rosters.models import Squad
from rules.engine import squad as engine
from rules.engine.pack.pack import Pack
from rules.models import RulesetVersion
from rules.versions import pack_of

# Drafts are numbered from here, and all else from 1, so that no number tells an outsider of a draft. Steps are
# therefore in the order of their ids, and not of their numbers.
FIRST_DRAFT = 1_000_001


class Battle(models.Model):
    """A played game."""

    class State(models.TextChoices):
        DRAFT = "draft"
        SUBMITTED = "submitted", "Awaiting confirmation"
        DISPUTED = "disputed"
        CONFIRMED = "confirmed"
        VOID = "void"

    id = models.BigIntegerField(primary_key=True, default=new_id)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="battles")
    fixture = models.ForeignKey(Fixture, models.SET_NULL, null=True, blank=True, related_name="battles")
    rules = models.ForeignKey(RulesetVersion, models.PROTECT, related_name="+")
    state = models.CharField(max_length=10, choices=State, default=State.DRAFT)
    version = models.PositiveIntegerField(default=0, help_text="The number of its latest revision.")
    format = models.PositiveSmallIntegerField(default=REPORT_FORMAT)
    report_data = models.JSONField(default=dict)
    played_at = models.DateTimeField()
    token = models.UUIDField(null=True, blank=True, unique=True, help_text="Of the form that made it; used once.")
    reported_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    confirms_at = models.DateTimeField(null=True, blank=True, help_text="When it will confirm itself, if it will.")
    confirmed_at = models.DateTimeField(null=True, blank=True)
    updated_at = models.DateTimeField(auto_now=True)
    sheet = models.ForeignKey("league.Sheet", models.CASCADE, null=True, blank=True, related_name="battles")

    class Meta:
        ordering = ["-played_at", "-confirmed_at"]
        constraints = [
            models.UniqueConstraint(
                fields=["fixture"], condition=~models.Q(state="void"), name="fixture_is_played_once"
            )
        ]

    def __str__(self) -> str:
        return " v ".join(side.name for side in self.sides.all())

    def get_absolute_url(self) -> str:
        return reverse("battle", args=[self.pk])

    @property
    def key(self) -> str:
        """What a squad knows the battle by."""
        return str(self.pk)

    @property
    def pack(self) -> Pack:
        return pack_of(self.rules_id)

    @property
    def report(self) -> BattleReport:
        return msgspec.convert(self.report_data, BattleReport)

    @property
    def is_imported(self) -> bool:
        return self.sheet_id is not None

    @property
    def scenario_name(self) -> str:
        """Blank for an imported game whose sheet gave none."""
        report = self.report
        return self.pack.scenarios[report.scenario].name if report.scenario else report.other_scenario

    @property
    def day(self) -> date | None:
        """In the campaign's zone. None for an imported game whose sheet gave none."""
        return self.report.day_in(self.campaign.zone)

    @property
    def is_void_in_table_alone(self) -> bool:
        """Whether squads still have what came of it."""
        return self.state == self.State.VOID and self.aftermaths.exclude(state="void").exists()

    @property
    def is_open(self) -> bool:
        """Whether its players can still change the report."""
        return self.state not in (self.State.CONFIRMED, self.State.VOID)


class Side(models.Model):
    """An entry's part in a battle, with its squad as it stood. Nothing that the squad does later changes it."""

    battle = models.ForeignKey(Battle, models.CASCADE, related_name="sides")
    entry = models.ForeignKey(Entry, models.PROTECT, related_name="sides")
    squad = models.ForeignKey(Squad, models.PROTECT, null=True, blank=True, related_name="sides")
    name = models.CharField(max_length=engine.MAX_NAME)
    position = models.PositiveIntegerField(default=0)
    rating = models.IntegerField(null=True, blank=True)
    leader = models.CharField(max_length=40, blank=True, help_text="The key of the member who led it.")
    roster_data = models.JSONField(null=True, blank=True)
    result = models.CharField(max_length=4)
    team = models.PositiveSmallIntegerField(null=True, blank=True)
    report_data = models.JSONField(null=True, blank=True, help_text="What its squad's aftermath is given.")
    agreed = models.BooleanField(default=False, help_text="Its player made or confirmed the report as it stands.")
    nonce = models.CharField(max_length=64, blank=True)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["battle", "entry"], name="entry_is_one_side_of_a_battle")]

    def __str__(self) -> str:
        return self.name

    def opposes(self, other: "Side") -> bool:
        return other.pk != self.pk and not are_allies(self.team, other.team)

    @property
    def roster(self) -> engine.Squad | None:
        return msgspec.convert(self.roster_data, engine.Squad) if self.roster_data else None

    @property
    def report(self) -> engine.Report | None:
        return msgspec.convert(self.report_data, engine.Report) if self.report_data else None


class Revision(models.Model):
    """One step in a battle's life, with the report as that step left it."""

    class Kind(models.TextChoices):
        DRAFTED = "drafted"
        SUBMITTED = "submitted"
        DISPUTED = "disputed"
        CONFIRMED = "confirmed"
        IMPORTED = "imported"
        CORRECTED = "corrected"
        VOIDED = "voided"
        RESTORED = "restored"

    battle = models.ForeignKey(Battle, models.CASCADE, related_name="revisions")
    number = models.PositiveIntegerField()
    kind = models.CharField(max_length=10, choices=Kind)
    report_data = models.JSONField()
    reason = models.TextField(blank=True)
    automatic = models.BooleanField(default=False, help_text="A confirmation that nobody gave: its time ran out.")
    table_only = models.BooleanField(default=False, help_text="A correction that left the squads alone.")
    by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    own_interest = models.BooleanField(default=False, help_text="An organiser acted on their own game.")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]  # Drafts are numbered apart, above every version.
        constraints = [models.UniqueConstraint(fields=["battle", "number"], name="revision_number_is_unique")]

    def __str__(self) -> str:
        return f"{self.number}: {self.kind}"

    @property
    def title(self) -> str:
        return f"Draft {self.number - FIRST_DRAFT + 1}" if self.number >= FIRST_DRAFT else f"Version {self.number}"

    @property
    def report(self) -> BattleReport:
        return msgspec.convert(self.report_data, BattleReport)
