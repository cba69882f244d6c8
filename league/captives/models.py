from django.conf import settings
from django.db import models
from django.utils import timezone

from rosters.models import Squad


class CaptiveOffer(models.Model):
    """Terms that one of the two players has put, and the other has yet to accept. New terms replace the row."""

    squad = models.ForeignKey(Squad, models.CASCADE, related_name="captive_offers")
    member = models.CharField(max_length=12)
    captor = models.ForeignKey(Squad, models.CASCADE, related_name="+")
    fate = models.CharField(max_length=12)
    ransom = models.PositiveIntegerField(default=0)
    exchange_for = models.CharField(max_length=12, blank=True, help_text="A member of the captor's squad.")
    by = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["squad", "member"], name="one_offer_for_a_captive")]

    def __str__(self) -> str:
        return f"{self.member} of squad {self.squad_id}: {self.fate}"
