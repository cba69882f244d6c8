"""`validate` on one file beside `check`, each a whole process."""

from statistics import median
from time import perf_counter

from tests.benchmarks.conftest import embedded
from tests.benchmarks.figures import report
from tests.league.club import GUARD

RUNS = 5


def seconds(installation, *command):
    start = perf_counter()
    installation.run(*command)
    return perf_counter() - start


def bench_validate(tmp_path):
    file = tmp_path / "squad.yaml"
    file.write_bytes(GUARD)
    with embedded(tmp_path) as installation:
        turns = [(seconds(installation, "validate", file), seconds(installation, "check")) for _ in range(RUNS)]
    validate, check = map(median, zip(*turns, strict=True))
    detail = f"{validate:.2f} s against {check:.2f} s"
    report("validate, against check", validate / check, at_most=1, unit="times", detail=detail)
