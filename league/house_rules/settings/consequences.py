"""What settings do together, which an organiser might not expect."""

from collections.abc import Iterator

from league.house_rules.editors.catalogue.consequences import can_be_founded
from rules.engine.names import listed
from rules.engine.pack.pack import Pack
from rules.engine.pack.settings import Setting


def consequences_of(pack: Pack, changed: list[Setting]) -> Iterator[str]:
    # Trying a squad of each faction is slow, and the post-game tables have no bearing on one.
    if all(edit.path.startswith("tables.") for setting in changed for edit in setting.possible_edits):
        return
    if stuck := [faction.name for faction in pack.factions.values() if not can_be_founded(pack, faction.id)]:
        whose = f"any {pack.words.faction}" if len(stuck) == len(pack.factions) else listed(stuck, "or")
        funds = pack.money(pack.ruleset.starting_funds)
        yield f"Under the draft, no legal {pack.words.squad} of {whose} can be founded with {funds}."
