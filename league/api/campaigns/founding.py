"""Finding and founding campaigns, their settings, and the end of a season."""

from typing import Annotated, Literal

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from drf_spectacular.utils import extend_schema
from msgspec import UNSET, Meta, UnsetType
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from league.access import campaigns_listed_for, plays_in
from league.api.base import Body, answer, created, page_of
from league.api.campaigns.description import CampaignDetails, describe_campaign, in_full, read_campaign
from league.api.campaigns.views import InCampaignView
from league.api.examples import example
from league.api.pagination import MomentField, PageQuery
from league.api.values import Key, Name, Note, given
from league.campaigns import services
from league.campaigns.forms import packs_on_offer
from league.campaigns.models import MAX_DAYS_TO_CONFIRM, Campaign, FeedItem
from league.desk.seasons import start_season
from rules.engine.armies.army import MAX_POINTS
from rules.engine.names import listed
from rules.engine.problems import Refused
from rules.engine.squad import MAX_FUNDS, MAX_NAME

TAGS = ["campaigns"]
Funds = Annotated[int, Meta(ge=0, le=MAX_FUNDS)]
PointsLimit = Annotated[int, Meta(ge=1, le=MAX_POINTS, description="A results-only campaign has one, and no other.")]
Days = Annotated[int, Meta(ge=1, le=MAX_DAYS_TO_CONFIRM, description="Until a report confirms itself.")]


class CampaignSettings(Body, kw_only=True):
    description: Note | UnsetType = UNSET
    visibility: Literal["public", "unlisted", "private"] | UnsetType = UNSET
    time_zone: Name | UnsetType = UNSET
    points_limit: PointsLimit | UnsetType | None = UNSET
    table_dice: bool | UnsetType = UNSET
    days_to_confirm: Days | UnsetType | None = UNSET
    catch_up: Literal["off", "games", "rating"] | UnsetType = UNSET
    catch_up_per_game: Funds | UnsetType = UNSET
    catch_up_percent: Annotated[int, Meta(ge=0, le=100)] | UnsetType = UNSET
    catch_up_cap: Funds | UnsetType = UNSET


class NewCampaign(CampaignSettings, kw_only=True):
    name: Name
    ruleset: Annotated[Key, Meta(description="The id of one of `rulesets/`, or `results-only`.")]
    budget: Annotated[Funds | None, Meta(description="What a new squad may spend, if not the book's figure.")] = None
    supplements: Annotated[list[Key], Meta(max_length=50, description="Books to put wholly in force.")] = []


class CampaignChange(CampaignSettings, kw_only=True):
    """What is left out stays as it is."""

    name: Name | UnsetType = UNSET
    takes_entries: bool | UnsetType = UNSET


class NewSeason(Body):
    name: Name


class CampaignQuery(PageQuery):
    q = serializers.CharField(required=False, max_length=MAX_NAME, help_text="Part of the name.")
    ruleset = serializers.CharField(required=False, max_length=MAX_NAME)
    state = serializers.ChoiceField(["running", "finished"], required=False)
    role = serializers.ChoiceField(["organiser", "player"], required=False, help_text="Your own part in it.")
    updated_since = MomentField(required=False, help_text="Its feed has news from then or later.")


