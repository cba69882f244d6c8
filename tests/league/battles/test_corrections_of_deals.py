"""A command on two squads has one id, and is corrected in both."""

import pytest

from league.captives.services import captor_ids
from rules.engine import commands
from rules.engine.squad import Deeds, Gear
from tests.league.seasons.scripted import (
    CAPTURED,
    MARSH,
    MARSH_FELL,
    ROBBED,
    correct,
    game,
    marsh,
    retold,
    settle,
)

TAKEN = {"losers": MARSH_FELL, "lost": {"injury/m3": CAPTURED}}


@pytest.fixture
def ann(club):
    return club.join("ann")


@pytest.fixture
def bob(club):
    return club.join("bob")


def test_a_ransom_goes_back_when_the_capture_never_happened(club, ann, bob):
    battle = game(club, ann, bob, **TAKEN)
    settle(club, bob, ann, "ransomed", ransom=30)
    assert (club.squad(ann).funds, club.squad(bob).funds) == (525 + 30, 495 - 30)

    correct(club, battle, retold(battle, losers=()))

    assert (club.squad(ann).funds, club.squad(bob).funds, marsh(club, bob).status) == (525, 495, "active")


def test_a_ransom_stands_while_the_capture_does(club, ann, bob):
    battle = game(club, ann, bob, **TAKEN)
    settle(club, bob, ann, "ransomed", ransom=30)

    correct(club, battle, retold(battle, winners=[Deeds(member=MARSH, kills=1)]))

    assert (club.squad(ann).funds, club.squad(bob).funds, marsh(club, bob).status) == (555, 465, "active")


def test_a_captor_keeps_only_what_the_sold_captive_would_have_carried(club, ann, bob):
    first = game(club, club.join("cat"), bob, lost={"injury/m3": ROBBED})
    club.do(bob, commands.Buy("general-sword", MARSH))
    game(club, ann, bob, **TAKEN)
    settle(club, bob, ann, "sold")
    before = club.squad(ann).state
    assert before.stash == (Gear("general-lasgun"), Gear("general-sword"))

    correct(club, first, retold(first, losers=MARSH_FELL))
    assert (club.squad(ann).state.stash, club.squad(ann).funds) == ((Gear("general-sword"),), before.funds)

    correct(club, first, retold(first))
    assert club.squad(ann).state == before


def test_terms_with_one_captor_do_not_free_a_member_that_another_holds(club, ann, bob):
    cat = club.join("cat")
    first = game(club, cat, bob, lost={"injury/m3": CAPTURED})
    game(club, ann, bob, **TAKEN)
    settle(club, bob, ann, "ransomed", ransom=30)

    correct(club, first, retold(first, losers=MARSH_FELL))

    assert (captor_ids(club.squad(bob), MARSH), club.squad(ann).funds) == ([cat.squad_id], 525)


@pytest.mark.parametrize(("has_fought_since", "status"), [(False, "captured"), (True, "active")])
def test_when_half_an_exchange_is_void_the_other_captive_goes_back_unless_it_has_played(
    club, ann, bob, has_fought_since, status
):
    game(club, ann, bob, **TAKEN)
    second = game(club, bob, ann, **TAKEN)
    settle(club, bob, ann, "exchanged", exchange_for=MARSH)
    if has_fought_since:
        game(club, bob, club.join("cat"))

    correct(club, second, None)

    assert (marsh(club, ann).status, marsh(club, bob).status) == ("active", status)
    assert captor_ids(club.squad(bob), MARSH) == ([] if has_fought_since else [ann.squad_id])


def test_selling_the_same_captive_again_fetches_the_same_price(club, ann, bob):
    battle = game(club, ann, bob, **TAKEN)
    club.load_dice(ann, {"captive-sale/1": [6]}, now=True)
    settle(club, bob, ann, "sold")
    correct(club, battle, retold(battle, losers=()))
    game(club, ann, club.join("cat"))
    correct(club, battle, retold(battle))

    settle(club, bob, ann, "sold")

    assert club.squad(ann).funds == 415 + 110 + 110 + 6 * 5
    assert club.squad(ann).dice.filter(purpose="captive-sale/1").count() == 1
