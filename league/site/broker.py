"""The broker inside `serve`. Kombu's own sleeps between looks at its queue, which would hold up every aftermath."""

from typing import Any

from kombu.transport import memory

SECONDS_TO_WAIT = 1


class Channel(memory.Channel):
    def _get(self, queue: str, timeout: float | None = None) -> Any:
        """Wake as soon as a message comes. Each worker has one queue, so waiting on it starves no other."""
        return self._queue_for(queue).get(timeout=SECONDS_TO_WAIT)  # type: ignore[no-untyped-call]


class Transport(memory.Transport):
    Channel = Channel
    polling_interval = 0.001
