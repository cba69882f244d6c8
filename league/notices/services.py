"""A person's choices, and an organiser's say over the channel and what could not be sent."""

from collections.abc import Iterable

from django.db import transaction

from league.access import lock_as_organiser
from league.accounts.models import User
from league.notices.discord import is_webhook
from league.notices.models import Channel, Delivery, Notice, NoticeChoices
from league.notices.selectors import choices_of, undelivered_in
from league.notices.sending import queue
from rules.engine.problems import Refused

TEST_POST = "This is a test. The campaign's news will be posted here."


def choose_notices(*, user: User, shown: Iterable[str], mailed: Iterable[str]) -> None:
    NoticeChoices.objects.update_or_create(user=user, defaults={"shown": list(shown), "mailed": list(mailed)})


@transaction.atomic
def stop_mail(user: User) -> None:
    """Mail no more notices, even those that are waiting to go."""
    choose_notices(user=user, shown=choices_of(user).shown, mailed=[])
    Delivery.objects.filter(user=user).delete()


def mark_read(notices: Iterable[Notice]) -> int:
    """Count those that were unread."""
    return Notice.objects.filter(pk__in=[notice.pk for notice in notices if not notice.is_read]).update(is_read=True)


@transaction.atomic
def set_channel(*, campaign_id: int, url: str, topics: Iterable[str], by: User) -> None:
    """A blank `url` keeps the one that is saved."""
    campaign = lock_as_organiser(campaign_id, by, even_finished=True)
    channel = Channel.objects.filter(campaign=campaign).first() or Channel(campaign=campaign)
    if url and url != channel.url:
        channel.url, channel.posted_at = url, None
    if not is_webhook(channel.url):
        example = "https://discord.com/api/webhooks/"
        raise Refused.because(f"That is not a Discord webhook's URL, which starts {example}", "bad-input")
    channel.topics = list(topics)
    channel.save()


@transaction.atomic
def remove_channel(*, campaign_id: int, by: User) -> None:
    campaign = lock_as_organiser(campaign_id, by, even_finished=True)
    Channel.objects.filter(campaign=campaign).delete()
    campaign.deliveries.filter(user=None).delete()


@transaction.atomic
def send_test_post(*, campaign_id: int, by: User) -> None:
    """It takes the place of any earlier test that has failed."""
    campaign = lock_as_organiser(campaign_id, by, even_finished=True)
    if not Channel.objects.filter(campaign=campaign).exists():
        raise Refused.because("Save a webhook's URL first.", "not-yet")
    tests = campaign.deliveries.filter(user=None, text=TEST_POST)
    tests.filter(failures__gt=0).delete()
    if not tests.exists():
        queue([campaign.deliveries.create(text=TEST_POST, url=campaign.get_absolute_url())])


@transaction.atomic
def send_again(*, campaign_id: int, by: User) -> None:
    """Start afresh on every message that was given up, oldest first."""
    given_up = lock_as_organiser(campaign_id, by, even_finished=True).deliveries.filter(given_up=True)
    queue(given_up.order_by("pk"))
    given_up.update(given_up=False, failures=0, error="")


@transaction.atomic
def discard_undelivered(*, campaign_id: int, by: User) -> None:
    lock_as_organiser(campaign_id, by, even_finished=True)
    undelivered_in(campaign_id).delete()
