from django.contrib.auth.models import AbstractUser
from django.db import models
from django.db.models.functions import Lower

from league.accounts.tokens.models import Token


class User(AbstractUser):
    """A player or an organiser, known to the others by username. The email address is optional and private."""

    # Set while a program acts for the user. `league.access` then allows only what the token does.
    token: Token | None = None

    class Meta:
        constraints = [models.UniqueConstraint(Lower("username"), name="username_is_unique_in_any_case")]
