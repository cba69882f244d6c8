from django.conf import settings
from django.db import models

from league.campaigns.models import new_token
from league.fixtures.models import Fixture


class CalendarLink(models.Model):
    """A calendar cannot log in, so a secret in the address stands for its user."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+")
    token = models.CharField(max_length=40, unique=True, default=new_token)

    def __str__(self) -> str:
        return f"The calendar of {self.user}"


class Edition(models.Model):
    """A fixture's event as it was last served."""

    # With no constraint, serving a feed takes no lock on a fixture and cannot fail because one is being deleted.
    fixture = models.OneToOneField(
        Fixture, models.CASCADE, primary_key=True, db_constraint=False, related_name="edition"
    )
    digest = models.CharField(max_length=64)
    sequence = models.PositiveIntegerField()
    changed_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Edition {self.sequence} of fixture {self.pk}"
