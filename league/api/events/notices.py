"""What the caller has been told."""

from datetime import datetime
from typing import Annotated

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from msgspec import Meta, Struct
from rest_framework import serializers
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from league.access import within_reach
from league.api.base import ApiView, Body, answer, page_of
from league.api.examples import example
from league.api.pagination import MAX_PAGE_SIZE, ChangesQuery
from league.api.values import Id
from league.notices.models import Notice
from league.notices.selectors import with_links
from league.notices.services import mark_read
from league.pages import user_of
from league.site.addresses import absolute_url

TAGS = ["notices"]


class NoticeQuery(ChangesQuery):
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
    ids: Annotated[list[Id], Meta(max_length=MAX_PAGE_SIZE)]


class NoticesMarked(Struct):
    marked: Annotated[int, Meta(description="How many of them were your own, and unread.")]
    unread: Annotated[int, Meta(description="How many are left.")]


def _notices_of(request: Request) -> QuerySet[Notice]:
    return user_of(request).notices.filter(within_reach(request.user, "campaign"))


class NoticeListView(ApiView):
    permission_classes = [IsAuthenticated]
    ordering = ("-id",)

    @extend_schema(
        operation_id="list_notices",
        summary="List your notices, newest first",
        description="Listing them does not mark them as read, and being read does not count as a change.",
        tags=TAGS,
        parameters=[NoticeQuery],
        responses=page_of(OwnNotice),
    )
    def get(self, request: Request) -> Response:
        notices = self.changed(_notices_of(request).select_related("campaign"), "created_at")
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
        examples=[example("Two notices", ids=[41, 42])],
    )
    def post(self, request: Request) -> Response:
        unread = _notices_of(request).filter(is_read=False)
        marked = mark_read(unread.filter(pk__in=self.body(NoticesToMark).ids))
        return answer(NoticesMarked(marked, unread.count()))
