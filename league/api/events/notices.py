"""What the caller has been told, and what waits for them."""

from datetime import datetime
from typing import Annotated

from django.db.models import QuerySet
from drf_spectacular.utils import OpenApiExample, extend_schema
from msgspec import Meta, Struct
from rest_framework import serializers
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from league.access import within_reach
from league.api.base import ApiView, Body, answer, page_of
from league.api.pagination import MAX_PAGE_SIZE, PageQuery
from league.campaigns.pages import user_of
from league.home.needs import needs_of, own_campaigns
from league.notices.models import Notice
from league.notices.selectors import with_links
from league.notices.services import mark_read
from league.site.addresses import absolute_url

TAGS = ["notices"]


class NoticeQuery(PageQuery):
    unread = serializers.BooleanField(default=False, help_text="Leave out those that have been read.")


class OwnNotice(Struct):
    id: int
    campaign: int
    kind: str
    text: str
    html_url: str
    is_read: bool
    created_at: datetime


class NoticesToMark(Body):
    ids: Annotated[list[Annotated[int, Meta(ge=1, le=2**53)]], Meta(max_length=MAX_PAGE_SIZE)]


class NoticesMarked(Struct):
    marked: Annotated[int, Meta(description="How many of them were your own, and unread.")]
    unread: Annotated[int, Meta(description="How many are left.")]


class OwnNeed(Struct):
    campaign: int
    text: str
    action: Annotated[str, Meta(description="A label for the link.")]
    html_url: str


class OwnNeeds(Struct):
    results: list[OwnNeed]


def _notices_of(request: Request) -> QuerySet[Notice]:
    return user_of(request).notices.filter(within_reach(request.user, "campaign"))


class NoticeListView(ApiView):
    permission_classes = [IsAuthenticated]
    ordering = ("-id",)

    @extend_schema(
        operation_id="list_notices",
        summary="List your notices, newest first",
        description="Listing them does not mark them as read.",
        tags=TAGS,
        parameters=[NoticeQuery],
        responses=page_of(OwnNotice),
    )
    def get(self, request: Request) -> Response:
        notices = _notices_of(request).select_related("campaign")
        if self.query(NoticeQuery)["unread"]:
            notices = notices.filter(is_read=False)
        return self.page(notices, self.describe)

    def describe(self, notices: list[Notice]) -> list[OwnNotice]:
        return [
            OwnNotice(n.pk, n.campaign_id, n.kind, n.text, absolute_url(path, self.request), n.is_read, n.created_at)
            for n, path in with_links(notices)
        ]


class MarkReadView(ApiView):
    # So a token for one campaign may use it, though its address names none.
    keeps_within_reach = True

    @extend_schema(
        operation_id="mark_notices_read",
        summary="Mark notices as read",
        tags=TAGS,
        request=NoticesToMark,
        responses=NoticesMarked,
        examples=[OpenApiExample("Two notices", {"ids": [41, 42]}, request_only=True)],
    )
    def post(self, request: Request) -> Response:
        unread = _notices_of(request).filter(is_read=False)
        marked = mark_read(unread.filter(pk__in=self.body(NoticesToMark).ids))
        return answer(NoticesMarked(marked, unread.count()))


class NeedListView(ApiView):
    permission_classes = [IsAuthenticated]

    @extend_schema(
        operation_id="list_needs",
        summary="List what waits for you, as the home page does",
        tags=TAGS,
        responses=OwnNeeds,
    )
    def get(self, request: Request) -> Response:
        user, results = user_of(request), []
        for need in needs_of(user, {campaign.pk: campaign for campaign in own_campaigns(user)}):
            # A button's own address takes only a POST, so its link is to the page that shows the button.
            path = need.campaign.get_absolute_url() if need.is_button else need.url
            results.append(OwnNeed(need.campaign.pk, need.text, need.action, absolute_url(path, request)))
        return answer(OwnNeeds(results))
