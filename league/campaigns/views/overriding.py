"""An organiser overrules something on a squad."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from league.campaigns.models import Entry
from league.campaigns.override_forms import OverrideForm, changes_for
from league.campaigns.overrides import override_squad
from league.campaigns.pages import organised_or_403
from league.pages import form_page, user_of
from rosters.models import Squad
from rosters.refusals import status_of
from rules.engine.problems import Refused

TEMPLATE = "campaigns/override.html"


@login_required
def override(request: HttpRequest, entry_id: int) -> HttpResponse:
    """`?member=KEY` names the member to change. Without it, the page is about the squad itself."""
    entry = get_object_or_404(Entry, pk=entry_id)
    campaign = organised_or_403(request, entry.campaign_id)
    squad = get_object_or_404(Squad, entry=entry)
    key = request.GET.get("member")
    member = next((member for member in squad.state.members if member.key == key), None)
    # A change meant for a member who has gone must not fall on the squad.
    asked = request.POST.get("field") if member or not key else None
    forms = [OverrideForm(c, request.POST if c.field == asked else None) for c in changes_for(squad.roster, member)]
    context = {"campaign": campaign, "entry": entry, "squad": squad, "member": member, "forms": forms}
    if request.method != "POST":
        return render(request, TEMPLATE, context)
    form = next((form for form in forms if form.is_bound), None)
    if form is None:
        gone = Refused.because("That change no longer applies, so nothing was done.", "stale")
        return render(request, TEMPLATE, {**context, "problems": gone.problems}, status=status_of(gone))

    def overrule() -> HttpResponse:
        position = form.cleaned_data["position"]
        ruling = override_squad(entry=entry, command=form.command(member), by=user_of(request), position=position)
        messages.success(request, ruling)
        return redirect(request.get_full_path())

    return form_page(request, TEMPLATE, context, form, overrule)
