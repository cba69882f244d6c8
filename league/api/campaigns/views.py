"""The base of the routes that belong to one campaign."""

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404

from league.access import within_reach
from league.api.base import ApiView, Scope
from league.campaigns.models import Campaign, Entry
from league.campaigns.pages import campaign_or_404
from league.campaigns.selectors import SeenCampaign


class InCampaignView(ApiView):
    write_scope: Scope = "organise"
    # Such a route is a 404 in a campaign that keeps no squads, as its page is.
    is_about_squads = False

    def campaign(self, campaign_id: int) -> SeenCampaign:
        campaign = campaign_or_404(self.request, campaign_id)
        if self.is_about_squads and not campaign.pack.has_squads:
            raise Http404
        return campaign

    def organised(self, campaign_id: int) -> SeenCampaign:
        campaign = self.campaign(campaign_id)
        if not campaign.is_organiser:
            raise PermissionDenied("Only an organiser may do that, and a token needs the scope 'organise'.")
        return campaign

    def by_invitation(self) -> QuerySet[Campaign]:
        """Those that an invitation can open, private ones included. It must be checked before anything is told."""
        return Campaign.objects.filter(within_reach(self.request.user))

    def entry(self, campaign: Campaign, entry_id: int) -> Entry:
        return get_object_or_404(campaign.entries.select_related("player"), pk=entry_id)
