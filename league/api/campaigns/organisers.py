"""Who runs a campaign, and the links that let people in."""

from http import HTTPStatus
from typing import Annotated

from django.http import Http404
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from msgspec import Meta, Struct
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import Body, answer, only_page, page_of
from league.api.campaigns.views import InCampaignView
from league.api.examples import example
from league.api.links import link_to
from league.api.values import Key, Secret
from league.campaigns import services
from league.campaigns.models import Campaign
from league.campaigns.organisers import become_organiser, hand_over, remove_organiser, successors

TAGS = ["organisers"]


class CampaignInvites(Struct):
    invite_token: Annotated[str, Meta(description="A player sends it to `entries/` to join.")]
    invite_url: str
    organiser_token: Annotated[str, Meta(description="Whoever sends it to `organisers/` becomes one.")]
    organiser_url: str


class CampaignOrganiser(Struct):
    id: int
    username: str


class OrganiserInvite(Body):
    organiser_token: Secret


class HandOver(Body):
    to: Annotated[Key, Meta(description="The username of one of its players, or of another of its organisers.")]


class WithInvitesView(InCampaignView):
    def invites(self, campaign_id: int) -> Response:
        campaign = self.organised(campaign_id)
        players, organisers = campaign.invite_token, campaign.organiser_token
        return answer(
            CampaignInvites(
                players,
                link_to(self.request, "join", players),
                organisers,
                link_to(self.request, "co-organise", organisers),
            )
        )


class InvitesView(WithInvitesView):
    @extend_schema(operation_id="invites_read", summary="Read the invite links", tags=TAGS, responses=CampaignInvites)
    def get(self, request: Request, campaign_id: int) -> Response:
        """For organisers only. A token needs the `organise` scope, even to read them."""
        return self.invites(campaign_id)


class RenewInvitesView(WithInvitesView):
    @extend_schema(
        operation_id="invites_renew",
        summary="Renew the invite links",
        tags=TAGS,
        request=None,
        responses=CampaignInvites,
    )
    def post(self, request: Request, campaign_id: int) -> Response:
        """Both of the old links stop working."""
        services.renew_invites(campaign_id=self.organised(campaign_id).pk, by=self.by)
        return self.invites(campaign_id)


class OrganisersView(InCampaignView):
    @extend_schema(
        operation_id="organisers_list", summary="List the organisers", tags=TAGS, responses=page_of(CampaignOrganiser)
    )
    def get(self, request: Request, campaign_id: int) -> Response:
        organisers = self.campaign(campaign_id).organisers.order_by("username")
        return only_page(CampaignOrganiser(user.pk, user.username) for user in organisers)

    @extend_schema(
        operation_id="organisers_join",
        summary="Become an organiser",
        tags=TAGS,
        request=OrganiserInvite,
        responses=CampaignOrganiser,
        examples=[example("By the organisers' link", organiser_token="pD3kq0Xw7mVb2NfYt8LsAg")],
    )
    def post(self, request: Request, campaign_id: int) -> Response:
        """A token that is not this campaign's current one is a 404."""
        token = self.body(OrganiserInvite).organiser_token
        get_object_or_404(self.by_invitation(), pk=campaign_id, organiser_token=token)
        try:
            become_organiser(token=token, by=self.by)
        except Campaign.DoesNotExist:
            raise Http404 from None
        return answer(CampaignOrganiser(self.by.pk, self.by.username))


class OrganiserView(InCampaignView):
    @extend_schema(operation_id="organisers_remove", summary="Remove an organiser", tags=TAGS, responses={204: None})
    def delete(self, request: Request, campaign_id: int, user_id: int) -> Response:
        """The last one cannot go. The organisers' link is renewed."""
        organiser = get_object_or_404(self.organised(campaign_id).organisers, pk=user_id)
        remove_organiser(campaign_id=campaign_id, user_id=organiser.pk, by=self.by)
        return Response(status=HTTPStatus.NO_CONTENT)


class HandOverView(InCampaignView):
    @extend_schema(
        operation_id="organisers_hand_over",
        summary="Hand the campaign over",
        tags=TAGS,
        request=HandOver,
        responses={204: None},
        examples=[example("To a player", to="ann")],
    )
    def post(self, request: Request, campaign_id: int) -> Response:
        """Make someone an organiser, and step down."""
        known = successors(self.organised(campaign_id), self.by)
        successor = known.filter(username=self.body(HandOver).to).first()
        hand_over(campaign_id=campaign_id, to_id=successor.pk if successor else 0, by=self.by)
        return Response(status=HTTPStatus.NO_CONTENT)
