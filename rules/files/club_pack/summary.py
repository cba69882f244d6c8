"""Says in a few words what a pack holds."""

from rules.engine.names import counted, listed
from rules.engine.pack.checks.clashes import noun_for
from rules.engine.pack.checks.mistakes import ADDED
from rules.engine.pack.overlay import Overlay
from rules.engine.pack.tables import SINGLE_TABLES


def summary_of(overlay: Overlay) -> str:
    """Return, say, '1 faction, 4 units and 2 prices'."""
    bans, prices, tables = overlay.banned, overlay.prices, overlay.tables
    whole = [getattr(tables, name) for name in SINGLE_TABLES]
    counts = [
        *((len(getattr(overlay, kind)), noun_for(kind), kind) for kind in ADDED),
        (len(overlay.settings), "setting", None),
        (sum(len(getattr(bans, kind)) for kind in bans.__struct_fields__), "ban", None),
        (sum(len(getattr(prices, kind)) for kind in prices.__struct_fields__), "price", None),
        (len(overlay.profiles), "profile", None),
        (len(tables.injuries) + len(tables.advances) + sum(map(bool, whole)), "table", None),
    ]
    return listed(counted(*count) for count in counts if count[0]) or "no rules"
