"""A campaign's webhooks and their logs, for its organisers."""

from datetime import datetime
from http import HTTPStatus
from typing import Annotated, Any

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import OpenApiExample, extend_schema
from msgspec import UNSET, Meta, Struct, UnsetType
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import Body, answer, created, page_of
from league.api.campaigns.views import InCampaignView
from league.api.examples import example
from league.api.links import link_to
from league.api.pagination import PageQuery
from league.api.values import given
from league.campaigns.kinds import EventKind
from league.webhooks import services
from league.webhooks.models import MAX_URL, WebhookDelivery
from league.webhooks.selectors import shown_webhooks_of

TAGS = ["webhooks"]
Destination = Annotated[str, Meta(min_length=1, max_length=MAX_URL, description="The URL that events are posted to.")]
Kinds = Annotated[list[EventKind], Meta(max_length=len(EventKind), description="Empty for every kind.")]


class NewWebhook(Body):
    destination: Destination
    kinds: Kinds = []


class WebhookChanges(Body):
    destination: Destination | UnsetType = UNSET
    kinds: Kinds | UnsetType = UNSET
    paused: bool | UnsetType = UNSET


class WebhookDetails(Struct):
    id: int
    url: str
    html_url: str
    deliveries_url: str
    destination: str
    kinds: Kinds
    secret: Annotated[str, Meta(description="Signs each delivery, as the Standard Webhooks specification says.")]
    owner: Annotated[str, Meta(description="The username of whoever chose the destination.")]
    paused: bool
    stopped: Annotated[bool, Meta(description="Its owner is no longer an organiser, so nothing is sent.")]
    created_at: datetime


class WebhookDeliveryDetails(Struct):
    id: int
    url: str
    message_id: Annotated[str, Meta(description="Sent as the `webhook-id` header.")]
    type: Annotated[str, Meta(description="The event's kind, or `test`.")]
    event: Annotated[int | None, Meta(description="The event's number.")]
    state: WebhookDelivery.State
    tries: int
    status: Annotated[int | None, Meta(description="The receiver's answer to the last try.")]
    error: str
    created_at: datetime
    tried_at: datetime | None
    next_try_at: datetime | None


class WithWebhooksView(InCampaignView):
    def webhooks(self) -> QuerySet[Any]:
        return shown_webhooks_of(self.organised(self.kwargs["campaign_id"]).pk)

    def webhook(self) -> Any:
        return get_object_or_404(self.webhooks(), pk=self.kwargs["webhook_id"])

    def delivery(self) -> WebhookDelivery:
        deliveries: QuerySet[WebhookDelivery] = self.webhook().deliveries.select_related("event")
        return get_object_or_404(deliveries, pk=self.kwargs["delivery_id"])

    def describe(self, webhook: Any) -> WebhookDetails:
        ids = (webhook.campaign_id, webhook.pk)
        return WebhookDetails(
            id=webhook.pk,
            url=link_to(self.request, "api:webhook", *ids),
            html_url=link_to(self.request, "webhook", *ids),
            deliveries_url=link_to(self.request, "api:webhook-deliveries", *ids),
            destination=webhook.url,
            kinds=[EventKind(kind) for kind in webhook.kinds],
            secret=webhook.secret,
            owner=webhook.owner.username,
            paused=webhook.paused,
            stopped=webhook.is_stopped,
            created_at=webhook.created_at,
        )

    def describe_delivery(self, row: WebhookDelivery) -> WebhookDeliveryDetails:
        return WebhookDeliveryDetails(
            id=row.pk,
            url=link_to(self.request, "api:webhook-delivery", self.kwargs["campaign_id"], row.webhook_id, row.pk),
            message_id=row.message_id,
            type=row.kind,
            event=row.event.number if row.event else None,
            state=WebhookDelivery.State(row.state),
            tries=row.tries,
            status=row.status,
            error=row.error,
            created_at=row.created_at,
            tried_at=row.tried_at,
            next_try_at=row.next_try_at,
        )

    def accepted(self, delivery: WebhookDelivery) -> Response:
        details = self.describe_delivery(delivery)
        return answer(details, HTTPStatus.ACCEPTED, location=details.url)


