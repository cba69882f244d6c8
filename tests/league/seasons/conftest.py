import os

import pytest

from league.simulation import results
from rosters import ids
from rules.engine.dice import SeededDice

# Seasons are slow, so these are few. A module's own SEEDS take their place.
SEEDS = {"world-in-arms": "0:4", "company-campaign": "2:3"}
# Injury rolls that are rare on fair dice: a capture or a pit fight; Glory in Death, a lost arm or eye, or a near death.
CRUELTIES = {
    "world-in-arms": [(6, 5), (6, 5), (6, 1), (6, 1), (6, 1), (6, 1)],
    "company-campaign": [(6, 5), (6, 3), (1, 6), (2, 1), (2, 2), (1, 5)],
}


def pytest_generate_tests(metafunc):
    """MUSTERBOOK_SEEDS=100:200 plays other seeds on both books, to hunt for faults."""
    if "seed" in metafunc.fixturenames:
        usual = SEEDS | getattr(metafunc.module, "SEEDS", {})
        spans = {ruleset: os.getenv("MUSTERBOOK_SEEDS", span).split(":") for ruleset, span in usual.items()}
        cases = [(ruleset, seed) for ruleset, span in spans.items() for seed in range(*map(int, span))]
        metafunc.parametrize(("ruleset", "seed"), cases)


@pytest.fixture(autouse=True)
def _repeatable_ids(monkeypatch):
    """Squads are locked, and so draw their seeds, in the order of their ids."""
    monkeypatch.setattr(ids, "secrets", type(ids.secrets)(1))


@pytest.fixture
def cruel_dice(monkeypatch, ruleset):
    """Make the rarest injuries an everyday thing."""
    fair = SeededDice.face

    def face(self, purpose, index):
        if purpose.startswith("injury/") and index < 2 and fair(self, purpose, 100) <= 3:
            return CRUELTIES[ruleset][fair(self, purpose, 101) - 1][index]
        return fair(self, purpose, index)

    monkeypatch.setattr(SeededDice, "face", face)
    monkeypatch.setattr(results, "RISK", {"win": 0.3, "draw": 0.35, "loss": 0.45})
