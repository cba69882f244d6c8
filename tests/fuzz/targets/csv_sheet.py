"""A results sheet as text."""

from rules.engine.problems import Refused
from tests.league.sheets import files

REFUSAL = Refused


def seeds():
    return [path.read_bytes() for path in sorted(files.SAMPLES.iterdir()) if path.suffix in (".csv", ".txt")]


def read(content):
    files.read(content)
