"""A squad as it stands."""

from datetime import datetime
from http import HTTPStatus
from typing import Annotated

from drf_spectacular.utils import extend_schema
from msgspec import Meta, Struct
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import ApiView, answer
from league.api.links import link_to
from league.api.squads.access import visible_squad
from league.api.values import username
from league.campaigns.models import entry_of
from rosters.models import Squad
from rosters.services import delete_draft
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.naming import pick_name
from rules.engine.roster.prices import gear_name, member_worth, squad_cost
from rules.engine.squad import Phase, Status
from rules.files.squad_export import export_squad
from rules.files.squad_schema import SquadFile
from rules.files.verdict import equipment_of


class SquadMember(Struct):
    key: Annotated[str, Meta(description="Never changes, and is never given to another member of this squad.")]
    name: str
    unit: str
    role: str
    leader: bool
    count: int
    cost: Annotated[int, Meta(description="Of all its models and their equipment, without XP.")]
    xp: int
    profile: Annotated[dict[str, int | None], Meta(description="The one that it fights with; null for a dash.")]
    armour_save: int | None
    invulnerable_save: int | None
    equipment: Annotated[list[str], Meta(description="What one model carries, fixed and free items included.")]
    skills: list[str]
    injuries: list[str]
    status: Status
    misses: Annotated[int, Meta(description="The coming games that it sits out.")]
    benched: Annotated[bool, Meta(description="It is kept back from the next game.")]
    wounds_lost: Annotated[int, Meta(description="Or hull points, until repaired.")]
    broken: Annotated[list[str], Meta(description="Its weapons that are destroyed, until repaired.")]
    hired_as: Annotated[str, Meta(description="Its unit before any promotion.")]
    mastery: Annotated[int, Meta(description="A psyker's level, where the book has them; otherwise 0.")]


class SquadSheet(Struct):
    id: int
    name: str
    ruleset: str
    faction: str
    player: str | None
    campaign: int | None
    entry: Annotated[int | None, Meta(description="A squad that has been replaced still names its entry.")]
    phase: Phase
    rating: int
    cost: Annotated[int, Meta(description="Of its members, its stash and its base.")]
    funds: int
    shards: int
    battles: int
    models: int
    members: Annotated[list[SquadMember], Meta(description="Those on the roster, captives too.")]
    stash: list[str]
    assets: Annotated[list[str], Meta(description="What stands at its base.")]
    ruins: Annotated[list[str], Meta(description="What has been destroyed there, and can be rebuilt.")]
    position: Annotated[int, Meta(description="That of its journal's last entry.")]
    updated_at: datetime
    url: str
    html_url: str
    file_url: str


def _skills(fighter: Fighter) -> list[str]:
    learned = (
        pick_name(fighter.pack, pick) if skill.free_text else skill.name
        for pick, skill in zip(fighter.member.skills, fighter.learned, strict=True)
    )
    return list(dict.fromkeys([*(skill.name for skill in fighter.innate), *learned]))


def _member(fighter: Fighter) -> SquadMember:
    member = fighter.member
    return SquadMember(
        key=fighter.key,
        name=fighter.name,
        unit=fighter.unit.name,
        role=fighter.role.id,
        leader=member.leader,
        count=member.count,
        cost=member_worth(fighter),
        xp=member.xp,
        profile=dict(fighter.profile),
        armour_save=fighter.armour_save,
        invulnerable_save=fighter.invulnerable_save,
        equipment=equipment_of(fighter),
        skills=_skills(fighter),
        injuries=[injury.name for injury in fighter.injuries],
        status=member.status,
        misses=member.misses,
        benched=member.benched,
        wounds_lost=member.wounds_lost,
        broken=[fighter.pack.items[key].name for key in member.broken],
        hired_as=fighter.first_unit.name,
        mastery=fighter.mastery,
    )


def describe_squad(request: Request, squad: Squad) -> SquadSheet:
    pack, state, entry = squad.pack, squad.state, entry_of(squad)
    return SquadSheet(
        id=squad.pk,
        name=squad.name,
        ruleset=pack.ruleset.id,
        faction=squad.roster.faction.name,
        player=username(squad.owner),
        campaign=entry.campaign_id if entry else None,
        entry=entry.pk if entry else None,
        phase=state.phase,
        rating=squad.rating,
        cost=squad_cost(squad.roster).total,
        funds=squad.funds,
        shards=state.shards,
        battles=state.battles,
        models=squad.model_count,
        members=list(map(_member, squad.roster.fighters)),
        stash=[gear_name(pack, gear) for gear in state.stash],
        assets=[pack.assets[key].name for key in state.assets],
        ruins=[pack.assets[key].name for key in state.ruins],
        position=squad.position,
        updated_at=squad.updated_at,
        url=link_to(request, "api:squad", squad.pk),
        html_url=link_to(request, "squad", squad.pk),
        file_url=link_to(request, "api:squad-file", squad.pk),
    )


class SquadView(ApiView):
    @extend_schema(summary="Read a squad", responses=SquadSheet)
    def get(self, request: Request, squad_id: int) -> Response:
        """Whoever can read a campaign can read its squads. A draft is its owner's alone."""
        return answer(describe_squad(request, visible_squad(request, squad_id)))

    @extend_schema(operation_id="squads_delete", summary="Delete a draft", responses={204: None})
    def delete(self, request: Request, squad_id: int) -> Response:
        """A squad that has entered a campaign is part of its record, and stays."""
        delete_draft(squad_id=visible_squad(request, squad_id).pk, by=self.by)
        return Response(status=HTTPStatus.NO_CONTENT)


class SquadFileView(ApiView):
    @extend_schema(summary="Export a squad", responses=SquadFile)
    def get(self, request: Request, squad_id: int) -> Response:
        """The squad's file, which `validate` reads and the builder imports."""
        squad = visible_squad(request, squad_id)
        return Response(export_squad(squad.pack, squad.state))
