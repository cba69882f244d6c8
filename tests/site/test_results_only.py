"""A results-only campaign, from its founding form to every page that it has."""

import re
from urllib.parse import urlsplit

import pytest
from django.urls import resolve, reverse
from django.utils import timezone

from league.battles.corrections import Correction, correct_battle
from league.campaigns.entries import add_entry, enter_by_name
from league.campaigns.models import Campaign
from league.campaigns.services import change_settings
from league.challenges.services import make_challenge
from league.chronicle.services import write_story
from league.desk.seasons import start_season
from league.fixtures.pregame import start_game
from league.library.selectors import in_force
from league.nights.services import open_night, pair_night, publish_night
from league.stages.formats import FORMATS
from league.stages.services import Schedule, begin_stage
from rules.engine.problems import Refused
from rules.files.packs import shipped_rulesets
from tests.league.armies.results_only import League, army
from tests.league.club import Club, user
from tests.site.browsing import Browser, Page
from tests.site.routes import routes

pytestmark = [pytest.mark.django_db, pytest.mark.slow]

FOUNDING = {"name": "Iron League", "ruleset": "results-only", "visibility": "public", "time_zone": "UTC"}
NOT_HAD = re.compile(
    r"\b(squads?|rosters?|(?<!skill )ratings?|aftermaths?|house rules?|catch-up|casualt\w+|injur\w+|XP|Leader|budget"
    r"|dice(?! procedures)|a army)\b",
    re.IGNORECASE,
)
# These quote the supplements or the API's names for events, or are no part of a campaign.
OTHERS_WORDS = {"campaign-library", "supplements", "fixture-supplements", "game-rolls", "roll-procedure", "webhooks"}
IN_A_CAMPAIGN = {"campaign_id", "fixture_id", "battle_id", "entry_id", "night_id", "token"}


def test_it_is_founded_with_a_limit_and_supplements_and_joined_with_a_name(client):
    client.force_login(user("olive"))
    assert "Give the points limit" in client.post(reverse("new-campaign"), FOUNDING).text
    client.post(reverse("new-campaign"), FOUNDING | {"points_limit": 750, "supplements": ["epic"], "budget": "-1"})
    campaign = Campaign.objects.get()
    assert (campaign.points_limit, in_force(campaign).books) == (750, {"epic"})

    invite = reverse("join", args=[campaign.invite_token])
    client.post(invite, {"name": "Steel Fist"})
    client.force_login(user("ann"))
    assert "already has an army called" in client.post(invite, {"name": "steel fist"}).text
    client.post(invite, {"name": "Red Tide"})
    assert list(campaign.entries.values_list("name", "player__username")) == [
        ("Steel Fist", "olive"),
        ("Red Tide", "ann"),
    ]
    assert client.get(reverse("api:campaign", args=[campaign.pk])).json()["points_limit"] == 750
    assert start_season(campaign_id=campaign.pk, name="Again", by=user("olive")).points_limit == 750


def test_it_is_no_ruleset_for_squads_and_a_books_campaign_has_none_of_its_ways(client):
    club = Club()
    assert shipped_rulesets() == ["company-campaign", "world-in-arms"]
    assert client.get(reverse("api:ruleset", args=["results-only"])).status_code == 404
    with pytest.raises(Refused, match="not only a name"):
        enter_by_name(token=club.campaign.invite_token, name="Reds", by=user("ann"))
    with pytest.raises(Refused, match="no other does"):
        change_settings(campaign_id=club.campaign.pk, by=club.organiser, points_limit=500)


@pytest.mark.parametrize("format", FORMATS)
def test_a_result_reaches_the_table_in_every_format(format, client):
    club = League()
    ann, bob = club.join("ann"), club.join("bob")
    begin_stage(format=format, schedule=Schedule(), **club.acting)
    client.force_login(ann.player)
    game = club.campaign.fixtures.first() or club.game(ann, bob)
    path = f"{reverse('report-battle', args=[club.campaign.pk])}?fixture={game.pk}"
    (form,) = (form for form in Page(path, client.get(path).text).forms if "outcome" in form.names)

    client.post(form.action, form.values | {"outcome": ann.pk, "do": "submit"})
    battle = game.battles.get()
    client.force_login(bob.player)
    client.post(reverse("confirm-battle", args=[battle.pk]), {"version": battle.version})
    club.run_jobs()
    assert (club.table(), battle.aftermaths.count()) == ([(ann, 1, 3), (bob, 2, 0)], 0)

    correct_battle(
        battle_id=battle.pk, correction=Correction(club.report_of(bob, ann)), reason="Slip", by=club.organiser
    )
    club.run_jobs()
    assert club.table() == [(bob, 1, 3), (ann, 2, 0)]


