"""Reading campaigns, their entries and their results."""

from typing import TYPE_CHECKING, Any, TypedDict, cast

from django.db.models import F, FilteredRelation, IntegerField, OuterRef, Prefetch, Q, QuerySet, Subquery, Value

from league.access import (
    battles_visible_to,
    campaigns_listed_for,
    campaigns_visible_to,
    compiled_for_visitors,
    organises,
    plays_in,
)
from league.accounts.models import User
from league.battles.models import Battle, Side
from league.campaigns.models import Campaign, Entry
from league.site.counts import count_of
from league.stages.models import Stage
from rosters.access import Visitor
from rosters.models import Squad


class Standpoint(TypedDict):
    is_organiser: bool
    own_entry_id: int | None
    own_entry_state: str | None
    own_squad_id: int | None
    squad_count: int
    champion: str | None


if TYPE_CHECKING:
    from django_stubs_ext import WithAnnotations

    SeenCampaign = WithAnnotations[Campaign, Standpoint]
else:
    SeenCampaign = Campaign

AWAITING = (Battle.State.SUBMITTED, Battle.State.DISPUTED)
NOT_WITHDRAWN = [state for state in Entry.State if state != Entry.State.WITHDRAWN]


def seen_by(user: Visitor, campaigns: QuerySet[Campaign]) -> QuerySet[SeenCampaign]:
    """Add the user's part in each campaign, which every one of its pages shows."""
    entries = Entry.objects.filter(campaign=OuterRef("pk"))
    annotated = _with_own_entry(user, campaigns).annotate(
        is_organiser=organises(user),
        champion=Subquery(Stage.objects.filter(campaign=OuterRef("pk")).reverse().values("champion__name")[:1]),
        squad_count=count_of(entries.filter(state=Entry.State.ACTIVE)),
    )
    return cast("QuerySet[SeenCampaign]", annotated)


def _with_own_entry(user: Visitor, campaigns: QuerySet[Campaign]) -> QuerySet[Any]:
    """A player has at most one entry that is not withdrawn, so the join adds no rows."""
    if not user.is_authenticated:
        nothing = Value(None, IntegerField())
        return campaigns.annotate(own_entry_id=nothing, own_entry_state=nothing, own_squad_id=nothing)
    own = FilteredRelation("entries", condition=Q(entries__player=user.pk, entries__state__in=NOT_WITHDRAWN))
    return campaigns.alias(own=own).annotate(
        own_entry_id=F("own__pk"), own_entry_state=F("own__state"), own_squad_id=F("own__squad")
    )


def find_campaign(user: Visitor, campaign_id: int) -> SeenCampaign | None:
    """Return one of the campaigns visible to the user."""
    return next(iter(_seen_by_id(user, campaign_id)), None)


@compiled_for_visitors
def _seen_by_id(user: Visitor, campaign_id: int) -> QuerySet[SeenCampaign]:
    return seen_by(user, campaigns_visible_to(user)).filter(pk=campaign_id)


def listed_for(user: Visitor) -> QuerySet[SeenCampaign]:
    """The user's own campaigns, then the public ones. In each, those still running come first, newest first."""
    campaigns = campaigns_listed_for(user).alias(is_own=Q(organises(user)) | Q(plays_in(user)))
    return seen_by(user, campaigns.order_by("-is_own", F("finished_at").desc(nulls_first=True), "-created_at", "pk"))


def with_sides(battles: QuerySet[Battle]) -> QuerySet[Battle]:
    return battles.prefetch_related(Prefetch("sides", Side.objects.defer("roster_data", "report_data")))


def results_of(campaign: Campaign, user: Visitor) -> QuerySet[Battle]:
    return with_sides(battles_visible_to(user).filter(campaign=campaign).order_by("-played_at", "pk"))


def entries_of(campaign: Campaign) -> QuerySet[Entry]:
    """Active entries first, then non-player forces, those awaiting approval, and the withdrawn."""
    return (
        campaign.entries.select_related("player", "squad__faction").defer("squad__data").order_by("state", "name", "pk")
    )


def drafts_of(user: User) -> QuerySet[Squad]:
    return Squad.objects.filter(owner=user, entry=None, former=None).select_related("faction").order_by("-updated_at")


@compiled_for_visitors
def drafts_in_progress(user: User, *, most: int) -> QuerySet[Squad]:
    """Leave out the drafts that remain from entering a campaign, which share their copies' names."""
    return drafts_of(user).exclude(name__in=user.entries.values("name")).defer("data")[:most]


def squads_to_enter(user: User) -> QuerySet[Squad]:
    """The user's drafts, and their veterans of other campaigns."""
    squads = Squad.objects.filter(Q(entry=None, former=None) | Q(phase="active", data__battles__gt=0), owner=user)
    return squads.select_related("faction", "entry__campaign").prefetch_related("members").order_by("-updated_at")
