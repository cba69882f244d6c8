"""The list, the tabs, and what holds for every page of a campaign."""

from datetime import UTC, datetime

import pytest
from django.urls import reverse

from league.battles.models import Battle
from league.battles.services import report_battle
from league.campaigns.models import Campaign, Entry
from league.standings.services import recompute_standings
from tests.league.campaigns.visiting import VETERANS, queries_for, visit, words
from tests.league.club import Club
from tests.league.fixtures.games import draw_round_robin, game_of, overrule

TABS = ("campaign", "campaign-fixtures", "campaign-results", "campaign-squads", "campaign-feed")
FOR_ORGANISERS = ("organise", "campaign-settings", "new-entry", "draw")


def url(club, name):
    return reverse(name, args=[club.campaign.pk])


def every_page(club, entry, fixture):
    return [
        *(url(club, name) for name in (*TABS, *FOR_ORGANISERS, "arrange-game")),
        *(reverse(name, args=[entry.pk]) for name in ("override", "withdraw")),
        fixture.get_absolute_url(),
    ]


def test_the_list_has_my_own_campaigns_and_then_the_public_ones(club, client):
    Club("ann", name="Back Room", visibility="private")
    Club("bob", name="By Word Of Mouth", visibility="unlisted")
    Club("bob", name="Newest")

    def listed(client):
        return [campaign.name for campaign in client.get(reverse("campaigns")).context["page"]]

    assert listed(client) == ["Newest", "Ash Wastes"]
    assert listed(visit("ann")) == ["Back Room", "Newest", "Ash Wastes"]


def test_founding_lands_on_the_invite_link_and_a_repeat_founds_nothing(seeded):
    ann = visit("ann")
    token = ann.get(reverse("new-campaign")).context["form"]["invite_token"].value()
    form = {"name": "Hive", "ruleset": "world-in-arms", "visibility": "private", "invite_token": token}

    refused = ann.post(reverse("new-campaign"), {**form, "time_zone": "Mars/Olympus"})
    for _ in range(2):
        response = ann.post(reverse("new-campaign"), {**form, "time_zone": "Europe/London"}, follow=True)

    assert refused.status_code == 422
    assert 'value="Hive"' in refused.text
    assert f"http://testserver/join/{Campaign.objects.get().invite_token}/" in response.text


@pytest.mark.parametrize("name", [*TABS, *FOR_ORGANISERS])
def test_an_empty_campaign_has_all_its_pages(club, name):
    assert "Ash Wastes" in words(visit("olive").get(url(club, name)))


def test_a_private_campaign_does_not_exist_for_outsiders(seeded, client):
    club = Club(visibility="private")
    ann, bob = club.join("ann"), club.join("bob")
    stranger = visit("stranger")

    for path in every_page(club, ann, game_of(club, ann, bob)):
        assert (stranger.get(path).status_code, stranger.post(path, {"action": "start"}).status_code) == (404, 404)
        assert client.get(path).status_code in (302, 404)
    assert visit("bob").get(url(club, "campaign")).status_code == 200


def test_players_get_no_organisers_page_and_no_invite_link(club):
    entry, ann = club.join("ann"), visit("ann")

    for path in (*(url(club, name) for name in FOR_ORGANISERS), reverse("override", args=[entry.pk])):
        assert (ann.get(path).status_code, ann.post(path, {"action": "finish"}).status_code) == (403, 403)
    for name in TABS:
        for html in (ann.get(url(club, name)).text, visit("stranger").get(url(club, name)).text):
            assert club.campaign.invite_token not in html
            assert club.campaign.organiser_token not in html


@pytest.mark.parametrize("name", ["campaign", "fixture", "override", "withdraw", "organise"])
def test_an_absurd_id_is_not_found(club, name):
    assert visit("olive").get(reverse(name, args=[10**30])).status_code == 404


def test_the_table_gives_each_squads_record_and_how_ties_are_broken(club, client):
    ann, bob = club.join("ann", name="<b>Bold</b>"), club.join("bob")
    club.play(bob, ann)

    response = client.get(url(club, "campaign"), {"page": "\0"})

    assert "1 Bob's Own Imperial Guard · bob 1 1 0 0 0" in words(response)
    assert "Ties are broken by wins" in words(response)
    assert "<b>Bold" not in response.text


def test_results_are_newest_first_in_the_campaigns_zone_and_keep_drafts_private(seeded, client):
    club = Club(time_zone="Europe/London")
    ann, bob = club.join("ann"), club.join("bob")
    winter = club.report(ann, bob, played_at=datetime(2025, 1, 8, 19, tzinfo=UTC))
    club.report(bob, ann, played_at=datetime(2025, 7, 9, 18, tzinfo=UTC))
    report_battle(campaign_id=club.campaign.pk, report=club.report_of(ann, bob), by=ann.player, submit=False)
    Battle.objects.filter(pk=winter.pk).update(state="void")

    page = words(client.get(url(club, "campaign-results")))

    summer = page.index("Wed 9 Jul 2025, 19:00 · Search And Destroy Awaiting confirmation")
    assert summer < page.index("Wed 8 Jan 2025, 19:00 · Search And Destroy Void")
    assert "Draft" not in page
    assert "Draft" in words(visit("ann").get(url(club, "campaign-results")))


def test_the_feed_marks_an_organisers_act_on_their_own_squad(club, client):
    for name in ("olive", "ann"):
        overrule(club, club.join(name), "funds", "5")

    assert words(client.get(url(club, "campaign-feed"))).count("Organiser's own squad or game") == 1


def test_a_full_campaign_is_paged(club, client):
    Entry.objects.bulk_create(Entry(campaign=club.campaign, name=f"Squad {n:04}") for n in range(1024))
    recompute_standings(club.campaign.pk)

    for name in ("campaign", "campaign-squads"):
        first, last = (words(client.get(url(club, name), {"page": page})) for page in (1, 10**30))
        assert "of 1024" in first
        assert "Squad 1023" not in first
        assert "Squad 1023" in last


@pytest.mark.slow
def test_no_page_makes_more_queries_as_the_campaign_grows(club):
    olive, ann = club.join("olive"), club.join("ann")
    club.draft("newcomer")

    def grow(rivals):
        for rival in rivals:
            club.play(rival, olive, fixture=game_of(club, olive, rival))
            club.report(olive, rival)
            club.join(f"veteran-{rival.pk}", VETERANS)
            club.draft("newcomer")

    def count():
        invitation = queries_for("newcomer", reverse("join", args=[club.campaign.invite_token]))
        return {"join": invitation, **{path: queries_for("olive", path) for path in [*paths, reverse("campaigns")]}}

    grow([ann])
    paths = every_page(club, ann, game_of(club, olive, ann))
    small = count()
    grow([club.join(name) for name in ("bob", "cat", "dan")])
    draw_round_robin(campaign_id=club.campaign.pk, by=club.organiser)

    assert count() == small
    assert max(small.values()) <= 12, small
