"""Who may read a list, and what it is checked against."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from django.db.models import QuerySet

from league.access import campaigns_of, campaigns_visible_to, within_reach
from league.armies.models import ArmyList
from league.campaigns.models import Campaign
from league.fixtures.models import Fixture
from league.library.selectors import in_force
from rosters.access import Visitor
from rules.engine.armies.army import Army
from rules.engine.armies.checking import check_army
from rules.engine.armies.verdict import ArmyVerdict
from rules.engine.armies.vocabulary import Chart, ListRules
from rules.engine.library.entries import InForce
from rules.files.armies import list_rules, rules_by_book


@dataclass(frozen=True)
class Conditions:
    """What a list is held to."""

    in_force: InForce
    own_charts: tuple[Chart, ...] = ()
    limit: int | None = None  # None: the list's own
    campaign: Campaign | None = None

    @property
    def known(self) -> ListRules:
        return list_rules() + ListRules(charts=self.own_charts)

    @property
    def charts(self) -> list[Chart]:
        """Those that may be used: the club's own, then those of the books in force, then the rest."""
        favoured = (chart for book in self.books for chart in rules_by_book()[book].charts)
        charts = dict.fromkeys((*self.own_charts, *favoured, *list_rules().charts))
        return [chart for chart in charts if not chart.article or self.in_force.has(chart.article)]

    @property
    def books(self) -> list[str]:
        """Those with list rules that are in force, wholly or in part."""
        named = self.in_force.books | {key.partition("/")[0] for key in self.in_force.added}
        return [book for book in rules_by_book() if book in named]

    def check(self, army: Army, opponents: Sequence[Army] = ()) -> ArmyVerdict:
        return check_army(army, self.known, self.in_force, limit=self.limit, opponents=opponents)


def own_conditions(army: Army) -> Conditions:
    return Conditions(InForce(books=frozenset(army.books)))


def campaign_conditions(campaign: Campaign, fixture: Fixture | None = None) -> Conditions:
    charts = tuple(row.chart for row in campaign.detachment_charts.all())
    return Conditions(in_force(campaign, fixture), charts, campaign.points_limit, campaign)


def conditions_for(user: Visitor, rows: Collection[ArmyList]) -> dict[int, Conditions]:
    """Return each list's, by its id. An outsider to a private campaign sees a list checked against its own books."""
    named = {row.campaign_id for row in rows if row.campaign_id}
    campaigns = campaigns_visible_to(user).filter(pk__in=named).prefetch_related("detachment_charts")
    known: dict[int | None, Conditions] = {campaign.pk: campaign_conditions(campaign) for campaign in campaigns}
    return {row.pk: known.get(row.campaign_id) or own_conditions(row.army) for row in rows}


def lists_of(user: Visitor) -> QuerySet[ArmyList]:
    if not user.is_authenticated:
        return ArmyList.objects.none()
    return ArmyList.objects.filter(within_reach(user, "campaign"), owner=user.pk)


def lists_visible_to(user: Visitor) -> QuerySet[ArmyList]:
    return lists_of(user) | ArmyList.objects.filter(within_reach(user, "campaign"), shared=True)


def campaigns_to_write_for(user: Visitor) -> QuerySet[Campaign]:
    return campaigns_of(user).order_by("-created_at")
