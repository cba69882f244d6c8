"""The job that posts one event to one webhook, outside any transaction."""

from datetime import timedelta
from http import HTTPStatus
from typing import NamedTuple

from django.db import transaction
from django.utils import timezone

from league import jobs
from league.access import lock_campaign
from league.notices.delivering import tell_organisers
from league.site import outbound
from league.webhooks.messages import signed_message
from league.webhooks.models import Webhook, WebhookDelivery
from league.webhooks.selectors import live_webhooks_of

State = WebhookDelivery.State
# The waits between tries, which see out a receiver that is down overnight.
WAITS = tuple(timedelta(seconds=seconds) for seconds in (10, 60, 5 * 60, 30 * 60, 2 * 3600, 5 * 3600, 10 * 3600))
FAULTS = {
    "TimeoutError": f"No answer came within {outbound.TIMEOUT_SECONDS} seconds.",
    "gaierror": "The server's name could not be found.",
    "ConnectionRefusedError": "The server refused the connection.",
    "SSLCertVerificationError": "The server's certificate could not be verified.",
}


class Outcome(NamedTuple):
    status: int | None = None
    error: str = ""
    is_final: bool = False


@jobs.outgoing
def deliver_webhook(delivery_id: int) -> None:
    """A worker that dies between sending and saying so sends it twice, under one `webhook-id`."""
    waiting = WebhookDelivery.objects.filter(pk=delivery_id, state=State.PENDING)
    if (delivery := waiting.select_related("webhook__campaign", "event__by").first()) is None:
        return
    if live_webhooks_of(delivery.webhook.campaign_id).filter(pk=delivery.webhook_id).exists():
        _record(delivery, _send(delivery))
    else:
        waiting.update(state=State.FAILED, error="Not sent: the webhook was paused or stopped.", next_try_at=None)


def _send(delivery: WebhookDelivery) -> Outcome:
    try:
        status = outbound.post(delivery.webhook.url, *signed_message(delivery))
    except outbound.Forbidden as refusal:
        return Outcome(error=str(refusal), is_final=True)
    except outbound.Unreachable as fault:
        return Outcome(error=FAULTS.get(str(fault), f"The server could not be reached ({fault})."))
    if status // 100 == 2:
        return Outcome(status)
    if status == HTTPStatus.GONE:
        return Outcome(status, "The server asked for no more (status 410), so the webhook is paused.", is_final=True)
    if status // 100 == 3:
        return Outcome(status, f"The server redirected (status {status}). Give the URL that it redirects to.")
    return Outcome(status, f"The server answered with status {status}.")


@transaction.atomic
def _record(delivery: WebhookDelivery, outcome: Outcome) -> None:
    """A test gets one try, since someone is watching for it."""
    webhook, now = delivery.webhook, timezone.now()
    # Before the delivery's own row, as when a webhook is removed.
    lock_campaign(webhook.campaign_id, even_finished=True)
    state, next_try_at = State.FAILED if outcome.error else State.DELIVERED, None
    if outcome.error and delivery.event and not outcome.is_final and delivery.tries < len(WAITS):
        state, next_try_at = State.PENDING, now + WAITS[delivery.tries]
    unchanged = WebhookDelivery.objects.filter(pk=delivery.pk, state=State.PENDING, tries=delivery.tries)
    if not unchanged.update(
        state=state,
        tries=delivery.tries + 1,
        status=outcome.status,
        error=outcome.error,
        tried_at=now,
        next_try_at=next_try_at,
    ):
        return
    if outcome.status == HTTPStatus.GONE:
        Webhook.objects.filter(pk=webhook.pk, url=webhook.url).update(paused=True)
    if next_try_at:
        jobs.enqueue(deliver_webhook, delivery.pk, campaign_id=webhook.campaign_id, due_at=next_try_at)
    elif outcome.error and delivery.event:
        tell_organisers(webhook.campaign, "An event could not be delivered to a webhook.", webhook.get_absolute_url())
