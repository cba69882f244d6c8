"""Supplements in force, and a club's own rulings."""

import pytest
from django.core.exceptions import PermissionDenied
from django.urls import reverse

from league.campaigns.models import Campaign
from league.desk.seasons import start_season
from league.fixtures.services import arrange_game
from league.library import rulings
from league.library.rulings import write_ruling
from league.library.selectors import in_force
from league.library.supplements import put_in_force
from rules.engine.library.entries import InForce
from rules.engine.problems import Refused
from tests.league.campaigns.visiting import queries_for, visit, words
from tests.league.club import Club, user

JUMPING, PODS = "on-your-tabletop/jumping-down", "epic/drop-pods"
NONE = dict.fromkeys(("chapter-approved", "epic", "on-your-tabletop"), "none")
MIXED = NONE | {"epic": "except", "epic-rules": [PODS], "on-your-tabletop": "only", "on-your-tabletop-rules": [JUMPING]}


@pytest.fixture
def fixture(club, places):
    return arrange_game(campaign_id=club.campaign.pk, entry_ids=[e.pk for e in places("A", "B")], by=club.organiser)


def post(club, route, data, *ids):
    response = visit("olive").post(reverse(route, args=ids or [club.campaign.pk]), data)
    club.campaign.refresh_from_db()
    return response


def rule(club, title="Cocked dice", text="Roll them again."):
    return write_ruling(campaign_id=club.campaign.pk, title=title, text=text, by=club.organiser)


def test_an_organiser_picks_books_and_single_rules_and_the_feed_says_so_once(club):
    post(club, "supplements", MIXED)
    post(club, "supplements", MIXED)

    assert [in_force(club.campaign).has(key) for key in ("epic/robots", PODS, JUMPING, "on-your-tabletop/juke")] == [
        *(True, False, True, False)
    ]
    (item,) = club.campaign.feed.filter(kind="rules-in-force")
    assert "all of Epic special rules but “Drop Pods”; “Jumping Down” from On Your Tabletop." in item.text
    assert f'value="{PODS}" checked' in visit("olive").get(reverse("supplements", args=[club.campaign.pk])).text


def test_a_choice_of_single_rules_with_none_ticked_is_refused_and_loses_nothing(club):
    response = post(club, "supplements", MIXED | {"chapter-approved": "only"})

    assert response.status_code == 422
    assert "Tick at least one rule" in response.text
    assert f'value="{JUMPING}" checked' in response.text
    assert in_force(club.campaign) == InForce()


@pytest.mark.parametrize("wanted", [{"books": "world-in-arms"}, {"added": "epic/none"}, {"added": "world-in-arms/w1"}])
def test_only_a_supplements_rules_can_be_put_in_force(club, wanted):
    wanted = InForce(**{part: frozenset([key]) for part, key in wanted.items()})

    with pytest.raises(Refused, match="No supplement has"):
        put_in_force(campaign_id=club.campaign.pk, wanted=wanted, by=club.organiser)


def test_only_an_organiser_rules(club):
    with pytest.raises(PermissionDenied):
        put_in_force(campaign_id=club.campaign.pk, wanted=InForce(), by=user("eve"))
    with pytest.raises(PermissionDenied):
        write_ruling(campaign_id=club.campaign.pk, title="Mine", text="I win.", by=user("eve"))


def test_a_fixture_differs_only_where_it_is_told_to_and_can_go_back(club, fixture):
    post(club, "fixture-supplements", MIXED, fixture.pk)
    post(club, "supplements", NONE | {"chapter-approved": "all"})
    fixture.refresh_from_db()

    assert in_force(club.campaign, fixture).books == {"epic", "chapter-approved"}
    assert not in_force(club.campaign).has(JUMPING)

    post(club, "fixture-supplements", {"follow": "1"}, fixture.pk)
    fixture.refresh_from_db()

    assert in_force(club.campaign, fixture) == in_force(club.campaign)
    assert club.campaign.feed.filter(text__contains="in force for A v B").count() == 2


