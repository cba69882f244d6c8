"""A page drawn with cached fragments is the page that would be drawn without them."""

import re
from contextlib import contextmanager
from datetime import timedelta
from unittest.mock import patch

import pytest
from django.db.models import F
from django.test import Client
from django.utils import timezone
from msgspec.structs import replace

from league.accounts.models import User
from league.campaigns.models import Campaign, Entry
from league.desk.announcements import delete_announcement, edit_announcement, post_announcement
from league.nights.services import open_night
from league.stages.services import Schedule, begin_stage
from league.standings.organising import adjust_points, change_scoring
from rosters.models import Squad
from rosters.services import undo_entry
from rosters.templatetags import fragments
from rules.engine.commands import Buy, Rename
from tests.league.campaigns.visiting import visit
from tests.league.club import Club

pytestmark = [pytest.mark.django_db, pytest.mark.slow]

CSRF_TOKEN = re.compile('"[A-Za-z0-9]{64}"')


@contextmanager
def nothing_cached():
    """Draw every fragment afresh, and leave those that are cached where they are."""
    with (
        patch.object(fragments, "_drawn", fragments._drawn.__wrapped__),
        patch("django.templatetags.cache.make_template_fragment_key", lambda *key: f"unused-{timezone.now():%s%f}"),
    ):
        yield


def changes_to(club, ann, bob):
    """Make one change at a time, and name it. Some go behind the services' backs, which must make no difference."""
    campaign, olive = Campaign.objects.filter(pk=club.campaign.pk), {"by": club.organiser}
    there = {"campaign_id": club.campaign.pk, **olive}
    bought = club.do(ann, Buy("general-laspistol", "m3"))
    yield "a purchase"
    undo_entry(squad_id=ann.squad_id, position=bought.position, by=ann.player)
    yield "an undo"
    club.do(ann, Rename("Vetch", "m3"))
    club.do(ann, Rename("The Renamed"))
    yield "new names"
    begin_stage(format="round-robin", schedule=Schedule(), **there)
    yield "a draw"
    club.play(bob, ann, fixture=club.campaign.fixtures.get())
    yield "a battle"
    adjust_points(entry=ann, points=5, reason="Painted", **olive)
    yield "an adjustment"
    change_scoring(scoring=replace(club.campaign.scoring, win=7, tie_breaks=("buchholz",)), **there)
    yield "the scoring"
    note = post_announcement(text="Bring dice.", **there)
    open_night(day=timezone.localdate() + timedelta(days=3), start=None, tables=2, **there)
    yield "an announcement and a club night"
    edit_announcement(announcement_id=note.pk, text="Bring tape.", **there)
    yield "an edited announcement"
    delete_announcement(announcement_id=note.pk, **there)
    club.join("cat")
    yield "a newcomer"
    User.objects.filter(pk=bob.player_id).update(username="robert")
    yield "a username"
    Entry.objects.filter(pk=bob.pk).update(state="withdrawn", player=None)
    yield "a withdrawal"
    campaign.update(name="Salt Flats", table_dice=True, days_to_confirm=3, time_zone="Asia/Tokyo")
    yield "the settings"
    Squad.objects.filter(pk=ann.squad_id).update(position=F("position") - 1, sealed=0)
    ann_as_restored = Squad.objects.filter(pk=ann.squad_id).get()
    ann_as_restored.journal.filter(position__gt=ann_as_restored.position).delete()
    club.do(ann, Rename("After the restore", "m1"))
    yield "a journal position that comes again, as after a restore"
    campaign.update(finished_at=timezone.now())
    yield "the end"


def test_no_change_leaves_a_page_stale():
    club = Club()
    ann, bob = club.join("ann"), club.join("bob")
    stranger, player = Client(), visit("ann")
    table, squad = club.campaign.get_absolute_url(), f"/squads/{ann.squad_id}/"
    views = [(stranger, table), (player, table), (stranger, squad), (player, f"{squad}edit/?open=m3")]

    def pages():
        return [CSRF_TOKEN.sub("", client.get(path, follow=True).text) for client, path in views]

    before = pages()
    for change in changes_to(club, ann, bob):
        club.run_jobs()
        cached = pages()
        with nothing_cached():
            assert cached == pages(), change
        assert cached != before, change
        before = cached


def test_a_cached_table_marks_only_the_readers_own_row():
    club = Club()
    club.join("ann"), club.join("bob")

    for client, marked in ((visit("ann"), ["Ann"]), (visit("bob"), ["Bob"]), (Client(), [])):
        page = client.get(club.campaign.get_absolute_url()).text
        assert re.findall(r'(?s)<tr class="mine">.*?Place \d for (\w+)', page) == marked


def test_a_row_cannot_be_a_fragments_key():
    with pytest.raises(TypeError, match="Pass its values"):
        fragments.cached_include("campaigns/entry_link.html", entry=Entry(pk=1))


def test_the_busiest_pages_take_few_queries(django_assert_num_queries):
    club = Club()
    ann, _ = club.join("ann"), club.join("bob")
    begin_stage(campaign_id=club.campaign.pk, by=club.organiser, format="round-robin", schedule=Schedule())
    stranger, player = Client(), visit("ann")
    table, squad = club.campaign.get_absolute_url(), f"/squads/{ann.squad_id}/"

    for client, path, queries in ((stranger, squad, 1), (player, squad, 3), (stranger, table, 5), (player, table, 7)):
        client.get(path)
        with django_assert_num_queries(queries):
            client.get(path)
