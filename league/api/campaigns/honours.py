"""Who stood out in a season. All of it is written with the story, by a worker, when someone comes to read it."""

from datetime import date
from typing import Annotated

import msgspec
from drf_spectacular.utils import extend_schema
from msgspec import Meta, Struct
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import answer, page_of
from league.api.campaigns.founding import TAGS
from league.api.campaigns.story import IsBehind
from league.api.campaigns.views import InCampaignView
from league.api.examples import sample
from league.api.pagination import PageQuery
from league.chronicle.services import open_story
from league.honours.models import Fallen
from league.honours.records import Rated
from league.honours.skill import START


class HonourHolder(Struct):
    place: Annotated[int, Meta(description="Those who are level share one.")]
    name: str
    squad: int | None
    squad_name: Annotated[str, Meta(description="Blank if the holder is the squad itself.")]
    score: int
    feat: str


class SeasonHonour(Struct):
    title: str
    rule: str
    holders: Annotated[list[HonourHolder], Meta(description="The best first.")]
    more: Annotated[int, Meta(description="How many are left out that are level with the last.")]


class SeasonHonours(Struct):
    is_behind: IsBehind
    results: list[SeasonHonour]


class FallenMember(Struct):
    """A member who died, or a group's dead of one game."""

    name: str
    unit: str
    is_leader: bool
    is_group: bool
    xp: int
    lost: Annotated[int, Meta(description="Models.")]
    squad: int
    squad_name: str
    how: str
    battle: Annotated[int | None, Meta(description="Null if it was by a ruling.")]
    against: str
    round: int | None
    day: date | None


class EntryCourse(Struct):
    """A figure is null where the entry had none."""

    entry: int
    name: str
    ranks: Annotated[list[int | None], Meta(description="Its place in the table after each of `days`.")]
    ratings: Annotated[list[int | None], Meta(description="Its squad's at the start, then after each of `days`.")]


class SeasonCourses(Struct):
    is_behind: IsBehind
    days: Annotated[list[date], Meta(description="Days with games. A long season's are an even sample.")]
    results: Annotated[list[EntryCourse], Meta(description="In the order of the table.")]


class SkillRating(Struct):
    place: int
    name: Annotated[str, Meta(description="The player's or, if there is none, the entry's.")]
    squads: Annotated[str | None, Meta(description="What the player has fielded. Null for an entry with no player.")]
    rating: Annotated[int, Meta(description=f"Everyone starts at {START}.")]
    doubt: Annotated[int, Meta(description="One standard deviation.")]
    change: Annotated[int, Meta(description="In their latest game.")]
    games: int


class SkillRatings(Struct):
    is_behind: IsBehind
    results: Annotated[list[SkillRating], Meta(description="Everyone who has played, the best first.")]


DEADLIEST = SeasonHonour(
    "Deadliest Hero", "The most enemies taken down.", [HonourHolder(1, "Halden", 12, "Ash Dogs", 4, "4 kills")], 0
)
COURSE = EntryCourse(3, "Ash Dogs", [2, 1], [341, 360, 395])
MARSH = FallenMember(
    name="Marsh",
    unit="Veteran",
    is_leader=False,
    is_group=False,
    xp=14,
    lost=1,
    squad=12,
    squad_name="Ash Dogs",
    how="Dead",
    battle=4,
    against="Iron Wake",
    round=2,
    day=date(2030, 3, 14),
)


def _fallen(row: Fallen) -> FallenMember:
    return FallenMember(
        name=row.name,
        unit=row.unit,
        is_leader=row.is_leader,
        is_group=row.is_group,
        xp=row.xp,
        lost=row.lost,
        squad=row.squad_id,
        squad_name=row.squad_name,
        how=row.how,
        battle=row.battle_id,
        against=row.against,
        round=row.round,
        day=row.day,
    )


def _skill(rated: Rated) -> SkillRating:
    squads = rated.squads if rated.player else None
    return SkillRating(rated.place, rated.name, squads, rated.rating, rated.doubt, rated.change, rated.games)


@extend_schema(tags=TAGS)
class HonoursView(InCampaignView):
    @extend_schema(
        operation_id="story_honours",
        summary="Read the season's honours",
        responses=SeasonHonours,
        examples=[sample("One honour", SeasonHonours(False, [DEADLIEST]))],
    )
    def get(self, request: Request, campaign_id: int) -> Response:
        story, is_behind = open_story(self.campaign(campaign_id))
        return answer(
            SeasonHonours(is_behind, msgspec.convert(story.honours, list[SeasonHonour], from_attributes=True))
        )


@extend_schema(tags=TAGS)
class FallenView(InCampaignView):
    @extend_schema(
        operation_id="story_list_fallen",
        summary="Read the roll of the fallen",
        parameters=[PageQuery],
        responses=page_of(FallenMember),
        examples=[sample("One of the fallen", page_of(FallenMember)(None, None, [MARSH]))],
    )
    def get(self, request: Request, campaign_id: int) -> Response:
        """In the order that they fell, as last written. `story/` brings it up to date, and says when it is."""
        return self.page(self.campaign(campaign_id).fallen.all(), lambda rows: list(map(_fallen, rows)))


@extend_schema(tags=TAGS)
class CoursesView(InCampaignView):
    @extend_schema(
        operation_id="story_charts",
        summary="Read the figures behind the season's charts",
        responses=SeasonCourses,
        examples=[sample("Two club nights", SeasonCourses(False, [date(2030, 3, 7), date(2030, 3, 14)], [COURSE]))],
    )
    def get(self, request: Request, campaign_id: int) -> Response:
        story, is_behind = open_story(self.campaign(campaign_id), whole=True)
        courses = [EntryCourse(c.entry, c.name, list(c.ranks), list(c.ratings)) for c in story.progress.courses]
        return answer(SeasonCourses(is_behind, list(story.progress.days), courses))


@extend_schema(tags=TAGS)
class SkillView(InCampaignView):
    @extend_schema(
        operation_id="story_skill",
        summary="Read the players' skill ratings",
        responses=SkillRatings,
        examples=[sample("After one win", SkillRatings(False, [SkillRating(1, "ann", "Ash Dogs", 1053, 161, 53, 1)]))],
    )
    def get(self, request: Request, campaign_id: int) -> Response:
        story, is_behind = open_story(self.campaign(campaign_id), whole=True)
        return answer(SkillRatings(is_behind, list(map(_skill, story.skills))))
