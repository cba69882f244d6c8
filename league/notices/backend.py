"""Counts a user's unread notices in the query that every page makes to find its user."""

from functools import cache

from allauth.account.auth_backends import AuthenticationBackend
from django.db.models import OuterRef, QuerySet

from league.accounts.models import User
from league.campaigns.selectors import count_of
from league.notices.models import Notice


class CountingBackend(AuthenticationBackend):  # type: ignore[misc]
    def get_user(self, user_id: int) -> User | None:
        try:
            return _counted_users().get(pk=user_id)
        except User.DoesNotExist:
            return None


@cache
def _counted_users() -> QuerySet[User]:
    """Built once, since building the query takes longer than running it."""
    unread = Notice.objects.filter(user=OuterRef("pk"), is_read=False)
    return User.objects.filter(is_active=True).annotate(unread_notices=count_of(unread))
