"""A campaign's Discord channel, and the mail and posts that could not be sent. For its organisers."""

from datetime import datetime
from http import HTTPStatus
from typing import Annotated, Literal

from drf_spectacular.utils import extend_schema
from msgspec import Meta, Struct
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import Body, answer
from league.api.campaigns.views import InCampaignView
from league.api.examples import example
from league.api.links import link_to
from league.notices import services
from league.notices.models import MAX_WEBHOOK_URL, Channel
from league.notices.selectors import undelivered_in
from league.notices.topics import POSTED

TAGS = ["discord"]
PostedTopic = Literal["results", "fixtures", "rulings", "announcements"]


class ChannelSettings(Body):
    topics: Annotated[list[PostedTopic], Meta(max_length=len(POSTED))]
    destination: Annotated[
        str, Meta(max_length=MAX_WEBHOOK_URL, description="A Discord webhook's URL. Left out, the saved one stays.")
    ] = ""


class DiscordChannel(Struct):
    """Whoever has its destination can post there, so that is never given."""

    is_set: bool
    topics: list[str]
    posted_at: Annotated[datetime | None, Meta(description="When Discord last took a post.")]
    undelivered: Annotated[int, Meta(description="How many of the campaign's posts and mails have failed.")]
    url: str


class WithChannelView(InCampaignView):
    def afresh(self, campaign_id: int, status: int = HTTPStatus.OK) -> Response:
        saved, url = (
            Channel.objects.filter(campaign=campaign_id).first(),
            link_to(self.request, "api:channel", campaign_id),
        )
        described = DiscordChannel(
            is_set=saved is not None,
            topics=saved.topics if saved else [],
            posted_at=saved.posted_at if saved else None,
            undelivered=undelivered_in(campaign_id).count(),
            url=url,
        )
        return answer(described, status, location=url if status == HTTPStatus.ACCEPTED else "")


@extend_schema(tags=TAGS)
class ChannelView(WithChannelView):
    @extend_schema(operation_id="read_channel", summary="Read the Discord channel", responses=DiscordChannel)
    def get(self, request: Request, campaign_id: int) -> Response:
        return self.afresh(self.organised(campaign_id).pk)

    @extend_schema(
        operation_id="set_channel",
        summary="Set the Discord channel",
        request=ChannelSettings,
        responses=DiscordChannel,
        examples=[example("Post only results", topics=["results"])],
    )
    def put(self, request: Request, campaign_id: int) -> Response:
        campaign, body = self.organised(campaign_id), self.body(ChannelSettings)
        topics = dict.fromkeys(body.topics)
        services.set_channel(campaign_id=campaign.pk, url=body.destination.strip(), topics=topics, by=self.by)
        return self.afresh(campaign_id)

    @extend_schema(operation_id="remove_channel", summary="Stop posting to Discord", responses={204: None})
    def delete(self, request: Request, campaign_id: int) -> Response:
        services.remove_channel(campaign_id=self.organised(campaign_id).pk, by=self.by)
        return Response(status=HTTPStatus.NO_CONTENT)


@extend_schema(tags=TAGS, request=None, responses={202: DiscordChannel})
class ChannelTestView(WithChannelView):
    @extend_schema(operation_id="send_test_post", summary="Send a test post to Discord")
    def post(self, request: Request, campaign_id: int) -> Response:
        services.send_test_post(campaign_id=self.organised(campaign_id).pk, by=self.by)
        return self.afresh(campaign_id, HTTPStatus.ACCEPTED)


@extend_schema(tags=TAGS, request=None)
class UndeliveredView(WithChannelView):
    @extend_schema(
        operation_id="resend_undelivered",
        summary="Send again the posts and mails that were given up",
        responses={202: DiscordChannel},
    )
    def post(self, request: Request, campaign_id: int) -> Response:
        services.send_again(campaign_id=self.organised(campaign_id).pk, by=self.by)
        return self.afresh(campaign_id, HTTPStatus.ACCEPTED)

    @extend_schema(
        operation_id="discard_undelivered", summary="Discard the posts and mails that failed", responses={204: None}
    )
    def delete(self, request: Request, campaign_id: int) -> Response:
        services.discard_undelivered(campaign_id=self.organised(campaign_id).pk, by=self.by)
        return Response(status=HTTPStatus.NO_CONTENT)
