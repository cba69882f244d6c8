"""What the organisers tell everyone. The feed repeats each announcement, and follows its edits."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from league.access import lock_as_organiser
from league.accounts.models import User
from league.campaigns.feed import announce
from league.campaigns.kinds import EventKind
from league.campaigns.models import MAX_NOTE
from league.desk.models import Announcement
from league.notices.models import Notice
from rules.engine.problems import Refused


def _checked(text: str) -> str:
    if not 0 < len(text.strip()) <= MAX_NOTE:
        raise Refused.because(f"An announcement needs some text, of at most {MAX_NOTE:,} characters.", "bad-input")
    return text.strip()


def _notices_of(announcement: Announcement) -> QuerySet[Notice]:
    return Notice.objects.filter(campaign=announcement.campaign_id, kind="announcement", text=announcement.text)


@transaction.atomic
def post_announcement(*, campaign_id: int, text: str, by: User) -> Announcement:
    """A repeat of the last thing in the feed returns that announcement."""
    campaign, text = lock_as_organiser(campaign_id, by, even_finished=True), _checked(text)
    if twin := campaign.announcements.filter(feed_number=campaign.news.values("number")[:1], text=text).first():
        return twin
    announce(campaign, EventKind.ANNOUNCEMENT, text, by=by)
    return campaign.announcements.create(text=text, feed_number=campaign.feed_length, by=by)


@transaction.atomic
def edit_announcement(*, campaign_id: int, announcement_id: int, text: str, by: User) -> None:
    """Nobody is notified again."""
    campaign, text = lock_as_organiser(campaign_id, by, even_finished=True), _checked(text)
    announcement = campaign.announcements.filter(pk=announcement_id).first()
    if announcement is None:
        raise Refused.because("That announcement has been deleted.", "stale")
    if text != announcement.text:
        _notices_of(announcement).update(text=text)
        announcement.text, announcement.edited_at = text, timezone.now()
        announcement.save()
        campaign.feed.filter(number=announcement.feed_number).update(text=f"{text} (Edited by {by}.)")


@transaction.atomic
def delete_announcement(*, campaign_id: int, announcement_id: int, by: User) -> None:
    campaign = lock_as_organiser(campaign_id, by, even_finished=True)
    if announcement := campaign.announcements.filter(pk=announcement_id).first():
        campaign.feed.filter(number=announcement.feed_number).update(text=f"An announcement, since deleted by {by}.")
        _notices_of(announcement).delete()
        announcement.delete()
        announce(campaign, EventKind.ANNOUNCEMENT_DELETED, f"{by} deleted an announcement.", by=by)
