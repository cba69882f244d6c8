"""Handing an entry that has no player to someone who has an account."""

from http import HTTPStatus

from django.http import Http404
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import Body, answer
from league.api.campaigns.entries import TAGS, CampaignEntry, WithEntriesView
from league.api.examples import example
from league.api.links import link_to
from league.api.values import Secret
from league.campaigns.claims import claim_entry, make_claim_link, revoke_claim_link
from league.campaigns.models import Entry


class ClaimLink(Struct):
    claim_token: str
    claim_url: str


class EntryClaim(Body):
    claim_token: Secret


class ClaimLinkView(WithEntriesView):
    @extend_schema(
        operation_id="entries_make_claim_link",
        summary="Get an entry's claim link",
        tags=TAGS,
        request=None,
        responses=ClaimLink,
    )
    def post(self, request: Request, campaign_id: int, entry_id: int) -> Response:
        """It is made the first time, and stays the same until it is used or revoked."""
        entry = self.entry(self.organised(campaign_id), entry_id)
        token = make_claim_link(entry=entry, by=self.by)
        return answer(ClaimLink(token, link_to(request, "claim", token)))

    @extend_schema(
        operation_id="entries_revoke_claim_link",
        summary="Revoke an entry's claim link",
        tags=TAGS,
        responses={204: None},
    )
    def delete(self, request: Request, campaign_id: int, entry_id: int) -> Response:
        revoke_claim_link(entry=self.entry(self.organised(campaign_id), entry_id), by=self.by)
        return Response(status=HTTPStatus.NO_CONTENT)


class ClaimView(WithEntriesView):
    write_scope = "play"

    @extend_schema(
        operation_id="entries_claim",
        summary="Claim an entry",
        tags=TAGS,
        request=EntryClaim,
        responses=CampaignEntry,
        examples=[example("By its claim link", claim_token="pD3kq0Xw7mVb2NfYt8LsAg")],
    )
    def post(self, request: Request, campaign_id: int) -> Response:
        """Become its player, and the owner of its squad. A token that is spent, or another campaign's, is a 404."""
        token = self.body(EntryClaim).claim_token
        campaign = get_object_or_404(self.by_invitation(), pk=campaign_id)
        get_object_or_404(campaign.entries, claim_token=token)
        try:
            return answer(self.describe(claim_entry(token=token, by=self.by)))
        except Entry.DoesNotExist:
            raise Http404 from None
