from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from league.battles.models import Battle
from league.battles.services import confirm_battle, report_battle, withdraw_report
from league.campaigns.services import finish_campaign
from league.fixtures.services import cancel_fixture
from league.games.models import TrackedGame
from league.notices.models import Notice
from rules.engine.squad import Deeds
from tests.league.battles.filling import Form, field, problems
from tests.league.games.phone import NONCE, Phone, started


@pytest.fixture
def win(ann, bob):
    """Ann's Halden takes out Bob's Marsh."""
    return {"outcome": ann.pk, field(ann, "m1", "kills"): 1, field(bob, "m3", "out_of_action"): 1}


def outcomes():
    return list(TrackedGame.objects.values_list("outcome", flat=True))


def rows_on(response):
    found = [(d.whose, d.what, d.reported, d.tracked) for _, rows in response.context["versions"] for d in rows]
    assert all(what in response.text for _, what, *_ in found)
    return found


def test_a_game_is_reported_with_the_time_played_and_the_nonce(fixture, ann, bob, win):
    response = Phone(ann.player, fixture).send(win, age=7200)

    battle = Battle.objects.get()
    assert (battle.fixture, battle.state, response.json()["url"]) == (fixture, "submitted", battle.get_absolute_url())
    assert abs(timezone.now() - battle.played_at - timedelta(hours=2)) < timedelta(minutes=5)
    assert {side.entry: (side.result, side.deeds) for side in battle.report.sides} == {
        ann.pk: ("win", (Deeds(member="m1", kills=1),)),
        bob.pk: ("loss", (Deeds(member="m3", out_of_action=1),)),
    }
    assert battle.sides.get(entry=ann).nonce == NONCE


def test_a_repeat_does_nothing_even_once_the_report_is_withdrawn(fixture, ann, win):
    phone = Phone(ann.player, fixture)
    assert phone.send(win).json() == phone.send(win).json()
    withdraw_report(battle_id=Battle.objects.get().pk, version=1, by=ann.player)

    phone.send(win)

    assert (Battle.objects.count(), outcomes()) == (0, ["reported"])


def test_an_opponents_matching_version_confirms_whatever_its_time_and_story(fixture, ann, bob, win):
    first, second = Phone(ann.player, fixture), Phone(bob.player, fixture)
    first.send(win, story="A famous day.")

    second.send(win, age=600, nonce="cd")

    battle = Battle.objects.get()
    assert (battle.state, battle.report.story) == ("confirmed", "A famous day.")
    assert battle.sides.get(entry=bob).nonce == "cd"


def test_neither_ones_own_second_phone_nor_an_organisers_confirms(club, fixture, ann, win):
    for user in (ann.player, ann.player, club.organiser):
        Phone(user, fixture).send(win)

    assert (Battle.objects.get().state, outcomes()) == ("submitted", ["reported", "same", "same"])


def test_a_matching_version_submits_a_draft_and_confirms_nothing(club, fixture, ann, bob):
    draft = club.report_of(ann, bob)
    report_battle(campaign_id=club.campaign.pk, fixture_id=fixture.pk, report=draft, by=ann.player, submit=False)

    Phone(bob.player, fixture).send(outcome=ann.pk)

    assert (Battle.objects.get().state, Battle.objects.get().reported_by) == ("submitted", bob.player)


def test_differences_are_shown_to_both_and_settled_by_an_edit(fixture, ann, bob, win):
    first, second = Phone(ann.player, fixture), Phone(bob.player, fixture)
    reported = first.send(win, story="A famous day.")

    page = second.follow(second.send(win | {field(bob, "m2", "out_of_action"): 2, "outcome": "draw"}))

    assert Battle.objects.get().version == 1
    assert rows_on(page) == rows_on(first.follow(reported))
    assert rows_on(page) == [
        ("Ann's Own", "Result", "Won", "Drew"),
        ("Bob's Own", "Result", "Lost", "Drew"),
        ("Riflemen (Bob's Own)", "Out of action", "0", "2"),
    ]
    assert {notice.user for notice in Notice.objects.filter(kind="tracked-game")} == {ann.player, bob.player}

    mine = reverse("tracked-game", args=[fixture.campaign_id, TrackedGame.objects.get(by=bob.player).pk])
    assert mine in page.text
    assert first.client.get(mine).status_code == 404
    Form(second.client.get(mine), "/edit/").send(do="submit")

    battle = Battle.objects.get()
    assert ({side.result for side in battle.report.sides}, battle.report.story) == ({"draw"}, "A famous day.")
    assert rows_on(first.follow(reported)) == []


