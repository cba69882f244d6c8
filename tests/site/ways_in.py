"""Routes that the season as it stands has no link to. Each function sets a scene, and says who finds one where."""

from django.urls import reverse
from msgspec.structs import replace

from league.campaigns.entries import withdraw_entry
from league.house_rules.adoption import releases
from league.scenarios.services import retire_scenario
from rules.engine.pack.pack import Pack
from tests.league.aftermaths.steps import MARSH_DOWN, aftermath_of, type_roll
from tests.league.club import Club
from tests.site import staging

WAYS_IN = {}


def way_in(*routes):
    def register(function):
        WAYS_IN.update(dict.fromkeys(routes, function))
        return function

    return register


def _organisers(route, season, *more):
    return "olive", reverse(route, args=[season.campaign.pk, *more])


@way_in("claim")
def a_claim_link(season, monkeypatch):
    return "olive", reverse("claim-link", args=[season.name_only.pk])


@way_in("co-organise")
def the_organisers(season, monkeypatch):
    return _organisers("organisers", season)


@way_in("own-calendar-feed", "campaign-calendar-feed")
def the_calendars(season, monkeypatch):
    return "ann", reverse("campaign-calendar", args=[season.campaign.pk])


@way_in("aftermath-undo")
def a_choice_made(season, monkeypatch):
    season.answer(season.cat, season.questions(season.cat)[0])
    return "cat", aftermath_of(season.choosing, season.cat).get_absolute_url()


@way_in("aftermath-countersign")
def typed_dice(season, monkeypatch):
    aftermath = aftermath_of(season.typing, season.ann)
    type_roll(season, season.typing, season.ann, *[3] * aftermath.rolls[0].count)
    return "bob", aftermath.get_absolute_url()


@way_in("captive-free")
def a_captor_who_has_left(season, monkeypatch):
    club = Club()
    ann, bob = club.join("ann"), club.join("bob")
    club.play(ann, bob, losers=MARSH_DOWN, dice={bob: {"injury/m3": [6, 1]}})
    withdraw_entry(entry=ann, by=ann.player)
    return "bob", reverse("captive", args=[bob.squad_id, "m3"])


@way_in("restore-scenario")
def a_retired_scenario(season, monkeypatch):
    retire_scenario(scenario_id="club-1", **season.acting)
    return _organisers("scenarios", season)


@way_in("rewrite-entry")
def an_item_of_the_clubs(season, monkeypatch):
    return _organisers("catalogue-entry", season, "items", staging.an_item_of_the_clubs(season)["key"])


@way_in("newer-book")
def a_newer_release(season, monkeypatch):
    newer = Pack(replace(season.pack.compiled, tables=replace(season.pack.tables, captive_price=6)))
    monkeypatch.setattr(releases, "shipped_pack", lambda key: newer)
    return _organisers("draft-rules", season)


@way_in("resend-delivery")
def a_failed_delivery(season, monkeypatch):
    season.webhook.deliveries.update(state="failed")
    return _organisers("webhook", season, season.webhook.pk)


@way_in("embedded-table")
def a_public_campaign(season, monkeypatch):
    staging.a_public_campaign(season)
    return _organisers("organise", season)


@way_in("squad-base")
def a_company(season, monkeypatch):
    return "ann", reverse("squad", kwargs=staging.a_company(season))


@way_in("new-force", "edit-force")
def a_force(season, monkeypatch):
    return "olive", reverse("campaign-squads", args=[staging.a_force(season)["campaign_id"]])


@way_in("bring-list", "brought-list")
def a_game_with_lists(season, monkeypatch):
    return "ann", reverse("fixture", args=[staging.a_game_with_lists(season)["fixture_id"]])
