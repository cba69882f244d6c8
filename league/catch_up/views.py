from http import HTTPStatus

from django import forms
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpResponse
from django.shortcuts import redirect, render

from league.battles.report_page import id_in
from league.campaigns.pages import campaign_or_404
from league.campaigns.services import change_settings
from league.catch_up.forms import RuleForm
from league.catch_up.services import pay_catch_up
from league.catch_up.sums import grants_in, yardstick
from league.pages import form_page, posted, user_of
from league.site.htmx import HtmxRequest
from rules.engine.names import counted


def catch_up(request: HtmxRequest, campaign_id: int) -> HttpResponse:
    """Anyone may read the sums. An organiser sets the rule, or pays the entries named by `pay`.

    The Organise tab asks, by htmx, whether anything is `owed`.
    """
    campaign = campaign_or_404(request, campaign_id)
    if request.method == "POST" and not request.user.is_authenticated:
        return redirect_to_login(request.path)
    initial = {name: getattr(campaign, name) for name in RuleForm.base_fields}
    rule = RuleForm(request.POST if "rule" in request.POST else None, campaign.pack, initial=initial)

    def act() -> HttpResponse:
        if rule.is_bound:
            change_settings(campaign_id=campaign.pk, by=user_of(request), **rule.cleaned_data)
            messages.success(request, "The rule is saved.")
        else:
            entry_ids = {id_in(text) for text in request.POST.getlist("pay")}
            paid = pay_catch_up(campaign_id=campaign.pk, entry_ids=entry_ids, by=user_of(request))
            squads = counted(len(paid), campaign.words.squad, campaign.words.squads)
            messages.success(request, f"Paid {squads}." if paid else "Nothing more was paid.")
        return redirect("catch-up", campaign.pk)

    grants = grants_in(campaign)
    if request.htmx and "owed" in request.GET:
        if owed := sum(bool(grant.due) for grant in grants):
            return render(request, "catch_up/owed.html", {"campaign": campaign, "owed": owed})
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    context = {
        "campaign": campaign,
        "rule": rule,
        "grants": grants,
        "yardstick": yardstick(campaign.pack),
        "may_pay": campaign.is_organiser and not campaign.finished_at and any(grant.due for grant in grants),
    }
    return form_page(
        request, "catch_up/sums.html", context, rule if rule.is_bound else forms.Form(posted(request)), act
    )
