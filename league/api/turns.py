"""Holding still what an address stands for, from an If-Match check until its write commits.

These are the locks that every other writer takes, so pages, workers and plain writes wait too. SQLite needs none, since
its transactions already run one at a time.
"""

import hashlib
import re

from django.db import connection

from league.access import campaigns_visible_to, lock_campaign
from league.accounts.models import User
from league.armies.selectors import lists_of
from league.campaigns.models import entry_of
from rosters.access import squad_policy
from rosters.journal.writing import lock_squads

# By an address's first word, the way from a campaign to the id that follows it.
IN_A_CAMPAIGN = {"campaigns": "pk", "fixtures": "fixtures__pk", "battles": "battles__pk", "nights": "nights__pk"}
SUBJECT = re.compile(r"/api/v1/(?P<kind>[\w-]+)/(?P<id>\d+)/(?:aftermaths/(?P<squad>\d+)/)?")


def take_turn(path: str, user: User) -> None:
    """Lock its campaign and then its squad, or its army list. What the user cannot see is left alone."""
    if connection.vendor != "postgresql":
        return
    subject = SUBJECT.match(path)
    kind, pk = (subject["kind"], int(subject["id"])) if subject else ("", 0)
    if subject and subject["squad"]:
        _lock_squad(int(subject["squad"]), user)
    elif kind == "squads":
        _lock_squad(pk, user)
    elif kind in IN_A_CAMPAIGN:
        for campaign_id in campaigns_visible_to(user).filter(**{IN_A_CAMPAIGN[kind]: pk}).values_list("pk", flat=True):
            lock_campaign(campaign_id, even_finished=True)
    elif kind == "army-lists":
        lists_of(user).select_for_update().filter(pk=pk).first()
    else:
        _lock_address(f"{user.pk} {path}")


def _lock_squad(squad_id: int, user: User) -> None:
    if squad := squad_policy().visible_to(user).filter(pk=squad_id).first():
        # A captive's terms go on to lock a second squad, perhaps of a lower id. That cannot deadlock, because whoever
        # locks more than one squad holds their campaign.
        if entry := entry_of(squad):
            lock_campaign(entry.campaign_id, even_finished=True)
        lock_squads([squad.pk])


def _lock_address(name: str) -> None:
    """A user's list, such as squads/, has no row of its own. Only writes that send If-Match wait for this."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_xact_lock(%s)", [int.from_bytes(hashlib.sha256(name.encode()).digest()[:7])])
