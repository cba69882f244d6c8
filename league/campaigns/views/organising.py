"""The organiser's tab, and the forms that it leads to."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from league import jobs
from league.accounts.models import User
from league.campaigns import services
from league.campaigns.entries import add_entry, approve_entry
from league.campaigns.forms import EntryForm, OrganiserActionForm, SettingsForm
from league.campaigns.models import Campaign, Entry
from league.campaigns.pages import form_page, organised_or_403, posted, user_of
from league.campaigns.selectors import AWAITING, drafts_of, entries_of, results_of
from league.fixtures.draw import clear_rounds, last_round
from league.site.addresses import absolute_url
from rules.engine.names import counted
from rules.engine.problems import Refused

# Of each list of things that wait. Dealing with these brings up the next.
MOST_SHOWN = 20


@login_required
def organise(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, user = organised_or_403(request, campaign_id), user_of(request)
    form = OrganiserActionForm(posted(request))

    def act() -> HttpResponse:
        action, target = form.cleaned_data["action"], form.cleaned_data["target"] or 0
        messages.success(request, _carry_out(campaign, action, target, user))
        stepped_down = action == "remove-organiser" and target == user.pk
        return redirect("home") if stepped_down else redirect("organise", campaign.pk)

    context = {
        "campaign": campaign,
        "invite_link": absolute_url(reverse("join", args=[campaign.invite_token]), request),
        "organiser_link": absolute_url(reverse("co-organise", args=[campaign.organiser_token]), request),
        "organisers": campaign.organisers.order_by("username"),
        "veterans": entries_of(campaign).filter(state=Entry.State.PENDING)[:MOST_SHOWN],
        "reports": results_of(campaign, user).filter(state__in=AWAITING).order_by("state", "played_at")[:MOST_SHOWN],
        "failing_jobs": jobs.failed_in(campaign.pk)[:MOST_SHOWN],
        "rounds": last_round(campaign),
    }
    return form_page(request, "campaigns/organise.html", context, form, act)


def _carry_out(campaign: Campaign, action: str, target: int, by: User) -> str:
    """Do what a button asks, and say what came of it."""
    match action:
        case "renew":
            services.renew_invites(campaign_id=campaign.pk, by=by)
            return "Both links are new. The old ones no longer work."
        case "remove-organiser":
            services.remove_organiser(campaign_id=campaign.pk, user_id=target, by=by)
            return "Organiser removed. The link for co-organisers is new."
        case "approve":
            if (entry := campaign.entries.filter(pk=target).first()) is None:
                raise Refused.because("That squad is no longer asking to join.", "stale")
            approve_entry(entry=entry, by=by)
            return f"{entry.name} has joined."
        case "retry":
            services.retry_job(campaign_id=campaign.pk, job_id=target, by=by)
            return "Trying again. If it still fails, it will come back here."
        case "clear":
            cleared = clear_rounds(campaign_id=campaign.pk, by=by)
            return f"Removed {counted(cleared, 'round')}." if cleared else "There was no unplayed round to remove."
        case "finish":
            services.finish_campaign(campaign_id=campaign.pk, by=by)
            return "The campaign has finished."
        case _:
            services.reopen_campaign(campaign_id=campaign.pk, by=by)
            return "The campaign is open again."


@login_required
def settings(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = organised_or_403(request, campaign_id)
    form = SettingsForm(posted(request), initial={name: getattr(campaign, name) for name in services.SETTINGS})

    def save() -> HttpResponse:
        services.change_settings(campaign_id=campaign.pk, by=user_of(request), **form.cleaned_data)
        messages.success(request, "Settings saved.")
        return redirect("organise", campaign.pk)

    return form_page(request, "campaigns/settings.html", {"campaign": campaign}, form, save)


@login_required
def new_entry(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, user = organised_or_403(request, campaign_id), user_of(request)
    form = EntryForm(posted(request), drafts_of(user))

    def add() -> HttpResponse:
        name, squad = form.cleaned_data["name"], form.cleaned_data["squad"]
        entry = add_entry(campaign_id=campaign.pk, by=user, name=name, squad_id=squad.pk if squad else None)
        messages.success(request, f"{entry.name} has joined.")
        return redirect("campaign-squads", campaign.pk)

    return form_page(request, "campaigns/new_entry.html", {"campaign": campaign}, form, add)
