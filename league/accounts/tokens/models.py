from django.conf import settings
from django.db import models
from django.utils import timezone


class Token(models.Model):
    """Lends a program some of its owner's rights. `league.access` holds it to its scope and its campaign."""

    class Scope(models.TextChoices):
        """Each includes those before it."""

        READ = "read", "Read: see what a player sees, and change nothing"
        PLAY = "play", "Play: also do what you can do as a player"
        ORGANISE = "organise", "Organise: also do what you can do as an organiser"

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=60)
    digest = models.CharField(max_length=64, unique=True, help_text="The SHA-256 of the secret, which is not kept.")
    scope = models.CharField(max_length=8, choices=Scope)
    campaign = models.ForeignKey("league.Campaign", models.CASCADE, null=True, blank=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField()
    last_used_on = models.DateField(null=True, blank=True)

    def __str__(self) -> str:
        return self.name

    @property
    def has_expired(self) -> bool:
        return self.expires_at <= timezone.now()

    def allows(self, scope: str) -> bool:
        return self.Scope.values.index(self.scope) >= self.Scope.values.index(scope)


class KeptAnswer(models.Model):
    """What the API answered to a write that had an Idempotency-Key, to give again if it is repeated."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    key = models.CharField(max_length=64, unique=True, help_text="A digest of the caller and the key.")
    request = models.CharField(max_length=64, help_text="A digest of the method, the address and the body.")
    status = models.PositiveSmallIntegerField(default=0)
    headers = models.JSONField(default=dict)
    content = models.BinaryField(default=b"")
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return self.key
