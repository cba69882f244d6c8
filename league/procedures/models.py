import msgspec
from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from league.battles.models import Battle
from league.campaigns.models import Campaign
from league.fixtures.models import Fixture
from rosters.ids import new_id
from rosters.models import DiceSeed
from rules.engine.procedures.running import Move

LOG_FORMAT = 1
MAX_ENTRIES = 500


class GameLog(models.Model):
    """The rolls of one playing of a fixture, on one secret. It takes no more once that is revealed."""

    id = models.BigIntegerField(primary_key=True, default=new_id)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="game_logs")
    # Whatever removes a fixture must first call `set_logs_aside`.
    fixture = models.ForeignKey(Fixture, models.RESTRICT, null=True, blank=True, related_name="logs")
    battle = models.ForeignKey(
        Battle, models.SET_NULL, null=True, blank=True, related_name="logs", help_text="Once it is confirmed."
    )
    seed = models.OneToOneField(DiceSeed, models.PROTECT, related_name="+")
    title = models.TextField(help_text="Who was playing.")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["created_at"]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("game-log", args=[self.pk])

    @property
    def is_open(self) -> bool:
        return self.seed.revealed_at is None


class LogEntry(models.Model):
    """One press of a button. It is never changed."""

    log = models.ForeignKey(GameLog, models.CASCADE, related_name="entries")
    number = models.PositiveIntegerField()
    run = models.PositiveIntegerField(help_text="The number of the entry that began its procedure.")
    by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    at = models.DateTimeField(default=timezone.now)
    format = models.PositiveSmallIntegerField(default=LOG_FORMAT)
    move_data = models.JSONField()
    # These describe the whole run, and are on its first entry only.
    token = models.UUIDField(null=True, blank=True, help_text="Of the form that began it; used once.")
    procedure = models.CharField(max_length=120, blank=True, help_text="Its key, `book/id`.")
    title = models.TextField(blank=True)
    inputs = models.JSONField(default=dict)
    particulars = models.TextField(blank=True, help_text="The inputs, in words.")

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["log", "number"], name="log_entry_number_is_unique"),
            models.UniqueConstraint(fields=["log", "token"], name="procedure_is_begun_once"),
        ]

    def __str__(self) -> str:
        return f"Entry {self.number}"

    @property
    def move(self) -> Move:
        return msgspec.convert(self.move_data, Move)
