import pytest
from django.core.exceptions import PermissionDenied
from django.urls import reverse

from league.armies.bringing import bring_list
from league.armies.charts import delete_chart, save_chart
from league.armies.models import BroughtList
from league.armies.services import change_list, create_list, delete_list
from league.campaigns.entries import add_entry
from league.campaigns.services import change_settings
from league.fixtures.pregame import start_game
from league.library.supplements import put_in_force, put_in_force_for_fixture
from league.notices.models import Notice
from league.scheduling.teams import set_teams
from rules.engine.armies.vocabulary import Chart, Place
from rules.engine.library.entries import InForce
from rules.engine.problems import Refused
from tests.league.armies.results_only import KNIGHTS, League, army
from tests.league.club import user
from tests.site.browsing import Browser

pytestmark = pytest.mark.django_db


@pytest.fixture
def club():
    return League()


@pytest.fixture
def game(club, ann, bob):
    return club.game(ann, bob)


def page(username, thing):
    return Browser(username).request("get", thing if isinstance(thing, str) else thing.get_absolute_url()).text


def warned():
    return sorted(Notice.objects.filter(kind="list-illegal").values_list("user__username", flat=True))


def test_a_list_may_cost_the_limit_and_no_more(club, game, ann, client):
    client.force_login(ann.player)
    url = reverse("bring-list", args=[game.pk, ann.pk])
    dear, exact = (create_list(army=army(points=points), by=ann.player) for points in (501, 500))

    refusal = client.post(url, {"list": dear.pk})
    assert "The limit is 500 points, and this list costs 501" in refusal.context["problems"][0].message
    assert not BroughtList.objects.exists()
    assert "500 of 500 points" in client.post(url, {"list": exact.pk}, follow=True).text


def test_grey_knights_are_refused_against_a_known_army_that_is_not_chaos(club, game, ann, bob):
    club.bring(game, bob, army(faction="Orks"))
    with pytest.raises(Refused, match="only against Chaos"):
        club.bring(game, ann, army(extra=[KNIGHTS]))

    put_in_force_for_fixture(fixture_id=game.pk, wanted=InForce(), **club.acting)
    club.bring(game, ann, army(extra=[KNIGHTS]))
    assert BroughtList.objects.count() == 2


def test_a_list_is_checked_again_when_the_opponents_arrives(club, game, ann, bob):
    club.bring(game, ann, army(extra=[KNIGHTS]))
    assert "once the opponent is known" in page("ann", game)

    club.bring(game, bob, army(faction="Orks"))
    assert warned() == ["ann", "bob"]
    assert all("only against Chaos" in page(username, game) for username in ("ann", "bob"))
    assert "no longer legal" in page("ann", "/")

    club.bring(game, bob, army(faction="Chaos"))
    assert "only against Chaos" not in page("ann", game)
    assert "no longer legal" not in page("ann", "/")


def test_with_three_sides_every_opponent_is_awaited_and_an_ally_is_none(club, ann, bob):
    cat = club.join("cat")
    game = club.game(ann, bob, cat)
    club.bring(game, bob, army(faction="Orks"))
    club.bring(game, ann, army(extra=[KNIGHTS]))
    club.bring(game, cat, army(faction="Chaos"))
    assert warned() == []

    set_teams(fixture=game, teams={ann.pk: 1, cat.pk: 1}, by=club.organiser)
    assert warned() == ["ann", "bob", "cat"]


@pytest.mark.parametrize("change", ["limit", "chart", "deleted chart", "supplement"])
def test_both_players_hear_once_of_a_change_that_makes_a_list_illegal(club, game, ann, bob, change):
    put_in_force(wanted=InForce(), **club.acting)
    places = (Place(slots=("Company", "Support"), least=1, most=2),)
    row = save_chart(chart=Chart(id="", name="Patrol", places=places), **club.acting)
    club.bring(game, ann, army(chart="patrol", extra=[KNIGHTS]))
    club.bring(game, bob, army(faction="Orks"))

    if change == "limit":
        change_settings(points_limit=499, **club.acting)
    elif change == "chart":
        smaller = Chart(id="", name="Patrol", places=(Place(slots=("Company",), least=1, most=1),))
        save_chart(chart=smaller, chart_id=row.pk, **club.acting)
    elif change == "deleted chart":
        delete_chart(chart_id=row.pk, **club.acting)
    else:
        put_in_force(wanted=InForce(books=frozenset({"epic"})), **club.acting)
    assert warned() == ["ann", "bob"]

    change_settings(points_limit=450, **club.acting)
    assert warned() == ["ann", "bob"]


def test_nothing_done_afterwards_changes_a_played_games_list(club, game, ann, bob):
    original = club.bring(game, ann, army())
    change_list(list_id=original.pk, change=lambda _: army("Rewritten", 9000), by=ann.player)
    battle = club.play(ann, bob, fixture=game)
    delete_list(list_id=original.pk, by=ann.player)
    change_settings(points_limit=100, **club.acting)

    assert all(words in page("bob", battle) for words in ("Vanguard", "400 of 500 points", "Legal"))
    assert "Battle Company" in page("bob", BroughtList.objects.get())
    with pytest.raises(Refused, match="not waiting to be played"):
        club.bring(game, bob, army(points=50))


def test_the_start_fixes_the_lists_and_the_limit_but_lets_a_first_list_in(club, game, ann, bob):
    club.bring(game, ann, army("First"))
    club.bring(game, ann, army("Second"))
    start_game(fixture=game, by=ann.player)
    change_settings(points_limit=100, **club.acting)

    with pytest.raises(Refused, match="its lists are fixed"):
        club.bring(game, ann, army("Third", 50))
    club.bring(game, bob, army("Late", 500))
    assert (sorted(map(str, BroughtList.objects.all())), warned()) == (["Late", "Second"], [])


def test_a_player_brings_their_own_and_an_organiser_only_for_a_side_with_no_player(club, ann, bob):
    guest = add_entry(name="Guest", **club.acting)
    game = club.game(ann, guest)
    for entry, by in ((ann, club.organiser), (guest, ann.player), (ann, bob.player)):
        with pytest.raises(PermissionDenied):
            club.bring(game, entry, army(), by)
    bobs = create_list(army=army(), by=bob.player)
    with pytest.raises(Refused, match="not one of yours"):
        bring_list(fixture=game, entry_id=ann.pk, list_id=bobs.pk, by=ann.player)

    club.bring(game, guest, army(), club.organiser)
    assert BroughtList.objects.get().side.entry == guest


def test_the_home_page_asks_for_a_list_until_there_is_one(club, game, ann):
    url = reverse("bring-list", args=[game.pk, ann.pk])
    assert url in page("ann", "/")

    club.bring(game, ann, army())
    assert url not in page("ann", "/")


@pytest.mark.parametrize("username", [None, "oscar"])
def test_a_list_in_a_private_campaign_leaks_nowhere(club, game, ann, username):
    original = club.bring(game, ann, army())
    copy, browser = BroughtList.objects.get().get_absolute_url(), Browser(username)

    for path in (copy, original.get_absolute_url(), reverse("api:fixtures", args=[club.campaign.pk])):
        assert browser.request("get", path).status_code == 404
    assert Browser("oscar").request("get", f"{copy}choose/").status_code == 404
    assert Browser("bob").request("get", original.get_absolute_url()).status_code == 404
    assert [notice.user for notice in Notice.objects.filter(text__contains="Vanguard")] == [user("bob")]