def test_a_briefing_links_a_whole_book_and_shows_single_rules_and_rulings(club, fixture, client):
    few = queries_for("olive", fixture.get_absolute_url())
    post(club, "fixture-supplements", MIXED, fixture.pk)
    rule(club)
    rule(club, "Ladders")

    shown = words(client.get(fixture.get_absolute_url()))

    assert "Set for this game All of Epic special rules, except: Drop Pods." in shown
    assert "Dangerous Terrain" in shown
    assert "Cocked dice Club ruling Roll them again." in shown
    assert "Robots" not in shown
    assert queries_for("olive", fixture.get_absolute_url()) == few


def test_a_ruling_is_written_edited_and_withdrawn_in_the_open(club, client):
    def listed():
        return words(client.get(reverse("rules-in-force", args=[club.campaign.pk])))

    for _ in range(2):
        post(club, "new-ruling", {"title": "Cocked dice", "text": "Roll again."})
    ids = club.campaign.pk, club.campaign.club_rulings.get().pk
    post(club, "edit-ruling", {"title": "Cocked dice", "text": "They stand."}, *ids)
    assert "Cocked dice They stand." in listed()

    post(club, "edit-ruling", {"withdraw": "1"}, *ids)
    late = post(club, "edit-ruling", {"title": "Cocked dice", "text": "Too late."}, *ids)

    assert "Cocked dice" not in listed()
    assert "That ruling has been withdrawn." in late.text
    assert "Too late." in late.text
    assert [item.text for item in club.campaign.feed.filter(kind="rules-ruling").reverse()] == [
        "olive ruled on “Cocked dice”: Roll again.",
        "olive changed the ruling “Cocked dice”: They stand.",
        "olive withdrew the ruling “Cocked dice”.",
    ]


def test_rulings_have_distinct_titles_and_a_limit(club, monkeypatch):
    monkeypatch.setattr(rulings, "MAX_RULINGS", 1)
    rule(club)

    with pytest.raises(Refused, match="already a ruling called"):
        rule(club, text="Something else.")
    with pytest.raises(Refused, match="at most 1 rulings"):
        rule(club, "Ladders")


def test_a_clubs_ruling_is_found_from_its_campaign_and_nowhere_else(club, client):
    url, other = rule(club).get_absolute_url(), Club("rival").campaign
    Campaign.objects.filter(pk=club.campaign.pk).update(visibility="private")
    own, olive = reverse("campaign-library", args=[club.campaign.pk]), visit("olive")

    assert url in olive.get(own, {"q": "cokced die"}).text
    for path in ("/library/", "/api/v1/library/", reverse("campaign-library", args=[other.pk])):
        assert "Roll them again" not in olive.get(path, {"q": "cocked"}).text
    assert client.get(own, {"q": "cocked"}).status_code == 404


@pytest.mark.parametrize("ruleset", ["world-in-arms", "company-campaign"])
def test_a_campaigns_library_begins_with_its_own_book(seeded, client, ruleset):
    path = reverse("campaign-library", args=[Club(ruleset=ruleset).campaign.pk])

    assert client.get(path).context["shelves"][0].book.id == ruleset


def test_a_campaigns_search_says_what_is_in_force(club, client):
    post(club, "supplements", MIXED)
    path = reverse("campaign-library", args=[club.campaign.pk])

    assert "Drop Pods Epic special rules · Drop pods Not in force" in words(client.get(path, {"q": "drop pods"}))
    assert "Deathwind Pod Epic special rules · Drop pods In force" in words(client.get(path, {"q": "deathwind"}))


def test_a_search_from_a_briefing_goes_by_that_games_rules(club, fixture, client):
    post(club, "fixture-supplements", MIXED, fixture.pk)
    path = reverse("campaign-library", args=[club.campaign.pk])

    def badge(named):
        return words(client.get(path, {"q": "deathwind", "fixture": named})).partition("· Drop pods ")[2][:8]

    assert f'name="fixture" value="{fixture.pk}"' in client.get(fixture.get_absolute_url()).text
    assert [badge(fixture.pk), badge("x")] == ["In force", "Not in f"]


def test_a_new_season_keeps_the_supplements_and_rulings(club):
    post(club, "supplements", MIXED)
    rule(club)

    season = start_season(campaign_id=club.campaign.pk, name="Next", by=club.organiser)

    assert in_force(season).has(JUMPING)
    assert season.club_rulings.get().text == club.campaign.club_rulings.get().text
