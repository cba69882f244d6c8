"""Two threads, each with a connection of its own. PostgreSQL locks rows; SQLite lets one writer in at a time."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from django.db import IntegrityError, connection
from django.db.models import QuerySet

from league import jobs
from league.aftermaths.announcing import announce_aftermath
from league.aftermaths.running import run_aftermaths
from league.audit.findings import find_differences
from league.battles.corrections import Correction, correct_battle
from league.battles.services import confirm_battle, report_battle
from rosters.journal import writing
from rules.engine import commands
from rules.engine.problems import Refused
from tests.league.seasons.scripted import HALDEN, MARSH, overrule, retold

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def sides(club, monkeypatch):
    """Two entries. A thread about to decide a command first waits for the other, so an unguarded race is lost."""
    entries, meeting, decide = (club.join("ann"), club.join("bob")), threading.Barrier(2), writing.decide

    def decide_together(*arguments):
        if threading.current_thread() is not threading.main_thread():
            with suppress(threading.BrokenBarrierError):
                meeting.wait(timeout=0.3)
        return decide(*arguments)

    monkeypatch.setattr(writing, "decide", decide_together)
    return entries


def race(*calls):
    """Return the type of what each call raised, or None."""
    start = threading.Barrier(len(calls))

    def run(call):
        try:
            with jobs.run_here():
                start.wait()
                call()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(calls)) as pool:
        errors = [future.exception() for future in [pool.submit(run, call) for call in calls]]
    return {error and type(error) for error in errors}


def buy_two_chainswords(club, ann):
    return race(*(lambda key=key: club.do(ann, commands.Buy("general-chainsword", key)) for key in (HALDEN, MARSH)))


def test_of_two_purchases_with_money_for_one_the_second_is_refused(club, sides):
    overrule(club, sides[0], "funds", "-395")

    assert buy_two_chainswords(club, sides[0]) == {None, Refused}
    assert (club.squad(sides[0]).funds, list(find_differences())) == (20 - 15, [])


@pytest.mark.skipif(connection.vendor == "sqlite", reason="SQLite has no row lock to take away.")
def test_without_the_lock_both_purchases_pass_and_only_a_constraint_stops_one(club, sides, monkeypatch):
    monkeypatch.setattr(QuerySet, "select_for_update", lambda self, **options: self.all())
    meeting, save = threading.Barrier(2), writing.save
    overrule(club, sides[0], "funds", "-395")
    monkeypatch.setattr(writing, "save", lambda *arguments: (meeting.wait(timeout=30), save(*arguments)))

    assert buy_two_chainswords(club, sides[0]) == {None, IntegrityError}


def test_both_players_confirming_at_once_open_one_aftermath_each(club, sides):
    battle = report_battle(campaign_id=club.campaign.pk, report=club.report_of(*sides), by=club.organiser)

    confirmations = (
        lambda entry=entry: confirm_battle(battle_id=battle.pk, version=battle.version, by=entry.player)
        for entry in sides
    )
    assert race(*confirmations) == {None}

    club.run_jobs()
    assert (battle.revisions.filter(kind="confirmed").count(), battle.aftermaths.count()) == (1, 2)
    assert (club.table()[0], list(find_differences())) == ((sides[0], 1, 3), [])


def test_two_workers_on_one_aftermath_roll_it_once(club, sides):
    ann, bob = sides
    battle = club.report(ann, bob)
    confirm_battle(battle_id=battle.pk, version=battle.version, by=bob.player)

    assert race(*[lambda: run_aftermaths(ann.squad_id)] * 2) == {None}

    squad = club.squad(ann)
    assert (squad.state.battles, squad.dice.filter(purpose="exploration").count()) == (1, 3)
    assert list(find_differences()) == []


def test_two_workers_announce_a_finished_aftermath_once(club, ann, bob):
    aftermath = club.play(ann, bob).aftermaths.first()
    told = club.campaign.feed.filter(kind="aftermath-finished")
    before = told.count()
    with jobs.run_here():
        jobs.enqueue(announce_aftermath, aftermath.pk)

    assert race(*[lambda: announce_aftermath(aftermath.pk)] * 2) == {None}

    assert told.count() == before + 1


def test_a_correction_that_races_the_worker_is_not_lost(club, sides):
    ann, bob = sides
    battle = club.report(ann, bob)
    confirm_battle(battle_id=battle.pk, version=battle.version, by=bob.player)
    correction = Correction(retold(battle, swap=True))

    assert race(
        lambda: run_aftermaths(ann.squad_id),
        lambda: correct_battle(battle_id=battle.pk, correction=correction, reason="Misreported.", by=club.organiser),
    ) == {None}

    assert (club.squad(ann).state.progress.report.result, list(find_differences())) == ("loss", [])
