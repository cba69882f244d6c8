import secrets
from zoneinfo import ZoneInfo

import msgspec
from django.conf import settings
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse
from django.utils import timezone

from league.campaigns.kinds import FOR_TOOLS
from league.standings.scoring import Scoring, default_scoring
from rosters.ids import new_id
from rosters.models import Squad
from rules.engine.armies.army import MAX_POINTS
from rules.engine.pack.overlay import NO_OVERLAY, Overlay
from rules.engine.pack.pack import Pack
from rules.engine.pack.words import Words
from rules.engine.squad import MAX_FUNDS, MAX_NAME
from rules.models import RulesetVersion
from rules.versions import pack_of

MAX_ENTRIES = 1024
MAX_NOTE = 20_000
MAX_DAYS_TO_CONFIRM = 60
MAX_FORCE_RATING = 10_000
DAYS_TO_CONFIRM = [MinValueValidator(1), MaxValueValidator(MAX_DAYS_TO_CONFIRM)]


def new_token() -> str:
    return secrets.token_urlsafe(16)


class Campaign(models.Model):
    class Visibility(models.TextChoices):
        PUBLIC = "public", "Public: listed, and anyone can read it"
        UNLISTED = "unlisted", "Unlisted: anyone with the link can read it"
        PRIVATE = "private", "Private: only its players and organisers"

    class CatchUp(models.TextChoices):
        OFF = "off", "None"
        GAMES = "games", "So much for each game behind the others"
        RATING = "rating", "A share of the gap to the others' average rating"

    id = models.BigIntegerField(primary_key=True, default=new_id)
    name = models.CharField(max_length=MAX_NAME)
    description = models.TextField(max_length=MAX_NOTE, blank=True)
    rules = models.ForeignKey(RulesetVersion, models.PROTECT, related_name="+")
    base_rules = models.ForeignKey(
        RulesetVersion, models.PROTECT, null=True, blank=True, related_name="+", help_text="The book's, if overlaid."
    )
    overlay_data = models.JSONField(null=True, blank=True, help_text="What turns `base_rules` into `rules`.")
    supplements_data = models.JSONField(null=True, blank=True, help_text="Which supplements' rules are in force.")
    points_limit = models.PositiveIntegerField(
        null=True,
        blank=True,
        validators=[MinValueValidator(1), MaxValueValidator(MAX_POINTS)],
        help_text="For army lists. Only a campaign without squads has one.",
    )
    visibility = models.CharField(max_length=10, choices=Visibility, default=Visibility.UNLISTED)
    table_dice = models.BooleanField(default=False)
    takes_entries = models.BooleanField(default=True, help_text="Whether the invite link lets players in.")
    days_to_confirm = models.PositiveSmallIntegerField(
        null=True, blank=True, validators=DAYS_TO_CONFIRM, help_text="Until a report confirms itself. None: never."
    )
    time_zone = models.CharField(max_length=64, default="UTC")
    scoring_data = models.JSONField(default=default_scoring, help_text="Points, bonuses and tie-breaks.")
    catch_up = models.CharField(max_length=10, choices=CatchUp, default=CatchUp.OFF)
    catch_up_per_game = models.PositiveIntegerField(default=40, validators=[MaxValueValidator(MAX_FUNDS)])
    catch_up_percent = models.PositiveSmallIntegerField(default=50, validators=[MaxValueValidator(100)])
    catch_up_cap = models.PositiveIntegerField(default=200, validators=[MaxValueValidator(MAX_FUNDS)])
    organisers = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="organised")
    invite_token = models.CharField(max_length=40, unique=True, default=new_token)
    organiser_token = models.CharField(max_length=40, unique=True, default=new_token)
    feed_length = models.PositiveIntegerField(default=0)
    table_digest = models.CharField(max_length=64, blank=True, help_text="Of the table as the feed last told of it.")
    created_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("campaign", args=[self.pk])

    @property
    def pack(self) -> Pack:
        return pack_of(self.rules_id)

    @property
    def budget(self) -> int:
        """What a new squad may spend. A house rule can change it."""
        return self.pack.ruleset.starting_funds

    @property
    def words(self) -> Words:
        return self.pack.words

    @property
    def scoring(self) -> Scoring:
        return msgspec.convert(self.scoring_data, Scoring)

    @property
    def overlay(self) -> Overlay:
        return msgspec.convert(self.overlay_data, Overlay) if self.overlay_data else NO_OVERLAY

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    @property
    def may_organise(self) -> bool:
        """Whether it is still running, and the user that it is `seen_by` is an organiser."""
        return getattr(self, "is_organiser", False) and not self.finished_at

    @property
    def may_add_game(self) -> bool:
        """Whether the user that it is `seen_by` can report or arrange a game."""
        has_part = getattr(self, "is_organiser", False) or getattr(self, "own_entry_state", "") == Entry.State.ACTIVE
        return has_part and getattr(self, "squad_count", 0) > 1 and not self.finished_at

    @property
    def news(self) -> "models.QuerySet[FeedItem]":
        """The part of the feed that is for people."""
        return self.feed.exclude(kind__in=FOR_TOOLS)


