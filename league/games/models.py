import msgspec
from django.conf import settings
from django.db import models
from django.http import QueryDict
from django.urls import reverse
from django.utils import timezone

from league.battles.models import Battle
from league.battles.reports import REPORT_FORMAT, BattleReport
from league.campaigns.models import Campaign
from league.fixtures.models import Fixture
from rosters.ids import new_id


class TrackedGame(models.Model):
    """One phone's version of a game, as it arrived. It outlives its battle, so a late repeat never reports it again."""

    class Outcome(models.TextChoices):
        REPORTED = "reported", "Your report is in, and waits to be confirmed."
        CONFIRMED = "confirmed", "Your version agrees with the report, so you have confirmed it."
        SAME = "same", "Your version agrees with the report that was already in."
        DIFFERS = "differs", "Your version differs from the report that was already in."
        REFUSED = "refused", "Your report was not accepted as it stands. It is kept for you to mend."

    UNSETTLED = (Outcome.DIFFERS, Outcome.REFUSED)

    id = models.BigIntegerField(primary_key=True, default=new_id)
    token = models.UUIDField(help_text="Made by the phone, when it began to track the game.")
    by = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="tracked_games")
    fixture = models.ForeignKey(Fixture, models.SET_NULL, null=True, blank=True, related_name="+")
    battle = models.ForeignKey(Battle, models.SET_NULL, null=True, blank=True, related_name="tracked_games")
    format = models.PositiveSmallIntegerField(default=REPORT_FORMAT)
    answers_data = models.TextField(help_text="The report form's answers, as a query string.")
    report_data = models.JSONField(null=True, blank=True, help_text="What they say, if they could be read.")
    outcome = models.CharField(max_length=10, choices=Outcome)
    reasons = models.JSONField(default=list, help_text="Why it was refused.")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["created_at"]
        constraints = [models.UniqueConstraint(fields=["by", "token"], name="tracked_game_arrives_once")]

    def __str__(self) -> str:
        return f"{self.by}'s version"

    def get_absolute_url(self) -> str:
        """Where its sender goes next."""
        if self.battle_id and self.outcome != self.Outcome.REFUSED:
            return reverse("battle", args=[self.battle_id])
        return reverse("tracked-game", args=[self.campaign_id, self.pk])

    @property
    def answers(self) -> QueryDict:
        return QueryDict(self.answers_data, mutable=True)

    @property
    def report(self) -> BattleReport | None:
        return msgspec.convert(self.report_data, BattleReport) if self.report_data else None

    @property
    def needs_attention(self) -> bool:
        return self.outcome in self.UNSETTLED
