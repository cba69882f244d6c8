"""The organiser's forms for settings, entries with no player, and non-player forces."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from league.campaigns import services
from league.campaigns.entries import add_entry
from league.campaigns.forces import add_force, change_force, has_forces
from league.campaigns.forms import EntryForm, ForceForm, NameForm, SettingsForm
from league.campaigns.models import Entry
from league.campaigns.pages import organised_or_403
from league.campaigns.selectors import drafts_of
from league.pages import form_page, posted, user_of


@login_required
def settings(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = organised_or_403(request, campaign_id)
    form = SettingsForm(
        posted(request), campaign.pack, initial={name: getattr(campaign, name) for name in services.SETTINGS}
    )

    def save() -> HttpResponse:
        services.change_settings(campaign_id=campaign.pk, by=user_of(request), **form.cleaned_data)
        messages.success(request, "Settings saved.")
        return redirect("organise", campaign.pk)

    return form_page(request, "campaigns/settings.html", {"campaign": campaign}, form, save)


@login_required
def new_entry(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, user = organised_or_403(request, campaign_id), user_of(request)
    form = (
        EntryForm(posted(request), drafts_of(user))
        if campaign.pack.has_squads
        else NameForm(posted(request), campaign.words)
    )

    def add() -> HttpResponse:
        name, squad = form.cleaned_data["name"], form.cleaned_data.get("squad")
        entry = add_entry(campaign_id=campaign.pk, by=user, name=name, squad_id=squad.pk if squad else None)
        messages.success(request, f"{entry.name} has joined.")
        return redirect("campaign-squads", campaign.pk)

    context = {"campaign": campaign, "has_forces": has_forces(campaign.pack)}
    return form_page(request, "campaigns/new_entry.html", context, form, add)


@login_required
def new_force(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = organised_or_403(request, campaign_id)
    if not has_forces(campaign.pack):
        messages.info(request, "These rules have no non-player forces. An entry with no player can stand in for one.")
        return redirect("new-entry", campaign.pk)
    form = ForceForm(posted(request), campaign.words)

    def add() -> HttpResponse:
        entry = add_force(campaign_id=campaign.pk, by=user_of(request), **form.cleaned_data)
        messages.success(request, f"Games against {entry.name} can now be reported.")
        return redirect("campaign-squads", campaign.pk)

    return form_page(request, "campaigns/new_force.html", {"campaign": campaign}, form, add)


@login_required
def edit_force(request: HttpRequest, entry_id: int) -> HttpResponse:
    entry = get_object_or_404(Entry, pk=entry_id)
    campaign = organised_or_403(request, entry.campaign_id)
    if entry.state != Entry.State.FORCE:
        messages.info(request, f"{entry.name} is not a non-player force that is in play.")
        return redirect("campaign-squads", campaign.pk)
    form = ForceForm(posted(request), campaign.words)
    form.initial = {"name": entry.name, "rating": entry.force_rating}

    def save() -> HttpResponse:
        change_force(entry=entry, by=user_of(request), **form.cleaned_data)
        messages.success(request, f"{form.cleaned_data['name']} is saved.")
        return redirect("campaign-squads", campaign.pk)

    return form_page(request, "campaigns/edit_force.html", {"campaign": campaign, "entry": entry}, form, save)
