"""What each result is worth, and how ties are broken."""

import secrets
from typing import Annotated

import msgspec
from django.db import transaction
from drf_spectacular.utils import extend_schema
from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import replace
from rest_framework.request import Request
from rest_framework.response import Response

from league.access import lock_as_organiser
from league.api.base import Body, answer
from league.api.campaigns.views import InCampaignView
from league.api.events.work import accepted
from league.api.examples import example
from league.api.values import Key, Name, given
from league.standings.organising import change_scoring
from league.standings.scoring import MAX_BEST_OF, MAX_BONUSES, MAX_POINTS, Bonus, Scoring
from league.standings.tie_breaks import TIE_BREAKS

TAGS = ["scoring"]
Points = Annotated[int, Meta(ge=-MAX_POINTS, le=MAX_POINTS)]
BonusKey = Annotated[str, Meta(pattern=r"^[0-9a-z-]+$", max_length=20)]
TieBreaks = Annotated[list[Key], Meta(max_length=len(TIE_BREAKS), description=f"Of: {', '.join(TIE_BREAKS)}.")]


class ScoringBonus(Struct):
    key: Annotated[str, Meta(description="What a report ticks it by.")]
    name: str
    points: int


class CampaignScoring(Struct):
    """The points for each result and bonus."""

    win: int
    draw: int
    loss: int
    bye: Annotated[int, Meta(description="Scored once a game of its round has been played.")]
    forfeit_received: int
    forfeit_given: int
    leader_down: int
    objective: int
    painted: int
    own_bonuses: list[ScoringBonus]
    best_of: Annotated[int | None, Meta(description="How many of an entry's results count, if not all.")]
    tie_breaks: TieBreaks


class OwnBonus(Body, kw_only=True):
    name: Name
    points: Points
    key: Annotated[BonusKey | None, Meta(description="Reports name it by this. Send it to rename a bonus.")] = None


class ScoringChange(Body, kw_only=True):
    """What is left out stays as it is. A list takes the place of the whole list."""

    win: Points | UnsetType = UNSET
    draw: Points | UnsetType = UNSET
    loss: Points | UnsetType = UNSET
    bye: Points | UnsetType = UNSET
    forfeit_received: Points | UnsetType = UNSET
    forfeit_given: Points | UnsetType = UNSET
    leader_down: Points | UnsetType = UNSET
    objective: Points | UnsetType = UNSET
    painted: Points | UnsetType = UNSET
    own_bonuses: Annotated[list[OwnBonus], Meta(max_length=MAX_BONUSES)] | UnsetType = UNSET
    best_of: Annotated[int, Meta(ge=1, le=MAX_BEST_OF)] | UnsetType | None = UNSET
    tie_breaks: TieBreaks | UnsetType = UNSET

    def applied_to(self, scoring: Scoring) -> Scoring:
        changes = given(self)
        if self.own_bonuses is not UNSET:
            # A bonus that keeps its name keeps its key, and so the reports that ticked it.
            keys = {bonus.name: bonus.key for bonus in scoring.own_bonuses}
            changes["own_bonuses"] = tuple(
                Bonus(own.key or keys.get(own.name.strip()) or secrets.token_hex(4), own.name.strip(), own.points)
                for own in self.own_bonuses
            )
        if self.tie_breaks is not UNSET:
            changes["tie_breaks"] = tuple(self.tie_breaks)
        return replace(scoring, **changes)


def describe_scoring(scoring: Scoring) -> CampaignScoring:
    return msgspec.convert(scoring, CampaignScoring, from_attributes=True)


class ScoringView(InCampaignView):
    @extend_schema(operation_id="scoring_read", summary="Read the scoring", tags=TAGS, responses=CampaignScoring)
    def get(self, request: Request, campaign_id: int) -> Response:
        return answer(describe_scoring(self.campaign(campaign_id).scoring))

    @extend_schema(
        operation_id="scoring_change",
        summary="Change the scoring",
        tags=TAGS,
        request=ScoringChange,
        responses={202: CampaignScoring},
        examples=[example("Two for a win", win=2, own_bonuses=[{"name": "Brought terrain", "points": 1}])],
    )
    def patch(self, request: Request, campaign_id: int) -> Response:
        """It applies to every game, played or to come. A worker then counts the table again."""
        campaign, body = self.organised(campaign_id), self.body(ScoringChange)
        with transaction.atomic():
            scoring = body.applied_to(lock_as_organiser(campaign.pk, self.by).scoring)
            change_scoring(campaign_id=campaign.pk, scoring=scoring, by=self.by)
        return accepted(request, campaign.pk, answer(describe_scoring(scoring)))
