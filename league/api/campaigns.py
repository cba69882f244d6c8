from typing import Any, TypeVar

from django.db.models import F, Model, QuerySet
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers

from league.access import campaigns_listed_for, campaigns_visible_to
from league.api.links import LinkField
from league.api.scoring import ScoringSerializer
from league.campaigns.models import Campaign

M = TypeVar("M", bound=Model)


class CampaignSerializer(serializers.ModelSerializer[Campaign]):
    ruleset = serializers.CharField()
    rules_version = serializers.CharField(source="rules_id", help_text="The SHA-256 of the rules that it plays by.")
    budget = serializers.IntegerField(help_text="What a new squad may spend.")
    organisers: Any = serializers.SlugRelatedField(slug_field="username", many=True, read_only=True)
    scoring = ScoringSerializer()
    url = LinkField("api:campaign")
    html_url = LinkField("campaign")
    standings_url = LinkField("api:standings")
    fixtures_url = LinkField("api:fixtures")
    battles_url = LinkField("api:battles")
    calendar_url = LinkField("api:calendar")

    class Meta:
        model = Campaign
        fields = read_only_fields = [
            "id",
            "name",
            "description",
            "visibility",
            "ruleset",
            "rules_version",
            "budget",
            "points_limit",
            "table_dice",
            "time_zone",
            "scoring",
            "organisers",
            "created_at",
            "finished_at",
            "url",
            "html_url",
            "standings_url",
            "fixtures_url",
            "battles_url",
            "calendar_url",
        ]


def _in_full(campaigns: QuerySet[Campaign]) -> QuerySet[Campaign]:
    return campaigns.annotate(ruleset=F("rules__ruleset")).prefetch_related("organisers")


@extend_schema(summary="List campaigns")
class CampaignListView(generics.ListAPIView[Campaign]):
    """The public campaigns and your own, newest first."""

    serializer_class = CampaignSerializer
    ordering = ["-created_at", "id"]

    def get_queryset(self) -> QuerySet[Campaign]:
        return _in_full(campaigns_listed_for(self.request.user))


@extend_schema(summary="Read a campaign")
class CampaignView(generics.RetrieveAPIView[Campaign]):
    """Anyone with its id can read an unlisted campaign. A private one is a 404 to outsiders."""

    serializer_class = CampaignSerializer

    def get_queryset(self) -> QuerySet[Campaign]:
        return _in_full(campaigns_visible_to(self.request.user))


class CampaignRowsView(generics.ListAPIView[M]):
    """The base of lists that belong to the campaign in the address."""

    def get_campaign(self) -> Campaign:
        return get_object_or_404(campaigns_visible_to(self.request.user), pk=self.kwargs["pk"])
