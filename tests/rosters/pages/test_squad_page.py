import pytest
from django.core.cache import caches
from django.urls import reverse

from rosters.models import Squad
from rules.engine import commands
from rules.engine.squad import Deeds
from tests.league.club import GUARD, Club, user
from tests.rosters.pages.reading import text_of

MARSH_FALLS = [Deeds(member="m3", out_of_action=1)]
ROUTES = ["squad", "builder", "squad-history", "export-squad", "copy-squad", "delete-squad"]


def page_of(client, entry):
    return client.get(reverse("squad", args=[entry.squad_id]))


def test_the_page_shows_the_sums_and_follows_a_change(client, club, rivals):
    ann, _ = rivals
    text = text_of(page_of(client, ann))
    assert "Treasury 415cr Rating 341 Models 5" in text
    assert "Halden 115 Riflemen 150 Marsh 76 Total 341" in text
    assert "Halden 75 Riflemen 150 Marsh 60 Total 285" in text

    club.do(ann, commands.Buy("general-axe"))

    assert "Stash Axe" in text_of(page_of(client, ann))


@pytest.mark.parametrize(
    ("reader", "links"),
    [("ann", {"Hire and trade", "Disband"}), ("olive", {"Override", "Disband"}), ("bob", set()), (None, set())],
)
def test_each_reader_gets_their_own_buttons_around_the_cached_cards(client, rivals, reader, links):
    page_of(client, rivals[0])
    client.logout()
    if reader:
        client.force_login(user(reader))

    text = text_of(page_of(client, rivals[0]))

    assert {link for link in ("Hire and trade", "Disband", "Override") if link in text} == links


def test_an_open_aftermath_and_a_captive_are_linked(client, club, rivals):
    ann, bob = rivals
    battle = club.play(bob, ann, losers=MARSH_FALLS, dice={ann: {"injury/m3": [6, 1]}}, finish=False)
    aftermath = reverse("aftermath", args=[battle.pk, ann.squad_id]).encode()
    assert aftermath in page_of(client, ann).content

    club.finish_aftermath(ann)

    content = page_of(client, ann).content
    assert aftermath not in content
    assert reverse("captive", args=[ann.squad_id, "m3"]).encode() in content


def test_the_dead_are_remembered(client, club, rivals):
    ann, bob = rivals
    club.play(bob, ann, losers=MARSH_FALLS, dice={ann: {"injury/m3": [1, 1]}})

    assert "Fallen and departed Marsh Veteran, 8 XP dead" in text_of(page_of(client, ann))


def test_a_draft_is_told_apart_from_its_copy_in_a_campaign(client, rivals):
    draft = Squad.objects.get(owner__username="ann", phase="draft")

    listing = text_of(client.get(reverse("squads")))

    assert "In campaigns Ann's Own In the field Ash Wastes" in listing
    assert "Ann's Own Draft" in listing
    assert "Bob" not in listing
    for route in ("squad", "builder"):
        assert "Your squad in Ash Wastes is a separate copy" in text_of(client.get(reverse(route, args=[draft.pk])))


@pytest.mark.parametrize("route", ROUTES)
def test_a_draft_and_a_private_campaigns_squad_do_not_exist_for_outsiders(seeded, client, route):
    club = Club(visibility="private")
    client.force_login(user("eve"))
    ask = client.post if route == "copy-squad" else client.get

    for squad_id in (club.join("ann").squad_id, club.draft("bob").pk, 10**30):
        assert ask(reverse(route, args=[squad_id])).status_code == 404


@pytest.mark.parametrize(("reader", "status"), [("ann", 200), ("bob", 200), ("olive", 200), (None, 404)])
def test_a_private_campaigns_squad_is_for_its_players_and_organisers(seeded, client, reader, status):
    club = Club(visibility="private")
    ann, _ = club.join("ann"), club.join("bob")
    if reader:
        client.force_login(user(reader))

    assert page_of(client, ann).status_code == status


@pytest.mark.parametrize("extra", [0, 8])
@pytest.mark.slow
def test_no_page_takes_more_than_nine_queries(client, club, django_assert_max_num_queries, extra):
    ann = club.join("ann", GUARD + b"  - {unit: Guardsmen}\n" * extra)
    club.play(ann, club.join("bob"))
    client.force_login(ann.player)
    panels = (f"edit/?open={panel}" for panel in ("m1", "m2", "hire", "stash", "market", "squad"))

    for path in ("", "new/", *(f"{ann.squad_id}/{page}" for page in ("", "history/", *panels))):
        for cache in caches.all():
            cache.clear()
        with django_assert_max_num_queries(9):
            assert client.get(f"/squads/{path}").status_code == 200


def test_a_cached_squad_page_reads_no_members(client, rivals, django_assert_num_queries):
    client.logout()
    page_of(client, rivals[0])

    with django_assert_num_queries(1):
        page_of(client, rivals[0])
