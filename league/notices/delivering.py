"""The job that sends one mail or post, outside any transaction."""

import logging
from datetime import timedelta

from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from league import jobs
from league.campaigns.models import Campaign
from league.notices import discord, mail
from league.notices.failures import Undelivered
from league.notices.models import Channel, Delivery, Notice

logger = logging.getLogger(__name__)

# The waits between tries. After the last try the message is given up.
WAITS = tuple(timedelta(seconds=seconds) for seconds in (10, 60, 5 * 60, 30 * 60, 2 * 60 * 60))
GAVE_UP = "delivery-failed"


@jobs.outgoing
def send_message(delivery_id: int) -> None:
    """A worker that dies between sending and saying so sends the message twice, which is better than never."""
    waiting = Delivery.objects.filter(pk=delivery_id, given_up=False)
    if (delivery := waiting.select_related("campaign", "user").first()) is None:
        return
    try:
        _send(delivery)
    except Undelivered as failure:
        logger.warning("%s failed: %s", delivery, failure)
        _record(delivery, failure)
    else:
        waiting.delete()


def _send(delivery: Delivery) -> None:
    """Look the address up at the last moment: it may have been changed or removed since the message was written."""
    if delivery.user:
        mail.send(delivery.user, delivery.campaign.name, delivery.text, delivery.url)
    elif channel := Channel.objects.filter(campaign=delivery.campaign).first():
        discord.post(channel.url, delivery.campaign.name, delivery.text, delivery.url)
        Channel.objects.filter(pk=channel.pk, url=channel.url).update(posted_at=timezone.now())


@transaction.atomic
def _record(delivery: Delivery, failure: Undelivered) -> None:
    gives_up = failure.is_final or delivery.failures >= len(WAITS)
    unchanged = Delivery.objects.filter(pk=delivery.pk, failures=delivery.failures)
    if not unchanged.update(failures=delivery.failures + 1, error=str(failure), given_up=gives_up):
        return
    if gives_up:
        url = reverse("channel", args=[delivery.campaign_id])
        tell_organisers(delivery.campaign, "A mail or Discord post could not be sent.", url)
    else:
        jobs.enqueue(send_message, delivery.pk, campaign_id=delivery.campaign_id, delay=WAITS[delivery.failures])


def tell_organisers(campaign: Campaign, text: str, url: str) -> None:
    """In the app alone, as mail may be what is failing, and once until they have read it."""
    told = Notice.objects.filter(campaign=campaign, kind=GAVE_UP, url=url, is_read=False).values("user")
    Notice.objects.bulk_create(
        Notice(user=organiser, campaign=campaign, kind=GAVE_UP, text=text, url=url)
        for organiser in campaign.organisers.exclude(pk__in=told)
    )
