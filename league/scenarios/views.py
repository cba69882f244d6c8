from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from league.campaigns.models import Campaign
from league.campaigns.pages import campaign_or_404, organised_or_403
from league.pages import form_page, posted, user_of
from league.scenarios import services
from league.scenarios.forms import ScenarioForm
from rules.engine.pack.catalogue import Scenario


def _own_or_404(campaign: Campaign, scenario_id: str) -> Scenario:
    scenario = campaign.pack.scenarios.get(scenario_id)
    if scenario is None or not scenario.house:
        raise Http404
    return scenario


def _listing(campaign: Campaign) -> dict[str, object]:
    known = campaign.pack.scenarios.values()
    return {
        "campaign": campaign,
        "pack": campaign.pack,
        "own": sorted((scenario for scenario in known if scenario.house), key=lambda scenario: scenario.retired),
        "book": [scenario for scenario in known if not scenario.house],
    }


@require_safe
def scenarios(request: HttpRequest, campaign_id: int) -> HttpResponse:
    return render(request, "scenarios/list.html", _listing(campaign_or_404(request, campaign_id)))


@login_required
def new_scenario(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = organised_or_403(request, campaign_id)
    form = ScenarioForm(posted(request), campaign.pack)

    def add() -> HttpResponse:
        services.add_scenario(campaign_id=campaign.pk, scenario=form.scenario, by=user_of(request))
        messages.success(request, f"{form.scenario.name} can now be chosen for a fixture or a report.")
        return redirect("scenarios", campaign.pk)

    return form_page(request, "scenarios/form.html", {"campaign": campaign}, form, add)


@login_required
def edit_scenario(request: HttpRequest, campaign_id: int, scenario_id: str) -> HttpResponse:
    campaign = organised_or_403(request, campaign_id)
    scenario = _own_or_404(campaign, scenario_id)
    form = ScenarioForm(posted(request), campaign.pack, scenario)

    def change() -> HttpResponse:
        services.change_scenario(campaign_id=campaign.pk, scenario=form.scenario, by=user_of(request))
        messages.success(request, f"{form.scenario.name} is saved.")
        return redirect("scenarios", campaign.pk)

    return form_page(request, "scenarios/form.html", {"campaign": campaign, "scenario": scenario}, form, change)


@login_required
@require_POST
def retire(request: HttpRequest, campaign_id: int, scenario_id: str, retired: bool) -> HttpResponse:
    campaign = organised_or_403(request, campaign_id)
    scenario = _own_or_404(campaign, scenario_id)

    def act() -> HttpResponse:
        services.retire_scenario(campaign_id=campaign.pk, scenario_id=scenario.id, retired=retired, by=user_of(request))
        outcome = "retired. Games that have it keep it" if retired else "on offer again"
        messages.success(request, f"{scenario.name} is {outcome}.")
        return redirect("scenarios", campaign.pk)

    return form_page(request, "scenarios/list.html", _listing(campaign), forms.Form(request.POST), act)
