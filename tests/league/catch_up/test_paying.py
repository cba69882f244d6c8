from django.urls import reverse

from league.audit.findings import find_differences
from league.campaigns.services import change_settings
from league.catch_up.services import pay_catch_up
from league.catch_up.sums import grants_in
from rules.engine.commands import Hire
from tests.league.aftermaths.steps import correct
from tests.league.campaigns.visiting import queries_for, visit, words
from tests.league.fixtures.games import overrule

# What the test squad has left of its budget.
FUNDS = 415


def set_rule(club, **rule):
    club.campaign = change_settings(campaign_id=club.campaign.pk, by=club.organiser, **rule)


def pay(club, *entries):
    grants = pay_catch_up(campaign_id=club.campaign.pk, entry_ids=[entry.pk for entry in entries], by=club.organiser)
    return [grant.due for grant in grants]


def test_a_late_joiner_is_paid_on_joining_and_can_spend_it(club, ann, bob):
    set_rule(club, catch_up="games", catch_up_per_game=60)
    club.play(ann, bob)

    cat = club.join("cat")

    assert club.squad(cat).funds == FUNDS + 60
    assert club.campaign.news.first().text == (
        "Cat's Own. The treasury gains 60cr to catch up. "
        "It has played 0 games to the others' median of 1, and 1 at 60cr is 60cr."
    )
    overrule(club, cat, "funds", str(-FUNDS))
    club.do(cat, Hire(club.squad(cat).state.member("m3").unit))
    assert club.squad(cat).model_count == 6


def test_only_a_lag_that_has_grown_is_paid_again(club, ann, bob):
    cat = club.join("cat")
    set_rule(club, catch_up="games")
    club.play(ann, bob)
    assert (pay(club, ann, bob, cat), pay(club, cat)) == ([40], [])
    club.play(ann, bob)
    assert (pay(club, cat), club.squad(cat).funds) == ([40], FUNDS + 80)


def test_a_grant_outlasts_the_voiding_of_the_game_before_it_and_counts_once(club, ann, bob):
    battle = club.play(ann, bob)
    overrule(club, ann, "funds", "5000")
    set_rule(club, catch_up="rating")
    assert pay(club, bob) == [200]

    correct(club, battle, None)

    assert club.squad(bob).funds == FUNDS + 200
    club.play(ann, bob)
    assert [(grant.paid, grant.due) for grant in grants_in(club.campaign)] == [(200, 0)]
    assert list(find_differences()) == []


def test_anyone_reads_the_sums_and_only_an_organiser_acts(club, ann, bob, client):
    cat, olives = club.join("cat"), visit("olive")
    club.play(ann, bob)
    path = reverse("catch-up", args=[club.campaign.pk])
    rule = {"rule": "", "catch_up": "games", "catch_up_per_game": 50, "catch_up_percent": 50, "catch_up_cap": 30}
    assert visit("cat").post(path, rule).status_code == 403
    assert olives.post(path, {**rule, "catch_up_cap": "9" * 30}).status_code == 422
    olives.post(path, rule)

    assert "Cat's Own: 30cr due It has played 0 games" in words(client.get(path))
    assert "1 at 50cr is 50cr. The cap is 30cr." in words(client.get(path))
    assert queries_for("olive", path) <= 12
    assert visit("cat").post(path, {"pay": cat.pk}).status_code == 403
    assert "Paid 1 squad" in words(olives.post(path, {"pay": [cat.pk, "x", "9" * 30]}, follow=True))
    assert "Nothing more was paid" in words(olives.post(path, {"pay": cat.pk}, follow=True))


def test_the_organise_page_says_when_a_squad_is_owed_something(club, ann, bob):
    cat, path = club.join("cat"), reverse("organise", args=[club.campaign.pk])
    owed, olive = reverse("catch-up", args=[club.campaign.pk]) + "?owed", visit("olive")
    assert owed not in olive.get(path).text
    set_rule(club, catch_up="games")
    club.play(ann, bob)

    assert owed in olive.get(path).text
    assert "1 squad is owed catch-up credits." in olive.get(owed, headers={"HX-Request": "true"}).text
    assert queries_for("olive", path) <= 12
    pay(club, cat)
    assert olive.get(owed, headers={"HX-Request": "true"}).status_code == 204