class CampaignListView(InCampaignView):
    ordering = ["-created_at", "id"]

    @extend_schema(
        operation_id="campaigns_list",
        summary="List campaigns",
        tags=TAGS,
        parameters=[CampaignQuery],
        responses=page_of(CampaignDetails),
    )
    def get(self, request: Request) -> Response:
        """The public campaigns and your own, newest first."""
        return self.page(in_full(self._wanted()), lambda rows: [describe_campaign(request, row) for row in rows])

    def _wanted(self) -> QuerySet[Campaign]:
        user = self.request.user
        asked, campaigns = self.query(CampaignQuery), campaigns_listed_for(user)
        if "q" in asked:
            campaigns = campaigns.filter(name__icontains=asked["q"])
        if "ruleset" in asked:
            campaigns = campaigns.filter(rules__ruleset=asked["ruleset"])
        if state := asked.get("state"):
            campaigns = campaigns.filter(finished_at__isnull=state == "running")
        if role := asked.get("role"):
            campaigns = campaigns.filter(Q(organisers=user.pk or 0) if role == "organiser" else Q(plays_in(user)))
        if since := asked.get("updated_since"):
            news = FeedItem.objects.filter(campaign=OuterRef("pk"), created_at__gte=since)
            campaigns = campaigns.filter(Exists(news))
        return campaigns

    @extend_schema(
        operation_id="campaigns_found",
        summary="Found a campaign",
        tags=TAGS,
        request=NewCampaign,
        responses={201: CampaignDetails},
        examples=[
            example("With squads", name="Ash Wastes", ruleset="world-in-arms", visibility="public"),
            example("Results only", name="Spring League", ruleset="results-only", points_limit=1500),
        ],
    )
    def post(self, request: Request) -> Response:
        """You become its organiser. Its invite links are under `invites/`."""
        settings, packs = given(self.body(NewCampaign)), packs_on_offer()
        if (pack := packs.get(settings.pop("ruleset"))) is None:
            raise Refused.because(f"A campaign's ruleset is {listed(packs, 'or')}.", "unknown-name")
        return created(read_campaign(request, services.found_campaign(pack=pack, by=self.by, **settings).pk))


class CampaignView(InCampaignView):
    @extend_schema(operation_id="campaigns_retrieve", summary="Read a campaign", tags=TAGS, responses=CampaignDetails)
    def get(self, request: Request, campaign_id: int) -> Response:
        """Anyone with its id can read an unlisted campaign. A private one is a 404 to outsiders."""
        return answer(read_campaign(request, self.campaign(campaign_id).pk))

    @extend_schema(
        operation_id="campaigns_change",
        summary="Change a campaign's settings",
        tags=TAGS,
        request=CampaignChange,
        responses=CampaignDetails,
        examples=[example("Let reports confirm themselves", days_to_confirm=3)],
    )
    def patch(self, request: Request, campaign_id: int) -> Response:
        campaign, settings = self.organised(campaign_id), given(self.body(CampaignChange))
        with transaction.atomic():
            if (allowed := settings.pop("takes_entries", campaign.takes_entries)) != campaign.takes_entries:
                services.allow_entries(campaign_id=campaign_id, allowed=allowed, by=self.by)
            services.change_settings(campaign_id=campaign_id, by=self.by, **settings)
        return answer(read_campaign(request, campaign_id))


class FinishView(InCampaignView):
    @extend_schema(
        operation_id="campaigns_finish",
        summary="Finish a campaign",
        tags=TAGS,
        request=None,
        responses=CampaignDetails,
    )
    def post(self, request: Request, campaign_id: int) -> Response:
        """Close it to changes, and reveal the secrets behind its dice. Every aftermath must have been rolled."""
        services.finish_campaign(campaign_id=self.organised(campaign_id).pk, by=self.by)
        return answer(read_campaign(request, campaign_id))


class ReopenView(InCampaignView):
    @extend_schema(
        operation_id="campaigns_reopen",
        summary="Reopen a campaign",
        tags=TAGS,
        request=None,
        responses=CampaignDetails,
    )
    def post(self, request: Request, campaign_id: int) -> Response:
        services.reopen_campaign(campaign_id=self.organised(campaign_id).pk, by=self.by)
        return answer(read_campaign(request, campaign_id))


class SeasonsView(InCampaignView):
    @extend_schema(
        operation_id="campaigns_start_season",
        summary="Start a new season",
        tags=TAGS,
        request=NewSeason,
        responses={201: CampaignDetails},
        examples=[example("The next season", name="Ash Wastes II")],
    )
    def post(self, request: Request, campaign_id: int) -> Response:
        """Found a campaign with no entries, and with this one's settings, house rules and organisers."""
        campaign = self.organised(campaign_id)
        season = start_season(campaign_id=campaign.pk, name=self.body(NewSeason).name, by=self.by)
        return created(read_campaign(request, season.pk))
