"""A campaign, as every route gives it."""

from http import HTTPStatus
from typing import Any

from django.db.models import F, QuerySet
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.links import LinkField
from league.api.scoring import ScoringSerializer
from league.campaigns.models import Campaign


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
    entries_url = LinkField("api:entries")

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
            "takes_entries",
            "days_to_confirm",
            "time_zone",
            "catch_up",
            "catch_up_per_game",
            "catch_up_percent",
            "catch_up_cap",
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
            "entries_url",
        ]


def in_full(campaigns: QuerySet[Campaign]) -> QuerySet[Campaign]:
    return campaigns.annotate(ruleset=F("rules__ruleset")).prefetch_related("organisers")


def campaign_answer(request: Request, campaign_id: int, *, is_new: bool = False) -> Response:
    """Answer with a campaign that the caller may see, as it now stands."""
    campaign = in_full(Campaign.objects.all()).get(pk=campaign_id)
    data = CampaignSerializer(campaign, context={"request": request}).data
    return Response(data, HTTPStatus.CREATED, headers={"Location": data["url"]}) if is_new else Response(data)
