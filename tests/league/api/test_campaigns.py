"""A campaign and the lists under it."""

from datetime import timedelta

from django.utils import timezone

from league.battles.models import Battle
from league.battles.services import confirm_battle
from league.campaigns.entries import add_entry
from league.fixtures.services import arrange_game
from tests.league.club import Club
from tests.league.fixtures.games import draw_round_robin


def test_the_list_has_public_campaigns_and_ones_own_newest_first(api, club):
    Club("uma", name="Unlisted", visibility="unlisted")
    Club("pat", name="Private", visibility="private").join("ann")

    def names(caller):
        return [row["name"] for row in caller.rows("campaigns/")]

    assert names(api) == ["Ash Wastes"]
    assert names(api.as_user("uma")) == ["Unlisted", "Ash Wastes"]
    assert names(api.as_user("ann")) == ["Private", "Ash Wastes"]


def test_an_unlisted_campaign_opens_to_anyone_with_its_id(api, seeded):
    campaign = Club(visibility="unlisted").campaign

    found = api.read(f"campaigns/{campaign.pk}/")

    assert (found["id"], found["ruleset"], found["organisers"]) == (campaign.pk, "world-in-arms", ["olive"])
    assert found["html_url"] == f"http://testserver{campaign.get_absolute_url()}"


def test_links_follow_the_public_address(api, club, settings):
    settings.MUSTERBOOK_URL = "https://league.example.org"
    Club(name="Second")

    page = api.read("campaigns/?page_size=1")

    assert page["next"].startswith("https://league.example.org/api/v1/campaigns/?")
    assert page["results"][0]["html_url"].startswith("https://league.example.org/campaigns/")


def test_the_table_has_every_entry_with_or_without_a_squad(api, club):
    ann, bob = club.join("ann"), club.join("bob")
    guest = add_entry(campaign_id=club.campaign.pk, by=club.organiser, name="Guest")
    club.play(bob, ann)

    rows = api.rows(f"campaigns/{club.campaign.pk}/standings/")

    columns = ("rank", "entry", "squad", "player", "played", "won", "drawn", "lost", "points")
    assert [tuple(row[column] for column in columns) for row in rows] == [
        (1, bob.pk, bob.squad_id, "bob", 1, 1, 0, 0, 3),
        (2, ann.pk, ann.squad_id, "ann", 1, 0, 0, 1, 0),
        (2, guest.pk, None, None, 0, 0, 0, 0, 0),
    ]


def test_a_bye_has_one_side_and_an_arranged_game_comes_last(api, club):
    ann, bob, _ = map(club.join, ("ann", "bob", "cat"))
    arrange_game(campaign_id=club.campaign.pk, entry_ids=[ann.pk, bob.pk], by=ann.player, scenario="search-and-destroy")
    draw_round_robin(campaign_id=club.campaign.pk, by=club.organiser)

    rows = api.rows(f"campaigns/{club.campaign.pk}/fixtures/")

    assert [row["round"] for row in rows] == [1, 1, 2, 2, 3, 3, None]
    assert sorted(len(row["sides"]) for row in rows[:2]) == [1, 2]
    assert [(side["entry"], side["squad"]) for side in rows[-1]["sides"]] == [(e.pk, e.squad_id) for e in (ann, bob)]
    assert rows[-1]["scenario_name"] == "Search And Destroy"


def test_a_fixture_links_to_its_report_and_has_a_result_once_that_is_confirmed(api, club):
    ann, bob = club.join("ann"), club.join("bob")
    fixture = arrange_game(campaign_id=club.campaign.pk, entry_ids=[ann.pk, bob.pk], by=ann.player)

    def shown():
        (row,) = api.rows(f"campaigns/{club.campaign.pk}/fixtures/")
        return row["battle"] and row["battle"]["html_url"], [side["result"] for side in row["sides"]]

    assert shown() == (None, [None, None])
    battle = club.report(bob, ann, fixture=fixture)
    link = f"http://testserver{battle.get_absolute_url()}"
    assert shown() == (link, [None, None])
    confirm_battle(battle_id=battle.pk, version=battle.version, by=ann.player)
    assert shown() == (link, ["loss", "win"])
    for hidden in (Battle.State.VOID, Battle.State.DRAFT):
        Battle.objects.update(state=hidden)
        assert shown() == (None, [None, None])


def test_battles_go_by_the_date_played_with_ratings_as_they_stood(api, club):
    ann, bob = club.join("ann"), club.join("bob")
    tonight = club.play(ann, bob)
    late = club.report(bob, ann, played_at=timezone.now() - timedelta(days=7))

    rows = api.rows(f"campaigns/{club.campaign.pk}/battles/")

    assert [(row["id"], row["state"]) for row in rows] == [(tonight.pk, "confirmed"), (late.pk, "submitted")]
    assert [(side["entry"], side["result"], side["rating"]) for side in rows[0]["sides"]] == [
        (ann.pk, "win", 341),
        (bob.pk, "loss", 341),
    ]


def test_a_draft_report_is_only_for_its_sides_and_the_organisers(api, club):
    ann, bob, _ = map(club.join, ("ann", "bob", "cat"))
    club.report(ann, bob)
    Battle.objects.update(state=Battle.State.DRAFT)

    seen = {
        who: len(api.as_user(who).rows(f"campaigns/{club.campaign.pk}/battles/")) for who in ("ann", "olive", "cat")
    }

    assert seen == {"ann": 1, "olive": 1, "cat": 0}
