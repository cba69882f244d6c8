"""What differs between two sets of a campaign's rules."""

from functools import lru_cache

import msgspec

from league.house_rules.drafting import HouseRules
from rules.engine.names import counted
from rules.engine.pack.differences import Difference, house_differences
from rules.engine.pack.overlay import NO_OVERLAY, Overlay
from rules.versions import pack_of

IN_A_SUMMARY = 3


def changes_between(old: HouseRules, new: HouseRules) -> list[Difference]:
    overlays = (msgspec.json.encode(rules.overlay) for rules in (old, new))
    return list(_changes(old.book_version, new.book_version, *overlays))


@lru_cache(maxsize=64)
def _changes(old_book: str, new_book: str, old: bytes, new: bytes) -> tuple[Difference, ...]:
    """Comparing compiles both sets of rules, which is too slow for every visit to a page."""
    if (old_book, old) == (new_book, new):
        return ()
    was, now = (msgspec.json.decode(overlay, type=Overlay) for overlay in (old, new))
    return tuple(house_differences(pack_of(old_book), was, pack_of(new_book), now))


def changes_from_book(rules: HouseRules) -> list[Difference]:
    return changes_between(HouseRules(rules.book_version, NO_OVERLAY), rules)


def summary_of(old: HouseRules, new: HouseRules) -> str:
    changes = changes_between(old, new)
    sentences = [] if old.book_version == new.book_version else ["The campaign moves to a newer release of the book."]
    sentences += (change.text for change in changes[:IN_A_SUMMARY])
    if rest := len(changes[IN_A_SUMMARY:]):
        sentences.append(f"And {counted(rest, 'more change')}.")
    return " ".join(sentences) or "Nothing plays differently."
