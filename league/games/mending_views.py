"""A tracked game in the ordinary report form, which is sent to the ordinary report views."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from league.battles.models import Battle
from league.battles.pages import part_or_404
from league.battles.report_page import Reporter, page_for_edit
from league.campaigns.pages import campaign_or_404
from league.pages import user_of
from rules.engine.problems import Problem


@login_required
@require_safe
def tracked_game(request: HttpRequest, campaign_id: int, tracked_id: int) -> HttpResponse:
    campaign = campaign_or_404(request, campaign_id)
    tracked = get_object_or_404(campaign.tracked_games, pk=tracked_id, by=user_of(request))
    answers, battle = tracked.answers, None
    standing = campaign.battles.exclude(state=Battle.State.VOID)
    reports = (
        standing.filter(fixture=tracked.fixture_id) if tracked.fixture_id else standing.filter(token=tracked.token)
    )
    if battle_id := reports.values_list("pk", flat=True).first():
        part = part_or_404(request, battle_id)
        battle = part.battle
        if not part.may_edit or battle.token == tracked.token:
            messages.info(request, "This game has been reported already.")
            return redirect(battle)
        answers["version"] = str(battle.version)
        answers["story"] = answers.get("story") or battle.report.story
        page, action = page_for_edit(answers, battle, None), reverse("edit-report", args=[battle.pk])
    else:
        answers["token"] = str(tracked.token)
        page = Reporter(campaign).page_for(answers)
        action = reverse("report-battle", args=[campaign.pk])
    context = {
        "page": page,
        "campaign": campaign,
        "battle": battle,
        "organises": campaign.is_organiser,
        "plays": any(entry.pk == campaign.own_entry_id for entry in page.chosen),
        "live": True,
        "sent_to": action,
        "overtaken": battle is not None,
        "problems": [Problem("bad-input", reason) for reason in tracked.reasons],
    }
    return render(request, "battles/report.html", context)
