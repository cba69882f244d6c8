"""Counts a user's unread notices in the query that every page makes to find its user."""

from allauth.account.auth_backends import AuthenticationBackend
from django.db.models import OuterRef, QuerySet

from league.accounts.models import User
from league.notices.models import Notice
from league.site.counts import count_of
from league.site.queries import compiled_once


class CountingBackend(AuthenticationBackend):  # type: ignore[misc]
    def get_user(self, user_id: int) -> User | None:
        return next(iter(_counted_user(user_id)), None)


@compiled_once
def _counted_user(user_id: int) -> QuerySet[User]:
    unread = Notice.objects.filter(user=OuterRef("pk"), is_read=False)
    return User.objects.filter(pk=user_id, is_active=True).annotate(unread_notices=count_of(unread))
