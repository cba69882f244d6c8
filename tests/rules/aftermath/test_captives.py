"""Injury 61, from both sides (W35)."""

import pytest

from rules.engine.aftermath.sequence import is_settled
from rules.engine.commands import Buy, Dismiss, DisposeOfCaptive, Override, Search, Sell, SettleCaptive
from rules.engine.squad import Gear
from tests.rules.builders import CORE, member
from tests.rules.play import veterans

SWORD = (Gear("general-sword"),)


@pytest.fixture
def play():
    play = veterans(member("Veteran", "Sword", name="Hero"), funds=0)
    return play.fight(Hero={"out_of_action": 1}, dice={"injury/m3": [6, 1], "exploration": [1]}).finish()


def test_a_captive_gains_survival_xp_counts_in_the_rating_and_blocks_nothing(play):
    assert (play.member("Hero").status, play.member("Hero").xp, play.waiting) == ("captured", 9, ["captive"])
    assert play.rating == (65 + 42) + 2 * (35 + 2) + (45 + 5 + 18)
    assert is_settled(play.squad)


def test_a_captive_eats_no_share_of_the_income(play):
    assert play.funds == 2 * 45


@pytest.mark.parametrize(
    "command", [Sell("general-sword", "m3"), Buy("general-axe", "m3"), Dismiss("m3"), Search("m3", "general-bike")]
)
def test_a_captive_is_out_of_reach(play, command):
    assert play.refusal(command).code == "not-yet"


@pytest.mark.parametrize(("fate", "ransom"), [("ransomed", 90), ("exchanged", 0), ("released", 0)])
def test_he_comes_home_with_his_gear(play, fate, ransom):
    assert play.cost_of(SettleCaptive("m3", fate, ransom)) == ransom
    assert (play.member("Hero").status, play.gear("Hero"), play.waiting) == ("active", ["general-sword"], [])
    assert play.refusal(SettleCaptive("m3", fate, ransom)).code == "stale"


def test_a_ransom_needs_the_money(play):
    assert play.refusal(SettleCaptive("m3", "ransomed", 91)).code == "over-budget"


@pytest.mark.parametrize(("fate", "ransom"), [("ransomed", -1), ("sold", 10), ("released", 10)])
def test_only_a_ransom_moves_money_and_only_to_the_captor(play, fate, ransom):
    assert play.refusal(SettleCaptive("m3", fate, ransom)).code == "bad-input"
    assert veterans().refusal(DisposeOfCaptive("Hero", fate, ransom)).code == "bad-input"


@pytest.mark.parametrize(("fate", "status"), [("sold", "left"), ("sacrificed", "dead")])
def test_he_is_gone_with_his_gear(play, fate, status):
    play.do(SettleCaptive("m3", fate))

    assert (play.member("Hero").status, play.gear("Hero"), play.stash, play.waiting) == (status, [], [], [])


def test_an_organiser_can_free_him(play):
    play.do(Override("status", "active", "The captor has left the club", "m3"))

    assert (play.member("Hero").status, play.waiting) == ("active", [])


def test_the_captor_takes_the_ransom_and_no_gear():
    captor = veterans().do(DisposeOfCaptive("Hero", "ransomed", 60, SWORD))

    assert (captor.funds, captor.stash) == (560, [])


@pytest.mark.parametrize(("face", "price"), [(1, 5), (6, 30)])
def test_slavers_pay_five_times_a_d6_undoubled_and_the_captor_keeps_the_gear(face, price):
    captor = veterans().do(DisposeOfCaptive("Hero", "sold", gear=SWORD), {"captive-sale": [face]})

    assert (captor.funds, captor.stash) == (500 + price, ["general-sword"])


def test_each_sale_has_its_own_die():
    captor = veterans().do(DisposeOfCaptive("One", "sold")).do(DisposeOfCaptive("Two", "sold"))

    assert len(captor.rolled) == 2


@pytest.mark.parametrize("faction", CORE)
def test_three_factions_may_sacrifice_for_one_leader_xp(faction):
    captor, command = veterans(faction=faction), DisposeOfCaptive("Hero", "sacrificed", gear=SWORD)

    if faction in ("Chaos Renegades", "Dark Eldar", "Kroot Mercenaries"):
        assert (captor.do(command).member("Leader").xp, captor.stash, captor.funds) == (21, ["general-sword"], 500)
    else:
        assert "do not sacrifice" in captor.refusal(command).message


def test_a_big_mutant_who_leads_gains_nothing_by_a_sacrifice():
    captor = veterans(member("Big Mutant", name="Brute"), faction="Chaos Renegades")
    captor.do(Override("status", "dead", "Set-up", "m1")).do(DisposeOfCaptive("Hero", "sacrificed"))

    assert (captor.roster.leader.name, captor.member("Brute").xp) == ("Brute", 14)
