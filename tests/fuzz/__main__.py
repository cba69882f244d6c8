"""Runs one target under atheris. `scripts/fuzz` calls it."""

import argparse
import os
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from random import Random

import atheris
import django

from tests.fuzz import targets

LONGEST_INPUT = 64 * 1024
LONGEST_SECONDS = 20
MOST_MEGABYTES = 1024


def main():
    parser = argparse.ArgumentParser(
        prog="scripts/fuzz", description="Stops at the first finding, and saves its input."
    )
    parser.add_argument("target", choices=targets.NAMES)
    parser.add_argument("seconds", type=int, nargs="?", default=60)
    options = parser.parse_args()

    # Everything is kept in one folder, since libFuzzer ends the process without running Python's exit handlers.
    folder = Path(tempfile.gettempdir(), f"musterbook-fuzz-{os.getuid()}", options.target)
    corpus = folder / "corpus"
    corpus.mkdir(parents=True, exist_ok=True)
    tempfile.tempdir = str(folder)
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    with atheris.instrument_imports(include=["league", "rosters", "rules"], enable_loader_override=False):
        django.setup()
        target = targets.load(options.target)
    for number, seed in enumerate(target.seeds()):
        (corpus / f"seed-{number}").write_bytes(seed)
        target.read(seed)

    def read(content):
        with suppress(target.REFUSAL):
            target.read(content)

    def mutate(content, most, seed):
        def mutate_bytes(part):
            return atheris.Mutate(part, most)

        if hasattr(target, "mutate"):
            return target.mutate(content, Random(seed), mutate_bytes)[:most]
        return mutate_bytes(content)

    flags = {
        "max_total_time": options.seconds,
        "max_len": LONGEST_INPUT,
        "timeout": LONGEST_SECONDS,
        "rss_limit_mb": MOST_MEGABYTES,
        "artifact_prefix": f"{folder}/",
        "print_final_stats": 1,
    }
    arguments = [sys.argv[0], str(corpus), *(f"-{flag}={value}" for flag, value in flags.items())]
    atheris.Setup(arguments, read, custom_mutator=mutate)
    atheris.Fuzz()


main()
