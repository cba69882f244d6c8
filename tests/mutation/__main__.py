"""Tries mutants and counts those that the tests notice. `scripts/mutate` calls it."""

import argparse
import hashlib
import shutil
import tempfile
import tomllib
from collections import Counter, defaultdict
from pathlib import Path

from tests.mutation.mutants import mutants_of
from tests.mutation.trials import Warm, forked, run_cold, run_pytest

OUTPUT = Path("mutants")
VERDICTS = ("killed", "survived", "unreached")


def main():
    config = tomllib.loads(Path("pyproject.toml").read_text())["tool"]["mutmut"]
    parser = argparse.ArgumentParser(prog="scripts/mutate", description="Lists the mutants that no quick test notices.")
    parser.add_argument("paths", nargs="*", default=config["source_paths"], help="some of the configured sources")
    parser.add_argument("--sample", type=int, help="try only this many")
    parser.add_argument("--seed", type=int, default=1, help="picks the sample")
    parser.add_argument("--again", type=Path, metavar="REPORT", help="try only what an earlier report left alive")
    parser.add_argument("--report", type=Path, default=OUTPUT / "report.tsv", help="gets a line for each mutant")
    parser.add_argument("--seconds", type=float, default=2, help="of tests for each mutant, at most")
    options = parser.parse_args()

    mutants = choose(options)
    packages = {mutant.path.parts[0] for mutant in mutants}
    tests = [path for path in config["pytest_add_cli_args_test_selection"] if Path(path).parts[1] in packages]
    OUTPUT.mkdir(exist_ok=True)
    options.report.write_text("")
    # Forks end without running Python's exit handlers, which would tidy up after the tests.
    tempfile.tempdir = tempfile.mkdtemp(prefix="musterbook-mutate-")
    try:
        judge(mutants, tests, files_in(config["source_paths"]), options)
    finally:
        shutil.rmtree(tempfile.tempdir)
    summarise(options.report)


def files_in(paths):
    return [file for path in map(Path, paths) for file in sorted(path.rglob("*.py")) or [path]]


def choose(options):
    files = files_in(options.paths)
    if options.again:
        alive = {name for verdict, _, name in read(options.again) if verdict != "killed"}
        files = [file for file in files if any(name.startswith(f"{file} ") for name in alive)]
    mutants = [mutant for file in files for mutant in mutants_of(file) if not options.again or mutant.name in alive]
    mutants.sort(key=lambda mutant: hashlib.sha256(f"{options.seed} {mutant.name}".encode()).digest())
    print(f"Trying {len(mutants[: options.sample])} of {len(mutants)} mutants.")
    return mutants[: options.sample]


def judge(mutants, tests, sources, options):
    def report(mutant, verdict):
        with options.report.open("a") as file:
            print(verdict, mutant.line, mutant.name, sep="\t", file=file)

    def run_warm():
        warm = Warm(mutants, report, sources, options.seconds, OUTPUT)
        return None if run_pytest(tests, warm) else warm.retrials

    if (retrials := forked(run_warm)) is None:
        raise SystemExit("The tests must pass with no mutant.")
    for mutant in mutants:
        if retrials.get(mutant.name) and not forked(run_cold, mutant, retrials[mutant.name]):
            report(mutant, "killed")


def read(path):
    """A later line about a mutant replaces an earlier one."""
    rows = (line.split("\t") for line in path.read_text().splitlines())
    return {row[-1]: row for row in rows}.values()


def summarise(path):
    counts = defaultdict(Counter)
    for verdict, _, name in read(path):
        for group in ("/".join(Path(name.split()[0]).parent.parts[:3]), "total"):
            counts[group][verdict] += 1
    for group, count in sorted(counts.items()):
        figures = "".join(f"{count[verdict]:6} {verdict}" for verdict in VERDICTS)
        print(f"{group:24}{figures}{count['killed'] / count.total():6.0%}")
    print(f"Each mutant is in {path}.")


if __name__ == "__main__":
    main()
