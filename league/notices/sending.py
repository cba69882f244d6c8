"""What services call, inside their transaction. Nothing here leaves the database: a job does the sending."""

from collections.abc import Iterable

from django.conf import settings
from django.db.models import Q

from league import jobs
from league.access import Organisers
from league.accounts.models import User
from league.campaigns.models import Campaign
from league.notices.delivering import send_message
from league.notices.models import Channel, Delivery, Notice
from league.notices.topics import MAILED_AT_FIRST, Topic, topic_of

# Users or their ids. None stands for an entry with no player, and is passed over.
People = Iterable[User | int | None]


def notify(campaign: Campaign, users: People, kind: str, text: str, url: str, *, by: User | None = None) -> None:
    """Tell each user once, in the ways that they chose. `by`, whose act it was, and outsiders are left out.

    `text` is plain text and `url` a path on this site. A kind that belongs to no other topic waits for the user.
    """
    ids = {user.pk if isinstance(user, User) else user for user in users} - {None, by.pk if by else None}
    if not ids:
        return
    topic = topic_of(kind) or Topic.WAITING
    players = campaign.entries.filter(removed=False).values("player")
    belongs = Q(pk__in=players) | Q(pk__in=Organisers.objects.filter(campaign=campaign).values("user"))
    people = User.objects.filter(belongs, pk__in=ids, is_active=True).order_by("pk")
    notices, mails = [], []
    for pk, email, shown, mailed in people.values_list(
        "pk", "email", "notice_choices__shown", "notice_choices__mailed"
    ):
        if shown is None or topic in shown:
            notices.append(Notice(user_id=pk, campaign=campaign, kind=kind, text=text, url=url))
        if settings.SENDS_MAIL and email and topic in (MAILED_AT_FIRST if mailed is None else mailed):
            mails.append(Delivery(user_id=pk, campaign=campaign, text=text, url=url))
    Notice.objects.bulk_create(notices)
    queue(Delivery.objects.bulk_create(mails))


def close_notices(campaign: Campaign, urls: Iterable[str], *kinds: str, user: User | int | None = None) -> None:
    """Take finished business off the bell: notices of these kinds, and reminders, that lead to these pages.

    With a `user`, it is finished for them alone.
    """
    notices = Notice.objects.filter(campaign=campaign, is_read=False, url__in=urls, kind__in=[*kinds, "reminder"])
    (notices.filter(user=user) if user else notices).update(is_read=True)


def post_to_channel(campaign: Campaign, kind: str, text: str, url: str) -> None:
    """Post to the campaign's channel, if it has one that takes this kind of event."""
    topic = topic_of(kind)
    if topic and (channel := Channel.objects.filter(campaign=campaign).first()) and topic in channel.topics:
        queue([Delivery.objects.create(campaign=campaign, text=text, url=url)])


def queue(deliveries: Iterable[Delivery]) -> None:
    for delivery in deliveries:
        jobs.enqueue(send_message, delivery.pk, campaign_id=delivery.campaign_id)
