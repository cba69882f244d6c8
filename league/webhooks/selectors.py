"""Reading webhooks, and whether each still has an organiser behind it."""

from typing import Any

from django.db.models import Exists, OuterRef, QuerySet, Subquery

from league.access import Organisers
from league.webhooks.models import Webhook, WebhookDelivery


def webhooks_of(campaign_id: int) -> QuerySet[Any]:
    """Each says whether it `is_stopped`, which it is once its owner is no longer an organiser."""
    owner = Organisers.objects.filter(campaign=campaign_id, user=OuterRef("owner"), user__is_active=True)
    return Webhook.objects.filter(campaign=campaign_id).annotate(is_stopped=~Exists(owner))


def live_webhooks_of(campaign_id: int) -> QuerySet[Webhook]:
    return webhooks_of(campaign_id).filter(is_stopped=False, paused=False)


def shown_webhooks_of(campaign_id: int) -> QuerySet[Any]:
    """With the owner, and the `last_error` of the newest delivery that has been tried."""
    tried = WebhookDelivery.objects.filter(webhook=OuterRef("pk"), tried_at__isnull=False)
    shown: QuerySet[Any] = webhooks_of(campaign_id).annotate(last_error=Subquery(tried.values("error")[:1]))
    return shown.select_related("owner")
