"""What a webhook is sent, signed as the Standard Webhooks specification says."""

from datetime import datetime
from typing import Annotated

import msgspec
from django.utils import timezone
from msgspec import Meta, Struct
from standardwebhooks import Webhook as Signer

from league.campaigns.events import CampaignEvent, event_of
from league.webhooks.models import WebhookDelivery


class WebhookMessage(Struct):
    """The body of a delivery."""

    type: Annotated[str, Meta(description="The event's kind, or `test`.")]
    timestamp: Annotated[datetime, Meta(description="When it happened.")]
    campaign: int
    data: Annotated[CampaignEvent | None, Meta(description="The event as the feed gives it. Null for a test.")]


def signed_message(delivery: WebhookDelivery) -> tuple[bytes, dict[str, str]]:
    """Give the body and headers for one try. The event is read afresh, so a deleted announcement stays deleted."""
    webhook, event, now = delivery.webhook, delivery.event, timezone.now()
    happened_at = (event or delivery).created_at
    message = WebhookMessage(delivery.kind, happened_at, webhook.campaign_id, event_of(event) if event else None)
    body = msgspec.json.encode(message)
    return body, {
        "webhook-id": delivery.message_id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": Signer(webhook.secret).sign(delivery.message_id, now, body.decode()),
    }
