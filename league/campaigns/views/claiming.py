"""The organiser's page for an entry's claim link, and the page that the link opens."""

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse

from league.campaigns.claims import claim_entry, claimable, make_claim_link, revoke_claim_link
from league.campaigns.models import Entry
from league.campaigns.pages import organised_or_403
from league.pages import form_page, posted, user_of
from league.site.addresses import shareable_url
from rules.engine.problems import Refused


@login_required
def claim_link(request: HttpRequest, entry_id: int) -> HttpResponse:
    entry = get_object_or_404(Entry, pk=entry_id)
    campaign = organised_or_403(request, entry.campaign_id)
    if entry.player_id or entry.state != Entry.State.ACTIVE:
        messages.info(request, f"{entry.name} has {'a player' if entry.player_id else 'left the campaign'}.")
        return redirect("campaign-squads", campaign.pk)
    if request.method == "POST":
        if "revoke" in request.POST:
            revoke_claim_link(entry=entry, by=user_of(request))
            messages.success(request, "That link no longer works.")
        else:
            try:
                make_claim_link(entry=entry, by=user_of(request))
            except Refused as refusal:
                messages.error(request, str(refusal))
        return redirect("claim-link", entry.pk)
    link = entry.claim_token and shareable_url(reverse("claim", args=[entry.claim_token]), request)
    return render(request, "campaigns/claim_link.html", {"campaign": campaign, "entry": entry, "link": link})


def _spent(request: HttpRequest) -> HttpResponse:
    """A second click on the button finds the link used, by its own first."""
    named = request.POST.get("entry", "")[:18]
    own = Entry.objects.filter(pk=named, player=request.user.pk or 0).first() if named.isdecimal() else None
    return redirect("campaign", own.campaign_id) if own else render(request, "campaigns/dead_claim.html", status=404)


def claim(request: HttpRequest, token: str) -> HttpResponse:
    entry = claimable().filter(claim_token=token).select_related("campaign", "squad__faction").first()
    if entry is None:
        return _spent(request)
    if request.method == "POST" and not request.user.is_authenticated:
        return redirect_to_login(request.path)

    def take_over() -> HttpResponse:
        try:
            claim_entry(token=token, by=user_of(request))
        except Entry.DoesNotExist:
            return _spent(request)
        messages.success(request, f"{entry.name} is yours.")
        needs_squad = entry.campaign.pack.has_squads and not entry.squad_id
        return redirect("replace-squad", entry.pk) if needs_squad else redirect(entry.campaign)

    return form_page(request, "campaigns/claim.html", {"entry": entry}, forms.Form(posted(request)), take_over)
