"""What the page benchmarks read. One season is played, and the larger installations copy its rows."""

import json
from copy import copy
from datetime import timedelta
from itertools import count
from random import Random

from django.db import transaction
from django.db.models import F, Q
from django.utils import timezone

from league import jobs
from league.accounts.models import User
from league.aftermaths.models import Aftermath
from league.battles.models import Battle, Revision, Side
from league.campaigns.models import Campaign, Entry, FeedItem, new_token
from league.desk.announcements import post_announcement
from league.desk.models import Announcement
from league.fixtures.models import Fixture, FixtureSide
from league.nights.models import Night
from league.nights.services import open_night
from league.notices.models import Notice
from league.simulation.formats import games_in
from league.stages.models import Stage
from league.stages.services import Schedule, begin_stage
from league.standings.models import Standing
from league.standings.services import recompute_standings
from rosters.dice.seeds import secrets_from
from rosters.models import DiceSeed, JournalEntry, Member, Squad
from tests.league.club import Club

PLAYER = "ann"
SEASON, NEIGHBOUR = "Ash Wastes", "Next door"
UNITS = ["Junior Officer"] + ["Guardsmen"] * 12 + ["Conscript"] * 2
FIFTEEN = {
    "ruleset": "world-in-arms",
    "faction": "Imperial Guard",
    # The budget runs to twelve guns.
    "members": [
        {"unit": unit, "name": f"Trooper {n}", "equipment": ["Lasgun"] if n < 12 else []}
        for n, unit in enumerate(UNITS)
    ],
}

# Each model's way to its campaign.
BATTLES = {Battle: "campaign", Side: "battle__campaign", Revision: "battle__campaign", Aftermath: "battle__campaign"}
CAMPAIGNS = BATTLES | {
    Campaign: "pk",
    Campaign.organisers.through: "campaign",
    Squad: "entry__campaign",
    Member: "squad__entry__campaign",
    JournalEntry: "squad__entry__campaign",
    FixtureSide: "fixture__campaign",
    **dict.fromkeys((Entry, Standing, Stage, Fixture, FeedItem, Notice, Night, Announcement), "campaign"),
}


def play():
    """Play the season that is measured, and a small one to fill the installation with. Return the first's ids."""
    with jobs.run_here(), secrets_from(Random(1)):
        club = Club(name=SEASON)
        ann = club.join(PLAYER, json.dumps(FIFTEEN).encode())
        _play(club, [ann, *(club.join(f"rival{n}") for n in range(15))], battles=100)
        other = Club("nora", name=NEIGHBOUR)
        _play(other, [other.join(f"neighbour{n}") for n in range(4)], battles=4)
    assert len(club.squad(ann).roster.fighters) == len(UNITS)
    return {"campaign": club.campaign.pk, "squad": ann.squad_id}


def _play(club, entries, *, battles):
    """Stop part of the way through a round-robin, with all that a campaign's page can show."""
    campaign, by, today = club.campaign, club.organiser, timezone.localdate()
    begin_stage(campaign_id=campaign.pk, by=by, format="round-robin", schedule=Schedule(None, today))
    fixtures = [fixture for number in range(1, len(entries)) for fixture in games_in(campaign, number)]
    for fixture in fixtures[:battles]:
        with transaction.atomic():
            club.play(*(side.entry for side in fixture.sides.all()), fixture=fixture)
    post_announcement(campaign_id=campaign.pk, text="Bring your own dice, and some for a friend.", by=by)
    open_night(campaign_id=campaign.pk, by=by, day=today + timedelta(days=7), start=None, tables=8)
    club.run_jobs()


@transaction.atomic
def lengthen(times):
    """Multiply the season's battles and journal entries. Its squads stay as they are, so the pages show as much."""
    campaign = Campaign.objects.get(name=SEASON)
    rows = _rows_of(campaign, BATTLES)
    for battle in rows[Battle]:
        battle.fixture = None
    _multiply(rows, times - 1)
    for squad in Squad.objects.filter(entry__campaign=campaign):
        entries, earlier = list(squad.journal.all()), squad.position * (times - 1)
        squad.journal.update(position=F("position") + earlier, origin=F("origin") + earlier)
        Squad.objects.filter(pk=squad.pk).update(position=F("position") + earlier, sealed=F("sealed") + earlier)
        JournalEntry.objects.bulk_create(
            _changed(entries[n % len(entries)], id=None, position=n + 1) for n in range(earlier)
        )
    recompute_standings(campaign.pk)


@transaction.atomic
def crowd(campaigns):
    """Copy the small campaign, with its people, until there are that many besides the season."""
    campaign = Campaign.objects.get(name=NEIGHBOUR)
    rows = _rows_of(campaign, CAMPAIGNS)
    rows[User] = list(User.objects.filter(Q(entries__campaign=campaign) | Q(organised=campaign)).distinct())
    rows[DiceSeed] = list(DiceSeed.objects.filter(pk__in={entry.seed_id for entry in rows[JournalEntry]}))
    _multiply(rows, campaigns - 1)


def _rows_of(campaign, paths):
    return {model: list(model.objects.filter(**{path: campaign.pk})) for model, path in paths.items()}


def _multiply(rows, copies):
    """Store copies of the rows. In each copy, they point at each other."""
    # Above every id that is counted, and below every one that is drawn.
    ids = count(10**7)
    renumberings = [{(model, row.pk): next(ids) for model in rows for row in rows[model]} for _ in range(copies)]
    for model, originals in rows.items():
        model.objects.bulk_create((_copy_of(row, new) for new in renumberings for row in originals), batch_size=500)


def _copy_of(row, new_ids):
    changes = {"id": new_ids[type(row), row.pk]}
    for field in row._meta.concrete_fields:
        value = getattr(row, field.attname)
        if field.is_relation:
            changes[field.attname] = new_ids.get((field.related_model, value), value)
        elif field.unique and isinstance(value, str):
            changes[field.attname] = new_token()
    return _changed(row, **changes)


def _changed(row, **changes):
    twin = copy(row)
    twin.__dict__.update(changes)
    twin._state.fields_cache = {}
    return twin
