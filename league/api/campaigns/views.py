"""The bases of the routes that belong to one campaign."""

from collections.abc import Iterable
from typing import TypeVar

import msgspec
from django.core.exceptions import PermissionDenied
from django.db.models import Model, QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404
from msgspec import Struct
from rest_framework import generics, serializers
from rest_framework.response import Response

from league.access import campaigns_visible_to, is_organiser, within_reach
from league.accounts.models import User
from league.api.base import ApiView, Scope
from league.api.links import link_to
from league.api.pagination import PageQuery
from league.campaigns.models import Campaign, Entry
from league.campaigns.pages import user_of

M = TypeVar("M", bound=Model)


class ChangesQuery(PageQuery):
    updated_since = serializers.DateTimeField(required=False, help_text="Written or changed then or later.")


class CampaignRowsView(generics.ListAPIView[M]):
    """The base of lists that belong to the campaign in the address."""

    def get_campaign(self) -> Campaign:
        return get_object_or_404(campaigns_visible_to(self.request.user), pk=self.kwargs["pk"])


class InCampaignView(ApiView):
    write_scope: Scope = "organise"
    # Such a route is a 404 in a campaign that keeps no squads, as its page is.
    is_about_squads = False

    @property
    def by(self) -> User:
        return user_of(self.request)

    def campaign(self, campaign_id: int) -> Campaign:
        campaign = get_object_or_404(campaigns_visible_to(self.request.user), pk=campaign_id)
        if self.is_about_squads and not campaign.pack.has_squads:
            raise Http404
        return campaign

    def organised(self, campaign_id: int) -> Campaign:
        campaign = self.campaign(campaign_id)
        if not is_organiser(self.request.user, campaign.pk):
            raise PermissionDenied("Only an organiser may do that, and a token needs the scope 'organise'.")
        return campaign

    def by_invitation(self) -> QuerySet[Campaign]:
        """Those that an invitation can open, private ones included. It must be checked before anything is told."""
        return Campaign.objects.filter(within_reach(self.request.user))

    def entry(self, campaign: Campaign, entry_id: int) -> Entry:
        return get_object_or_404(campaign.entries.select_related("player"), pk=entry_id)

    def link(self, route: str, *arguments: object) -> str:
        return link_to(self.request, route, *arguments)


def only_page(rows: Iterable[Struct]) -> Response:
    """Answer with a list that is never long enough to need a second page."""
    return Response({"next": None, "previous": None, "results": msgspec.to_builtins(list(rows))})
