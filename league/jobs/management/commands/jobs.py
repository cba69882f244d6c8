from datetime import datetime
from typing import Any

from django.core.management import CommandError, CommandParser
from django.utils import timezone

from league.jobs.models import Job
from league.jobs.queue import retry
from league.site.commands import StoringCommand


class Command(StoringCommand):
    help = "List the jobs that are not done yet, or try failed ones again."

    def add_arguments(self, parser: CommandParser) -> None:
        choice = parser.add_mutually_exclusive_group()
        choice.add_argument("--retry", nargs="+", type=int, metavar="ID", help="try these jobs again at once")
        choice.add_argument("--retry-failed", action="store_true", help="try every failed job again at once")

    def handle(self, **options: Any) -> None:
        now = timezone.now()
        jobs = {job.pk: job for job in Job.objects.all()}
        if options["retry"]:
            for pk in options["retry"]:
                if pk not in jobs:
                    raise CommandError(f"There is no job {pk}. It may have finished.")
                if state_of(jobs[pk], now) == "scheduled":
                    raise CommandError(f"Job {pk} has not failed: it is set for {moment(jobs[pk].due_at)}.")
            self.retry([jobs[pk] for pk in options["retry"]])
        elif options["retry_failed"]:
            self.retry([job for job in jobs.values() if state_of(job, now) == "failed"])
        else:
            self.show(list(jobs.values()), now)

    def retry(self, jobs: list[Job]) -> None:
        for job in jobs:
            retry(job.pk)
            self.stdout.write(f"Job {job.pk} will be tried again: {job}.")
        if not jobs:
            self.stdout.write("No job has failed.")

    def show(self, jobs: list[Job], now: datetime) -> None:
        if not jobs:
            self.stdout.write("Every job is done.")
            return
        row = "{:>7}  {:<9}  {:<8}  {:>8}  {:>5}  {:<23}  {}".format
        self.stdout.write(row("ID", "State", "Queue", "Campaign", "Tries", "Due", "Job"))
        for job in jobs:
            state = state_of(job, now)
            self.stdout.write(
                row(job.pk, state, job.queue, job.campaign_id or "", job.attempts, moment(job.due_at), job)
            )
            if job.error:
                # An error may quote what a user typed, which must not steer the terminal.
                self.stdout.write(" " * 9 + "".join(letter if letter.isprintable() else " " for letter in job.error))


def state_of(job: Job, now: datetime) -> str:
    if job.leased_until and job.leased_until > now:
        return "running"
    if job.attempts:
        return "failed"
    return "waiting" if job.due_at <= now else "scheduled"


def moment(time: datetime) -> str:
    return f"{time:%Y-%m-%d %H:%M:%S %Z}"
