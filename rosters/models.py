from functools import cached_property
from typing import Any

import msgspec
from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from rosters.ids import new_id
from rules.engine import squad as engine
from rules.engine.commands import Command
from rules.engine.events import Event, Rolled
from rules.engine.pack.pack import Pack
from rules.engine.pack.words import Words
from rules.engine.roster.roster import Roster, roster_of
from rules.engine.transplant import knowing
from rules.models import Faction, RulesetVersion
from rules.versions import pack_of

# Of the JSON in squads, members and journal entries.
SQUAD_FORMAT = 1


class DiceSeed(models.Model):
    """A secret whose hash is shown before it is used, and which is itself shown once it can roll nothing more."""

    secret = models.CharField(max_length=64)
    commitment = models.CharField(max_length=64)
    nonces = models.JSONField(default=list)
    created_at = models.DateTimeField(default=timezone.now)
    revealed_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return self.commitment

    @property
    def public_secret(self) -> str | None:
        """The only form in which the secret may reach a page or the API."""
        return self.secret if self.revealed_at else None


class Squad(models.Model):
    """A squad as its journal leaves it. Only `rosters.journal` writes the fields that follow from the journal."""

    id = models.BigIntegerField(primary_key=True, default=new_id)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="squads")
    rules = models.ForeignKey(RulesetVersion, models.PROTECT, related_name="+")
    faction = models.ForeignKey(Faction, models.PROTECT, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    format = models.PositiveSmallIntegerField(default=SQUAD_FORMAT)
    position = models.PositiveIntegerField(default=0, help_text="That of the journal's last entry.")
    data = models.JSONField(default=dict, help_text="The engine's squad, without its members.")
    name = models.CharField(max_length=engine.MAX_NAME)
    phase = models.CharField(max_length=12, default="draft")
    funds = models.IntegerField(default=0)
    rating = models.IntegerField(default=0)
    model_count = models.PositiveIntegerField(default=0)
    keys_used = models.PositiveIntegerField(default=0, help_text="Never falls, so no member's key is given twice.")
    updated_at = models.DateTimeField(default=timezone.now)

    seed = models.ForeignKey(DiceSeed, models.PROTECT, related_name="+")
    next_seed = models.ForeignKey(DiceSeed, models.PROTECT, related_name="+")

    # What the squad must know of its campaign, which sets these.
    destination = models.CharField(max_length=200, blank=True, help_text="The page where a draft is to be entered.")
    rivals = models.JSONField(null=True, blank=True, help_text="The factions in the campaign.")
    held = models.JSONField(default=list, help_text="Members who await an injury roll, and may shed nothing.")
    sealed = models.PositiveIntegerField(default=0, help_text="A game was played on the entries up to here.")

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("squad", args=[self.pk])

    @property
    def pack(self) -> Pack:
        return pack_of(self.rules_id)

    @property
    def words(self) -> Words:
        return self.pack.words

    @property
    def bare_state(self) -> engine.Squad:
        """The engine's squad without its members, which costs no query."""
        return msgspec.convert({**self.data, "rivals": self.rivals}, engine.Squad)

    @cached_property
    def state(self) -> engine.Squad:
        members = msgspec.convert([member.data for member in self.members.all()], tuple[engine.Member, ...])
        return msgspec.structs.replace(self.bare_state, members=members)

    @property
    def roster(self) -> Roster:
        return roster_of(self.pack, self.state)

    def roster_under(self, version: str, state: engine.Squad | None = None) -> Roster:
        """Read the squad, or a state that it has had, under an earlier version of its rules."""
        state = state or self.state
        return roster_of(knowing(pack_of(version), self.pack, state), state)

    def refresh_from_db(self, *args: Any, **kwargs: Any) -> None:
        self.__dict__.pop("state", None)
        super().refresh_from_db(*args, **kwargs)


class Member(models.Model):
    squad = models.ForeignKey(Squad, models.CASCADE, related_name="members")
    key = models.CharField(max_length=12)
    order = models.PositiveIntegerField()
    data = models.JSONField(help_text="The engine's member.")

    class Meta:
        ordering = ["order"]
        constraints = [models.UniqueConstraint(fields=["squad", "key"], name="member_key_is_unique_in_its_squad")]

    def __str__(self) -> str:
        return str(self.data["name"])


class JournalEntry(models.Model):
    """One command and its events. An entry is never changed: a later one may supersede it."""

    class Kind(models.TextChoices):
        COMMAND = "command"
        UNDO = "undo"
        CORRECTION = "correction"

    squad = models.ForeignKey(Squad, models.CASCADE, related_name="journal")
    position = models.PositiveIntegerField()
    origin = models.PositiveIntegerField(help_text="Where the command first stood, if it has been decided again.")
    kind = models.CharField(max_length=12, choices=Kind, default=Kind.COMMAND)
    format = models.PositiveSmallIntegerField(default=SQUAD_FORMAT)
    rules = models.ForeignKey(RulesetVersion, models.PROTECT, related_name="+")
    seed = models.ForeignKey(DiceSeed, models.PROTECT, related_name="+")
    command_data = models.JSONField(null=True, blank=True)
    events_data = models.JSONField(default=list)
    supersedes = models.JSONField(default=list, help_text="Positions.")
    battle = models.CharField(max_length=40, blank=True, help_text="The opaque key of the battle that it follows.")
    deal = models.UUIDField(null=True, blank=True, db_index=True, help_text="Shared by one command's two squads.")
    by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["position"]
        constraints = [models.UniqueConstraint(fields=["squad", "position"], name="journal_position_is_unique")]

    def __str__(self) -> str:
        return f"Entry {self.position} of squad {self.squad_id}"

    @cached_property
    def command(self) -> Command | None:
        command: Command | None = msgspec.convert(self.command_data, Command | None)
        return command

    @cached_property
    def events(self) -> tuple[Event, ...]:
        return msgspec.convert(self.events_data, tuple[Event, ...])

    @property
    def rolls(self) -> list[Rolled]:
        return [event for event in self.events if isinstance(event, Rolled)]


class Die(models.Model):
    """A die that has been rolled. It is kept for good, so that no undo, retry or correction rolls it afresh."""

    squad = models.ForeignKey(Squad, models.CASCADE, related_name="dice")
    period = models.BigIntegerField(help_text="The id of the squad's seed at the time; 0 for a once-in-a-life roll.")
    purpose = models.CharField(max_length=120)
    index = models.PositiveIntegerField()
    face = models.PositiveSmallIntegerField()
    seed = models.ForeignKey(DiceSeed, models.PROTECT, null=True, related_name="+", help_text="None: it was typed.")
    battle = models.CharField(max_length=40, blank=True, help_text="For a typed die, whose aftermath it was for.")
    typed_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+")
    countersigned_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["squad", "period", "purpose", "index"], name="die_is_rolled_once"),
            models.CheckConstraint(condition=models.Q(face__range=(1, 6)), name="die_has_six_faces"),
        ]

    def __str__(self) -> str:
        return f"{self.purpose} #{self.index}: {self.face}"
