from typing import Any

from django.conf import settings
from django.core.management import CommandError

from league.site.commands import StoringCommand


class Command(StoringCommand):
    help = "Run jobs from Redis, one at a time. Start as many as you like."

    def handle(self, **options: Any) -> None:
        if not settings.REDIS_URL:
            raise CommandError("A separate worker needs REDIS_URL. Without it, `serve` runs its own.")
        from league.jobs.workers import run_worker

        self.stdout.write("Waiting for jobs. Press Ctrl-C to stop.")
        self.stdout.flush()
        raise SystemExit(run_worker())
