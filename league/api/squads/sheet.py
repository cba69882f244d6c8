"""A squad as it stands."""

from http import HTTPStatus
from typing import get_args

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import ApiView
from league.api.links import LinkField
from league.api.squads.access import visible_squad
from league.campaigns.models import entry_of
from league.campaigns.pages import user_of
from rosters.access import squad_policy
from rosters.models import Squad
from rosters.services import delete_draft
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.prices import gear_name, member_cost, squad_cost
from rules.engine.squad import Phase, Status
from rules.engine.trading.drafting import pick_name
from rules.files.squad_export import export_squad
from rules.files.squad_schema import SquadFile
from rules.files.verdict import equipment_of


class MemberSerializer(serializers.Serializer[Fighter]):
    key = serializers.CharField(help_text="Never changes, and is never given to another member of this squad.")
    name = serializers.CharField()
    unit = serializers.CharField(source="unit.name")
    role = serializers.CharField(source="role.id")
    leader = serializers.BooleanField(source="member.leader")
    count = serializers.IntegerField(source="member.count")
    cost = serializers.SerializerMethodField(help_text="Of all its models and their equipment, without XP.")
    xp = serializers.IntegerField(source="member.xp")
    profile = serializers.DictField(
        child=serializers.IntegerField(allow_null=True), help_text="The one that it fights with; null for a dash."
    )
    armour_save = serializers.IntegerField(allow_null=True)
    invulnerable_save = serializers.IntegerField(allow_null=True)
    equipment = serializers.SerializerMethodField(help_text="What one model carries, fixed and free items included.")
    skills = serializers.SerializerMethodField()
    injuries = serializers.SerializerMethodField()
    status = serializers.ChoiceField(get_args(Status), source="member.status")
    misses = serializers.IntegerField(source="member.misses", help_text="The coming games that it sits out.")
    benched = serializers.BooleanField(source="member.benched", help_text="It is kept back from the next game.")
    wounds_lost = serializers.IntegerField(source="member.wounds_lost", help_text="Or hull points, until repaired.")
    broken = serializers.SerializerMethodField(help_text="Its weapons that are destroyed, until repaired.")
    hired_as = serializers.CharField(source="first_unit.name", help_text="Its unit before any promotion.")
    mastery = serializers.IntegerField(help_text="A psyker's level, where the book has them; otherwise 0.")

    def get_cost(self, fighter: Fighter) -> int:
        return member_cost(fighter)

    def get_equipment(self, fighter: Fighter) -> list[str]:
        return equipment_of(fighter)

    def get_skills(self, fighter: Fighter) -> list[str]:
        learned = (
            pick_name(fighter.pack, pick) if skill.free_text else skill.name
            for pick, skill in zip(fighter.member.skills, fighter.learned, strict=True)
        )
        return list(dict.fromkeys([*(skill.name for skill in fighter.innate), *learned]))

    def get_broken(self, fighter: Fighter) -> list[str]:
        return [fighter.pack.items[key].name for key in fighter.member.broken]

    def get_injuries(self, fighter: Fighter) -> list[str]:
        return [injury.name for injury in fighter.injuries]


class SquadSerializer(serializers.ModelSerializer[Squad]):
    ruleset = serializers.CharField(source="pack.ruleset.id")
    faction = serializers.CharField(source="roster.faction.name")
    player = serializers.CharField(source="owner.username", allow_null=True)
    campaign = serializers.SerializerMethodField()
    entry = serializers.SerializerMethodField(help_text="A squad that has been replaced still names its entry.")
    phase = serializers.ChoiceField(get_args(Phase))
    cost = serializers.SerializerMethodField(help_text="Of its members, its stash and its base.")
    shards = serializers.IntegerField(source="state.shards")
    battles = serializers.IntegerField(source="state.battles")
    models = serializers.IntegerField(source="model_count")
    members = MemberSerializer(source="roster.fighters", many=True, help_text="Those on the roster, captives too.")
    stash = serializers.SerializerMethodField()
    assets = serializers.SerializerMethodField(help_text="What stands at its base.")
    ruins = serializers.SerializerMethodField(help_text="What has been destroyed there, and can be rebuilt.")
    url = LinkField("api:squad")
    html_url = LinkField("squad")
    file_url = LinkField("api:squad-file")

    class Meta:
        model = Squad
        fields = read_only_fields = [
            "id",
            "name",
            "ruleset",
            "faction",
            "player",
            "campaign",
            "entry",
            "phase",
            "rating",
            "cost",
            "funds",
            "shards",
            "battles",
            "models",
            "members",
            "stash",
            "assets",
            "ruins",
            "position",
            "updated_at",
            "url",
            "html_url",
            "file_url",
        ]

    def get_campaign(self, squad: Squad) -> int | None:
        return entry.campaign_id if (entry := entry_of(squad)) else None

    def get_entry(self, squad: Squad) -> int | None:
        return entry.pk if (entry := entry_of(squad)) else None

    def get_cost(self, squad: Squad) -> int:
        return squad_cost(squad.roster).total

    def get_stash(self, squad: Squad) -> list[str]:
        return [gear_name(squad.pack, gear) for gear in squad.state.stash]

    def get_assets(self, squad: Squad) -> list[str]:
        return [squad.pack.assets[key].name for key in squad.state.assets]

    def get_ruins(self, squad: Squad) -> list[str]:
        return [squad.pack.assets[key].name for key in squad.state.ruins]


class VisibleSquadView(generics.GenericAPIView[Squad]):
    def get_queryset(self) -> QuerySet[Squad]:
        return squad_policy().visible_to(self.request.user)


class SquadView(ApiView):
    @extend_schema(summary="Read a squad", responses=SquadSerializer)
    def get(self, request: Request, pk: int) -> Response:
        """Whoever can read a campaign can read its squads. A draft is its owner's alone."""
        return Response(SquadSerializer(visible_squad(request, pk), context={"request": request}).data)

    @extend_schema(operation_id="squads_delete", summary="Delete a draft", responses={204: None})
    def delete(self, request: Request, pk: int) -> Response:
        """A squad that has entered a campaign is part of its record, and stays."""
        delete_draft(squad_id=visible_squad(request, pk).pk, by=user_of(request))
        return Response(status=HTTPStatus.NO_CONTENT)


class SquadFileView(VisibleSquadView):
    @extend_schema(summary="Export a squad", responses=SquadFile)
    def get(self, request: Request, pk: int) -> Response:
        """The squad's file, which `validate` reads and the builder imports."""
        squad = self.get_object()
        return Response(export_squad(squad.pack, squad.state))
