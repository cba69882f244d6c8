"""What a webhook is sent, as the schema's `webhooks`."""

from typing import Any

import msgspec

from league.api.openapi.operations import REFERENCE
from league.webhooks.messages import WebhookMessage

HEADERS = {
    "webhook-id": "The same on every try, so that a repeat can be told.",
    "webhook-timestamp": "When this try was made, in seconds since 1970.",
    "webhook-signature": "Made with the webhook's secret, as the Standard Webhooks specification says.",
}
A_TEST = {"type": "test", "timestamp": "2026-03-14T19:30:00Z", "campaign": 482915730264, "data": None}


def add_webhooks(result: dict[str, Any], **context: Any) -> dict[str, Any]:
    (message,), components = msgspec.json.schema_components([WebhookMessage], ref_template=REFERENCE)
    result["components"]["schemas"] |= components
    content = {"schema": message, "examples": {"ATest": {"summary": "A test", "value": A_TEST}}}
    operation = {
        "operationId": "receive_event",
        "summary": "An event is posted to your server",
        "tags": ["webhooks"],
        "parameters": [
            {"name": name, "in": "header", "required": True, "description": about, "schema": {"type": "string"}}
            for name, about in HEADERS.items()
        ],
        "requestBody": {"required": True, "content": {"application/json": content}},
        "responses": {
            "2XX": {"description": "It is delivered."},
            "410": {"description": "The webhook is paused."},
            "default": {"description": "It is tried again later."},
        },
    }
    result["webhooks"] = {"event": {"post": operation}}
    return result
