"""What the organisers' pages for house rules have in common."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from league.campaigns.models import Campaign
from league.house_rules.models import RulesDraft


def render_editor(
    request: HttpRequest, campaign: Campaign, template: str, context: Mapping[str, Any], status: int = HTTPStatus.OK
) -> HttpResponse:
    """Render a template that extends house_rules/layout.html."""
    return render(request, template, editor_context(campaign, context), status=status)


def editor_context(campaign: Campaign, context: Mapping[str, Any]) -> dict[str, Any]:
    """Add what house_rules/layout.html needs, for a view that renders through `form_page`."""
    return {"campaign": campaign, "has_draft": RulesDraft.objects.filter(campaign=campaign).exists, **context}


def saved_message(campaign: Campaign, outcome: str) -> str:
    if RulesDraft.objects.filter(campaign=campaign).exists():
        return f"{outcome} The change waits in the draft."
    return f"{outcome} That is how the rules in force have it, so there is nothing to adopt."
