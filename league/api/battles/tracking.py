"""Games tracked at the table, in game mode or by another tool: handing one in, and reading what came of it."""

from datetime import UTC, datetime
from http import HTTPStatus
from typing import Annotated
from uuid import UUID

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from msgspec import Meta, Struct
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from league.access import battles_visible_to, sees_own_secrets
from league.api.base import ApiView, Body, answer, created, page_of
from league.api.battles.filings import EXAMPLE, FiledReport, Nonce, as_filed, read_report
from league.api.campaigns.views import InCampaignView
from league.api.examples import example, sample
from league.api.links import link_to
from league.api.pagination import PageQuery
from league.api.values import Id
from league.battles.pages import part_or_404
from league.games.comparison import differing_versions
from league.games.models import TrackedGame
from league.games.services import hand_in_report
from league.site.addresses import absolute_url

TAGS = ["tracked games"]


class GameToHandIn(Body, kw_only=True):
    token: Annotated[UUID, Meta(description="Make one when you begin to track. A repeat with it does nothing more.")]
    fixture: Id
    report: FiledReport
    nonce: Nonce = ""


class HandedInGame(Struct):
    """Your version of a game, and what came of it when it arrived."""

    id: int
    token: UUID
    fixture: Annotated[int | None, Meta(description="Null if it has been cancelled.")]
    battle: int | None
    outcome: TrackedGame.Outcome
    text: Annotated[str, Meta(description="The outcome, for a person.")]
    reasons: Annotated[list[str], Meta(description="Why it was refused.")]
    report: Annotated[FiledReport | None, Meta(description="Your version, if it was compared with an earlier report.")]
    created_at: datetime
    url: str
    html_url: Annotated[str, Meta(description="The battle or, after a refusal, the form in which to mend it.")]


class VersionDifference(Struct):
    whose: str
    what: str
    reported: str
    tracked: str


class DifferingVersion(Struct):
    by: str
    created_at: datetime
    differences: list[VersionDifference]


class DifferingVersions(Struct):
    results: list[DifferingVersion]


HANDED_IN = HandedInGame(
    id=7,
    token=UUID("0b6f1c1e-5a52-4d0e-9d53-6f1f6c3a7e10"),
    fixture=1,
    battle=4,
    outcome=TrackedGame.Outcome.REPORTED,
    text=TrackedGame.Outcome.REPORTED.label,
    reasons=[],
    report=None,
    created_at=datetime(2030, 3, 7, 21, 40, tzinfo=UTC),
    url="https://club.example/api/v1/campaigns/2/tracked-games/7/",
    html_url="https://club.example/battles/4/",
)
ONE_MORE_KILL = DifferingVersion(
    "bob", HANDED_IN.created_at, [VersionDifference("Halden (Ash Dogs)", "Kills", "0", "1")]
)


class WithTrackedGamesView(InCampaignView):
    permission_classes = [IsAuthenticated]
    write_scope = "play"
    is_about_squads = True

    def own(self, campaign_id: int) -> QuerySet[TrackedGame]:
        games = self.campaign(campaign_id).tracked_games.filter(by=self.by)
        # A version of a game that has no submitted report is as private as a draft.
        return games if sees_own_secrets(self.by) else games.filter(battle__in=battles_visible_to(self.by))

    def describe(self, tracked: TrackedGame) -> HandedInGame:
        report = tracked.report
        return HandedInGame(
            id=tracked.pk,
            token=tracked.token,
            fixture=tracked.fixture_id,
            battle=tracked.battle_id,
            outcome=TrackedGame.Outcome(tracked.outcome),
            text=tracked.get_outcome_display(),
            reasons=tracked.reasons,
            report=as_filed(report) if report else None,
            created_at=tracked.created_at,
            url=link_to(self.request, "api:tracked-game", tracked.campaign_id, tracked.pk),
            html_url=absolute_url(tracked.get_absolute_url(), self.request),
        )


class TrackedGamesView(WithTrackedGamesView):
    ordering = ("-created_at", "id")

    @extend_schema(
        operation_id="list_tracked_games",
        summary="List the games you handed in",
        tags=TAGS,
        parameters=[PageQuery],
        responses=page_of(HandedInGame),
        examples=[sample("List the games you handed in", page_of(HandedInGame)(None, None, [HANDED_IN]))],
    )
    def get(self, request: Request, campaign_id: int) -> Response:
        """Newest first, those from game mode included."""
        return self.page(self.own(campaign_id), lambda rows: list(map(self.describe, rows)))

    @extend_schema(
        operation_id="hand_in_game",
        summary="Hand in a tracked game",
        tags=TAGS,
        request=GameToHandIn,
        responses={201: HandedInGame},
        examples=[
            example("Hand in a tracked game", token=str(HANDED_IN.token), fixture=1, report=EXAMPLE),
            sample("Hand in a tracked game", HANDED_IN, HTTPStatus.CREATED),
        ],
    )
    def post(self, request: Request, campaign_id: int) -> Response:
        """As one of its players, or an organiser. The first version reports the game, and one that agrees confirms it.

        One that differs, or that the rules refuse, is kept, and is a 201 too: read `outcome`.
        """
        campaign, body = self.campaign(campaign_id), self.body(GameToHandIn)
        report = read_report(body.report, campaign, campaign.fixtures.filter(pk=body.fixture).first())
        tracked = hand_in_report(
            campaign=campaign, fixture_id=body.fixture, token=body.token, report=report, by=self.by, nonce=body.nonce
        )
        return created(self.describe(tracked))


class TrackedGameView(WithTrackedGamesView):
    @extend_schema(
        operation_id="read_tracked_game",
        summary="Read a game that you handed in",
        tags=TAGS,
        responses=HandedInGame,
        examples=[sample("Read a game that you handed in", HANDED_IN)],
    )
    def get(self, request: Request, campaign_id: int, tracked_id: int) -> Response:
        return answer(self.describe(get_object_or_404(self.own(campaign_id), pk=tracked_id)))


class DifferencesView(ApiView):
    @extend_schema(
        operation_id="list_differing_versions",
        summary="See where tracked versions differ from a report",
        tags=TAGS,
        responses=DifferingVersions,
        examples=[sample("See where tracked versions differ from a report", DifferingVersions([ONE_MORE_KILL]))],
    )
    def get(self, request: Request, battle_id: int) -> Response:
        """Each person's latest. The list is empty, except for the battle's sides and the organisers."""
        versions = []
        for tracked, found in differing_versions(part_or_404(request, battle_id)):
            differences = [VersionDifference(each.whose, each.what, each.reported, each.tracked) for each in found]
            versions.append(DifferingVersion(tracked.by.username, tracked.created_at, differences))
        return answer(DifferingVersions(versions))