def half_played():
    club = League()
    ann, bob, cat = map(club.join, ("ann", "bob", "cat"))
    guest = add_entry(name="Guest", **club.acting)
    begin_stage(format="round-robin", schedule=Schedule(), **club.acting)
    played = club.campaign.fixtures.filter(sides__entry=ann).get(sides__entry=bob)
    club.bring(played, ann, army())
    club.play(ann, bob, fixture=played)
    correct_battle(battle_id=club.play(ann, cat).pk, correction=Correction(None), reason="Twice", by=club.organiser)
    club.report(bob, ann)
    start_game(fixture=club.game(ann, cat, guest), by=ann.player)
    make_challenge(campaign_id=club.campaign.pk, opponent_id=ann.pk, by=cat.player)
    night = open_night(day=timezone.localdate(), start=None, tables=2, **club.acting)
    for entry in (bob, cat):
        night.attendances.create(entry=entry)
    pair_night(night=night, by=club.organiser)
    night.refresh_from_db()
    publish_night(night=night, version=night.version, by=club.organiser)
    club.run_jobs()
    write_story(club.campaign.pk)
    return club


def walk(browser, start):
    """Follow every link that stays in the campaign. Yield each page's route, path and response."""
    waiting, seen = [start], {start}
    while waiting:
        path = waiting.pop()
        response, route = browser.request("get", path), resolve(urlsplit(path).path).view_name
        yield route, path, response
        if "html" in response["Content-Type"] and route not in OTHERS_WORDS:
            links = {link for link in Page(path, response.text).links if link.startswith("/")} - seen
            seen |= links
            waiting += sorted(link for link in links if resolve(urlsplit(link).path).kwargs.keys() & IN_A_CAMPAIGN)


def words_on(response):
    main = re.search(r"<main.*</main>", response.text, re.DOTALL)
    return re.sub(r"<[^>]*>", " ", main[0]) if main else ""


@pytest.mark.parametrize(
    ("username", "also"),
    [("olive", {"join", "scoring", "run-night", "correct-battle", "restore-battle"}), ("ann", {"withdraw"})],
)
def test_no_page_fails_or_speaks_of_what_the_campaign_does_not_have(username, also):
    club = half_played()
    faults, opened = [], set()

    for route, path, response in walk(Browser(username), club.campaign.get_absolute_url()):
        opened.add(route)
        if response.status_code not in (200, 302) or len(response.queries) > 12:
            faults.append((path, response.status_code, len(response.queries), response.exc_info))
        elif "html" in response["Content-Type"] and route not in OTHERS_WORDS:
            faults += [(route, found[0]) for found in NOT_HAD.finditer(words_on(response))]

    assert list(dict.fromkeys(faults)) == []
    assert opened >= {"fixture", "battle", "bring-list", "brought-list", "story-honours", "export", "night", *also}


def test_a_page_about_squads_is_not_found_and_no_address_fails():
    club, browser = half_played(), Browser("olive")
    campaign = club.campaign
    values = {
        "campaign_id": campaign.pk,
        "fixture_id": campaign.fixtures.exclude(started_at=None).get().pk,
        "battle_id": campaign.battles.get(state="confirmed").pk,
        "entry_id": campaign.entries.get(name="Guest").pk,
    }
    answers = {
        route: {
            browser.request(method, reverse(route, args=[values[name] for name in names])).status_code
            for method in ("get", "post")
        }
        for route, names in routes()
        if names and set(names) <= values.keys()
    }

    assert [route for route, statuses in answers.items() if max(statuses) >= 500] == []
    for route in ("draft-rules", "house-rules", "catch-up", "scenarios", "replace-squad", "override", "game"):
        assert answers[route] - {405} == {404}, route
    assert all(200 in answers[f"api:{route}"] for route in ("campaign", "standings", "fixtures", "battles", "calendar"))
    invite = reverse("join", args=[campaign.invite_token])
    assert "World in Arms" in browser.request("get", f"{reverse('new-squad')}?destination={invite}").text
