"""Queueing deliveries, inside the transaction that holds the campaign's lock."""

from league import jobs
from league.campaigns.models import FeedItem
from league.webhooks.delivering import deliver_webhook
from league.webhooks.models import DELIVERIES_KEPT, Webhook, WebhookDelivery
from league.webhooks.selectors import live_webhooks_of


def post_to_webhooks(item: FeedItem) -> None:
    for webhook in live_webhooks_of(item.campaign_id):
        if not webhook.kinds or item.kind in webhook.kinds:
            queue_delivery(webhook, item)


def queue_delivery(webhook: Webhook, item: FeedItem | None) -> WebhookDelivery:
    """The log keeps the newest deliveries, and any older one that is still being tried."""
    delivery = webhook.deliveries.create(event=item)
    jobs.enqueue(deliver_webhook, delivery.pk, campaign_id=webhook.campaign_id)
    newest = webhook.deliveries.values("pk")[:DELIVERIES_KEPT]
    webhook.deliveries.exclude(pk__in=newest).exclude(state=WebhookDelivery.State.PENDING).delete()
    return delivery
