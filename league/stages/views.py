from contextlib import suppress
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from league.campaigns.pages import campaign_or_404, organised_or_403
from league.campaigns.selectors import SeenCampaign
from league.fixtures.progress import last_round
from league.fixtures.selectors import with_entries
from league.pages import form_page, posted, user_of
from league.stages import services
from league.stages.formats import FORMATS, ROUND_ROBIN
from league.stages.forms import DrawForm, StageActionForm, StageForm
from league.stages.refitting import refit_round_robin
from league.stages.selectors import Summary, games_outstanding, stages_of, with_brackets
from rules.engine.problems import Refused

MOST_NAMED = 5


def _draw_context(campaign: SeenCampaign) -> dict[str, Any]:
    games = games_outstanding(campaign)
    return {
        "campaign": campaign,
        "last_round": last_round(campaign),
        "outstanding": games.count(),
        "first_outstanding": with_entries(games)[:MOST_NAMED],
    }


@login_required
def draw(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """Carry on with the latest stage if it has more to draw, and otherwise begin one."""
    campaign = organised_or_403(request, campaign_id)
    stages = stages_of(campaign)
    if not stages or not stages[-1].format.rounds:
        return _begin(request, campaign, stages)
    stage = stages[-1].stage
    initial = {"scenario": stage.scenario, "days_apart": stage.days_apart}
    with suppress(Refused):
        initial["first_date"] = stage.date_after(stage.last_date, 1)
    form = DrawForm(posted(request), campaign.pack, **initial)
    if not stages[-1].format.legs:
        form.fields["first_date"].label = "Date of the round"

    def make() -> HttpResponse:
        after = form.cleaned_data["after_round"]
        services.draw_rounds(campaign_id=campaign.pk, by=user_of(request), schedule=form.schedule, after_round=after)
        messages.success(request, "The fixtures are drawn.")
        return redirect("campaign-fixtures", campaign.pk)

    return form_page(request, "stages/draw.html", {**_draw_context(campaign), "current": stages[-1]}, form, make)


@login_required
def new_stage(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = organised_or_403(request, campaign_id)
    return _begin(request, campaign, stages_of(campaign))


def _begin(request: HttpRequest, campaign: SeenCampaign, stages: list[Summary]) -> HttpResponse:
    # What follows a league is most often a final.
    format = "knockout" if stages else ROUND_ROBIN
    form = StageForm(posted(request), campaign.pack, format=format, counts_for_table=not stages)

    def make() -> HttpResponse:
        way = FORMATS[services.begin_stage(campaign_id=campaign.pk, by=user_of(request), **form.options).format]
        messages.success(request, "Players can now challenge each other." if way.is_open else "The fixtures are drawn.")
        return redirect("stages" if way.advance else "campaign-fixtures", campaign.pk)

    size = max(campaign.squad_count, 2)
    formats = [(name, way, way.usual_rounds(size)) for name, way in FORMATS.items()]
    context = {**_draw_context(campaign), "stages": stages, "formats": formats}
    return form_page(request, "stages/new.html", context, form, make)


def stages(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = campaign_or_404(request, campaign_id)
    if posted(request) is not None and not request.user.is_authenticated:
        return redirect_to_login(request.path)
    form = StageActionForm(posted(request))

    def act() -> HttpResponse:
        user, target, entry = user_of(request), form.cleaned_data["target"] or 0, form.cleaned_data["entry"] or 0
        match form.cleaned_data["action"]:
            case "refit":
                changed = refit_round_robin(campaign_id=campaign.pk, by=user)
                outcome = "The unplayed rounds are drawn again." if changed else "The rounds need no change."
                messages.success(request, f"{outcome} Everyone meets everyone.")
                return redirect("campaign-fixtures", campaign.pk)
            case "remove":
                services.remove_stage(campaign_id=campaign.pk, stage_id=target, by=user)
                messages.success(request, "The stage is removed.")
            case _:
                services.put_through(campaign_id=campaign.pk, fixture_id=target, entry_id=entry, by=user)
                messages.success(request, "The bracket is up to date.")
        return redirect(request.path)

    context = {"campaign": campaign, "stages": with_brackets(campaign)[::-1]}
    return form_page(request, "stages/stages.html", context, form, act)
