"""A battle, as every route that lists or changes one gives it."""

from datetime import datetime
from typing import Annotated, Literal, cast

import msgspec
from django.db.models import Prefetch, QuerySet
from msgspec import Meta, Struct
from rest_framework.request import Request

from league.api.links import link_to
from league.battles.models import Battle, Side
from league.battles.reports import SideReport
from rules.engine.squad import Result

BattleState = Literal["draft", "submitted", "disputed", "confirmed", "void"]


class BattleSide(Struct):
    entry: int
    squad: int | None
    name: str
    team: Annotated[int | None, Meta(description="Sides with the same number are allies.")]
    result: Result
    rating: Annotated[int | None, Meta(description="The squad's, as it stood for this game, or a non-player force's.")]
    agreed: bool
    aftermath_url: Annotated[str | None, Meta(description="Once the battle is confirmed, if it has a squad.")]


class BattleDeeds(Struct):
    """Injuries and items are ids in the catalogue."""

    member: Annotated[str, Meta(description="Its key in the squad.")]
    out_of_action: Annotated[int, Meta(description="Models removed as casualties. For a vehicle, 1 is a wreck.")]
    kills: int
    knockdowns: int
    bonus_xp: int
    objective: bool
    died: Annotated[bool, Meta(description="Outright, with no injury roll.")]
    wounds_lost: Annotated[int, Meta(description="Or hull points, of a model that is repaired.")]
    damage: Annotated[list[str], Meta(description="Lasting damage to a hull, by injury.")]
    broken: Annotated[list[str], Meta(description="Its weapons that were destroyed.")]
    used: Annotated[list[str], Meta(description="One-use items.")]


class BattleSideReport(Struct):
    entry: int
    non_player: Annotated[bool, Meta(description="A force that an organiser runs.")]
    absent: Annotated[list[str], Meta(description="Keys of fit members who were kept back.")]
    deeds: Annotated[list[BattleDeeds], Meta(description="Only of members with something to tell.")]
    mission_bonus: Annotated[int, Meta(description="Money.")]
    adjustment: Annotated[int, Meta(description="Agreed for this battle alone, on top of the side's `rating`.")]
    assets_lost: Annotated[list[str], Meta(description="What its base used up or lost, as ids in the catalogue.")]


class BattleDetails(Struct):
    id: int
    campaign: int
    fixture: int | None
    state: BattleState
    version: Annotated[int, Meta(description="The number of its latest revision. Send it back with a change.")]
    imported: Annotated[bool, Meta(description="From a results sheet: it has no aftermath.")]
    played_at: datetime
    undated: Annotated[bool, Meta(description="Its sheet gave no date, so `played_at` only keeps it in order.")]
    confirms_at: Annotated[datetime | None, Meta(description="When it will confirm itself, if nobody answers.")]
    confirmed_at: datetime | None
    updated_at: datetime
    scenario: Annotated[str | None, Meta(description="Its id in the catalogue. An imported game may have none.")]
    scenario_name: str | None
    sides: list[BattleSide]
    reports: Annotated[list[BattleSideReport], Meta(description="What each side did and suffered.")]
    story: str
    url: str
    report_url: str
    dice_url: str
    html_url: str


def with_sides(battles: QuerySet[Battle]) -> QuerySet[Battle]:
    """Fetch what `describe_battle` needs of the sides, and not their rosters, which are large."""
    sides = Side.objects.select_related("aftermath").defer("roster_data", "report_data", "aftermath__wanted_data")
    return battles.prefetch_related(Prefetch("sides", sides))


def _side(request: Request, side: Side) -> BattleSide:
    has_aftermath = hasattr(side, "aftermath")
    url = link_to(request, "api:battle-aftermath", side.battle_id, side.squad_id) if has_aftermath else None
    result = cast(Result, side.result)
    return BattleSide(side.entry_id, side.squad_id, side.name, side.team, result, side.rating, side.agreed, url)


def _told(told: SideReport) -> BattleSideReport:
    return BattleSideReport(
        entry=told.entry,
        non_player=told.is_force,
        absent=list(told.absent),
        deeds=msgspec.convert(told.deeds, list[BattleDeeds], from_attributes=True),
        mission_bonus=told.mission_bonus,
        adjustment=told.adjustment,
        assets_lost=list(told.assets_lost),
    )


def describe_battle(request: Request, battle: Battle) -> BattleDetails:
    report = battle.report
    return BattleDetails(
        id=battle.pk,
        campaign=battle.campaign_id,
        fixture=battle.fixture_id,
        state=cast(BattleState, str(battle.state)),
        version=battle.version,
        imported=battle.is_imported,
        played_at=battle.played_at,
        undated=report.undated,
        confirms_at=battle.confirms_at,
        confirmed_at=battle.confirmed_at,
        updated_at=battle.updated_at,
        scenario=report.scenario or None,
        scenario_name=battle.scenario_name or None,
        sides=[_side(request, side) for side in battle.sides.all()],
        reports=list(map(_told, report.sides)),
        story=report.story,
        url=link_to(request, "api:battle", battle.pk),
        report_url=link_to(request, "api:battle-report", battle.pk),
        dice_url=link_to(request, "api:battle-dice", battle.pk),
        html_url=link_to(request, "battle", battle.pk),
    )


def read_battle(request: Request, battle_id: int) -> BattleDetails:
    """Describe a battle that the caller may see, as it now stands."""
    return describe_battle(request, with_sides(Battle.objects.all()).get(pk=battle_id))
