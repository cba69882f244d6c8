from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser
from django.urls import reverse

from league.jobs.kinds import Queue
from league.site.commands import StoringCommand


class Command(StoringCommand):
    help = "Run jobs from Redis, one at a time from each queue. Start as many as you like."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--queue",
            choices=[queue.value for queue in Queue],
            help="Work on this queue alone. Mail and Discord posts are in `outgoing`, and the rest in `jobs`.",
        )

    def handle(self, **options: Any) -> None:
        if not settings.REDIS_URL:
            raise CommandError("A separate worker needs REDIS_URL. Without it, `serve` runs its own.")
        from league.jobs.workers import run_workers

        # Jobs make links, and the first would otherwise hold up the queue while every view is imported.
        reverse("healthz")
        self.stdout.write("Waiting for jobs. Press Ctrl-C to stop.")
        self.stdout.flush()
        queues = [Queue(options["queue"])] if options["queue"] else list(Queue)
        raise SystemExit(run_workers(*queues))
