"""A report as a caller writes it. Whether it could be true is for the services to judge."""

from datetime import UTC, datetime
from typing import Annotated, Literal

import msgspec
from django.utils import timezone
from msgspec import Meta
from msgspec.structs import replace

from league.api.base import Body
from league.api.values import Id, Key, Note
from league.battles.models import Battle
from league.battles.report_form import YEARS
from league.battles.reports import MAX_SIDES, BattleReport, SideReport
from league.campaigns.models import MAX_FORCE_RATING, Campaign
from league.fixtures.models import Fixture
from rules.engine.problems import Problem, Refused, refuse
from rules.engine.squad import MAX_COUNT, MAX_FUNDS, MAX_MEMBERS, Result

Keys = Annotated[tuple[Key, ...], Meta(max_length=MAX_MEMBERS)]
Count = Annotated[int, Meta(ge=0, le=MAX_COUNT)]
Money = Annotated[int, Meta(ge=0, le=MAX_FUNDS)]
Reason = Annotated[Note, Meta(min_length=1, description="The whole campaign can read it.")]
Version = Annotated[int, Meta(ge=0, le=2**31 - 1, description="The battle's, as you read it. A stale one is a 409.")]
Nonce = Annotated[
    str, Meta(pattern="^[0-9a-f]{0,64}$", description="Your share of the aftermaths' dice. Only your first counts.")
]


class FiledDeeds(Body, kw_only=True):
    """What one member did and suffered."""

    member: Annotated[Key, Meta(description="Its key in the squad.")]
    out_of_action: Annotated[Count, Meta(description="Models removed as casualties. For a vehicle, 1 is a wreck.")] = 0
    kills: Count = 0
    knockdowns: Count = 0
    bonus_xp: Count = 0
    objective: bool = False
    died: Annotated[bool, Meta(description="Outright, with no injury roll.")] = False
    wounds_lost: Annotated[Count, Meta(description="Or hull points, of a model that is repaired.")] = 0
    ride: Literal["kept", "destroyed", "captured"] = "kept"
    damage: Annotated[Keys, Meta(description="Lasting damage to a hull, by injury.")] = ()
    broken: Annotated[Keys, Meta(description="A hull's weapons that were destroyed.")] = ()
    used: Annotated[Keys, Meta(description="One-use items.")] = ()


class FiledBounty(Body, kw_only=True):
    """`member` took `target`, of the side `entry`, out of action."""

    member: Key
    entry: Id
    target: Key


class FiledSide(Body, kw_only=True):
    """Everyone fit to fight took part unless `absent`, and needs `deeds` only if there is something to tell."""

    entry: Id
    result: Result
    team: Annotated[int, Meta(ge=1, le=MAX_SIDES, description="If no side has one, the fixture's apply.")] | None = None
    deeds: Annotated[tuple[FiledDeeds, ...], Meta(max_length=MAX_MEMBERS)] = ()
    absent: Keys = ()
    bounties: Annotated[tuple[FiledBounty, ...], Meta(max_length=MAX_MEMBERS)] = ()
    rides_taken_by: Annotated[Id, Meta(description="An entry. Left out, the first opponent.")] | None = None
    bonuses: Annotated[Keys, Meta(description="`painted`, and keys of the campaign's own bonuses.")] = ()
    mission_bonus: Money = 0
    assets_lost: Keys = ()
    adjustment: Annotated[int, Meta(ge=-MAX_FORCE_RATING, le=MAX_FORCE_RATING, description="To its rating.")] = 0
    force_rating: (
        Annotated[int, Meta(ge=0, le=MAX_FORCE_RATING, description="Left out, a force has its usual figure.")] | None
    ) = None


class FiledReport(Body, kw_only=True):
    """A game, as its players tell it."""

    sides: Annotated[tuple[FiledSide, ...], Meta(min_length=2, max_length=MAX_SIDES)]
    scenario: Annotated[Key, Meta(description="Its id. Left out, the fixture's or the book's usual one.")] = ""
    played_at: Annotated[datetime, Meta(tz=True, description="Left out, now, or as it was before.")] | None = None
    story: Note = ""


def as_filed(report: BattleReport) -> FiledReport:
    sides = tuple(msgspec.convert(side, FiledSide, from_attributes=True) for side in report.sides)
    return FiledReport(sides=sides, scenario=report.scenario, played_at=report.played_at, story=report.story)


def read_report(
    filed: FiledReport, campaign: Campaign, fixture: Fixture | None, battle: Battle | None = None
) -> BattleReport:
    """Fill in what was left out, as the page would have offered it, or raise Refused."""
    played_at = filed.played_at or (battle.played_at if battle else timezone.now())
    if played_at.year not in YEARS:
        raise Refused.because("Give the date and time at which the game was played.", "bad-input")
    tickable = {bonus.key for bonus in campaign.scoring.tickable(campaign.words)}
    tickable |= {key for side in battle.report.sides for key in side.bonuses} if battle else set()
    unknown = {key for side in filed.sides for key in side.bonuses} - tickable
    refuse(Problem("bad-input", f"This campaign has no bonus '{key}'.") for key in sorted(unknown))

    usual = dict(campaign.entries.filter(pk__in=[side.entry for side in filed.sides]).values_list("pk", "force_rating"))
    has_teams = any(side.team for side in filed.sides)
    teams = {side.entry_id: side.team for side in fixture.sides.all()} if fixture and not has_teams else {}
    scenario = battle.report.scenario if battle else fixture and fixture.scenario
    return BattleReport(
        scenario=filed.scenario or scenario or campaign.pack.ruleset.default_scenario or "",
        played_at=played_at.astimezone(UTC),
        sides=tuple(_read_side(side, teams.get(side.entry), usual.get(side.entry)) for side in filed.sides),
        story=filed.story.strip(),
    )


def _read_side(side: FiledSide, team: int | None, usual_rating: int | None) -> SideReport:
    told = msgspec.convert(side, SideReport, from_attributes=True)
    rating = usual_rating if side.force_rating is None else side.force_rating
    return replace(told, team=side.team or team, force_rating=rating)


EXAMPLE = {
    "scenario": "search-and-destroy",
    "sides": [
        {"entry": 1, "result": "win", "deeds": [{"member": "m1", "kills": 1}]},
        {"entry": 2, "result": "loss", "deeds": [{"member": "m3", "out_of_action": 1}]},
    ],
}
