"""What the organisers tell everyone."""

from datetime import datetime
from http import HTTPStatus

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import Body, answer, created, page_of
from league.api.campaigns.desk import TAGS
from league.api.campaigns.views import InCampaignView
from league.api.examples import example
from league.api.links import link_to
from league.api.pagination import ChangesQuery
from league.api.values import Text, username
from league.desk.announcements import delete_announcement, edit_announcement, post_announcement
from league.desk.models import Announcement

EXAMPLE = example("A change of room", text="We play upstairs this Thursday.")


class CampaignAnnouncement(Struct):
    id: int
    text: str
    by: str | None
    created_at: datetime
    edited_at: datetime | None
    url: str


class AnnouncementWording(Body):
    text: Text


class WithAnnouncementsView(InCampaignView):
    def describe(self, row: Announcement) -> CampaignAnnouncement:
        url = link_to(self.request, "api:announcement", row.campaign_id, row.pk)
        return CampaignAnnouncement(row.pk, row.text, username(row.by), row.created_at, row.edited_at, url)


class AnnouncementsView(WithAnnouncementsView):
    ordering = ["-feed_number"]

    @extend_schema(
        operation_id="announcements_list",
        summary="List announcements",
        tags=TAGS,
        parameters=[ChangesQuery],
        responses=page_of(CampaignAnnouncement),
    )
    def get(self, request: Request, campaign_id: int) -> Response:
        """The latest first."""
        rows = self.changed(self.campaign(campaign_id).announcements.select_related("by"), "created_at", "edited_at")
        return self.page(rows, lambda found: [self.describe(row) for row in found])

    @extend_schema(
        operation_id="announcements_post",
        summary="Announce something",
        tags=TAGS,
        request=AnnouncementWording,
        responses={201: CampaignAnnouncement},
        examples=[EXAMPLE],
    )
    def post(self, request: Request, campaign_id: int) -> Response:
        campaign, body = self.organised(campaign_id), self.body(AnnouncementWording)
        return created(self.describe(post_announcement(campaign_id=campaign.pk, text=body.text, by=self.by)))


class AnnouncementView(WithAnnouncementsView):
    @extend_schema(
        operation_id="announcements_read", summary="Read an announcement", tags=TAGS, responses=CampaignAnnouncement
    )
    def get(self, request: Request, campaign_id: int, announcement_id: int) -> Response:
        return answer(self.describe(get_object_or_404(self.campaign(campaign_id).announcements, pk=announcement_id)))

    @extend_schema(
        operation_id="announcements_edit",
        summary="Edit an announcement",
        tags=TAGS,
        request=AnnouncementWording,
        responses=CampaignAnnouncement,
        examples=[EXAMPLE],
    )
    def put(self, request: Request, campaign_id: int, announcement_id: int) -> Response:
        """Nobody is notified again."""
        get_object_or_404(self.organised(campaign_id).announcements, pk=announcement_id)
        text = self.body(AnnouncementWording).text
        edit_announcement(campaign_id=campaign_id, announcement_id=announcement_id, text=text, by=self.by)
        return self.get(request, campaign_id, announcement_id)

    @extend_schema(
        operation_id="announcements_delete", summary="Delete an announcement", tags=TAGS, responses={204: None}
    )
    def delete(self, request: Request, campaign_id: int, announcement_id: int) -> Response:
        get_object_or_404(self.organised(campaign_id).announcements, pk=announcement_id)
        delete_announcement(campaign_id=campaign_id, announcement_id=announcement_id, by=self.by)
        return Response(status=HTTPStatus.NO_CONTENT)
