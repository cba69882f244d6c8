"""Who is told of what. Nobody is told of their own act."""

from datetime import date

import pytest
from django.db import transaction

from league.battles.corrections import Correction, correct_battle
from league.battles.services import dispute_battle, report_battle
from league.campaigns.entries import add_entry, remove_player
from league.captives.services import Terms, accept_terms, offer_terms
from league.challenges.services import accept_challenge, make_challenge
from league.desk.announcements import post_announcement
from league.fixtures.services import arrange_game, cancel_fixture, change_fixture
from league.notices.models import Notice
from league.notices.sending import notify
from league.scheduling.dates import When, answer_proposal, move_fixture, propose_date
from league.stages.services import Schedule, begin_stage
from tests.league.aftermaths.steps import MARSH_DOWN, override, type_roll
from tests.league.campaigns.visiting import visit
from tests.league.notices.outbox import told


def test_a_report_asks_the_opponent_and_its_confirmation_tells_the_reporter(club, ann, bob):
    club.join("cat")

    battle = club.play(ann, bob)

    assert (told("report-to-confirm"), told("battle-confirmed")) == (["bob"], ["ann"])
    assert set(Notice.objects.values_list("url", flat=True)) == {battle.get_absolute_url()}


def test_a_draft_tells_nobody(club, ann, bob):
    report_battle(campaign_id=club.campaign.pk, report=club.report_of(ann, bob), by=ann.player, submit=False)

    assert not Notice.objects.exists()


def test_the_organiser_is_asked_when_the_opponent_has_no_account(club, ann):
    club.report(ann, add_entry(campaign_id=club.campaign.pk, name="Walk-in", by=club.organiser))

    assert told("report-to-confirm") == ["olive"]


def test_a_dispute_tells_the_reporter_and_the_organiser(club, ann, bob):
    battle = club.report(ann, bob)

    dispute_battle(battle_id=battle.pk, version=battle.version, reason="I won.", by=bob.player)

    assert told("battle-disputed") == ["ann", "olive"]


def test_rulings_tell_the_squads_that_they_touch(club, ann, bob):
    club.join("cat")
    battle = club.play(ann, bob)

    correct_battle(battle_id=battle.pk, correction=Correction(report=None), reason="Never played.", by=club.organiser)
    override(club, bob, "add-injury", "old-battle-wound", "m3")

    assert (told("battle-voided"), told("override")) == (["ann", "bob"], ["bob"])


def test_captive_terms_go_to_the_other_player_and_back(club, ann, bob):
    club.play(ann, bob, losers=MARSH_DOWN, dice={bob: {"injury/m3": [6, 1]}})

    offer = offer_terms(squad_id=bob.squad_id, member="m3", terms=Terms(ann.squad_id, "released"), by=ann.player)
    assert visit("bob").get(Notice.objects.get(kind="captive-terms").url).status_code == 200
    accept_terms(offer_id=offer.pk, by=bob.player)

    assert (told("captive-terms"), told("captive-settled")) == (["bob"], ["ann"])
    assert ("bob", "captive-terms") not in unread()


def test_a_run_of_typed_dice_asks_for_a_witness_once(club, ann, bob):
    club.campaign.table_dice = True
    club.campaign.save(update_fields=["table_dice"])
    battle = club.play(ann, bob, losers=MARSH_DOWN, finish=False)

    type_roll(club, battle, bob, 2, 2)
    type_roll(club, battle, bob, 6)

    assert told("dice-to-sign") == ["ann"]


def test_a_draw_and_an_announcement_tell_every_player(club, ann, bob):
    begin_stage(campaign_id=club.campaign.pk, by=club.organiser, format="round-robin", schedule=Schedule())
    post_announcement(campaign_id=club.campaign.pk, text="Bring dice.", by=club.organiser)

    assert told("fixtures-drawn") == told("announcement") == ["ann", "bob"]


def test_each_change_to_a_fixture_tells_its_players_once(club, ann, bob):
    club.join("cat")
    fixture = arrange_game(campaign_id=club.campaign.pk, entry_ids=[ann.pk, bob.pk], by=ann.player)

    move_fixture(fixture=fixture, when=When(date(2030, 5, 1)), by=club.organiser)
    change_fixture(fixture=fixture, scenario="search-and-destroy", by=club.organiser)
    cancel_fixture(fixture=fixture, by=bob.player)

    assert told("fixture-arranged") == ["bob"]
    assert told("fixture") == told("fixture-changed") == ["ann", "bob"]
    assert told("fixture-cancelled") == ["ann"]


def test_a_removed_player_hears_no_more(club, ann, bob):
    battle = club.play(ann, bob)
    remove_player(entry=bob, by=club.organiser)

    correct_battle(battle_id=battle.pk, correction=Correction(report=None), reason="Never played.", by=club.organiser)

    assert told("battle-voided") == ["ann"]


def test_an_act_that_is_rolled_back_tells_nobody(club, ann, bob, mail):
    def act_then_fail():
        with transaction.atomic():
            notify(club.campaign, [bob.player], "reminder", "Play.", "/")
            raise RuntimeError

    with pytest.raises(RuntimeError):
        act_then_fail()

    assert (Notice.objects.count(), club.campaign.deliveries.count()) == (0, 0)


def unread():
    return sorted(Notice.objects.filter(is_read=False).values_list("user__username", "kind"))


def test_the_bell_does_not_count_a_game_that_is_confirmed_and_finished(club, ann, bob):
    club.play(ann, bob)
    club.run_jobs()

    assert Notice.objects.count() == 2
    assert unread() == []


def test_a_dispute_closes_the_request_to_confirm_and_leaves_other_reports_waiting(club, ann, bob):
    battle = club.report(ann, bob)
    club.report(ann, club.join("cat"))

    dispute_battle(battle_id=battle.pk, version=battle.version, reason="I won", by=bob.player)

    assert unread() == [("ann", "battle-disputed"), ("cat", "report-to-confirm"), ("olive", "battle-disputed")]


def test_an_answered_challenge_or_date_leaves_the_bell(club, ann, bob):
    here, when = {"campaign_id": club.campaign.pk}, When(date(2030, 5, 1))
    challenge = make_challenge(**here, opponent_id=bob.pk, by=ann.player)
    game = accept_challenge(**here, challenge_id=challenge.pk, by=bob.player)
    propose_date(fixture=game, when=when, by=ann.player)
    assert [kind for name, kind in unread() if name == "bob"] == ["date-proposed"]

    answer_proposal(fixture=game, when=when, accept=False, by=bob.player)

    assert [kind for name, kind in unread() if name == "bob"] == []


def test_the_plans_for_a_game_leave_the_bell_once_it_is_played(club, ann, bob):
    fixture = arrange_game(campaign_id=club.campaign.pk, entry_ids=[ann.pk, bob.pk], by=club.organiser)
    assert unread() == [("ann", "fixture-arranged"), ("bob", "fixture-arranged")]

    club.play(ann, bob, fixture=fixture)
    club.run_jobs()

    assert unread() == []
