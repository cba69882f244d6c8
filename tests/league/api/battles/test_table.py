"""Dice procedures and sealed orders."""

from fractions import Fraction
from hashlib import sha256

import pytest

from league.fixtures.pregame import start_game
from tests.league.api.battles.calls import sent
from tests.league.fixtures.games import game_of
from tests.league.procedures.table import put_in_force, seat
from tests.rules.procedures.test_orders import pod


@pytest.fixture
def game(club):
    """Ann plays Olive, who is the organiser."""
    put_in_force(club, "epic")
    return game_of(club, seat(club, "ann"), seat(club, "olive"))


def test_every_procedure_has_odds_that_add_up(api):
    for procedure in api.rows("procedures/"):
        outcomes = api.read(f"procedures/{procedure['book']}/{procedure['id']}/odds/")["outcomes"]
        assert sum(Fraction(outcome["exact"]) for outcome in outcomes) == 1
        for wanted in procedure["inputs"][:1]:
            if not wanted["flag"]:
                address = f"procedures/{procedure['book']}/{procedure['id']}/odds/?{wanted['id']}=many"
                assert api.get(address).status_code == 400


def test_a_procedure_is_rolled_and_continued_by_whoever_began_it(api, club, game):
    ann, rolls = api.as_user("ann"), f"fixtures/{game.pk}/rolls/"
    launch = f"{rolls}epic/deathstrike-flight/"

    assert ann.post(launch).status_code == 422
    start_game(fixture=game, by=club.organiser)
    assert api.as_user("cat").post(launch).status_code == 403
    assert ann.post(launch, {"inputs": {"nonsense": 1}}).status_code == 422
    run = sent(ann.post(launch, {"note": "Launcher"}), 201)
    step = {"after": run["waiting"]["after"], "stop": True}
    assert api.as_user("olive", "play").post(f"{rolls}continue/", step).status_code == 403
    ended, again = (sent(ann.post(f"{rolls}continue/", step)) for _ in range(2))

    table = sent(ann.post(f"{rolls}seal/"))
    assert (ended["waiting"], table["runs"], again) == (None, [ended], ended)
    assert table["log"]["seed"] == {"commitment": game.seed.commitment, "nonces": [], "secret": None}
    assert api.rows(f"campaigns/{club.campaign.pk}/game-logs/") == [table["log"]]
    assert api.read(table["log"]["url"])["runs"] == [ended]


def test_orders_are_hidden_even_from_an_organiser_until_each_part_is_shown(api, club, game):
    ann, olive, entry = api.as_user("ann"), api.as_user("olive"), game.sides.get(entry__player__username="ann").entry_id
    orders, rows = f"fixtures/{game.pk}/orders/", {"rows": [pod(11, "Assault", 1), pod(22, "Deathwind", 3)]}
    own = f"{orders}{entry}/epic/pod-schedule/"

    def readable(caller):
        return [part for envelope in caller.read(orders)["envelopes"] for part in envelope["parts"] if part["salt"]]

    assert ann.put(own, {"rows": [{"colour": "red"}]}).status_code == 422
    sent(ann.put(own, rows))
    assert ann.read(own) == rows
    assert {olive.get(own).status_code, olive.put(own, rows).status_code, api.get(own).status_code} == {403}
    assert (readable(olive), readable(api)) == ([], [])
    assert "11" in readable(ann)[0]["lines"][0]

    start_game(fixture=game, by=club.organiser)
    assert ann.put(own, {"rows": []}).status_code == 409
    first, second = (part["name"] for part in readable(ann)[:2])
    assert ann.post(f"{own}show/", {"part": second}).status_code == 409
    assert olive.post(f"{own}show/", {"part": first}).status_code == 403
    sent(ann.post(f"{own}show/", {"part": first}))
    (shown,) = readable(olive)
    assert sha256("|".join([shown["salt"], first, *shown["lines"]]).encode()).hexdigest() == shown["hash"]
    assert all(part["lines"] is None for e in olive.read(orders)["envelopes"] for part in e["parts"] if part != shown)
