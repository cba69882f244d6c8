from django.conf import settings
from django.db import models
from django.utils import timezone

from league.campaigns.models import MAX_NOTE, Campaign


class Reminder(models.Model):
    """When players were last reminded of one thing."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="reminders")
    subject = models.CharField(max_length=80, help_text="The key of what was stuck.")
    sent_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "subject"], name="one_reminder_for_a_subject")]

    def __str__(self) -> str:
        return self.subject


class Announcement(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="announcements")
    text = models.TextField(max_length=MAX_NOTE)
    feed_number = models.PositiveIntegerField(help_text="Of the feed item that repeats it.")
    by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)
    edited_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["-feed_number"]

    def __str__(self) -> str:
        return self.text
