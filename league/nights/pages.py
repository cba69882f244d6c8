"""Finding a club night, for a page, a printout or the API."""

from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from league.campaigns.pages import campaign_or_404
from league.nights.models import Night


def night_or_404(request: HttpRequest, night_id: int) -> Night:
    """Its `campaign` has been through `seen_by`."""
    night = get_object_or_404(Night, pk=night_id)
    night.campaign = campaign_or_404(request, night.campaign_id)
    return night
