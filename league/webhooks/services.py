"""An organiser's say over a campaign's webhooks."""

from collections.abc import Iterable

from django.db import transaction

from league import jobs
from league.access import lock_as_organiser
from league.accounts.models import User
from league.campaigns.kinds import EventKind
from league.site import outbound
from league.webhooks.delivering import deliver_webhook
from league.webhooks.models import MAX_WEBHOOKS, Webhook, WebhookDelivery, new_secret
from league.webhooks.selectors import webhooks_of
from league.webhooks.sending import queue_delivery
from rules.engine.problems import Refused

PENDING = WebhookDelivery.State.PENDING


@transaction.atomic
def add_webhook(*, campaign_id: int, url: str, kinds: Iterable[str] = (), by: User) -> Webhook:
    """With no `kinds`, it is sent every event."""
    campaign = lock_as_organiser(campaign_id, by, even_finished=True)
    _check_url(campaign_id, url)
    if campaign.webhooks.count() >= MAX_WEBHOOKS:
        raise Refused.because(f"A campaign may have {MAX_WEBHOOKS} webhooks at most. Remove one first.")
    return campaign.webhooks.create(owner=by, url=url, kinds=_in_order(kinds))


@transaction.atomic
def change_webhook(
    *,
    webhook: Webhook,
    by: User,
    url: str | None = None,
    kinds: Iterable[str] | None = None,
    paused: bool | None = None,
) -> None:
    """Change what is given. Whoever changes the URL becomes the owner, so that none outlasts its chooser."""
    current = _lock(webhook, by)
    if url is not None and url != current.url:
        _check_url(current.campaign_id, url)
        current.url, current.owner = url, by
    if kinds is not None:
        current.kinds = _in_order(kinds)
    if paused is not None:
        current.paused = paused
    current.save()


@transaction.atomic
def renew_secret(*, webhook: Webhook, by: User) -> None:
    current = _lock(webhook, by)
    current.secret = new_secret()
    current.save(update_fields=["secret"])


@transaction.atomic
def remove_webhook(*, webhook: Webhook, by: User) -> None:
    lock_as_organiser(webhook.campaign_id, by, even_finished=True).webhooks.filter(pk=webhook.pk).delete()


@transaction.atomic
def send_test_event(*, webhook: Webhook, by: User) -> WebhookDelivery:
    """While one test is on its way, asking again returns that one."""
    current = _lock_to_send(webhook, by)
    return current.deliveries.filter(event=None, state=PENDING).first() or queue_delivery(current, None)


@transaction.atomic
def resend_delivery(*, delivery: WebhookDelivery, by: User) -> None:
    """Start its tries afresh, under the same `webhook-id`. One that is still being tried is left to its job."""
    webhook = _lock_to_send(delivery.webhook, by)
    ended = webhook.deliveries.filter(pk=delivery.pk).exclude(state=PENDING)
    if ended.update(state=PENDING, tries=0, status=None, error=""):
        jobs.enqueue(deliver_webhook, delivery.pk, campaign_id=webhook.campaign_id)


def _lock(webhook: Webhook, by: User) -> Webhook:
    lock_as_organiser(webhook.campaign_id, by, even_finished=True)
    found = webhooks_of(webhook.campaign_id).filter(pk=webhook.pk).first()
    if found is None:
        raise Refused.because("That webhook has been removed.", "stale")
    current: Webhook = found
    if found.is_stopped:
        raise Refused.because(f"This webhook stopped when {current.owner} ceased to organise. Remove it, and add anew.")
    return current


def _lock_to_send(webhook: Webhook, by: User) -> Webhook:
    current = _lock(webhook, by)
    if current.paused:
        raise Refused.because("This webhook is paused. Resume it first.", "not-yet")
    return current


def _check_url(campaign_id: int, url: str) -> None:
    try:
        outbound.target_of(url)
    except outbound.Forbidden as refusal:
        raise Refused.because(str(refusal), "bad-input") from None
    if Webhook.objects.filter(campaign=campaign_id, url=url).exists():
        raise Refused.because("This campaign has a webhook with that URL already.", "bad-input")


def _in_order(kinds: Iterable[str]) -> list[str]:
    return sorted({EventKind(kind).value for kind in kinds})
