"""Joining and leaving a campaign."""

from datetime import datetime
from http import HTTPStatus
from typing import Annotated, Literal, cast

from django.http import Http404
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from msgspec import Meta, Struct
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from league.access import CampaignSquadPolicy
from league.api.base import Body, answer, created, page_of
from league.api.campaigns.views import InCampaignView
from league.api.examples import example
from league.api.links import link_to
from league.api.pagination import ChangesQuery
from league.api.values import Id, Name, Secret, username
from league.campaigns import entries
from league.campaigns.forces import add_force, change_force
from league.campaigns.models import MAX_FORCE_RATING, Campaign, Entry
from league.campaigns.replacing import replace_squad
from rules.engine.problems import Refused

TAGS = ["entries"]
State = Literal["pending", "active", "force", "withdrawn"]
ForceRating = Annotated[int, Meta(ge=0, le=MAX_FORCE_RATING)]


class CampaignEntry(Struct):
    """A place in a campaign."""

    id: int
    campaign: int
    name: str
    state: Annotated[State, Meta(description="A veteran is `pending` until approved. A `force` is a non-player one.")]
    player: str | None
    squad: Annotated[int | None, Meta(description="The copy that plays here, and not the draft that was entered.")]
    force_rating: int | None
    removed: Annotated[bool, Meta(description="An organiser has ended its player's access.")]
    created_at: datetime
    updated_at: datetime
    url: str
    squad_url: str | None


class NewEntry(Body, kw_only=True):
    """Give a `squad` or a `name`."""

    invite_token: Annotated[
        Secret | None, Meta(description="Without it, an organiser adds a place with no player.")
    ] = None
    squad: Annotated[Id | None, Meta(description="One of your own. A copy of it joins.")] = None
    name: Name | None = None
    force_rating: Annotated[ForceRating | None, Meta(description="Makes a `name` a non-player force.")] = None


class ForceChange(Body):
    name: Name | None = None
    force_rating: ForceRating | None = None


class SquadReplacement(Body):
    squad: Annotated[Id, Meta(description="One of your drafts. A copy of it takes the field.")]
    replaces: Annotated[Id | None, Meta(description="The entry's squad now, so that a repeat is refused.")]


class EntryQuery(ChangesQuery):
    state = serializers.ChoiceField(Entry.State.values, required=False)
    player = serializers.CharField(required=False, max_length=150, help_text="A username.")


class WithEntriesView(InCampaignView):
    def describe(self, entry: Entry) -> CampaignEntry:
        return CampaignEntry(
            id=entry.pk,
            campaign=entry.campaign_id,
            name=entry.name,
            state=cast(State, str(entry.state)),
            player=username(entry.player),
            squad=entry.squad_id,
            force_rating=entry.force_rating,
            removed=entry.removed,
            created_at=entry.created_at,
            updated_at=entry.updated_at,
            url=link_to(self.request, "api:entry", entry.campaign_id, entry.pk),
            squad_url=link_to(self.request, "api:squad", entry.squad_id) if entry.squad_id else None,
        )

    def afresh(self, entry: Entry) -> Response:
        return answer(self.describe(self.entry(entry.campaign, entry.pk)))

    def check_visible(self, squad_id: int) -> None:
        get_object_or_404(CampaignSquadPolicy().visible_to(self.request.user), pk=squad_id)

    def entry_to_act_for(self, campaign_id: int, entry_id: int) -> Entry:
        """Acting on an entry that is not one's own is organising."""
        entry = self.entry(self.campaign(campaign_id), entry_id)
        if entry.player_id != self.by.pk:
            self.organised(campaign_id)
        return entry


