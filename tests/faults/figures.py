"""What the run prints at its end."""

from collections import Counter
from statistics import median

from tests.faults.visitor import TIMED

WRITES = ("campaign", "draft", "entry", "report", "confirmation", "answer", "purchase", "correction")
TROUBLES = ("connections refused", "requests cut off", "503 answers", "other 5xx answers")


def figures_of(ledger):
    counts = ledger.counts
    kinds = Counter(kind for kind, *_ in ledger.facts.elements())
    faults = {key[1]: number for key, number in counts.items() if key[0] == "fault"}
    yield f"Battles: {counts['battles']}"
    yield f"Acknowledged writes: {counts['writes']} ({_listed(kinds, WRITES)})"
    yield f"Faults: {sum(faults.values())} ({_listed(faults, sorted(faults))})"
    if dropped := counts["database connections dropped"]:
        yield f"Database connections dropped: {dropped}"
    yield f"Retries: {counts['retries']} ({_listed(counts, TROUBLES)})"
    yield f"Answers replayed by their key: {counts['answers replayed']}"
    if waits := ledger.seconds["aftermath"]:
        yield f"Wait for an aftermath: median {median(waits):.1f} s, longest {max(waits):.1f} s"
    for what in TIMED:
        for condition in ("up", "stopped", "frozen"):
            if times := ledger.seconds[what, condition]:
                spread = f"median {median(times) * 1000:.0f} ms, slowest {max(times) * 1000:.0f} ms"
                yield f"{what.capitalize()}, Redis {condition}: {spread}, of {len(times)}"


def _listed(counts, names):
    return ", ".join(f"{name} {counts[name]}" for name in names)