def test_a_version_that_comes_after_confirmation_changes_nothing(club, fixture, ann, bob, win):
    phone = Phone(bob.player, fixture)
    battle = club.report(ann, bob, fixture=fixture)
    confirm_battle(battle_id=battle.pk, version=1, by=club.organiser)

    page = phone.follow(phone.send(win))

    assert ("Marsh (Bob's Own)", "Out of action", "No", "Yes") in rows_on(page)
    assert Battle.objects.get().report == battle.report


def test_three_sides_are_confirmed_by_the_last_to_agree(club, ann, bob):
    cat = club.join("cat")
    fixture = started(club, ann, bob, cat)
    fixture.sides.filter(entry__in=[ann, cat]).update(team=1)
    results = {field(ann, "result"): "win", field(bob, "result"): "loss", field(cat, "result"): "win"}
    states = []

    for entry in (cat, ann, bob):
        Phone(entry.player, fixture).send(results)
        states.append(Battle.objects.get().state)

    assert states == ["submitted", "submitted", "confirmed"]
    assert dict(Battle.objects.get().sides.values_list("entry", "team")) == {ann.pk: 1, bob.pk: None, cat.pk: 1}


def test_a_refused_report_opens_in_the_form_with_the_reasons(fixture, ann, bob, win):
    phone = Phone(ann.player, fixture)
    refused = phone.send(win | {field(ann, "m1", "kills"): 3}, story="Three with one shot.", age=86400)
    page = phone.follow(refused)

    assert (refused.json()["urgent"], Battle.objects.count()) == (True, 0)
    assert "credited with 3 kills" in problems(page)
    assert Notice.objects.get(kind="tracked-game").url == refused.json()["url"]

    Form(page, "/report/").send({field(ann, "m1", "kills"): 1}, do="submit")

    battle = Battle.objects.get()
    assert (battle.fixture, battle.report.story) == (fixture, "Three with one shot.")
    assert timezone.now() - battle.played_at >= timedelta(days=1)
    assert phone.follow(refused).url == battle.get_absolute_url()


def test_a_game_whose_fixture_was_cancelled_can_be_reported_as_an_extra(club, fixture, ann, win):
    phone = Phone(ann.player, fixture)
    cancel_fixture(fixture=fixture, by=club.organiser)

    page = phone.follow(phone.send(win))
    assert "has been cancelled" in problems(page)
    Form(page, "/report/").send(do="submit")

    assert Battle.objects.get().report.sides[0].deeds == (Deeds(member="m1", kills=1),)


def test_a_game_that_arrives_after_the_campaign_has_finished_is_kept(club, fixture, ann, win):
    phone = Phone(ann.player, fixture)
    finish_campaign(campaign_id=club.campaign.pk, by=club.organiser)

    assert "has finished" in problems(phone.follow(phone.send(win)))


def test_nobody_sends_anothers_game(club, fixture, ann, bob, win):
    phone, cat = Phone(ann.player, fixture), club.join("cat").player

    phone.client.force_login(bob.player)
    assert phone.send(win).status_code == 403
    phone.client.force_login(cat)
    assert phone.send(win, owner=cat.pk).status_code == 403
    phone.client.logout()
    assert phone.send(win).url.startswith(reverse("account_login"))
    assert outcomes() == []


@pytest.mark.parametrize("slip", [{"token": "x"}, {"age": -1}, {"age": "9" * 30}])
def test_a_bad_envelope_is_refused(fixture, ann, win, slip):
    assert (Phone(ann.player, fixture).send(win | slip).status_code, outcomes()) == (422, [])
