from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from league.accounts.models import User
from league.campaigns.pages import organised_or_403
from league.pages import form_page, paged, posted, user_of
from league.webhooks import services
from league.webhooks.forms import WebhookForm
from league.webhooks.models import Webhook, WebhookDelivery
from league.webhooks.selectors import shown_webhooks_of
from rules.engine.problems import Refused

DELIVERIES_ON_A_PAGE = 20


@login_required
def webhooks(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, form = organised_or_403(request, campaign_id), WebhookForm(posted(request))

    def add() -> HttpResponse:
        added = services.add_webhook(campaign_id=campaign.pk, by=user_of(request), **form.cleaned_data)
        messages.success(request, "The webhook is added. Give its secret to the receiver, then send a test.")
        return redirect(added)

    context = {"campaign": campaign, "webhooks": shown_webhooks_of(campaign.pk)}
    return form_page(request, "webhooks/list.html", context, form, add)


@login_required
def webhook(request: HttpRequest, campaign_id: int, webhook_id: int) -> HttpResponse:
    campaign = organised_or_403(request, campaign_id)
    found = get_object_or_404(shown_webhooks_of(campaign.pk), pk=webhook_id)
    form = WebhookForm(posted(request), initial={"url": found.url, "kinds": found.kinds})

    def save() -> HttpResponse:
        services.change_webhook(webhook=found, by=user_of(request), **form.cleaned_data)
        messages.success(request, "The webhook is saved.")
        return redirect(found)

    log = paged(request, found.deliveries.select_related("event"), DELIVERIES_ON_A_PAGE)
    is_sending = any(row.state == WebhookDelivery.State.PENDING and not row.tries for row in log["page"])
    context = {"campaign": campaign, "webhook": found, "is_sending": is_sending, **log}
    return form_page(request, "webhooks/webhook.html", context, form, save)


@login_required
@require_POST
def act_on_webhook(request: HttpRequest, campaign_id: int, webhook_id: int) -> HttpResponse:
    campaign, action = organised_or_403(request, campaign_id), request.POST.get("action", "")
    found = campaign.webhooks.filter(pk=webhook_id).first()
    if found is None or action == "remove":
        if found:
            services.remove_webhook(webhook=found, by=user_of(request))
        messages.success(request, "The webhook is removed.")
        return redirect("webhooks", campaign.pk)
    try:
        messages.success(request, _act(found, action, user_of(request)))
    except Refused as refusal:
        messages.error(request, refusal.problems[0].message)
    return redirect(found)


def _act(found: Webhook, action: str, by: User) -> str:
    match action:
        case "test":
            services.send_test_event(webhook=found, by=by)
            return "A test event is on its way."
        case "pause" | "resume":
            services.change_webhook(webhook=found, paused=action == "pause", by=by)
            return f"The webhook is {action}d."
        case "renew":
            services.renew_secret(webhook=found, by=by)
            return "The secret is new. Give it to the receiver."
    raise Http404


@login_required
@require_POST
def resend(request: HttpRequest, campaign_id: int, webhook_id: int, delivery_id: int) -> HttpResponse:
    found = get_object_or_404(organised_or_403(request, campaign_id).webhooks.all(), pk=webhook_id)
    try:
        services.resend_delivery(
            delivery=get_object_or_404(found.deliveries.all(), pk=delivery_id), by=user_of(request)
        )
    except Refused as refusal:
        messages.error(request, refusal.problems[0].message)
    else:
        messages.success(request, "It will be sent again.")
    return redirect(found)
