"""Stops callers from waiting on a service that has only just failed."""

import logging
import time

logger = logging.getLogger(__name__)

REST_SECONDS = 3


class Outage:
    def __init__(self, service: str) -> None:
        self.service = service
        self.until = 0.0

    def is_on(self) -> bool:
        return time.monotonic() < self.until

    def begin(self, error: Exception) -> None:
        self.until = time.monotonic() + REST_SECONDS
        logger.warning("%s is not answering; carrying on without it. %s", self.service, error)
