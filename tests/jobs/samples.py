"""Jobs for the tests to run."""

import time

from django.conf import settings
from django.db import transaction

from league import jobs
from league.accounts.models import User


@jobs.job
def enlist(number):
    User.objects.create(username=f"recruit-{number}")


@jobs.job
def enlist_down_to_one(number):
    enlist(number)
    if number > 1:
        jobs.enqueue(enlist_down_to_one, number - 1)


@jobs.job
@transaction.atomic
def enlist_then_jam(number):
    enlist(number)
    raise RuntimeError("The lasgun jammed.")


@jobs.job
def leave_mark(number):
    (settings.MUSTERBOOK_DATA / f"mark-{number}").touch()


def not_a_job(number):
    enlist(number)


@jobs.outgoing
def wait_for_mark(number):
    """Stands for a slow server: it ends only when the job that leaves that mark has run."""
    (settings.MUSTERBOOK_DATA / "waiting").touch()
    while not (settings.MUSTERBOOK_DATA / f"mark-{number}").exists():
        time.sleep(0.05)
    (settings.MUSTERBOOK_DATA / "waited").touch()
