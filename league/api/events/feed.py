"""A campaign's feed. Items are numbered under the campaign's lock, so none can appear behind a cursor."""

from typing import Annotated, Any

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from msgspec import Meta, Struct
from rest_framework import serializers
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from league.access import campaigns_visible_to
from league.api.base import ApiView, answer
from league.api.pagination import MAX_PAGE_SIZE, PAGE_SIZE
from league.campaigns.events import CampaignEvent, event_of
from league.campaigns.kinds import EventKind
from league.site.addresses import absolute_url
from rules.engine.names import listed

MAX_NUMBER = 2**31 - 1


class EventQuery(serializers.Serializer[Any]):
    after = serializers.IntegerField(
        min_value=0, max_value=MAX_NUMBER, default=0, help_text="The number of the last event that you have dealt with."
    )
    kind = serializers.ListField(
        child=serializers.ChoiceField(EventKind.values), required=False, help_text="Only these. Repeat it for several."
    )
    page_size = serializers.IntegerField(min_value=1, max_value=MAX_PAGE_SIZE, default=PAGE_SIZE)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        """A bot that misspelt `kind` or `after` would act on every event, and never be told why."""
        if unknown := self.initial_data.keys() - {*self.fields, "format"}:
            raise ValidationError(dict.fromkeys(sorted(unknown), f"The feed takes only {listed(self.fields)}."))
        return attrs


class EventFeed(Struct):
    results: list[CampaignEvent]
    next: Annotated[str | None, Meta(description="The following page, if more events are waiting.")]
    poll: Annotated[str, Meta(description="What to ask for next, now or later. Even an empty page has it.")]
    latest: Annotated[int, Meta(description="The newest event's number. Pass it as `after` to skip the past.")]


class EventFeedView(ApiView):
    @extend_schema(
        operation_id="list_events",
        summary="Poll a campaign's events, oldest first",
        tags=["events"],
        parameters=[EventQuery],
        responses=EventFeed,
    )
    def get(self, request: Request, campaign_id: int) -> Response:
        campaign = get_object_or_404(campaigns_visible_to(request.user).only("feed_length"), pk=campaign_id)
        query = self.query(EventQuery)
        after, size, latest = query["after"], query["page_size"], campaign.feed_length
        items = campaign.feed.filter(number__gt=after, number__lte=latest).select_related("by").order_by("number")
        if kinds := query.get("kind"):
            items = items.filter(kind__in=kinds)
        found = list(items[: size + 1])
        has_more = len(found) > size
        reached = found[size - 1].number if has_more else latest
        poll = replace_query_param(absolute_url(request.get_full_path(), request), "after", reached)
        events = [event_of(item, request) for item in found[:size]]
        return answer(EventFeed(events, poll if has_more else None, poll, latest))
