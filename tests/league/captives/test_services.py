"""Every fate of a captive, by ruling W35. Ann holds Bob's Marsh, who has a Lasgun."""

import pytest
from django.core.exceptions import PermissionDenied

from league.campaigns.entries import withdraw_entry
from league.captives.services import Terms, accept_terms, free_captive, impose_terms, offer_terms
from rules.engine.problems import Refused
from tests.league.aftermaths.steps import correct


def offer(captor, loser, fate, *, by=None, **details):
    terms = Terms(captor.squad_id, fate, **details)
    return offer_terms(squad_id=loser.squad_id, member="m3", terms=terms, by=(by or captor).player)


def agree(captor, loser, fate, **details):
    accept_terms(offer_id=offer(captor, loser, fate, **details).pk, by=loser.player)


def marsh(club, entry):
    return club.squad(entry).state.member("m3")


def funds(club, *entries):
    return [club.squad(entry).funds for entry in entries]


@pytest.mark.parametrize(("fate", "paid"), [("ransomed", 40), ("released", 0)])
def test_a_ransom_or_a_release_brings_the_captive_home_with_its_gear(club, ann, bob, capture, fate, paid):
    capture(ann, bob)
    had, gear = funds(club, ann, bob), marsh(club, bob).gear

    agree(ann, bob, fate, ransom=40)

    assert funds(club, ann, bob) == [had[0] + paid, had[1] - paid]
    assert (marsh(club, bob).status, marsh(club, bob).gear) == ("active", gear)


def test_a_ransom_needs_a_figure_which_may_be_nothing(club, ann, bob, capture):
    capture(ann, bob)

    with pytest.raises(Refused, match="Say how much"):
        offer(ann, bob, "ransomed")
    assert offer(ann, bob, "ransomed", ransom=0).ransom == 0


def test_a_ransom_is_no_more_than_the_squad_has(club, ann, bob, capture):
    capture(ann, bob)
    (has,) = funds(club, bob)

    with pytest.raises(Refused, match=f"has {has}cr"):
        offer(ann, bob, "ransomed", ransom=has + 1)
    agree(ann, bob, "ransomed", ransom=has)

    assert funds(club, bob) == [0]


def test_a_sale_pays_five_times_a_die_and_the_captor_keeps_the_gear(club, ann, bob, capture):
    capture(ann, bob)
    (had,), gear = funds(club, ann), marsh(club, bob).gear
    club.load_dice(ann, {"captive-sale/1": [4]}, now=True)

    agree(ann, bob, "sold")

    assert (funds(club, ann), club.squad(ann).state.stash) == ([had + 20], gear)
    assert marsh(club, bob).status == "left"


def test_only_some_factions_sacrifice_and_their_leader_gains_one_xp(club, ann, bob, capture):
    cult = club.join("cat", faction="chaos-renegades")
    capture(ann, bob)
    with pytest.raises(Refused, match="do not sacrifice"):
        offer(ann, bob, "sacrificed")
    capture(cult, ann)
    xp = club.squad(cult).roster.leader.member.xp

    agree(cult, ann, "sacrificed")

    assert (marsh(club, ann).status, club.squad(cult).roster.leader.member.xp) == ("dead", xp + 1)


def test_an_exchange_needs_a_captive_on_each_side_and_frees_both(club, ann, bob, capture):
    capture(ann, bob, both=True)
    with pytest.raises(Refused, match="An exchange needs"):
        offer(ann, bob, "exchanged", exchange_for="m1")
    offer(bob, ann, "sold")

    agree(ann, bob, "exchanged", exchange_for="m3")

    assert (marsh(club, ann).status, marsh(club, bob).status) == ("active", "active")
    assert not club.squad(ann).captive_offers.exists()


def test_a_counter_offer_replaces_the_terms_and_only_the_other_player_accepts(club, ann, bob, capture):
    cat = club.join("cat")
    capture(ann, bob)
    first = offer(ann, bob, "ransomed", ransom=100)
    counter = offer(ann, bob, "ransomed", ransom=30, by=bob)
    (had,) = funds(club, bob)

    with pytest.raises(Refused, match="replaced"):
        accept_terms(offer_id=first.pk, by=bob.player)
    for other in (bob, cat):
        with pytest.raises(PermissionDenied):
            accept_terms(offer_id=counter.pk, by=other.player)
    accept_terms(offer_id=counter.pk, by=ann.player)
    with pytest.raises(Refused, match="settled"):
        accept_terms(offer_id=counter.pk, by=ann.player)

    assert funds(club, bob) == [had - 30]


def test_a_squad_that_was_not_there_has_no_say(club, ann, bob, capture):
    cat = club.join("cat")
    capture(ann, bob)

    with pytest.raises(Refused, match="does not hold"):
        offer(cat, bob, "sold")
    with pytest.raises(PermissionDenied):
        offer(ann, bob, "sold", by=cat)


def test_only_an_organiser_settles_alone(club, ann, bob, capture):
    capture(ann, bob)
    terms = {"squad_id": bob.squad_id, "member": "m3", "terms": Terms(ann.squad_id, "released")}

    with pytest.raises(PermissionDenied):
        impose_terms(**terms, by=bob.player)
    impose_terms(**terms, by=club.organiser)

    assert "Marsh was released" in club.campaign.news.first().text


def test_a_player_frees_a_captive_only_when_no_captor_is_left(club, ann, bob, capture):
    capture(ann, bob)
    with pytest.raises(PermissionDenied):
        free_captive(squad_id=bob.squad_id, member="m3", by=bob.player)

    withdraw_entry(entry=ann, by=ann.player)
    free_captive(squad_id=bob.squad_id, member="m3", by=bob.player)

    assert marsh(club, bob).status == "active"


def test_voiding_the_battle_takes_a_ransom_back_from_both_squads(club, ann, bob, capture):
    battle = capture(ann, bob)
    agree(ann, bob, "ransomed", ransom=40)

    correct(club, battle, None)

    assert funds(club, ann, bob) == [415, 415]
