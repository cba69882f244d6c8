import html
import re
from hashlib import sha256

import pytest
from django.core.exceptions import PermissionDenied
from django.urls import reverse

from league.audit.findings import audit_campaign
from league.fixtures.pregame import start_game
from league.orders.models import SealedOrders
from league.orders.services import seal_orders, show_part
from rules.engine.problems import Refused
from tests.league.fixtures.games import game_of
from tests.league.procedures.table import put_in_force, seat, void
from tests.rules.procedures.test_orders import PROGRAM, pod

PODS, ROBOTS = "epic/pod-schedule", "epic/robot-program"
SCHEDULE = [pod(11, "Assault", 1), pod(22, "Deathwind", 3)]


@pytest.fixture
def ann(club):
    return seat(club, "ann")


@pytest.fixture
def olive(club):
    """The organiser is the opponent."""
    return seat(club, "olive")


@pytest.fixture
def game(club, ann, olive):
    put_in_force(club, "epic")
    return game_of(club, ann, olive)


def seal(game, entry, rows=SCHEDULE, key=PODS, by=None):
    seal_orders(fixture=game, entry_id=entry.pk, key=key, rows=rows, by=by or entry.player)
    return SealedOrders.objects.filter(form=key).first()


def show(game, entry, part, key=PODS, by=None):
    show_part(fixture=game, entry_id=entry.pk, key=key, part=part, by=by or entry.player)


def seen_by(client, user, game):
    client.force_login(user)
    return html.unescape(client.get(reverse("game-orders", args=[game.pk])).text)


def test_whoever_would_start_the_game_is_told_whose_orders_that_locks(club, game, ann, olive, client):
    def page():
        client.force_login(ann.player)
        return html.unescape(client.get(game.get_absolute_url()).text)

    seal(game, ann)
    assert "None are sealed for Olive's Army." in page()
    seal(game, olive)
    assert "Each has sealed some." in page()
    start_game(fixture=game, by=ann.player)
    assert "Starting locks" not in page()


def test_orders_change_until_the_game_starts_and_then_never(club, game, ann, olive):
    first = seal(game, ann).seal

    assert seal(game, ann).seal == first
    assert seal(game, ann, SCHEDULE[:1]).seal != first
    assert seal(game, ann, []) is None
    assert seal(game, ann).seal != first
    with pytest.raises(Refused, match="has started"):
        show(game, ann, "Turn 1")

    start_game(fixture=game, by=olive.player)
    for key, rows in ((PODS, SCHEDULE[:1]), (PODS, []), (ROBOTS, [PROGRAM])):
        with pytest.raises(Refused, match="no longer be changed"):
            seal(game, ann, rows, key)


def test_an_organiser_can_neither_read_write_nor_show_a_players_orders(game, ann, olive, client):
    orders = seal(game, ann)
    page = seen_by(client, olive.player, game)

    assert orders.seal in page
    assert not any(secret in page for secret in ("Deathwind", "Number: ", *(part.salt for part in orders.parts)))
    assert client.get(reverse("write-orders", args=[game.pk, ann.pk, "epic", "pod-schedule"])).status_code == 403
    assert "Number: 22, Type: Deathwind" in seen_by(client, ann.player, game)
    with pytest.raises(PermissionDenied):
        seal(game, ann, by=olive.player)
    start_game(fixture=game, by=olive.player)
    with pytest.raises(PermissionDenied):
        show(game, ann, "Turn 1", by=olive.player)


def test_a_side_with_no_player_is_kept_by_an_organiser_who_is_not_playing(club, game, ann, olive, places):
    (reds,) = places("Reds")

    assert seal(game_of(club, ann, reds), reds, by=club.organiser)
    with pytest.raises(PermissionDenied):
        seal(game_of(club, olive, reds), reds, by=club.organiser)


def test_pods_are_shown_turn_by_turn_and_check_against_the_seal(game, ann, olive, client):
    sealed = seal(game, ann).seal
    start_game(fixture=game, by=ann.player)
    with pytest.raises(Refused, match="not the next"):
        show(game, ann, "Turn 2")
    for part in ("Turn 1", "Turn 1", "Turn 2"):
        show(game, ann, part)

    page = seen_by(client, olive.player, game)
    hashes, messages = (re.findall(f"<code data-{kind}>(.*?)</code>", page) for kind in ("hash", "message"))
    assert ("Number: 11" in page, "Number: 22" in page) == (True, False)
    assert [sha256(message.encode()).hexdigest() for message in messages] == hashes[:2]
    assert sha256(",".join(hashes).encode()).hexdigest() == sealed


def test_programs_are_shown_singly_and_all_is_shown_once_the_result_is_confirmed(club, game, ann, olive, client):
    seal(game, ann, [PROGRAM, PROGRAM | {"unit": "Maniple"}], ROBOTS)
    start_game(fixture=game, by=ann.player)
    show(game, ann, "Program 2", ROBOTS)
    page = seen_by(client, olive.player, game)
    assert ("Maniple" in page, "Cohort" in page) == (True, False)

    club.play(ann, olive, fixture=game)

    assert "Cohort" in seen_by(client, olive.player, game)


def test_a_game_that_was_never_started_locks_its_orders_with_its_report(club, game, ann, olive):
    seal(game, ann)
    void(club, club.play(ann, olive, fixture=game))

    with pytest.raises(Refused, match="no longer be changed"):
        seal(game, ann, SCHEDULE[:1])


def test_the_form_keeps_what_was_typed_and_skips_blank_rows(game, ann, client):
    url = reverse("write-orders", args=[game.pk, ann.pk, "epic", "pod-schedule"])
    typed = {"number-1": "7", "type-1": "Support", "turn-1": "2", "number-6": "8", "type-6": "Assault"}
    client.force_login(ann.player)

    refused = client.post(url, typed)
    assert (refused.status_code, 'value="Support" selected' in refused.text) == (422, True)
    assert "Pod 6: 'Turn' is missing" in html.unescape(refused.text)

    client.post(url, typed | {"turn-6": "1"})
    assert SealedOrders.objects.get().rows == [pod(7, "Support", 2), pod(8, "Assault", 1)]


def test_audit_finds_orders_that_were_changed(club, game, ann):
    orders = seal(game, ann)
    club.run_jobs()
    assert audit_campaign(club.campaign.pk) == []

    orders.parts_data[0]["lines"] = []
    orders.save()

    assert "do not match their seal" in audit_campaign(club.campaign.pk)[0]
