from django.db import models

from league.battles.models import Battle
from league.campaigns.models import Campaign
from rosters.models import Squad


class Fallen(models.Model):
    """A member who died, or a group's dead of one game. The rows are written with the story, in the order they fell."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="fallen")
    name = models.TextField()
    unit = models.TextField()
    is_leader = models.BooleanField()
    is_group = models.BooleanField()
    xp = models.PositiveIntegerField()
    lost = models.PositiveIntegerField(help_text="Models.")
    squad = models.ForeignKey(Squad, models.CASCADE, related_name="+")
    squad_name = models.TextField()
    how = models.TextField()
    battle = models.ForeignKey(Battle, models.CASCADE, null=True, related_name="+", help_text="None: by a ruling.")
    against = models.TextField(blank=True)
    round = models.PositiveIntegerField(null=True)
    day = models.DateField(null=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.name} {self.how}"
