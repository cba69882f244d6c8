"""Whether a squad may have what stands at its base."""

from collections import Counter
from collections.abc import Iterator

from rules.engine.pack.catalogue import Asset, Unit
from rules.engine.problems import Problem
from rules.engine.roster.roster import Roster


def check_base(roster: Roster) -> Iterator[Problem]:
    pack, squad = roster.pack, roster.squad
    for key, copies in Counter((*squad.assets, *squad.ruins)).items():
        asset = pack.assets[key]
        if (most := pack.asset_lists[asset.list].limit) is not None and copies > most:
            message = f"A base may have {most} of {asset.name}; this one would have {copies}."
            yield Problem("item-limit", message, subject=key, excess=copies - most)
        if key in squad.ruins and pack.asset_lists[asset.list].one_use:
            yield Problem("not-allowed", f"{asset.name} is used up, and leaves no ruin.", subject=f"{key}/ruin")
        if asset.banned and key in squad.assets:
            yield Problem("not-allowed", f"A house rule bans {asset.name}.", None, key, squad.assets.count(key))


def check_opened(roster: Roster, wanted: Asset | Unit, member: str | None = None) -> Iterator[Problem]:
    """Yield a problem if what opens an asset or a unit is not standing. It applies only when buying."""
    needed = wanted.needs if isinstance(wanted, Asset) else wanted.needs_asset
    if needed and needed not in roster.squad.assets:
        state = ", and it lies in ruins" if needed in roster.squad.ruins else ""
        message = f"{wanted.name} needs the {roster.pack.name_of(needed)} at the base{state}."
        yield Problem("not-yet", message, member, wanted.id)
