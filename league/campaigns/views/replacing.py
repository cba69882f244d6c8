"""Choosing the squad that takes an entry's place."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from league.campaigns.candidates import candidates_for
from league.campaigns.forms import JoinForm
from league.campaigns.models import Entry
from league.campaigns.pages import campaign_or_404
from league.campaigns.replacing import replace_squad
from league.campaigns.selectors import drafts_of
from league.pages import form_page, posted, user_of


@login_required
def replace(request: HttpRequest, entry_id: int) -> HttpResponse:
    entry, user = get_object_or_404(Entry, pk=entry_id), user_of(request)
    campaign = campaign_or_404(request, entry.campaign_id)
    if entry.player_id != user.pk and (entry.player_id or not campaign.is_organiser):
        raise PermissionDenied(f"Only its player may replace a {campaign.words.squad}, or an organiser if it has none.")
    if campaign.finished_at or entry.state != Entry.State.ACTIVE:
        messages.info(request, f"Only a {campaign.words.squad} that is playing can be replaced.")
        return redirect("campaign-squads", campaign.pk)
    if request.method == "POST" and request.POST.get("replaces") != str(entry.squad_id or ""):
        messages.info(request, f"{entry.name} has taken the field already.")
        return redirect("campaign-squads", campaign.pk)
    form = JoinForm(posted(request))

    def field() -> HttpResponse:
        fielded = replace_squad(entry=entry, squad_id=form.cleaned_data["squad"], by=user)
        messages.success(request, f"{fielded.name} has taken the field.")
        return redirect("squad", fielded.squad_id)

    candidates = candidates_for(campaign, drafts_of(user).prefetch_related("members"))
    context = {"campaign": campaign, "entry": entry, "candidates": candidates}
    return form_page(request, "campaigns/replace.html", context, form, field)
