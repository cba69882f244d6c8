"""What an editor shows as "the book's", and goes back to."""

from functools import lru_cache

from league.house_rules.drafting import HouseRules
from rules.engine.pack.overlay import OVERLAY_FORMAT, Overlay
from rules.engine.pack.pack import Pack


def baseline_of(rules: HouseRules) -> Pack:
    """Return the book as the club's settings read it, which is what applies where the club has written nothing."""
    settings = rules.overlay.settings
    return _read_with(rules.book_version, tuple(sorted(settings.items()))) if settings else rules.book


@lru_cache(maxsize=8)
def _read_with(book_version: str, settings: tuple[tuple[str, str], ...]) -> Pack:
    return HouseRules(book_version, Overlay(format=OVERLAY_FORMAT, settings=dict(settings))).pack
