from collections.abc import Collection

import msgspec
from django.db import models
from django.urls import reverse

from league.battles.models import Battle, Side
from rosters.models import DiceSeed, Squad
from rules.engine.commands import Command
from rules.engine.dice import Roll
from rules.engine.events import Rolled, Told
from rules.engine.problems import Refused
from rules.engine.record import Record


class WantedRolls(Record, frozen=True):
    """A command that waits for real dice, and what it has come to so far."""

    command: Command
    rolls: tuple[Roll, ...]
    so_far: tuple[Told | Rolled, ...]


class Aftermath(models.Model):
    """One squad's post-game sequence. The squad's lock guards this row. A squad's run in the order of their ids."""

    class State(models.TextChoices):
        QUEUED = "queued", "Waiting its turn"
        RUNNING = "running", "Rolling"
        TYPING = "typing", "Waiting for dice"
        CHOOSING = "choosing", "Waiting for choices"
        DONE = "done"
        VOID = "void"

    battle = models.ForeignKey(Battle, models.CASCADE, related_name="aftermaths")
    side = models.OneToOneField(Side, models.CASCADE, related_name="aftermath")
    squad = models.ForeignKey(Squad, models.PROTECT, related_name="aftermaths")
    seed = models.ForeignKey(DiceSeed, models.PROTECT, related_name="+")
    state = models.CharField(max_length=10, choices=State, default=State.QUEUED)
    opened = models.BooleanField(default=False, help_text="The squad's journal has it.")
    wanted_data = models.JSONField(null=True, blank=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"Aftermath of {self.battle_id} for {self.squad_id}"

    def get_absolute_url(self) -> str:
        return reverse("aftermath", args=[self.battle_id, self.squad_id])

    @property
    def wanted(self) -> WantedRolls | None:
        return msgspec.convert(self.wanted_data, WantedRolls) if self.wanted_data else None

    @property
    def rolls(self) -> tuple[Roll, ...]:
        """Those that can be typed now."""
        return wanted.rolls if self.state == self.State.TYPING and (wanted := self.wanted) else ()

    def rolls_named(self, keys: Collection[str]) -> list[Roll]:
        """Return the rolls with these keys, or raise Refused unless every one can be typed now."""
        rolls = [roll for roll in self.rolls if roll.key in keys]
        if not rolls or len(rolls) < len(keys):
            raise Refused.because("That roll has been typed already, or is no longer wanted.", "stale")
        return rolls


UNFINISHED = (Aftermath.State.QUEUED, Aftermath.State.RUNNING, Aftermath.State.TYPING, Aftermath.State.CHOOSING)
