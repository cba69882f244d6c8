"""A club's own rulings. The feed repeats each wording, so it can tell what was in force when."""

from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from league.access import lock_as_organiser
from league.accounts.models import User
from league.campaigns.feed import announce
from league.campaigns.kinds import EventKind
from league.campaigns.models import MAX_NOTE, Campaign
from league.library.models import MAX_RULINGS, ClubRuling
from rules.engine.problems import Refused
from rules.engine.trading.naming import checked_name


@transaction.atomic
def write_ruling(*, campaign_id: int, title: str, text: str, by: User) -> ClubRuling:
    """A repeat returns the ruling that it made the first time."""
    campaign, title, text = lock_as_organiser(campaign_id, by), checked_name(title), _checked(text)
    if twin := campaign.club_rulings.filter(title=title, text=text).first():
        return twin
    _check_title_is_free(campaign, title)
    if campaign.club_rulings.count() >= MAX_RULINGS:
        raise Refused.because(f"A campaign has at most {MAX_RULINGS} rulings. Withdraw one first.")
    ruling = campaign.club_rulings.create(title=title, text=text)
    announce(campaign, EventKind.RULES_RULING, f"{by} ruled on “{title}”: {text}", by=by, url=ruling.get_absolute_url())
    return ruling


@transaction.atomic
def edit_ruling(*, campaign_id: int, ruling_id: int, title: str, text: str, by: User) -> ClubRuling:
    campaign, title, text = lock_as_organiser(campaign_id, by), checked_name(title), _checked(text)
    ruling = campaign.club_rulings.filter(pk=ruling_id).first()
    if ruling is None:
        raise Refused.because("That ruling has been withdrawn.", "stale")
    if title != ruling.title:
        _check_title_is_free(campaign, title)
    if (title, text) != (ruling.title, ruling.text):
        renamed = f" to “{title}”" if title != ruling.title else ""
        told = f"{by} changed the ruling “{ruling.title}”{renamed}: {text}"
        ruling.title, ruling.text, ruling.changed_at = title, text, timezone.now()
        ruling.save()
        announce(campaign, EventKind.RULES_RULING, told, by=by, url=ruling.get_absolute_url())
    return ruling


@transaction.atomic
def withdraw_ruling(*, campaign_id: int, ruling_id: int, by: User) -> None:
    campaign = lock_as_organiser(campaign_id, by)
    if ruling := campaign.club_rulings.filter(pk=ruling_id).first():
        url = reverse("rules-in-force", args=[campaign.pk])
        announce(campaign, EventKind.RULES_RULING, f"{by} withdrew the ruling “{ruling.title}”.", by=by, url=url)
        ruling.delete()


def _checked(text: str) -> str:
    if not 0 < len(text.strip()) <= MAX_NOTE:
        raise Refused.because(f"A ruling needs some text, of at most {MAX_NOTE:,} characters.", "bad-input")
    return text.strip()


def _check_title_is_free(campaign: Campaign, title: str) -> None:
    if campaign.club_rulings.filter(title=title).exists():
        raise Refused.because(
            f"There is already a ruling called “{title}”. Edit it, or use another title.", "bad-input"
        )
