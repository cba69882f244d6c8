"""What holds of all the settings of every shipped book."""

import random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from rules.engine.aftermath.sequence import is_settled
from rules.engine.offers.suggestion import suggest_squad
from rules.engine.pack.overlay import NO_OVERLAY
from rules.engine.pack.overlaying import apply_overlay
from rules.engine.pack.setting_values import default_of
from rules.engine.squad import Squad
from rules.files.packs import shipped_pack, shipped_rulesets
from tests.rules.seasons import Season
from tests.rules.settings import test_company_campaign, test_world_in_arms  # noqa: F401 (they fill TESTED)
from tests.rules.settings.outcomes import TESTED

BOOKS = {ruleset: shipped_pack(ruleset) for ruleset in shipped_rulesets()}
# Enough for the most models that a setting can ask for.
BUDGET = 2000


@pytest.mark.parametrize("ruleset", BOOKS)
def test_every_figure_and_every_other_reading_has_a_test_of_its_outcome(ruleset):
    tested = {(key, value) for book, key, value in TESTED if book == ruleset}
    readings = {(s.id, reading.id) for s in BOOKS[ruleset].settings.values() for reading in s.readings[1:]}
    assert {key for key, _ in tested} == set(BOOKS[ruleset].settings)
    assert readings <= tested


@pytest.mark.parametrize("book", BOOKS.values(), ids=BOOKS)
def test_choosing_every_default_gives_the_book(book):
    defaults = {key: value for key, setting in book.settings.items() if (value := default_of(book, setting))}
    assert apply_overlay(book, replace(NO_OVERLAY, settings=defaults)).compiled == book.compiled


def values_of(setting):
    if figure := setting.figure:
        return st.integers(figure.least, figure.most).map(str)
    return st.sampled_from([reading.id for reading in setting.readings])


def choices(ruleset):
    optional = {key: values_of(setting) for key, setting in BOOKS[ruleset].settings.items()}
    return st.tuples(st.just(ruleset), st.fixed_dictionaries({}, optional=optional))


def extremes(ruleset, end):
    """Every figure at its `end`, and every choice at a reading that is not the book's."""
    return ruleset, {
        key: str(getattr(s.figure, end)) if s.figure else s.readings[1 if end == "least" else -1].id
        for key, s in BOOKS[ruleset].settings.items()
    }


@settings(max_examples=8, deadline=None)
@given(st.sampled_from(list(BOOKS)).flatmap(choices), st.integers(0, 1000))
@example(extremes("world-in-arms", "least"), 0)
@example(extremes("world-in-arms", "most"), 0)
@example(extremes("company-campaign", "least"), 0)
@example(extremes("company-campaign", "most"), 0)
@pytest.mark.slow
def test_any_combination_compiles_and_plays(chosen, seed):
    ruleset, values = chosen
    pack = apply_overlay(BOOKS[ruleset], replace(NO_OVERLAY, settings=values))
    season = Season(random.Random(seed).choice(list(pack.factions)), seed)
    season.pack = pack
    season.squad = suggest_squad(pack, Squad(faction=season.squad.faction, budget=BUDGET), season.random.choice)
    season.squad = replace(season.squad, phase="active")

    for _ in range(2):
        season.battle().settle()
        for _ in range(3):
            season.attempt(season.some_trade())

    assert season.squad.battles == 2
    assert is_settled(season.squad)
    assert season.funds >= 0
