"""A campaign, as every route gives it."""

from datetime import datetime
from typing import Annotated, Any

from django.db.models import F, QuerySet
from msgspec import Meta, Struct
from rest_framework.request import Request

from league.api.campaigns.scoring import CampaignScoring, describe_scoring
from league.api.links import link_to
from league.campaigns.models import Campaign


class CampaignDetails(Struct):
    id: int
    name: str
    description: str
    visibility: Campaign.Visibility
    ruleset: str
    rules_version: Annotated[str, Meta(description="The SHA-256 of the rules that it plays by.")]
    budget: Annotated[int, Meta(description="What a new squad may spend.")]
    points_limit: int | None
    table_dice: bool
    takes_entries: bool
    days_to_confirm: Annotated[int | None, Meta(description="Until a report confirms itself.")]
    time_zone: str
    catch_up: Campaign.CatchUp
    catch_up_per_game: int
    catch_up_percent: int
    catch_up_cap: int
    scoring: CampaignScoring
    organisers: list[str]
    created_at: datetime
    finished_at: datetime | None
    url: str
    html_url: str
    standings_url: str
    events_url: str
    fixtures_url: str
    battles_url: str
    calendar_url: str
    entries_url: str


def in_full(campaigns: QuerySet[Campaign]) -> QuerySet[Any]:
    return campaigns.annotate(ruleset=F("rules__ruleset")).prefetch_related("organisers")


def describe_campaign(request: Request, campaign: Any) -> CampaignDetails:
    """`campaign` is one of `in_full`."""
    return CampaignDetails(
        id=campaign.pk,
        name=campaign.name,
        description=campaign.description,
        visibility=campaign.visibility,
        ruleset=campaign.ruleset,
        rules_version=campaign.rules_id,
        budget=campaign.budget,
        points_limit=campaign.points_limit,
        table_dice=campaign.table_dice,
        takes_entries=campaign.takes_entries,
        days_to_confirm=campaign.days_to_confirm,
        time_zone=campaign.time_zone,
        catch_up=campaign.catch_up,
        catch_up_per_game=campaign.catch_up_per_game,
        catch_up_percent=campaign.catch_up_percent,
        catch_up_cap=campaign.catch_up_cap,
        scoring=describe_scoring(campaign.scoring),
        organisers=[organiser.username for organiser in campaign.organisers.all()],
        created_at=campaign.created_at,
        finished_at=campaign.finished_at,
        url=link_to(request, "api:campaign", campaign.pk),
        html_url=link_to(request, "campaign", campaign.pk),
        standings_url=link_to(request, "api:standings", campaign.pk),
        events_url=link_to(request, "api:events", campaign.pk),
        fixtures_url=link_to(request, "api:fixtures", campaign.pk),
        battles_url=link_to(request, "api:battles", campaign.pk),
        calendar_url=link_to(request, "api:calendar", campaign.pk),
        entries_url=link_to(request, "api:entries", campaign.pk),
    )


def read_campaign(request: Request, campaign_id: int) -> CampaignDetails:
    """Describe a campaign that the caller may see, as it now stands."""
    return describe_campaign(request, in_full(Campaign.objects.all()).get(pk=campaign_id))
