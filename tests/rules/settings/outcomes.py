"""Runs one test under the book and under each other value of a setting, with the outcome expected of each."""

import json
from functools import cache

import pytest
from msgspec.structs import replace

from rules.engine.pack.overlay import NO_OVERLAY
from rules.engine.pack.overlaying import apply_overlay
from rules.engine.problems import Refused
from rules.files.packs import shipped_pack
from rules.files.squad_file import read_squad
from tests.rules.play import Play

TESTED = set()  # (ruleset, setting, value)


@cache
def pack_with(ruleset, *settings):
    book = shipped_pack(ruleset)
    return apply_overlay(book, replace(NO_OVERLAY, settings=dict(settings))) if settings else book


def changes(ruleset, setting, by_the_book, otherwise, given=()):
    """Give the test `pack` and `expected`. `given` are other settings that it needs."""
    assert by_the_book not in otherwise.values(), f"{setting} is expected to change nothing."
    TESTED.update((ruleset, setting, str(value)) for value in otherwise)
    cases = [pytest.param((ruleset, *given), by_the_book, id="book")]
    for value, expected in otherwise.items():
        cases.append(pytest.param((ruleset, *given, (setting, str(value))), expected, id=str(value)))
    return pytest.mark.parametrize(("pack", "expected"), cases, indirect=["pack"])


def draft(pack, faction, *members, **keys):
    read = read_squad(json.dumps({"faction": faction, "members": members, **keys}).encode(), pack)
    assert not read.problems, read.problems
    return Play(read.squad, pack)


def fielded(pack, faction, *members, **keys):
    return Play(replace(draft(pack, faction, *members, **{"battles": 3, **keys}).squad, phase="active"), pack)


def price_or_refusal(play, command):
    try:
        return play.cost_of(command)
    except Refused as refusal:
        return refusal.problems[0].code
