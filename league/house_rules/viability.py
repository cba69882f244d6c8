"""Warning an organiser that the draft leaves a faction with no legal squad to found."""

from collections.abc import Iterable, Iterator

from rules.engine.names import listed
from rules.engine.offers.viability import check_trial_founding, is_retired
from rules.engine.pack.pack import Pack


def founding_warnings(pack: Pack, factions: Iterable[str]) -> Iterator[str]:
    """Trying a squad is slow, so pass only the factions that a change could bear on."""
    if stuck := [key for key in factions if is_retired(pack, key) or any(check_trial_founding(pack, key))]:
        names = listed((pack.factions[key].name for key in stuck), "or")
        whose = f"any {pack.words.faction}" if len(stuck) == len(pack.factions) else names
        funds = pack.money(pack.ruleset.starting_funds)
        yield f"Under the draft, no legal {pack.words.squad} of {whose} can be founded with {funds}."
