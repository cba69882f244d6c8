from django.http import Http404, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, render

from league.campaigns.pages import campaign_or_404
from league.fixtures.briefing import briefing_for, fixtures_in_detail
from league.odds.field import field_of
from league.odds.question import Picks, Question
from league.site.htmx import HtmxRequest
from rules.files.combat import combat_rules


def _number(text: str) -> int:
    return int(text) if text.isdecimal() and len(text) < 5 else 0


def _picks(query: QueryDict) -> Picks:
    return Picks(
        attacker=query.get("attacker"),
        weapon=query.get("weapon"),
        target=query.get("target"),
        distance=_number(query.get("distance", "")),
        lost=_number(query.get("lost", "")),
        ticked=query.getlist("ticked"),
    )


def odds(request: HtmxRequest, fixture_id: int) -> HttpResponse:
    fixture = get_object_or_404(fixtures_in_detail(request.user), pk=fixture_id)
    campaign = campaign_or_404(request, fixture.campaign_id)
    ruleset = campaign.pack.ruleset.id
    if combat_rules(ruleset) is None:
        raise Http404("This book offers no odds.")
    field = field_of(ruleset, briefing_for(fixture, campaign).contenders)
    question = field and Question(field, _picks(request.GET), campaign.own_entry_id)
    template = "odds/odds.html#question" if request.htmx and question else "odds/odds.html"
    return render(request, template, {"campaign": campaign, "fixture": fixture, "question": question})
