"""Two workers on one job. Its lease keeps the second out, and once that has lapsed the job's own lock does."""

from functools import partial

import pytest
from django.utils import timezone

from league import jobs
from league.aftermaths.announcing import announce_aftermath
from league.aftermaths.running import run_aftermaths
from league.audit.findings import find_differences
from league.battles.services import confirm_battle
from league.desk.announcements import post_announcement
from league.jobs.kinds import kind_of
from league.jobs.models import Job, JobQuerySet
from league.jobs.queue import run
from league.notices.delivering import send_message
from rosters.models import Squad
from tests.races.harness import on_postgresql, race, without_locks_on


def worker_on(job):
    return partial(run, job.pk, raise_errors=True)


def worker_after_the_lease(job):
    def take_over():
        Job.objects.filter(pk=job.pk).update(leased_until=timezone.now())
        run(job.pk, raise_errors=True)

    return take_over


class TestWhileTheLeaseRuns:
    @pytest.fixture
    def send_together(self, club, ann, settings):
        """The first worker has sent a mail, and has yet to say so."""
        settings.SENDS_MAIL, ann.player.email = True, "ann@example.org"
        ann.player.save()
        post_announcement(campaign_id=club.campaign.pk, text="Doors at seven.", by=club.organiser)
        worker = worker_on(Job.objects.get(kind=kind_of(send_message)))
        return partial(race, worker, worker, before="BEGIN|DELETE")

    def test_the_second_worker_leaves_the_job_alone(self, send_together, mailoutbox):
        assert send_together() == ("done", "done", False)
        assert (len(mailoutbox), Job.objects.filter(queue=jobs.Queue.OUTGOING).count()) == (1, 0)

    def test_without_the_lease_the_mail_goes_twice(self, send_together, mailoutbox, monkeypatch):
        monkeypatch.setattr(JobQuerySet, "due", lambda waiting, now: waiting.filter(due_at__lte=now))

        assert send_together() == ("done", "done", False)
        assert len(mailoutbox) == 2


class TestAWorkerThatOutlivesItsLease:
    @pytest.fixture
    def roll_together(self, club, ann, bob):
        """The first worker has found the aftermath unrolled, and has yet to write anything."""
        battle = club.report(ann, bob)
        confirm_battle(battle_id=battle.pk, version=battle.version, by=bob.player)
        job = Job.objects.get(kind=kind_of(run_aftermaths), target_id=ann.squad_id)
        return partial(race, worker_on(job), worker_after_the_lease(job), before='(INSERT INTO|UPDATE) "rosters_')

    def test_the_second_waits_and_the_aftermath_is_rolled_once(self, club, ann, roll_together):
        assert roll_together() == ("done", "done", True)

        club.run_jobs()
        squad = club.squad(ann)
        assert (squad.state.battles, squad.dice.filter(purpose="exploration").count()) == (1, 3)
        assert (Job.objects.filter(kind=kind_of(run_aftermaths)).count(), list(find_differences())) == (0, [])

    @on_postgresql
    def test_without_the_squads_lock_both_roll_and_only_a_constraint_stops_one(self, roll_together):
        with without_locks_on(Squad):
            assert roll_together() == ("journal_position_is_unique", "done", False)

    def test_a_finished_aftermath_is_announced_once(self, club, ann, bob):
        aftermath = club.play(ann, bob).aftermaths.first()
        told = club.campaign.feed.filter(kind="aftermath-finished")
        before, job = told.count(), jobs.enqueue(announce_aftermath, aftermath.pk)

        assert race(worker_on(job), worker_after_the_lease(job), before="DELETE") == ("done", "done", True)
        assert told.count() == before + 1
