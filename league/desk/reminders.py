"""Nudging the players that something waits for."""

from collections.abc import Collection
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from league.access import lock_as_organiser
from league.accounts.models import User
from league.campaigns.models import Campaign
from league.desk.stuck import Stuck, stuck_in
from league.notices.sending import notify
from rules.engine.problems import Refused

QUIET_TIME = timedelta(days=1)


def recent_reminders(campaign: Campaign) -> dict[str, datetime]:
    """When each thing that may not be reminded of yet last was, by its key."""
    recent = campaign.reminders.filter(sent_at__gt=timezone.now() - QUIET_TIME)
    return dict(recent.values_list("subject", "sent_at"))


def to_remind(stuck: Stuck, organiser: User) -> list[User]:
    return [player for player in stuck.waits_for if player != organiser]


@transaction.atomic
def remind(*, campaign_id: int, key: str, by: User) -> list[User]:
    """Remind those whom one stuck thing waits for, and return them. Within a day of the last time, nobody is."""
    campaign = lock_as_organiser(campaign_id, by)
    stuck = next((stuck for stuck in stuck_in(campaign, by) if stuck.key == key), None)
    if stuck is None or not to_remind(stuck, by):
        raise Refused.because("That is no longer waiting for any player.", "stale")
    return [] if key in recent_reminders(campaign) else _send(campaign, stuck, by)


@transaction.atomic
def remind_of_all(*, campaign_id: int, keys: Collection[str], by: User) -> list[User]:
    """As `remind`, but passing over whatever no longer waits. Each player is returned once."""
    campaign = lock_as_organiser(campaign_id, by)
    wanted = set(keys) - set(recent_reminders(campaign))
    due = [stuck for stuck in stuck_in(campaign, by) if stuck.key in wanted and to_remind(stuck, by)]
    return list(dict.fromkeys(player for stuck in due for player in _send(campaign, stuck, by)))


def _send(campaign: Campaign, stuck: Stuck, by: User) -> list[User]:
    players = to_remind(stuck, by)
    campaign.reminders.update_or_create(subject=stuck.key, defaults={"sent_at": timezone.now()})
    notify(campaign, players, "reminder", f"A reminder from {by}. {stuck.reminder}", stuck.url)
    return players
