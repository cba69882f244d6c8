"""What the base page shows."""

from dataclasses import dataclass

from rosters.builder.careers import on_a_d6
from rosters.builder.panels import repair_offer
from rosters.holds import unless_held
from rosters.models import Squad
from rosters.sheets.cards import Card
from rules.engine import commands
from rules.engine.pack import effects
from rules.engine.pack.catalogue import Asset, AssetList
from rules.engine.pack.tables import RepairRow
from rules.engine.trading.offers import Offer, asset_offer, offer
from rules.engine.trading.repairs import is_damaged


@dataclass(frozen=True)
class Plot:
    """One kind of asset. It has no offer where that could never be open, or for a reader who cannot act."""

    asset: Asset
    standing: int
    ruined: int
    build: Offer | None
    raze: Offer | None


@dataclass(frozen=True)
class Bay:
    card: Card
    is_damaged: bool
    has_workshop: bool
    repair: Offer | None


class Grounds:
    def __init__(self, squad: Squad, *, can_change: bool) -> None:
        self.squad, self.roster, self.pack = squad, squad.roster, squad.pack
        self.can_change = can_change

    @property
    def sections(self) -> list[tuple[AssetList, list[Plot]]]:
        """A visitor is shown only what is there."""
        plots = [self._plot(asset) for asset in self.pack.assets.values()]
        shown = [plot for plot in plots if self.can_change or plot.standing or plot.ruined]
        return [(kind, [p for p in shown if p.asset.list == kind.id]) for kind in self.pack.asset_lists.values()]

    def _plot(self, asset: Asset) -> Plot:
        standing, ruined = self.roster.squad.assets.count(asset.id), self.roster.squad.ruins.count(asset.id)
        limit = self.pack.asset_lists[asset.list].limit
        may_build = self.can_change and (limit is None or standing < limit)
        return Plot(
            asset,
            standing,
            ruined,
            build=unless_held(self.squad, asset_offer(self.roster, asset)) if may_build else None,
            raze=offer(self.roster, asset.name, commands.Raze(asset.id)) if self.can_change and standing else None,
        )

    @property
    def bays(self) -> list[Bay]:
        return [
            Bay(
                Card(fighter),
                is_damaged(fighter),
                has_workshop=bool(fighter.effects(effects.Workshop)),
                repair=repair_offer(self.squad, fighter) if self.can_change else None,
            )
            for fighter in self.roster.fighters
            if fighter.hull
        ]

    @property
    def workshops(self) -> list[str]:
        """The assets that bring a repair roll."""
        assets = self.pack.assets.values()
        return [asset.name for asset in assets if any(isinstance(e, effects.Workshop) for e in asset.effects)]

    @property
    def repair_results(self) -> list[tuple[list[int], RepairRow]]:
        return on_a_d6(self.pack.tables.repairs) if self.pack.tables.repairs else []
