"""What a fixture's pages offer a visitor. The services have the last word."""

from dataclasses import dataclass

from django.db.models import OuterRef, QuerySet

from league.campaigns.selectors import SeenCampaign
from league.fixtures.models import Fixture, FixtureSide
from league.fixtures.progress import unplayed
from league.scheduling.dates import When, when_proposed, when_set


@dataclass(frozen=True)
class Arrangements:
    """`fixture` has its sides and their entries fetched, and its battles that are not void."""

    fixture: Fixture
    campaign: SeenCampaign

    @property
    def sides(self) -> list[FixtureSide]:
        return list(self.fixture.sides.all())

    @property
    def own(self) -> FixtureSide | None:
        return next((side for side in self.sides if side.entry_id == self.campaign.own_entry_id), None)

    @property
    def is_involved(self) -> bool:
        return self.campaign.is_organiser or self.own is not None

    @property
    def is_to_come(self) -> bool:
        is_decided = self.fixture.battles.all() or self.fixture.forfeiters
        return len(self.sides) > 1 and not is_decided and not self.campaign.finished_at

    @property
    def may_change(self) -> bool:
        return self.is_to_come and self.is_involved

    @property
    def may_set_teams(self) -> bool:
        return self.may_change and len(self.sides) > 2 and (self.campaign.is_organiser or self.fixture.is_informal)

    @property
    def may_take_back(self) -> bool:
        is_own = self.fixture.conceded and self.own in self.fixture.forfeiters
        return (
            bool(self.fixture.forfeiters) and not self.campaign.finished_at and (is_own or self.campaign.is_organiser)
        )

    @property
    def when(self) -> When:
        return when_set(self.fixture)

    @property
    def proposal(self) -> When | None:
        return when_proposed(self.fixture) if self.is_to_come and not self.fixture.started_at else None

    @property
    def awaited(self) -> list[FixtureSide]:
        return [side for side in self.sides if side.owes_answer]


def dates_to_answer(entry_id: OuterRef) -> QuerySet[Fixture]:
    """The games for which a date has been put to an entry, soonest first."""
    fixtures = Fixture.objects.filter(sides__entry=entry_id, sides__owes_answer=True, started_at=None)
    return unplayed(fixtures).order_by("proposed_date", "pk")
