import os
from random import Random
from types import SimpleNamespace

import pytest

from league.simulation import results
from rosters import ids
from rules.engine.dice import SeededDice


def pytest_generate_tests(metafunc):
    """Four seeds in a row cover every faction. MUSTERBOOK_SEEDS=100:200 plays others, to hunt for faults."""
    if "seed" in metafunc.fixturenames:
        metafunc.parametrize("seed", range(*map(int, os.getenv("MUSTERBOOK_SEEDS", "0:4").split(":"))))


@pytest.fixture(autouse=True)
def _repeatable_ids(monkeypatch):
    """Squads are locked, and so draw their seeds, in the order of their ids."""
    monkeypatch.setattr(ids, "secrets", SimpleNamespace(randbelow=Random(1).randrange))


@pytest.fixture
def cruel_dice(monkeypatch):
    """Make captures and pit fights, 1 in 36 each with fair dice, an everyday thing."""
    fair = SeededDice.face

    def face(self, purpose, index):
        if purpose.startswith("injury/") and index < 2 and fair(self, purpose, 100) <= 3:
            return (6, 5 if fair(self, purpose, 101) <= 2 else 1)[index]
        return fair(self, purpose, index)

    monkeypatch.setattr(SeededDice, "face", face)
    monkeypatch.setattr(results, "RISK", {"win": 0.3, "draw": 0.35, "loss": 0.45})
