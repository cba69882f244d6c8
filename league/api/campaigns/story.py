"""A campaign's chronicle. A worker writes it when someone comes to read it."""

from datetime import date
from typing import Annotated

from drf_spectacular.utils import extend_schema
from msgspec import Meta, Struct
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import answer, page_of
from league.api.campaigns.founding import TAGS
from league.api.campaigns.views import InCampaignView
from league.api.links import link_to
from league.api.pagination import PageQuery
from league.api.values import MAX_ID
from league.chronicle.models import Passage
from league.chronicle.selectors import winners_of
from league.chronicle.services import open_story

IsBehind = Annotated[bool, Meta(description="It is being written again. Ask once more in a moment.")]


class CampaignStory(Struct):
    is_behind: IsBehind
    games: int
    dead: int
    winners: Annotated[list[int], Meta(description="Their entries, once the campaign has finished.")]
    passages_url: str
    html_url: str


class StoryPassage(Struct):
    """A game in the chronicle or, with no battle, a chapter's closing words."""

    chapter: int
    chapter_title: str
    battle: int | None
    headline: str
    scenario: str
    day: date | None
    paragraphs: list[str]
    story: Annotated[str, Meta(description="The players' own, from their report.")]


class PassageQuery(PageQuery):
    battle = serializers.IntegerField(required=False, min_value=1, max_value=MAX_ID)


def _describe(rows: list[Passage]) -> list[StoryPassage]:
    return [
        StoryPassage(p.chapter, p.chapter_title, p.battle_id, p.headline, p.scenario, p.day, p.paragraphs, p.story)
        for p in rows
    ]


class StoryView(InCampaignView):
    @extend_schema(operation_id="story_read", summary="Open a campaign's story", tags=TAGS, responses=CampaignStory)
    def get(self, request: Request, campaign_id: int) -> Response:
        campaign = self.campaign(campaign_id)
        story, is_behind = open_story(campaign)
        winners = [entry.pk for entry in winners_of(campaign)] if campaign.finished_at else []
        links = link_to(request, "api:story-passages", campaign_id), link_to(request, "story", campaign_id)
        return answer(CampaignStory(is_behind, story.games, story.dead, winners, *links))


class PassagesView(InCampaignView):
    ordering = ["chapter", "id"]

    @extend_schema(
        operation_id="story_list_passages",
        summary="Read the chronicle",
        tags=TAGS,
        parameters=[PassageQuery],
        responses=page_of(StoryPassage),
    )
    def get(self, request: Request, campaign_id: int) -> Response:
        """From the beginning, as last written. `story/` brings it up to date, and says when it is."""
        rows = self.campaign(campaign_id).passages.all()
        if battle := self.query(PassageQuery).get("battle"):
            rows = rows.filter(battle=battle)
        return self.page(rows, _describe)
