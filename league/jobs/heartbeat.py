"""Keeps the file that MUSTERBOOK_HEARTBEAT names fresh, so that a health check can tell work from a hang."""

from pathlib import Path

from django.conf import settings


def beat() -> None:
    if settings.MUSTERBOOK_HEARTBEAT:
        Path(settings.MUSTERBOOK_HEARTBEAT).touch()


def stop_beating() -> None:
    if settings.MUSTERBOOK_HEARTBEAT:
        Path(settings.MUSTERBOOK_HEARTBEAT).unlink(missing_ok=True)
