from django.conf import settings
from django.db import models
from django.utils import timezone

from league.campaigns.models import Campaign

MAX_WEBHOOK_URL = 300


class Notice(models.Model):
    """Something that one person is told in the app."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="notices")
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=30)
    text = models.TextField()
    url = models.TextField(help_text="A path on this site.")
    is_read = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-id"]
        indexes = [models.Index(fields=["user"], condition=models.Q(is_read=False), name="unread_notices")]

    def __str__(self) -> str:
        return self.text


class NoticeChoices(models.Model):
    """The topics that reach a person each way. Until they choose, they have no row."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="notice_choices"
    )
    shown = models.JSONField(default=list)
    mailed = models.JSONField(default=list)

    def __str__(self) -> str:
        return f"Notices for {self.user}"


class Channel(models.Model):
    """A campaign's Discord channel. Whoever has the URL can post there, so it is never shown or logged."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, primary_key=True, related_name="+")
    url = models.CharField(max_length=MAX_WEBHOOK_URL)
    topics = models.JSONField(default=list)
    posted_at = models.DateTimeField(null=True, blank=True, help_text="When Discord last took a post at this URL.")

    def __str__(self) -> str:
        return f"The channel of {self.campaign}"


class Delivery(models.Model):
    """A mail to `user` or, with none, a post to the campaign's channel. The row is deleted once it is sent."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="deliveries")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True, related_name="+")
    text = models.TextField()
    url = models.TextField(help_text="A path on this site.")
    failures = models.PositiveSmallIntegerField(default=0)
    error = models.TextField(blank=True, help_text="In our own words, so that it holds no address or secret.")
    given_up = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return f"Mail to {self.user}" if self.user else "Post to Discord"