class WebhookListView(WithWebhooksView):
    @extend_schema(
        operation_id="list_webhooks",
        summary="List a campaign's webhooks",
        tags=TAGS,
        parameters=[PageQuery],
        responses=page_of(WebhookDetails),
    )
    def get(self, request: Request, campaign_id: int) -> Response:
        return self.page(self.webhooks(), lambda rows: [self.describe(row) for row in rows])

    @extend_schema(
        operation_id="add_webhook",
        summary="Add a webhook",
        tags=TAGS,
        request=NewWebhook,
        responses={201: WebhookDetails},
        examples=[
            OpenApiExample(
                "Results only",
                {"destination": "https://bot.example/musterbook", "kinds": ["battle-confirmed", "battle-corrected"]},
                request_only=True,
            )
        ],
    )
    def post(self, request: Request, campaign_id: int) -> Response:
        webhooks, new = self.webhooks(), self.body(NewWebhook)
        added = services.add_webhook(campaign_id=campaign_id, url=new.destination, kinds=new.kinds, by=self.by)
        return created(self.describe(webhooks.get(pk=added.pk)))


class WebhookView(WithWebhooksView):
    @extend_schema(operation_id="get_webhook", summary="Read a webhook", tags=TAGS, responses=WebhookDetails)
    def get(self, request: Request, **ids: int) -> Response:
        return answer(self.describe(self.webhook()))

    @extend_schema(
        operation_id="change_webhook",
        summary="Change, pause or resume a webhook",
        tags=TAGS,
        request=WebhookChanges,
        responses=WebhookDetails,
        examples=[example("Pause it", paused=True)],
    )
    def patch(self, request: Request, **ids: int) -> Response:
        webhook = self.webhook()
        changes = given(self.body(WebhookChanges))
        services.change_webhook(webhook=webhook, by=self.by, url=changes.pop("destination", None), **changes)
        return answer(self.describe(self.webhook()))

    @extend_schema(operation_id="remove_webhook", summary="Remove a webhook", tags=TAGS, responses={204: None})
    def delete(self, request: Request, **ids: int) -> Response:
        services.remove_webhook(webhook=self.webhook(), by=self.by)
        return Response(status=HTTPStatus.NO_CONTENT)


class WebhookSecretView(WithWebhooksView):
    @extend_schema(
        operation_id="renew_webhook_secret",
        summary="Replace a webhook's secret",
        tags=TAGS,
        request=None,
        responses=WebhookDetails,
    )
    def post(self, request: Request, **ids: int) -> Response:
        services.renew_secret(webhook=self.webhook(), by=self.by)
        return answer(self.describe(self.webhook()))


class WebhookTestView(WithWebhooksView):
    @extend_schema(
        operation_id="test_webhook",
        summary="Send a test event",
        tags=TAGS,
        request=None,
        responses={202: WebhookDeliveryDetails},
    )
    def post(self, request: Request, **ids: int) -> Response:
        return self.accepted(services.send_test_event(webhook=self.webhook(), by=self.by))


class DeliveryListView(WithWebhooksView):
    ordering = ("-id",)

    @extend_schema(
        operation_id="list_webhook_deliveries",
        summary="Read a webhook's log, newest first",
        tags=TAGS,
        parameters=[PageQuery],
        responses=page_of(WebhookDeliveryDetails),
    )
    def get(self, request: Request, **ids: int) -> Response:
        deliveries = self.webhook().deliveries.select_related("event")
        return self.page(deliveries, lambda rows: [self.describe_delivery(row) for row in rows])


class DeliveryView(WithWebhooksView):
    @extend_schema(
        operation_id="get_webhook_delivery", summary="Watch a delivery", tags=TAGS, responses=WebhookDeliveryDetails
    )
    def get(self, request: Request, **ids: int) -> Response:
        return answer(self.describe_delivery(self.delivery()))


class ResendView(WithWebhooksView):
    @extend_schema(
        operation_id="resend_webhook_delivery",
        summary="Send a delivery again",
        tags=TAGS,
        request=None,
        responses={202: WebhookDeliveryDetails},
    )
    def post(self, request: Request, **ids: int) -> Response:
        services.resend_delivery(delivery=self.delivery(), by=self.by)
        return self.accepted(self.delivery())
