from datetime import date, time

import pytest
from django.core.exceptions import PermissionDenied
from django.urls import reverse

from league.fixtures.pregame import start_game
from league.notices.models import Notice
from league.scheduling.dates import (
    When,
    answer_proposal,
    move_fixture,
    move_round,
    propose_date,
    when_proposed,
    when_set,
)
from rules.engine.problems import Refused
from tests.league.campaigns.visiting import queries_for, visit, words
from tests.league.fixtures.games import game_of

FRIDAY, SUNDAY = When(date(2100, 1, 1), time(19, 30)), When(date(2100, 1, 3))


def dates_of(fixture):
    fixture.refresh_from_db()
    return when_set(fixture), when_proposed(fixture)


def test_an_organiser_moves_a_game_and_its_players_are_told_once(club, ann, bob):
    game = game_of(club, ann, bob, round=1)
    drawn_at = game.updated_at
    propose_date(fixture=game, when=SUNDAY, by=ann.player)
    with pytest.raises(PermissionDenied):
        move_fixture(fixture=game, when=FRIDAY, by=ann.player)

    for _ in range(2):
        move_fixture(fixture=game, when=FRIDAY, by=club.organiser)

    assert dates_of(game) == (FRIDAY, None)
    assert game.updated_at > drawn_at
    told = Notice.objects.filter(text="olive moved Ann's Own v Bob's Own to Fri 1 Jan 2100 at 19:30.")
    assert sorted(told.values_list("user__username", flat=True)) == ["ann", "bob"]


@pytest.mark.parametrize(("later_too", "second"), [(False, date(2100, 1, 8)), (True, date(2100, 1, 10))])
def test_moving_a_round_leaves_games_that_have_begun(club, ann, bob, places, later_too, second):
    c, d, e, f = places("C", "D", "E", "F")
    played, started, waiting = (game_of(club, *pair, round=1, day=FRIDAY.day) for pair in [(ann, bob), (c, d), (e, f)])
    later = game_of(club, c, e, round=2, day=date(2100, 1, 8))
    club.report(ann, bob, fixture=played)
    start_game(fixture=started, by=club.organiser)

    for _ in range(2):
        move_round(campaign_id=club.campaign.pk, number=1, when=SUNDAY, later_too=later_too, by=club.organiser)

    assert [dates_of(game)[0].day for game in (played, started, waiting, later)] == [FRIDAY.day] * 2 + [
        SUNDAY.day,
        second,
    ]
    assert club.campaign.feed.filter(kind="fixtures-moved").count() == 1
    with pytest.raises(Refused, match="no longer waiting"):
        move_fixture(fixture=played, when=SUNDAY, by=club.organiser)


def test_a_date_is_set_once_every_player_accepts_the_same_one(club, ann, bob, places):
    cat = club.join("cat")
    game = game_of(club, ann, bob, cat, *places("No account"))
    propose_date(fixture=game, when=FRIDAY, by=ann.player)
    answer_proposal(fixture=game, when=FRIDAY, accept=True, by=cat.player)
    propose_date(fixture=game, when=SUNDAY, by=bob.player)

    with pytest.raises(Refused, match="no longer the one proposed"):
        answer_proposal(fixture=game, when=FRIDAY, accept=True, by=ann.player)
    for entry in (bob, ann):
        answer_proposal(fixture=game, when=SUNDAY, accept=True, by=entry.player)
    assert dates_of(game) == (When(), SUNDAY)

    for _ in range(2):
        answer_proposal(fixture=game, when=SUNDAY, accept=True, by=cat.player)
    assert dates_of(game) == (SUNDAY, None)


def test_a_player_sets_the_date_against_a_side_with_no_player(club, ann, places):
    game = game_of(club, ann, *places("No account"))
    propose_date(fixture=game, when=FRIDAY, by=ann.player)
    assert dates_of(game) == (FRIDAY, None)


def test_a_proposal_waits_on_the_home_page_until_it_is_answered(club, ann, bob):
    game = game_of(club, ann, bob, round=1)
    path, friday = reverse("fixture-date", args=[game.pk]), {"day": "2100-01-01", "at": "19:30"}
    asked, anns, bobs = "You are asked to play on Fri 1 Jan 2100 at 19:30.", visit("ann"), visit("bob")

    assert "Waiting for Bob's Own to accept" in words(anns.post(path, {**friday, "do": "propose"}, follow=True))
    assert asked in words(bobs.get("/"))
    assert asked not in words(anns.get("/"))
    assert Notice.objects.filter(kind="date-proposed").get().user == bob.player
    bobs.post(path, {**friday, "do": "decline"})
    assert dates_of(game) == (When(), None)
    assert asked not in words(bobs.get("/"))

    anns.post(path, {**friday, "do": "propose"})
    assert "Fri 1 Jan 2100, 19:30" in words(bobs.post(path, {**friday, "do": "accept"}, follow=True))


def test_bad_dates_and_other_people_change_nothing(club, ann, bob):
    game = game_of(club, ann, bob, round=1)
    path, round_path = reverse("fixture-date", args=[game.pk]), reverse("move-round", args=[club.campaign.pk, 1])
    anns, olives = visit("ann"), visit("olive")

    for bad in ({"day": "soon"}, {"day": "9999-12-31"}, {"at": "19:00"}, {"day": "2100-01-01", "at": "\0"}):
        assert anns.post(path, bad).status_code == 422
        assert olives.post(path, {**bad, "do": "set"}).status_code == 422
        assert olives.post(round_path, bad).status_code == 422
    assert "has not passed" in words(anns.post(path, {"day": "2001-01-01"}))
    assert visit("stranger").get(path).status_code == 403
    assert anns.get(round_path).status_code == 403
    assert olives.get(reverse("move-round", args=[club.campaign.pk, 10**30])).status_code == 302
    assert dates_of(game) == (When(), None)

    assert "Round 1 is set for Sun 3 Jan 2100" in words(olives.post(round_path, {"day": "2100-01-03"}, follow=True))


@pytest.mark.parametrize("page", ["fixture", "fixture-date", "forfeit", "fixture-teams"])
def test_a_games_pages_take_few_queries(club, ann, bob, places, page):
    game = game_of(club, ann, bob, *places(*"CDEFGH"))
    propose_date(fixture=game, when=FRIDAY, by=ann.player)
    assert queries_for("bob", reverse(page, args=[game.pk])) <= 12
