"""Keeps the targets working, with no need of atheris."""

from contextlib import suppress
from random import Random

import pytest

from tests.fuzz import targets


@pytest.mark.parametrize("name", targets.NAMES)
def test_a_target_reads_its_seeds_and_changes_them(name):
    target, random = targets.load(name), Random(1)
    mutate = getattr(target, "mutate", lambda content, random, mutate_bytes: mutate_bytes(content))
    seeds = target.seeds()

    for seed in seeds:
        target.read(seed)
    mutants = [mutate(random.choice(seeds), random, lambda part: part[:-1]) for _ in range(5)]
    for mutant in mutants:
        with suppress(target.REFUSAL):
            target.read(mutant)

    assert set(mutants) - set(seeds)
