"""What players call the things that a squad has picked."""

from rules.engine.pack.catalogue import Skill
from rules.engine.pack.pack import Pack
from rules.engine.squad import Pick


def pick_name(pack: Pack, pick: Pick) -> str:
    """Return what players call an option or a skill that has been picked."""
    entry = pack.options.get(pick.id) or pack.skills[pick.id]
    if pick.argument and isinstance(entry, Skill) and entry.free_text:
        return pick.argument
    return f"{entry.name}: {pick.argument}" if pick.argument else entry.name
