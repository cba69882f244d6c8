import secrets
from base64 import b64encode
from uuid import uuid4

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from league.campaigns.models import Campaign, FeedItem

MAX_URL = 500
MAX_WEBHOOKS = 5
DELIVERIES_KEPT = 100
TEST_KIND = "test"


def new_secret() -> str:
    return f"whsec_{b64encode(secrets.token_bytes(32)).decode()}"


class Webhook(models.Model):
    """Where a campaign's events are posted. The URL may hold a secret too, so neither is ever logged."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="webhooks")
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        related_name="+",
        help_text="Who chose the URL. Nothing is sent unless they are an organiser.",
    )
    url = models.CharField(max_length=MAX_URL)
    kinds = models.JSONField(default=list, help_text="Empty for every kind.")
    secret = models.CharField(max_length=60, default=new_secret)
    paused = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"Webhook {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("webhook", args=[self.campaign_id, self.pk])


class WebhookDelivery(models.Model):
    """One event on its way to one webhook, or with no `event` a test, and how the last try went."""

    class State(models.TextChoices):
        PENDING = "pending"
        DELIVERED = "delivered"
        FAILED = "failed"

    webhook = models.ForeignKey(Webhook, models.CASCADE, related_name="deliveries")
    event = models.ForeignKey(FeedItem, models.CASCADE, null=True, blank=True, related_name="+")
    key = models.UUIDField(default=uuid4)
    state = models.CharField(max_length=10, choices=State, default=State.PENDING)
    tries = models.PositiveSmallIntegerField(default=0, help_text="Since it was last sent afresh.")
    status = models.PositiveSmallIntegerField(null=True, blank=True)
    error = models.TextField(blank=True, help_text="In our own words, so that it holds no address or secret.")
    created_at = models.DateTimeField(default=timezone.now)
    tried_at = models.DateTimeField(null=True, blank=True)
    next_try_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return f"Delivery {self.pk} to webhook {self.webhook_id}"

    @property
    def kind(self) -> str:
        return self.event.kind if self.event else TEST_KIND

    @property
    def message_id(self) -> str:
        """The same on every try, so that a receiver can tell a repeat."""
        return f"msg_{self.key.hex}"
