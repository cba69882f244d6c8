"""Python's garbage collector, which by default walks every object several times in one large job."""

import gc

# The default is 700. The engine makes many small values and almost no cycles.
ALLOCATIONS_BETWEEN_COLLECTIONS = 50_000


def collect_less_often() -> None:
    """Call this once a process has imported what it needs, which is then never walked again."""
    gc.freeze()
    gc.set_threshold(ALLOCATIONS_BETWEEN_COLLECTIONS)
