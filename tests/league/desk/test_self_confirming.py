"""Reports that confirm themselves."""

import pytest
from django.urls import reverse

from league.battles.models import Battle
from league.battles.services import confirm_overdue_report, dispute_battle, edit_report, report_battle, withdraw_report
from league.campaigns.services import change_settings, finish_campaign, reopen_campaign
from league.jobs.models import Job
from tests.league.campaigns.visiting import visit, words
from tests.league.games.phone import Phone, started


@pytest.fixture
def sides(club):
    return club.join("ann"), club.join("bob")


@pytest.fixture
def state_after(club, wait):
    def run(**span):
        wait(**span)
        club.run_jobs()
        return Battle.objects.get().state

    return run


def allow(club, days):
    change_settings(campaign_id=club.campaign.pk, by=club.organiser, days_to_confirm=days)


def test_it_is_off_at_first(club, sides, state_after):
    club.report(*sides)

    assert state_after(days=400) == "submitted"


@pytest.mark.parametrize(("nonce", "logged"), [("", "server only"), ("c0ffee", "c0ffee")])
def test_a_report_confirms_itself_once_when_its_time_is_up(club, sides, state_after, nonce, logged):
    allow(club, 3)
    battle = report_battle(campaign_id=club.campaign.pk, report=club.report_of(*sides), by=sides[0].player, nonce=nonce)

    assert "Unless it is disputed, it confirms itself on" in words(visit("bob").get(battle.get_absolute_url()))
    assert state_after(hours=71) == "submitted"
    assert state_after(hours=1) == "confirmed"
    confirm_overdue_report(battle.pk)
    assert [aftermath.opened for aftermath in battle.aftermaths.all()] == [True, True]
    assert club.table()[0] == (sides[0], 1, 3)
    assert "Confirmed automatically" in words(visit("bob").get(battle.get_absolute_url()))
    assert logged in words(visit("bob").get(reverse("battle-dice", args=[battle.pk])))
    assert "confirmed itself" in club.campaign.news.first().text


def test_an_edit_starts_the_count_again(club, sides, state_after):
    allow(club, 3)
    battle = club.report(*sides)
    state_after(days=2)
    edit_report(battle_id=battle.pk, version=1, report=battle.report, by=sides[0].player)

    assert [state_after(days=2), state_after(days=1)] == ["submitted", "confirmed"]


def test_a_dispute_stops_it_even_if_the_report_is_sent_again(club, sides, state_after):
    allow(club, 1)
    battle = club.report(*sides)
    dispute_battle(battle_id=battle.pk, version=1, reason="I won", by=sides[1].player)

    assert state_after(days=9) == "disputed"
    edit_report(battle_id=battle.pk, version=2, report=battle.report, by=sides[0].player)
    assert state_after(days=9) == "submitted"


@pytest.mark.parametrize("bobs_version", ["draw", ""], ids=["differs", "refused"])
def test_a_tracked_version_that_does_not_agree_stops_it_for_good(club, sides, state_after, bobs_version):
    allow(club, 1)
    (ann, bob), fixture = sides, started(club, *sides)
    Phone(ann.player, fixture).send({"outcome": ann.pk})
    assert Battle.objects.get().confirms_at

    Phone(bob.player, fixture).send({"outcome": bobs_version})

    assert state_after(days=9) == "submitted"
    battle = Battle.objects.get()
    assert (battle.tracked_games.last().report is None) == (not bobs_version)
    edit_report(battle_id=battle.pk, version=battle.version, report=battle.report, by=ann.player)
    allow(club, 2)
    assert state_after(days=9) == "submitted"


def test_a_draft_has_no_clock_and_a_withdrawn_report_leaves_no_job(club, sides, state_after):
    allow(club, 1)
    withdraw_report(battle_id=club.report(*sides).pk, version=1, by=sides[0].player)
    report_battle(campaign_id=club.campaign.pk, report=club.report_of(*sides), by=sides[0].player, submit=False)

    assert state_after(days=2) == "draft"
    assert not Job.objects.exists()


def test_changing_the_setting_gives_waiting_reports_their_full_time(club, sides, state_after):
    allow(club, 2)
    club.report(*sides)
    allow(club, None)
    assert state_after(days=30) == "submitted"
    allow(club, 2)

    assert [state_after(days=1), state_after(days=1)] == ["submitted", "confirmed"]


def test_nothing_confirms_while_the_campaign_is_finished(club, sides, state_after):
    allow(club, 2)
    club.report(*sides)
    finish_campaign(campaign_id=club.campaign.pk, by=club.organiser)
    assert state_after(days=5) == "submitted"
    reopen_campaign(campaign_id=club.campaign.pk, by=club.organiser)

    assert [state_after(days=1), state_after(days=1)] == ["submitted", "confirmed"]
