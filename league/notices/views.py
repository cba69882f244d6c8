from typing import Any, cast

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from league.accounts.models import User
from league.campaigns.pages import organised_or_403
from league.notices import services
from league.notices.forms import ChannelForm, ChoicesForm
from league.notices.mail import user_to_stop
from league.notices.models import Channel
from league.notices.selectors import choices_of, undelivered_in, with_links
from league.notices.topics import POSTED
from league.pages import form_page, paged, posted, user_of
from rules.engine.problems import Refused

NOTICES_ON_A_PAGE = 40
FAILURES_SHOWN = 20
CHANNEL_ACTIONS = {
    "test": (services.send_test_post, "A test post is on its way."),
    "remove": (services.remove_channel, "Nothing more will be posted to Discord."),
    "again": (services.send_again, "They will be sent again."),
    "discard": (services.discard_undelivered, "They will not be sent."),
}


@login_required
def notices(request: HttpRequest) -> HttpResponse:
    """Seeing a notice reads it, so its mark shows once."""
    user = user_of(request)
    context = paged(request, user.notices.select_related("campaign"), NOTICES_ON_A_PAGE)
    shown = list(context["page"])
    cast(Any, user).unread_notices -= services.mark_read(shown)
    return render(request, "notices/list.html", {**context, "notices": with_links(shown)})


def choices_context(user: User) -> dict[str, Any]:
    """For notices/choices.html, on the account page."""
    choices = choices_of(user)
    form = ChoicesForm(initial={"shown": choices.shown, "mailed": choices.mailed})
    return {"choices": form, "sends_mail": settings.SENDS_MAIL, "gets_mail": settings.SENDS_MAIL and user.email}


@login_required
@require_POST
def choose(request: HttpRequest) -> HttpResponse:
    form = ChoicesForm(request.POST)
    if form.is_valid():
        services.choose_notices(user=user_of(request), **form.cleaned_data)
        messages.success(request, "Your choice of notices is saved.")
    else:
        messages.error(request, "Those choices could not be read, so nothing was changed.")
    return redirect("account")


# A mail program's own Unsubscribe button posts here with no cookie. The signed token is the proof.
@csrf_exempt
def stop_mail(request: HttpRequest, token: str) -> HttpResponse:
    if (reader := user_to_stop(token)) is None:
        raise Http404
    if request.method == "POST":
        services.stop_mail(reader)
    return render(request, "notices/stop.html", {"reader": reader, "is_stopped": not choices_of(reader).mailed})


@login_required
def channel(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = organised_or_403(request, campaign_id)
    saved = Channel.objects.filter(campaign=campaign).values("topics", "posted_at").first()
    form = ChannelForm(posted(request), initial={"topics": saved["topics"] if saved else list(POSTED)})
    if saved:
        form.fields["url"].help_text = "One is saved, and is never shown. Leave this blank to keep it."

    def save() -> HttpResponse:
        services.set_channel(campaign_id=campaign.pk, by=user_of(request), **form.cleaned_data)
        messages.success(request, "The channel is saved.")
        return redirect("channel", campaign.pk)

    undelivered = undelivered_in(campaign.pk)
    context = {
        "campaign": campaign,
        "channel": saved,
        "is_posting": campaign.deliveries.filter(user=None, failures=0).exists(),
        "undelivered": undelivered.select_related("user")[:FAILURES_SHOWN],
        "undelivered_count": undelivered.count(),
        "any_given_up": undelivered.filter(given_up=True).exists(),
    }
    return form_page(request, "notices/channel.html", context, form, save)


@login_required
@require_POST
def act_on_channel(request: HttpRequest, campaign_id: int, action: str) -> HttpResponse:
    campaign = organised_or_403(request, campaign_id)
    if action not in CHANNEL_ACTIONS:
        raise Http404
    service, done = CHANNEL_ACTIONS[action]
    try:
        service(campaign_id=campaign.pk, by=user_of(request))
    except Refused as refusal:
        messages.error(request, refusal.problems[0].message)
    else:
        messages.success(request, done)
    return redirect("channel", campaign.pk)
