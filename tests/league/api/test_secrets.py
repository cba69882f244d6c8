"""Draft reports, unpublished pairings and sealed orders change nothing that an outsider or a `read` token is told."""

import re
from datetime import date
from uuid import UUID

import pytest
from django.urls import reverse

from league.battles.services import edit_report, report_battle
from tests.league.api.battles.calls import sent, told
from tests.league.club import user
from tests.league.fixtures.games import game_of
from tests.league.procedures.table import put_in_force, seat
from tests.rules.procedures.test_orders import pod

DAY = date(2130, 3, 14).isoformat()


def everything_read(caller, schema, **ids):
    """Return the answer of every JSON route whose address needs only these ids."""
    routes = [route for route, methods in schema["paths"].items() if "get" in methods and route.endswith("/")]
    wanted = [route for route in routes if (names := set(re.findall(r"{(\w+)}", route))) and names <= set(ids)]
    addresses = [route.format(**ids) for route in wanted if "catalogue" not in route]
    fixtures = f"/api/v1/campaigns/{ids['campaign_id']}/fixtures/"
    addresses += ["/api/v1/needs/", "/api/v1/notices/", f"{fixtures}?state=played", f"{fixtures}?state=to-play"]
    return {address: caller.client.get(address).text for address in addresses}


@pytest.fixture
def final(api, club, ann, bob):
    """The one game of a knockout."""
    sent(api.as_user("olive").post(f"campaigns/{club.campaign.pk}/stages/", {"format": "knockout"}), 201)
    return club.campaign.fixtures.get()


def draft(club, fixture, winner, loser):
    report = club.report_of(winner, loser)
    return report_battle(
        campaign_id=club.campaign.pk, fixture_id=fixture.pk, report=report, by=winner.player, submit=False
    )


@pytest.mark.parametrize(("username", "scope"), [("cat", "play"), ("ann", "read")])
def test_a_draft_report_changes_nothing_that_can_be_read(api, schema, club, ann, bob, final, username, scope):
    sent(api.as_user("bob").put(f"fixtures/{final.pk}/proposal/", {"date": DAY}))
    caller, ids = api.as_user(username, scope), {"campaign_id": club.campaign.pk, "fixture_id": final.pk}
    before = everything_read(caller, schema, **ids)
    # Its owner can no longer answer a proposed date, so that stops being one of their needs.
    del before["/api/v1/needs/"]

    battle = draft(club, final, ann, bob)

    after = everything_read(caller, schema, **ids)
    assert str(battle.pk) not in after.pop("/api/v1/needs/")
    assert after == before
    assert caller.get(f"battles/{battle.pk}/").status_code == 404
    assert api.as_user("ann", "play").read(f"battles/{battle.pk}/")["state"] == "draft"


def test_a_draft_report_changes_no_page_that_a_stranger_sees(client, club, ann, bob, final):
    pages = [final.get_absolute_url(), *(reverse(name, args=[club.campaign.pk]) for name in ("stages", "campaign"))]

    def read():
        return [re.sub(r"\b[A-Za-z0-9]{64}\b", "", client.get(page).text) for page in pages]

    before = read()
    draft(club, final, ann, bob)

    assert read() == before


def test_an_outsider_is_refused_alike_with_and_without_a_draft_report(api, club, ann, bob):
    game, cat = game_of(club, ann, bob), api.as_user("cat", "play")
    address = f"fixtures/{game.pk}/"

    def refusals():
        answers = (
            cat.post(f"{address}start/"),
            cat.delete(address),
            cat.put(f"{address}proposal/", {"date": DAY}),
            cat.delete(f"{address}forfeit/"),
            cat.post(f"campaigns/{club.campaign.pk}/battles/", {"report": told(ann, bob), "fixture": game.pk}),
        )
        return [sent(answer, 403) for answer in answers]

    before = refusals()
    draft(club, game, ann, bob)

    assert refusals() == before


def test_a_read_token_is_not_told_what_its_owners_report_said_as_a_draft(api, club, ann, bob):
    battle = draft(club, game_of(club, ann, bob), ann, bob)
    edit_report(battle_id=battle.pk, version=battle.version, report=battle.report, by=user("ann"))
    revisions, reader = f"battles/{battle.pk}/revisions/", api.as_user("ann", "read")

    assert [step["kind"] for step in reader.rows(revisions)] == ["submitted"]
    assert reader.get(f"{revisions}{battle.version}/").status_code == 404
    assert api.as_user("ann", "play").get(f"{revisions}{battle.version}/").status_code == 200


def test_a_read_token_is_not_shown_a_tracked_game_until_it_has_a_submitted_report(api, club, ann, bob):
    game, tracked = game_of(club, ann, bob), f"campaigns/{club.campaign.pk}/tracked-games/"
    battle, player, reader = draft(club, game, ann, bob), api.as_user("bob", "play"), api.as_user("bob", "read")
    version = sent(player.post(tracked, {"token": str(UUID(int=1)), "fixture": game.pk, "report": told(bob, ann)}), 201)

    assert (player.rows(tracked), reader.rows(tracked)) == ([version], [])
    edit_report(battle_id=battle.pk, version=battle.version, report=battle.report, by=user("ann"))
    assert reader.rows(tracked) == [version]


def test_unpublished_pairings_change_nothing_that_a_player_can_read(api, schema, club, ann, bob):
    olive, player = api.as_user("olive"), api.as_user("ann", "play")
    night = sent(olive.post(f"campaigns/{club.campaign.pk}/nights/", {"date": DAY, "tables": 2}), 201)["id"]
    sent(olive.post(f"nights/{night}/register/", {"arrived": [ann.pk, bob.pk, club.join("cat").pk]}))
    before = everything_read(player, schema, campaign_id=club.campaign.pk, night_id=night)

    assert sent(olive.post(f"nights/{night}/pairings/"))["games"]

    assert everything_read(player, schema, campaign_id=club.campaign.pk, night_id=night) == before


def test_a_read_token_sees_its_owners_orders_as_a_stranger_does(api, club):
    put_in_force(club, "epic")
    game = game_of(club, entry := seat(club, "ann"), seat(club, "bob"))
    orders, player, reader = f"fixtures/{game.pk}/orders/", api.as_user("ann", "play"), api.as_user("ann", "read")
    own = f"{orders}{entry.pk}/epic/pod-schedule/"
    sent(player.put(own, {"rows": [pod(11, "Assault", 1), pod(22, "Deathwind", 3)]}))
    sent(player.post(f"fixtures/{game.pk}/start/"))
    sent(player.post(f"{own}show/", {"part": "Turn 1"}))

    assert reader.get(own).status_code == 403
    assert reader.read(orders) == api.read(orders)
    assert [caller.get(orders).text.count("Number: ") for caller in (reader, player)] == [1, 2]
