"""A free worker rolls an aftermath sooner than a browser could load its page and then ask for the dice."""

import time

from league import jobs
from league.aftermaths.models import Aftermath

LOOKS = 8
SECONDS_BETWEEN_LOOKS = 0.015


def wait_for_roll(aftermath: Aftermath) -> None:
    """Give a worker a moment, so that the page opens with its dice. If that is not enough, the page polls."""
    unrolled = Aftermath.objects.filter(pk=aftermath.pk, state=Aftermath.State.QUEUED)
    for _ in range(LOOKS):
        if not jobs.reach_workers() or not unrolled.exists():
            return
        time.sleep(SECONDS_BETWEEN_LOOKS)
