from django.db import models
from django.utils import timezone


class Ruleset(models.Model):
    id = models.SlugField(primary_key=True, max_length=120)
    name = models.CharField(max_length=120)

    def __str__(self) -> str:
        return self.name


class Faction(models.Model):
    """A label for lists of squads, and never a list of what is on offer: clubs' private factions have rows too.

    Two clubs may give one slug different names, and each has its own row.
    """

    ruleset = models.ForeignKey(Ruleset, models.PROTECT, related_name="factions")
    slug = models.SlugField(max_length=120)
    name = models.CharField(max_length=120)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["ruleset", "slug", "name"], name="faction_is_unique_in_its_ruleset")
        ]

    def __str__(self) -> str:
        return self.name


class RulesetVersion(models.Model):
    """A whole compiled pack, named by the SHA-256 of its content. It never changes."""

    id = models.CharField(primary_key=True, max_length=64)
    ruleset = models.ForeignKey(Ruleset, models.PROTECT, related_name="versions")
    content = models.TextField()
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.ruleset_id} {self.id[:8]}"
