"""A write without If-Match, sent between another's check and its change."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.test import Client

from league.api import etags
from tests.league.api.conftest import bearer
from tests.league.club import Club
from tests.league.fixtures.games import game_of
from tests.races.harness import comes_true, is_blocking_another, on_own_connection, on_postgresql


def writes(club):
    """Return, by subject, the address to read and a write to it."""
    entry = club.join("olive")
    game, draft = game_of(club, entry, club.join("bob")), club.draft("olive", name="Spare")
    army = Client(headers=bearer("olive")).post("/api/v1/army-lists/", {"name": "Knights"}, "application/json").json()
    rename = {"command": "Rename", "name": "Vanguard"}
    return {
        "campaign": (f"campaigns/{club.campaign.pk}/", "patch", "", {"name": "Sump"}),
        "fixture": (f"fixtures/{game.pk}/", "put", "date/", {"date": "2130-03-14"}),
        "squad": (f"squads/{entry.squad_id}/", "post", "commands/", rename),
        "draft": (f"squads/{draft.pk}/", "post", "commands/", rename),
        "army list": (f"army-lists/{army['id']}/", "put", "", {"name": "Titans"}),
    }


def lands_between(monkeypatch, checked, plain):
    """Send `plain` just after the check of `checked` has passed. Return whether it finished, or waited for a lock."""
    token, check, seen = bearer("olive"), etags._failed_precondition, []

    def send(address, method, action, body, **headers):
        return getattr(Client(headers=token | headers), method)(f"/api/v1/{address}{action}", body, "application/json")

    def check_then_race(request):
        failure, other = check(request), pool.submit(on_own_connection, lambda: send(*plain))
        seen.append((other, not comes_true(is_blocking_another, unless_done=other)))
        return failure

    with monkeypatch.context() as patch, ThreadPoolExecutor(1) as pool:
        patch.setattr(etags, "_failed_precondition", check_then_race)
        etag = Client(headers=token).get(f"/api/v1/{checked[0]}")["ETag"]
        first = send(*checked, **{"If-Match": etag})
    ((other, has_landed),) = seen
    assert first.status_code < 300, first.text
    assert other.result().status_code < 300, other.result().text
    return has_landed


@on_postgresql
@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("is_locked", [True, False], ids=["waits", "without the lock, it lands"])
def test_a_plain_write_to_the_same_thing(club, monkeypatch, is_locked):
    if not is_locked:
        monkeypatch.setattr(etags, "take_turn", lambda path, user: None)

    landed = {subject: lands_between(monkeypatch, write, write) for subject, write in writes(club).items()}

    assert landed == dict.fromkeys(landed, not is_locked)


@on_postgresql
@pytest.mark.django_db(transaction=True)
def test_another_campaign_does_not_wait(club, monkeypatch):
    here, there = writes(club), writes(Club(name="Elsewhere"))

    assert all(lands_between(monkeypatch, here[subject], there[subject]) for subject in here)


@pytest.mark.parametrize("pk", [7, 10**30])
@pytest.mark.parametrize(
    "address",
    [
        "campaigns/{}/finish/",
        "fixtures/{}/start/",
        "battles/{}/confirm/",
        "nights/{}/publish/",
        "squads/{}/commands/",
        "battles/7/aftermaths/{}/answers/",
        "army-lists/{}/copy/",
    ],
)
def test_what_does_not_exist_is_not_found(api, address, pk):
    assert api.as_user("ann").post(address.format(pk), headers={"If-Match": "*"}).status_code == 404
