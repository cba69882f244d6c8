"""A public campaign's table, for other sites to show in a frame."""

from csp.decorators import csp_replace
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.template.loader import render_to_string
from django.views.decorators.cache import cache_control
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.http import require_safe

from league.campaigns.models import Campaign
from league.standings.selectors import standings_of


@require_safe
@xframe_options_exempt
@csp_replace({"frame-ancestors": ["*"]})  # type: ignore[arg-type]
@cache_control(public=True, max_age=60)
def embedded_table(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = get_object_or_404(Campaign, pk=campaign_id, visibility=Campaign.Visibility.PUBLIC)
    # Rendered without the request, so nothing of the visitor's can reach a page that anyone may frame.
    page = render_to_string("standings/embedded.html", {"campaign": campaign, "rows": standings_of(campaign)})
    return HttpResponse(page)
