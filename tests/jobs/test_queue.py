from datetime import timedelta

import pytest
from django.db import transaction
from django.utils import timezone

from league import jobs
from league.accounts.models import User
from league.jobs import queue, sending
from league.jobs.models import Job
from league.jobs.sweeper import sweep
from league.site.celery import app
from league.site.outage import Outage
from tests.jobs.samples import enlist, enlist_down_to_one, enlist_then_jam, not_a_job

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def sent(monkeypatch):
    """The ids that reached the broker."""
    ids = []
    monkeypatch.setattr(app, "send_task", lambda task, arguments, **options: ids.extend(arguments))
    monkeypatch.setattr(sending, "outage", Outage("The broker"))
    return ids


@pytest.fixture
def wait(monkeypatch):
    """Move the clock on."""

    def move(seconds):
        later = timezone.now() + timedelta(seconds=seconds)
        monkeypatch.setattr(timezone, "now", lambda: later)

    return move


def test_the_message_is_sent_only_after_commit(sent, django_capture_on_commit_callbacks):
    with django_capture_on_commit_callbacks(execute=True):
        job = jobs.enqueue(enlist, 1)
        assert sent == []

    assert sent == [job.pk]


def test_a_delayed_job_waits_and_is_then_sent_by_the_sweeper(sent, wait, django_capture_on_commit_callbacks):
    with django_capture_on_commit_callbacks(execute=True):
        soon = jobs.enqueue(enlist, 1, delay=timedelta(seconds=60))
        jobs.enqueue(enlist, 2, due_at=timezone.now() + timedelta(days=1))

    wait(50)
    assert (sweep(), jobs.run_due(), sent) == (0, 0, [])
    wait(11)
    assert (sweep(), jobs.run_due(), sent) == (1, 1, [soon.pk])


def test_a_rollback_leaves_no_job_and_no_message(sent, django_capture_on_commit_callbacks):
    with django_capture_on_commit_callbacks(execute=True), transaction.atomic():
        jobs.enqueue(enlist, 1)
        transaction.set_rollback(True)

    assert (Job.objects.count(), sent) == (0, [])


def test_a_message_delivered_twice_has_one_effect():
    job = jobs.enqueue(enlist, 1)

    assert [queue.run(job.pk), queue.run(job.pk)] == [True, False]
    assert (User.objects.count(), Job.objects.count()) == (1, 0)


def test_run_due_runs_the_jobs_that_jobs_add_and_sends_nothing(sent, django_capture_on_commit_callbacks):
    with django_capture_on_commit_callbacks(execute=True):
        with jobs.run_here():
            jobs.enqueue(enlist_down_to_one, 3)
        assert jobs.run_due() == 3

    assert (User.objects.count(), Job.objects.count(), sent) == (3, 0, [])


def test_a_lost_message_is_sent_again_but_not_on_every_sweep(sent, wait):
    job = jobs.enqueue(enlist, 1)
    assert sweep() == 0

    wait(6)

    assert [sweep(), sweep()] == [1, 0]
    assert sent == [job.pk]


def test_a_dead_broker_is_tried_once_and_loses_no_job(monkeypatch, django_capture_on_commit_callbacks):
    tries = []

    def refuse(task, arguments, **options):
        tries.append(arguments)
        raise ConnectionRefusedError

    monkeypatch.setattr(app, "send_task", refuse)
    with django_capture_on_commit_callbacks(execute=True):
        jobs.enqueue(enlist, 1)
        jobs.enqueue(enlist, 2)

    assert (len(tries), jobs.run_due()) == (1, 2)


def test_a_job_is_taken_over_only_when_its_lease_has_run_out(wait):
    job = jobs.enqueue(enlist, 1)
    Job.objects.update(leased_until=timezone.now() + queue.LEASE, attempts=1)

    wait(queue.LEASE.seconds - 5)
    assert (sweep(), queue.run(job.pk)) == (0, False)

    wait(6)
    assert (sweep(), queue.run(job.pk)) == (1, True)


def test_a_failure_is_recorded_though_its_transaction_is_undone():
    job = jobs.enqueue(enlist_then_jam, 1)
    jobs.enqueue(enlist, 2)

    jobs.run_due()

    job.refresh_from_db()
    assert (job.attempts, job.error, job.leased_until) == (1, "RuntimeError: The lasgun jammed.", None)
    assert [user.username for user in User.objects.all()] == ["recruit-2"]


def test_run_due_raises_a_failure_when_asked():
    jobs.enqueue(enlist_then_jam, 1)

    with pytest.raises(RuntimeError, match="jammed"):
        jobs.run_due(raise_errors=True)


def test_a_job_that_keeps_failing_backs_off_is_shown_and_can_be_retried(wait):
    job = jobs.enqueue(enlist_then_jam, 1, campaign_id=7)
    wait(0)
    for pause in (2, 4):
        assert jobs.run_due() == 1
        assert not jobs.failed_in(7)
        wait(pause - 1)
        assert jobs.run_due() == 0
        wait(1)
    jobs.run_due()
    assert [str(failed) for failed in jobs.failed_in(7)] == ["Enlist then jam 1"]
    assert not jobs.failed_in(8)

    jobs.retry(job.pk)

    assert not jobs.failed_in(7)
    assert jobs.run_due() == 1


def test_only_decorated_functions_are_enqueued_or_run():
    with pytest.raises(LookupError, match="not decorated"):
        jobs.enqueue(not_a_job, 1)

    Job.objects.create(kind="tests.jobs.samples.not_a_job", target_id=1)
    jobs.run_due()

    assert "not decorated" in Job.objects.get().error
    assert not User.objects.exists()
