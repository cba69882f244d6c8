"""What a bot adds to its base."""

from league.simulation.quartermaster import Quartermaster
from rules.engine import commands
from rules.engine.pack import effects
from rules.engine.trading.base import asset_price
from rules.engine.trading.repairs import is_damaged
from rules.engine.trading.surgery import operable

# The chance of buying from each kind of asset after a game.
AMBITION = 0.45


def build_what_is_needed(quartermaster: Quartermaster) -> bool:
    """Get a theatre for the wounded and a workshop for damaged hulls. Say whether money must be saved for one."""
    present = quartermaster.roster.present
    needs: dict[type[effects.BaseEffect], object] = {
        effects.Surgery: any(operable(f) and not f.effects(effects.Surgery) for f in present),
        effects.Workshop: any(f.hull and is_damaged(f) and not f.effects(effects.Workshop) for f in present),
    }
    for kind in (kind for kind, is_needed in needs.items() if is_needed):
        assets = [a for a in quartermaster.pack.assets.values() if a.effects_of(kind)]
        is_built = any(quartermaster.attempt(commands.Build(asset.id)) for asset in assets)
        if not is_built and any(
            asset_price(quartermaster.roster, a) > quartermaster.squad.funds for a in assets if not a.banned
        ):
            return True
    return False


def build_up(quartermaster: Quartermaster) -> None:
    """Rebuild what lies in ruins, then buy what takes the eye. It always likes to have something to call in."""
    for key in quartermaster.squad.state.ruins:
        quartermaster.attempt(commands.Build(key))
    # A workshop waits until there is something to mend.
    wares = [a for a in quartermaster.pack.assets.values() if not a.effects_of(effects.Workshop)]
    for kind in quartermaster.pack.asset_lists.values():
        assets = [asset.id for asset in wares if asset.list == kind.id]
        has_one = any(key in quartermaster.squad.state.assets for key in assets)
        if (kind.one_use and not has_one) or quartermaster.rng.random() < AMBITION:
            any(quartermaster.attempt(commands.Build(key)) for key in quartermaster.shuffled(assets))
