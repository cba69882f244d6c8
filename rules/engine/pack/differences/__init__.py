"""What differs between two sets of rules, in sentences for players."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.engine.pack.differences.catalogue import catalogue_differences
from rules.engine.pack.differences.fields import Difference
from rules.engine.pack.differences.tables import table_differences
from rules.engine.pack.overlay import Overlay
from rules.engine.pack.overlaying import try_overlay
from rules.engine.pack.pack import Pack
from rules.engine.pack.setting_values import describe_setting

__all__ = ["Difference", "differences", "house_differences"]


def differences(old: Pack, new: Pack) -> list[Difference]:
    """Say all that `new` adds, drops or changes. Packs that play and read alike give nothing."""
    return [*catalogue_differences(old, new), *table_differences(old, new)]


def house_differences(old_book: Pack, old: Overlay, new_book: Pack, new: Overlay) -> list[Difference]:
    """Compare two sets of house rules. A club's scenarios have a page of their own.

    A setting is told as the choice that it is, and not again as the edits that it makes.
    """
    chosen = list(_setting_differences(old_book, old, new_book, new))
    old, new = replace(old, scenarios=()), replace(new, scenarios=())
    was, old_mistakes = try_overlay(old_book, replace(old, settings={}))
    now, new_mistakes = try_overlay(new_book, replace(new, settings={}))
    if old_mistakes or new_mistakes:
        # Some house rule makes sense only with a setting.
        was, now = try_overlay(old_book, old)[0], try_overlay(new_book, new)[0]
    return [*chosen, *differences(was, now)]


def _setting_differences(old_book: Pack, old: Overlay, new_book: Pack, new: Overlay) -> Iterator[Difference]:
    for key, setting in (old_book.settings | new_book.settings).items():
        if old.settings.get(key) == new.settings.get(key):
            continue
        earlier = old_book.settings.get(key)
        was = describe_setting(old_book, earlier, old.settings.get(key)) if earlier else None
        if key not in new_book.settings:
            yield Difference("Settings", f"{setting.name} is no longer a setting.", (f"Before: {was}",))
            continue
        now, default = describe_setting(new_book, setting, new.settings.get(key)), describe_setting(new_book, setting)
        if now != was:
            before = [] if was in (None, default) else [f"Before: {was}"]
            book = "As in the book" if now == default else f"The book: {default}"
            yield Difference("Settings", f"{setting.name}: {now}.", (*before, book), f"settings/{key}")
