"""A fixture's sides, with the lists that they have brought."""

from dataclasses import dataclass
from functools import cached_property

from django.db.models import Prefetch, QuerySet

from league.armies.models import TERMS_FORMAT, BroughtList, ListTerms
from league.armies.selectors import Conditions
from league.armies.sheet import ArmySheet
from league.campaigns.models import Campaign
from league.fixtures.models import Fixture, FixtureSide
from league.library.selectors import in_force
from rules.engine.armies.army import Army


@dataclass(frozen=True)
class Matchup:
    """One side, and those that it faces. All come from `sides_with_lists`."""

    side: FixtureSide
    opponents: list[FixtureSide]

    @property
    def brought(self) -> BroughtList | None:
        return brought_by(self.side)

    @cached_property
    def sheet(self) -> ArmySheet | None:
        return self.check(self.brought.army, self.brought.terms) if self.brought else None

    def check(self, army: Army, terms: ListTerms) -> ArmySheet:
        """A rule about the opponent waits for every opponent's list, since the last may be the one that meets it."""
        armies = [brought.army for brought in map(brought_by, self.opponents) if brought]
        conditions = Conditions(terms.in_force, terms.charts, terms.limit)
        return ArmySheet(army, conditions, armies if len(armies) == len(self.opponents) else ())


def brought_by(side: FixtureSide) -> BroughtList | None:
    return getattr(side, "brought", None)


def sides_with_lists() -> QuerySet[FixtureSide]:
    return FixtureSide.objects.select_related("entry", "brought")


def with_lists(fixtures: QuerySet[Fixture]) -> QuerySet[Fixture]:
    return fixtures.prefetch_related(Prefetch("sides", sides_with_lists()))


def matchups_of(sides: QuerySet[FixtureSide]) -> dict[int, Matchup]:
    """Pair off one fixture's sides, by their entries' ids."""
    return {side.entry_id: Matchup(side, [other for other in sides if side.opposes(other)]) for side in sides}


def terms_for(campaign: Campaign, fixture: Fixture) -> ListTerms:
    """`fixture` comes from `with_lists`. A list that arrives after the start is held to the same as the others."""
    if fixture.started_at and (earlier := next(filter(None, map(brought_by, fixture.sides.all())), None)):
        return earlier.terms
    charts = tuple(row.chart for row in campaign.detachment_charts.all())
    rules = in_force(campaign, fixture)
    return ListTerms(format=TERMS_FORMAT, limit=campaign.points_limit, in_force=rules, charts=charts)
