"""The worker's side of an aftermath."""

import pytest
from django.core.exceptions import PermissionDenied

from league.aftermaths.running import run_aftermaths
from league.aftermaths.services import answer_choice
from league.campaigns.entries import withdraw_entry
from rules.engine.dice import SeededDice
from rules.engine.problems import Refused
from tests.league.aftermaths.steps import MARSH_DOWN, TWO_SHARDS, aftermath_of, confirm, override


def story(squad):
    return [event.text for entry in squad.journal.all() for event in entry.events if hasattr(event, "text")]


def test_a_redelivered_job_has_one_effect(club, ann, bob):
    club.play(ann, bob, losers=MARSH_DOWN, finish=False)
    squad = club.squad(bob)
    dice = list(squad.dice.values())

    run_aftermaths(squad.pk)
    run_aftermaths(squad.pk)

    again = club.squad(bob)
    assert (again.position, again.state, list(again.dice.values())) == (squad.position, squad.state, dice)
    assert again.state.battles == 1


def test_a_job_that_fails_after_rolling_rolls_the_same_dice_next_time(club, ann, bob, monkeypatch):
    battle = confirm(club.report(ann, bob), bob, nonce="c0ffee")
    lost = []

    def crash(squads):
        lost.extend(squads[0].dice.values_list("purpose", "index", "face"))
        raise ConnectionError

    with monkeypatch.context() as patch:
        patch.setattr("league.aftermaths.running.hold_casualties", crash)
        with pytest.raises(ConnectionError):
            run_aftermaths(ann.squad_id)
    assert not club.squad(ann).dice.exists()
    club.run_jobs()

    dice = SeededDice(aftermath_of(battle, ann).seed.secret, ["c0ffee"])
    assert len(lost) == 5
    assert set(club.squad(ann).dice.values_list("purpose", "index", "face")) == set(lost)
    assert all(face == dice.face(purpose, index) for purpose, index, face in lost)


def test_aftermaths_run_one_at_a_time_in_the_order_confirmed(club, ann, bob):
    played_first, played_second = club.report(ann, bob), club.report(ann, bob)
    confirm(played_second, bob)
    confirm(played_first, bob)
    club.run_jobs()

    assert [aftermath_of(battle, ann).state for battle in (played_second, played_first)] == ["choosing", "queued"]
    assert aftermath_of(played_second, ann).seed.public_secret is None

    club.finish_aftermath(ann)

    assert club.squad(ann).state.battle == played_first.key
    assert [aftermath_of(battle, ann).state for battle in (played_second, played_first)] == ["done", "done"]
    assert aftermath_of(played_second, ann).seed.public_secret
    assert aftermath_of(played_first, bob).state == "queued"


def test_a_member_who_has_died_since_is_skipped_with_a_note(club, ann, bob):
    late = club.report(ann, bob, losers=MARSH_DOWN)
    club.play(ann, bob, losers=MARSH_DOWN, dice={bob: {"injury/m3": [1, 1]}})

    confirm(late, bob)
    club.run_jobs()

    squad = club.squad(bob)
    assert "Marsh has left the roster since this game, and is skipped." in story(squad)
    assert squad.dice.filter(purpose="injury/m3").count() == 2
    assert (squad.state.member("m3").xp, squad.state.member("m1").xp) == (8, 22)


def test_a_question_raised_before_the_first_game_is_asked_in_its_aftermath(club, ann, bob):
    override(club, ann, "add-member", club.squad(ann).state.member("m3").unit)
    override(club, ann, "status", "dead", "m1")

    club.play(bob, ann, finish=False)

    assert "leader" in [question.choice.kind for question in club.questions(ann)]
    club.finish_aftermath(ann)
    assert club.squad(ann).roster.leader


def test_only_its_player_answers_and_only_once(club, ann, bob):
    club.play(ann, bob, dice={ann: TWO_SHARDS}, finish=False)
    (sale,) = club.questions(ann)
    for other in (bob.player, club.organiser):
        with pytest.raises(PermissionDenied):
            answer_choice(squad_id=ann.squad_id, choice=sale.choice.key, option="all", by=other)

    club.answer(ann, sale)
    with pytest.raises(Refused, match="made already"):
        club.answer(ann, sale)

    assert club.squad(ann).funds == 415 + 110


def test_disbanding_ends_every_open_aftermath_and_reveals_its_secret(club, ann, bob):
    battles = [club.play(ann, bob, finish=False) for _ in range(2)]

    withdraw_entry(entry=ann, by=ann.player)
    club.run_jobs()

    for aftermath in (aftermath_of(battle, ann) for battle in battles):
        assert aftermath.state == "done"
        assert aftermath.seed.public_secret
