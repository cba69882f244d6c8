"""A campaign's webhooks and their logs, for its organisers."""

from datetime import datetime
from http import HTTPStatus
from typing import Annotated, Any

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import OpenApiExample, extend_schema
from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import asdict
from rest_framework.request import Request
from rest_framework.response import Response

from league.access import campaigns_visible_to, is_organiser
from league.api.base import ApiView, Body, answer, page_of
from league.api.links import link_to
from league.api.pagination import PageQuery
from league.campaigns.kinds import EventKind
from league.campaigns.pages import user_of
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


class WebhookBaseView(ApiView):
    write_scope = "organise"

    def webhooks(self) -> QuerySet[Any]:
        user = self.request.user
        campaign = get_object_or_404(campaigns_visible_to(user).only("pk"), pk=self.kwargs["campaign_id"])
        if not is_organiser(user, campaign.pk):
            raise PermissionDenied("Only an organiser may see webhooks, and a token needs the scope 'organise'.")
        return shown_webhooks_of(campaign.pk)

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


class WebhookListView(WebhookBaseView):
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
        added = services.add_webhook(campaign_id=campaign_id, url=new.destination, kinds=new.kinds, by=user_of(request))
        details = self.describe(webhooks.get(pk=added.pk))
        return answer(details, HTTPStatus.CREATED, location=details.url)


class WebhookView(WebhookBaseView):
    @extend_schema(operation_id="get_webhook", summary="Read a webhook", tags=TAGS, responses=WebhookDetails)
    def get(self, request: Request, **ids: int) -> Response:
        return answer(self.describe(self.webhook()))

    @extend_schema(
        operation_id="change_webhook",
        summary="Change, pause or resume a webhook",
        tags=TAGS,
        request=WebhookChanges,
        responses=WebhookDetails,
        examples=[OpenApiExample("Pause it", {"paused": True}, request_only=True)],
    )
    def patch(self, request: Request, **ids: int) -> Response:
        webhook = self.webhook()
        changes = {name: value for name, value in asdict(self.body(WebhookChanges)).items() if value is not UNSET}
        services.change_webhook(webhook=webhook, by=user_of(request), url=changes.pop("destination", None), **changes)
        return answer(self.describe(self.webhook()))

    @extend_schema(operation_id="remove_webhook", summary="Remove a webhook", tags=TAGS, responses={204: None})
    def delete(self, request: Request, **ids: int) -> Response:
        services.remove_webhook(webhook=self.webhook(), by=user_of(request))
        return Response(status=HTTPStatus.NO_CONTENT)


class WebhookSecretView(WebhookBaseView):
    @extend_schema(
        operation_id="renew_webhook_secret",
        summary="Replace a webhook's secret",
        tags=TAGS,
        request=None,
        responses=WebhookDetails,
    )
    def post(self, request: Request, **ids: int) -> Response:
        services.renew_secret(webhook=self.webhook(), by=user_of(request))
        return answer(self.describe(self.webhook()))


class WebhookTestView(WebhookBaseView):
    @extend_schema(
        operation_id="test_webhook",
        summary="Send a test event",
        tags=TAGS,
        request=None,
        responses={202: WebhookDeliveryDetails},
    )
    def post(self, request: Request, **ids: int) -> Response:
        return self.accepted(services.send_test_event(webhook=self.webhook(), by=user_of(request)))


class DeliveryListView(WebhookBaseView):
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


class DeliveryView(WebhookBaseView):
    @extend_schema(
        operation_id="get_webhook_delivery", summary="Watch a delivery", tags=TAGS, responses=WebhookDeliveryDetails
    )
    def get(self, request: Request, **ids: int) -> Response:
        return answer(self.describe_delivery(self.delivery()))


class ResendView(WebhookBaseView):
    @extend_schema(
        operation_id="resend_webhook_delivery",
        summary="Send a delivery again",
        tags=TAGS,
        request=None,
        responses={202: WebhookDeliveryDetails},
    )
    def post(self, request: Request, **ids: int) -> Response:
        services.resend_delivery(delivery=self.delivery(), by=user_of(request))
        return self.accepted(self.delivery())
