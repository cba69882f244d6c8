import signal
import threading
from typing import Any

from django.conf import settings
from django.core.management import CommandError

from league.jobs.sweeper import sweep_until
from league.site.commands import StoringCommand


class Command(StoringCommand):
    help = "Send overdue jobs to Redis again. Run one beside the workers."

    def handle(self, **options: Any) -> None:
        if not settings.REDIS_URL:
            raise CommandError("A separate sweeper needs REDIS_URL. Without it, `serve` runs its own.")
        stop = threading.Event()
        for signal_number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(signal_number, lambda *_: stop.set())
        self.stdout.write("Sweeping for overdue jobs. Press Ctrl-C to stop.")
        self.stdout.flush()
        sweep_until(stop)
