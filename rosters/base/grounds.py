"""What the base page shows."""

from dataclasses import dataclass
from functools import cached_property

from rosters.holds import unless_held
from rosters.models import Squad
from rosters.repairs import repair_offer
from rosters.sheets.cards import Card
from rules.engine import commands
from rules.engine.names import counted, listed
from rules.engine.offers.offers import Offer, asset_offer, offer
from rules.engine.pack import effects
from rules.engine.pack.catalogue import Asset, AssetList, Injury
from rules.engine.pack.scales import on_a_d6
from rules.engine.pack.tables import RepairRow
from rules.engine.problems import Problem
from rules.engine.roster.fighter import Fighter
from rules.engine.squad import MAX_COUNT
from rules.engine.trading.repairs import is_damaged, mendable, workshops
from rules.engine.trading.surgery import allows_surgery, operable


@dataclass(frozen=True)
class Plot:
    """One kind of asset. It has no offer where that could never be open, or for a reader who cannot act."""

    asset: Asset
    standing: int
    ruined: int
    build: Offer | None
    raze: Offer | None

    @property
    def short(self) -> int:
        """How much more money it would take to build."""
        problems = self.build.problems if self.build else ()
        return max((int(problem.excess) for problem in problems if problem.code == "over-budget"), default=0)

    @property
    def obstacles(self) -> list[Problem]:
        """What is in the way, besides money."""
        return [problem for problem in self.build.problems if problem.code != "over-budget"] if self.build else []


@dataclass(frozen=True)
class Section:
    kind: AssetList
    plots: list[Plot]
    lacks: str  # the name of what all of its plots need first, until that stands


@dataclass(frozen=True)
class Bay:
    card: Card
    is_damaged: bool
    has_workshop: bool
    repair: Offer | None

    @property
    def mendable(self) -> str:
        return listed(mendable(self.card.fighter, 1))


class Grounds:
    def __init__(self, squad: Squad, *, can_change: bool) -> None:
        self.squad, self.roster, self.pack = squad, squad.roster, squad.pack
        self.can_change = can_change

    @property
    def sections(self) -> list[Section]:
        """A visitor is shown only what is there."""
        plots = [self._plot(asset) for asset in self.pack.assets.values()]
        shown = [plot for plot in plots if self.can_change or plot.standing or plot.ruined]
        kinds = self.pack.asset_lists.values()
        return [self._section(kind, [plot for plot in shown if plot.asset.list == kind.id]) for kind in kinds]

    def _section(self, kind: AssetList, plots: list[Plot]) -> Section:
        needs = {plot.asset.needs for plot in plots}
        need = needs.pop() if len(needs) == 1 and self.can_change else None
        return Section(kind, plots, self.pack.name_of(need) if need and need not in self.roster.squad.assets else "")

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
    def patients(self) -> list[tuple[Fighter, Injury]]:
        """Each wound that surgery could treat."""
        return [(fighter, injury) for fighter in self.roster.present for injury in operable(fighter)]

    @property
    def surgeries(self) -> list[str]:
        """The assets that allow surgery, unless one stands."""
        assets = [asset for asset in self.pack.assets.values() if allows_surgery(asset)]
        return [] if any(asset.id in self.roster.squad.assets for asset in assets) else [a.name for a in assets]

    @cached_property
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
        return workshops(self.pack)

    @property
    def repair_results(self) -> list[tuple[list[int], RepairRow, str]]:
        rows = on_a_d6(self.pack.tables.repairs) if self.pack.tables.repairs else []
        return [(faces, row, _what_it_mends(row)) for faces, row in rows]


def _what_it_mends(row: RepairRow) -> str:
    if row.mends >= MAX_COUNT:
        return "Mends everything."
    others = counted(row.mends, "other fault")
    return f"Mends {counted(row.mends, 'hull point')} and {others}, weapons first." if row.mends else ""
