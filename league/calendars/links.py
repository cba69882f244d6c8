"""The secret in a user's calendar addresses."""

from league.accounts.models import User
from league.calendars.models import CalendarLink
from league.campaigns.models import new_token


def token_of(user: User) -> str:
    return CalendarLink.objects.get_or_create(user=user)[0].token


def renew_link(user: User) -> None:
    """Every address made from the old secret stops working."""
    CalendarLink.objects.update_or_create(user=user, defaults={"token": new_token()})
