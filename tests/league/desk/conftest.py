from datetime import timedelta

import pytest
from django.utils import timezone


@pytest.fixture
def wait(monkeypatch):
    """Move the clock on: `wait(days=2)`."""

    def move(**span):
        earlier = timezone.now
        monkeypatch.setattr(timezone, "now", lambda: earlier() + timedelta(**span))

    return move
