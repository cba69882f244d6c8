"""Reading notices, choices and what has not been sent."""

import re
from collections.abc import Sequence

from django.db.models import QuerySet

from league.accounts.models import User
from league.battles.models import Battle
from league.fixtures.models import Fixture
from league.notices.models import Delivery, Notice, NoticeChoices
from league.notices.topics import MAILED_AT_FIRST, Topic

DELETABLE_PAGE = re.compile(r"/(?:battles|fixtures)/([0-9]{1,18})/")


def choices_of(user: User) -> NoticeChoices:
    saved = NoticeChoices.objects.filter(user=user).first()
    return saved or NoticeChoices(user_id=user.pk, shown=Topic.values, mailed=list(MAILED_AT_FIRST))


def with_links(notices: Sequence[Notice]) -> list[tuple[Notice, str]]:
    """Pair each with where it leads: to its campaign, if its report has been withdrawn or its game cancelled."""
    ids = {notice: int(match[1]) for notice in notices if (match := DELETABLE_PAGE.match(notice.url))}
    gone = set(ids.values())
    for model in (Battle, Fixture):
        gone -= set(model.objects.filter(pk__in=gone).values_list("pk", flat=True))
    return [(n, n.campaign.get_absolute_url() if ids.get(n) in gone else n.url) for n in notices]


def undelivered_in(campaign_id: int) -> QuerySet[Delivery]:
    """Those that have failed, whether or not they will be tried again."""
    return Delivery.objects.filter(campaign=campaign_id, failures__gt=0)