class EntriesView(WithEntriesView):
    write_scope = "play"

    @extend_schema(
        operation_id="entries_list",
        summary="List a campaign's entries",
        tags=TAGS,
        parameters=[EntryQuery],
        responses=page_of(CampaignEntry),
    )
    def get(self, request: Request, campaign_id: int) -> Response:
        rows, asked = self.campaign(campaign_id).entries.select_related("player"), self.query(EntryQuery)
        if "state" in asked:
            rows = rows.filter(state=asked["state"])
        if "player" in asked:
            rows = rows.filter(player__username=asked["player"])
        rows = self.changed(rows, "updated_at")
        return self.page(rows, lambda found: [self.describe(entry) for entry in found])

    @extend_schema(
        operation_id="entries_add",
        summary="Join a campaign, or add an entry",
        tags=TAGS,
        request=NewEntry,
        responses={201: CampaignEntry},
        examples=[
            example("Join with a squad", invite_token="pD3kq0Xw7mVb2NfYt8LsAg", squad=482915730264),
            example("Join a results-only campaign", invite_token="pD3kq0Xw7mVb2NfYt8LsAg", name="Steel Fist"),
            example("Add someone who keeps their roster on paper", name="Ash Runners"),
            example("Add a non-player force", name="Raiders", force_rating=20),
        ],
    )
    def post(self, request: Request, campaign_id: int) -> Response:
        """An `invite_token` that is not the campaign's current one is a 404. Without one, a token needs `organise`."""
        body = self.body(NewEntry)
        entry = self._join(campaign_id, body.invite_token, body) if body.invite_token else self._add(campaign_id, body)
        return created(self.describe(entry))

    def _join(self, campaign_id: int, token: str, body: NewEntry) -> Entry:
        get_object_or_404(self.by_invitation(), pk=campaign_id, invite_token=token)
        self._check(body)
        try:
            if body.squad:
                return entries.enter_campaign(token=token, squad_id=body.squad, by=self.by)
            return entries.enter_by_name(token=token, name=body.name or "", by=self.by)
        except Campaign.DoesNotExist:
            raise Http404 from None

    def _add(self, campaign_id: int, body: NewEntry) -> Entry:
        campaign, name = self.organised(campaign_id), body.name or ""
        self._check(body)
        if body.force_rating is not None:
            return add_force(campaign_id=campaign.pk, name=name, rating=body.force_rating, by=self.by)
        return entries.add_entry(campaign_id=campaign.pk, name=name, squad_id=body.squad, by=self.by)

    def _check(self, body: NewEntry) -> None:
        if bool(body.name) == bool(body.squad):
            raise Refused.because("Give a name or a squad: one or the other.", "bad-input")
        if body.force_rating is not None and (body.squad or body.invite_token):
            raise Refused.because("A non-player force has a name and a rating, and nothing more.", "bad-input")
        if body.squad:
            self.check_visible(body.squad)


class EntryView(WithEntriesView):
    @extend_schema(operation_id="entries_read", summary="Read an entry", tags=TAGS, responses=CampaignEntry)
    def get(self, request: Request, campaign_id: int, entry_id: int) -> Response:
        return answer(self.describe(self.entry(self.campaign(campaign_id), entry_id)))

    @extend_schema(
        operation_id="entries_change_force",
        summary="Change a non-player force",
        tags=TAGS,
        request=ForceChange,
        responses=CampaignEntry,
        examples=[example("Make it stronger", force_rating=30)],
    )
    def patch(self, request: Request, campaign_id: int, entry_id: int) -> Response:
        """Games that have been reported keep the rating that they had."""
        entry, body = self.entry(self.organised(campaign_id), entry_id), self.body(ForceChange)
        rating = entry.force_rating if body.force_rating is None else body.force_rating
        change_force(entry=entry, name=body.name or entry.name, rating=rating or 0, by=self.by)
        return self.afresh(entry)


class ApproveView(WithEntriesView):
    @extend_schema(
        operation_id="entries_approve", summary="Approve a veteran", tags=TAGS, request=None, responses=CampaignEntry
    )
    def post(self, request: Request, campaign_id: int, entry_id: int) -> Response:
        entry = self.entry(self.organised(campaign_id), entry_id)
        entries.approve_entry(entry=entry, by=self.by)
        return self.afresh(entry)


class WithdrawView(WithEntriesView):
    write_scope = "play"

    @extend_schema(
        operation_id="entries_withdraw", summary="Withdraw an entry", tags=TAGS, request=None, responses={204: None}
    )
    def post(self, request: Request, campaign_id: int, entry_id: int) -> Response:
        """For its player or an organiser. Its squad disbands, and played games stand. A pending entry is deleted."""
        entries.withdraw_entry(entry=self.entry_to_act_for(campaign_id, entry_id), by=self.by)
        return Response(status=HTTPStatus.NO_CONTENT)


class RemovePlayerView(WithEntriesView):
    @extend_schema(
        operation_id="entries_remove_player",
        summary="Remove an entry's player",
        tags=TAGS,
        request=None,
        responses={204: None},
    )
    def post(self, request: Request, campaign_id: int, entry_id: int) -> Response:
        """Withdraw their entries, end their access, and renew the invite link that they know."""
        entries.remove_player(entry=self.entry(self.organised(campaign_id), entry_id), by=self.by)
        return Response(status=HTTPStatus.NO_CONTENT)


class ReplaceSquadView(WithEntriesView):
    write_scope = "play"
    is_about_squads = True

    @extend_schema(
        operation_id="entries_replace_squad",
        summary="Give an entry a new squad",
        tags=TAGS,
        request=SquadReplacement,
        responses=CampaignEntry,
        examples=[example("Start again", squad=482915730264, replaces=193847562019)],
    )
    def post(self, request: Request, campaign_id: int, entry_id: int) -> Response:
        """For its player, or an organiser if it has none. Its place, points and fixtures stay."""
        entry, body = self.entry_to_act_for(campaign_id, entry_id), self.body(SquadReplacement)
        self.check_visible(body.squad)
        # The service holds the entry to the squad that its caller saw.
        entry.squad_id = body.replaces
        return answer(self.describe(replace_squad(entry=entry, squad_id=body.squad, by=self.by)))
