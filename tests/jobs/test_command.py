"""`musterbook jobs`."""

from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from league import jobs
from league.jobs.models import Job
from tests.jobs.samples import enlist, enlist_then_jam


@pytest.fixture
def command(seeded, monkeypatch):
    monkeypatch.setattr("league.site.commands.prepare_database", lambda: None)

    def run(*arguments):
        call_command("jobs", *map(str, arguments), stdout=(printed := StringIO()))
        return printed.getvalue()

    return run


@pytest.fixture
def failed(seeded):
    job = jobs.enqueue(enlist_then_jam, 1)
    jobs.run_due()
    Job.objects.update(due_at=timezone.now() + timedelta(minutes=15))
    return job


@pytest.fixture
def scheduled(failed):
    return jobs.enqueue(enlist, 2, delay=timedelta(days=1))


def test_it_says_when_there_is_nothing_to_do(command):
    assert command() == "Every job is done.\n"
    assert command("--retry-failed") == "No job has failed.\n"


def test_it_lists_each_job_with_its_state_and_error(command, failed, scheduled):
    waiting, running = jobs.enqueue(enlist, 3), jobs.enqueue(enlist, 4)
    Job.objects.filter(pk=running.pk).update(attempts=1, leased_until=timezone.now() + timedelta(minutes=1))

    _, first, error, *others = command().splitlines()

    assert error.strip() == "RuntimeError: The lasgun jammed."
    assert [(int(line.split()[0]), line.split()[1]) for line in [first, *others]] == [
        (failed.pk, "failed"),
        (scheduled.pk, "scheduled"),
        (waiting.pk, "waiting"),
        (running.pk, "running"),
    ]


@pytest.mark.parametrize("by_id", [True, False])
def test_a_retry_makes_only_the_failed_job_due(command, failed, scheduled, by_id):
    command(*(["--retry", failed.pk] if by_id else ["--retry-failed"]))

    assert list(Job.objects.due(timezone.now())) == [failed]


def test_a_refused_retry_changes_nothing(command, failed, scheduled):
    with pytest.raises(CommandError, match="has not failed: it is set for"):
        command("--retry", failed.pk, scheduled.pk)
    with pytest.raises(CommandError, match="There is no job 0"):
        command("--retry", failed.pk, 0)

    assert not Job.objects.due(timezone.now())
