"""Coming into a campaign by one of its links, and leaving it."""

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse

from league.access import campaigns_visible_to
from league.campaigns.candidates import candidates_for
from league.campaigns.entries import enter_by_name, enter_campaign, remove_player, withdraw_entry
from league.campaigns.forms import JoinForm, NameForm
from league.campaigns.models import Campaign, Entry
from league.campaigns.organisers import become_organiser
from league.campaigns.pages import already_gone, campaign_or_404, organised_or_403
from league.campaigns.selectors import seen_by, squads_to_enter
from league.pages import form_page, posted, user_of


def _dead_link(request: HttpRequest) -> HttpResponse:
    return render(request, "campaigns/dead_link.html", status=404)


def join(request: HttpRequest, token: str) -> HttpResponse:
    campaign = seen_by(request.user, Campaign.objects.filter(invite_token=token)).first()
    if campaign is None:
        return _dead_link(request)
    if campaign.own_entry_id:
        messages.info(request, f"You have {campaign.words.a_squad} in {campaign.name}.")
        return redirect(campaign)
    if request.method == "POST" and not request.user.is_authenticated:
        return redirect_to_login(request.path)
    has_squads = campaign.pack.has_squads
    form = JoinForm(posted(request)) if has_squads else NameForm(posted(request), campaign.words)

    def enter() -> HttpResponse:
        try:
            if has_squads:
                entry = enter_campaign(token=token, squad_id=form.cleaned_data["squad"], by=user_of(request))
            else:
                entry = enter_by_name(token=token, name=form.cleaned_data["name"], by=user_of(request))
        except Campaign.DoesNotExist:
            return _dead_link(request)
        if entry.state == Entry.State.ACTIVE:
            messages.success(request, f"{entry.name} has joined {campaign.name}. Home shows each game once it is set.")
        return redirect(campaign)

    context: dict[str, object] = {"campaign": campaign, "organisers": campaign.organisers.order_by("username")}
    if has_squads and request.user.is_authenticated:
        context["candidates"] = candidates = candidates_for(campaign, squads_to_enter(user_of(request)))
        # Whoever has just signed up from this page has read it, and can only go on to build.
        if "build" in request.GET and not candidates and campaign.takes_entries and not campaign.finished_at:
            terms = {"ruleset": campaign.pack.ruleset.id, "budget": campaign.budget, "destination": request.path}
            return redirect(reverse("new-squad", query=terms))
    return form_page(request, "campaigns/join.html", context, form, enter)


def co_organise(request: HttpRequest, token: str) -> HttpResponse:
    campaign = seen_by(request.user, Campaign.objects.filter(organiser_token=token)).first()
    if campaign is None:
        return _dead_link(request)
    if campaign.is_organiser:
        return redirect("organise", campaign.pk)
    if request.method != "POST":
        return render(request, "campaigns/co_organise.html", {"campaign": campaign})
    if not request.user.is_authenticated:
        return redirect_to_login(request.path)
    try:
        become_organiser(token=token, by=user_of(request))
    except Campaign.DoesNotExist:
        return _dead_link(request)
    messages.success(request, f"You are an organiser of {campaign.name}.")
    return redirect("organise", campaign.pk)


@login_required
def remove(request: HttpRequest, entry_id: int) -> HttpResponse:
    entries = Entry.objects.exclude(player=None).exclude(state=Entry.State.PENDING).select_related("player")
    entry = get_object_or_404(entries, pk=entry_id)
    campaign = organised_or_403(request, entry.campaign_id)

    def show_out() -> HttpResponse:
        remove_player(entry=entry, by=user_of(request))
        messages.success(request, f"{entry.player} has been removed. The invite link is new.")
        return redirect("organise", campaign.pk)

    context = {"campaign": campaign, "entry": entry}
    return form_page(request, "campaigns/remove.html", context, forms.Form(posted(request)), show_out)


@login_required
def withdraw(request: HttpRequest, entry_id: int) -> HttpResponse:
    entry = Entry.objects.filter(pk=entry_id, campaign__in=campaigns_visible_to(request.user)).first()
    if entry is None:
        return already_gone(request, "That request to join has been dropped.", "campaign-squads")
    campaign = campaign_or_404(request, entry.campaign_id)
    if entry.state == Entry.State.WITHDRAWN:
        messages.info(request, f"{entry.name} has left the campaign.")
        return redirect("campaign-squads", campaign.pk)
    if not campaign.is_organiser and campaign.own_entry_id != entry.pk:
        raise PermissionDenied(f"Only its player or an organiser may withdraw {campaign.words.a_squad}.")

    def leave() -> HttpResponse:
        withdraw_entry(entry=entry, by=user_of(request))
        if entry.state == Entry.State.PENDING:
            messages.success(request, f"{entry.name} will not be joining.")
            # With its entry gone, a player can no longer see a private campaign.
            return redirect("organise", campaign.pk) if campaign.is_organiser else redirect("home")
        messages.success(request, f"{entry.name} has left the campaign.")
        return redirect("campaign-squads", campaign.pk)

    context = {"campaign": campaign, "entry": entry}
    return form_page(request, "campaigns/withdraw.html", context, forms.Form(posted(request)), leave)
