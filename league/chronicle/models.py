from functools import cached_property

import msgspec
from django.db import models

from league.battles.models import Battle
from league.campaigns.models import Campaign
from league.honours.records import Honour, Progress, Rated


class Story(models.Model):
    """What a job last made of a season. All of it, passages and fallen too, can be written again from the season."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="story")
    stamp = models.TextField(help_text="Names the state of the season that it was written from.")
    games = models.PositiveIntegerField(default=0)
    dead = models.PositiveIntegerField(default=0, help_text="Models.")
    honours_data = models.JSONField(default=list)
    skills_data = models.JSONField(default=list)
    progress_data = models.JSONField(default=dict)

    def __str__(self) -> str:
        return f"The story of {self.campaign}"

    @cached_property
    def honours(self) -> list[Honour]:
        return msgspec.convert(self.honours_data, list[Honour])

    @cached_property
    def skills(self) -> list[Rated]:
        return msgspec.convert(self.skills_data, list[Rated])

    @cached_property
    def progress(self) -> Progress:
        return msgspec.convert(self.progress_data, Progress)


class Passage(models.Model):
    """A game in the chronicle or, with no battle, a chapter's closing words."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="passages")
    chapter = models.PositiveIntegerField()
    chapter_title = models.TextField()
    battle = models.ForeignKey(Battle, models.CASCADE, null=True, related_name="+")
    headline = models.TextField(blank=True)
    scenario = models.TextField(blank=True)
    day = models.DateField(null=True)
    paragraphs = models.JSONField()
    story = models.TextField(blank=True, help_text="The players' own.")

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.headline or self.chapter_title
