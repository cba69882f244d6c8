"""What the organisers' pages for house rules have in common."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from league.campaigns.models import Campaign
from league.campaigns.pages import organised_or_403
from league.campaigns.selectors import SeenCampaign
from league.house_rules.models import RulesDraft


def organised_campaign(request: HttpRequest, campaign_id: int) -> SeenCampaign:
    """404 for whoever cannot see the campaign, and 403 for whoever does not organise it."""
    return organised_or_403(request, campaign_id)


def render_editor(
    request: HttpRequest, campaign: Campaign, template: str, context: Mapping[str, Any], status: int = HTTPStatus.OK
) -> HttpResponse:
    """Render a template that extends house_rules/layout.html."""
    return render(request, template, editor_context(campaign, context), status=status)


def editor_context(campaign: Campaign, context: Mapping[str, Any]) -> dict[str, Any]:
    """Add what house_rules/layout.html needs, for a view that renders through `form_page`."""
    return {"campaign": campaign, "has_draft": RulesDraft.objects.filter(campaign=campaign).exists, **context}