class Entry(models.Model):
    """A place in a campaign. It may have no player, and no squad."""

    class State(models.TextChoices):
        PENDING = "pending", "Awaiting approval"
        ACTIVE = "active"
        # It can be a side in a report. Not being active keeps it out of draws, club nights and the table.
        FORCE = "force", "Non-player force"
        WITHDRAWN = "withdrawn"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="entries")
    name = models.CharField(max_length=MAX_NAME, help_text="Its squad's, if it has one.")
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="entries")
    squad = models.OneToOneField(Squad, models.PROTECT, null=True, blank=True, related_name="entry")
    state = models.CharField(max_length=10, choices=State, default=State.ACTIVE)
    force_rating = models.PositiveIntegerField(
        null=True, blank=True, help_text="Only a non-player force has one, which its reports start from."
    )
    removed = models.BooleanField(default=False, help_text="It is withdrawn, and gives its player no more access.")
    claim_token = models.CharField(max_length=40, blank=True, db_index=True, help_text="Lets someone be its player.")
    created_at = models.DateTimeField(default=timezone.now)
    updated_at = models.DateTimeField(auto_now=True)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(
                fields=["campaign", "player"], condition=~models.Q(state="withdrawn"), name="one_entry_for_a_player"
            )
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def is_force(self) -> bool:
        """Whether it is a non-player force, even one that has been withdrawn."""
        return self.force_rating is not None


MAY_FIGHT = (Entry.State.ACTIVE, Entry.State.FORCE)


class FormerSquad(models.Model):
    """A squad that has disbanded to make way for its entry's next. It is `squad.former`, and has no `squad.entry`."""

    entry = models.ForeignKey(Entry, models.PROTECT, related_name="former_squads")
    squad = models.OneToOneField(Squad, models.PROTECT, related_name="former")

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.squad.name


def entry_of(squad: Squad) -> Entry | None:
    """Return the entry that a squad fights for or, if it has been replaced, fought for. A draft has none."""
    former: FormerSquad | None = None if hasattr(squad, "entry") else getattr(squad, "former", None)
    return former.entry if former else getattr(squad, "entry", None)


def squads_in(campaign_id: int) -> models.QuerySet[Squad]:
    """Every squad that has entered a campaign, those since replaced included."""
    return Squad.objects.filter(models.Q(entry__campaign=campaign_id) | models.Q(former__entry__campaign=campaign_id))


class FeedItem(models.Model):
    """Something that the whole campaign can read about."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="feed")
    number = models.PositiveIntegerField()
    kind = models.CharField(max_length=30)
    text = models.TextField()
    battle = models.ForeignKey("league.Battle", models.SET_NULL, null=True, blank=True, related_name="+")
    by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+")
    own_interest = models.BooleanField(default=False, help_text="An organiser acted on their own squad or game.")
    subjects = models.JSONField(default=dict, help_text="The ids of its battle, fixture and entry, which outlive them.")
    url = models.TextField(default="", help_text="A path on this site.")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-number"]
        constraints = [models.UniqueConstraint(fields=["campaign", "number"], name="feed_number_is_unique")]

    def __str__(self) -> str:
        return self.text
