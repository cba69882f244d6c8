from typing import Any

from django.db.models import IntegerField, Prefetch, QuerySet
from django.db.models.functions import Coalesce
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers

from league.api.battles import RESULTS, bare_sides
from league.api.campaigns import CampaignRowsView
from league.api.links import LinkField
from league.battles.models import Battle
from league.fixtures.models import Fixture, FixtureSide
from league.stages.formats import FORMATS
from league.stages.models import Stage

AFTER_EVERY_ROUND = 2**31 - 1
REPORTED = [Battle.State.SUBMITTED, Battle.State.DISPUTED, Battle.State.CONFIRMED]


def _battle_of(fixture: Fixture) -> Battle | None:
    """A fixture has at most one battle that is not void, and the view has fetched no other."""
    return next(iter(fixture.battles.all()), None)


class FixtureSideSerializer(serializers.ModelSerializer[FixtureSide]):
    squad = serializers.SerializerMethodField(help_text="The one that played, or else the entry's own.")
    name = serializers.CharField(source="entry.name")
    result = serializers.SerializerMethodField(help_text="Null until the battle is confirmed.")

    class Meta:
        model = FixtureSide
        fields = read_only_fields = ["entry", "squad", "name", "team", "forfeits", "defends", "result"]

    def get_squad(self, side: FixtureSide) -> int | None:
        battle = _battle_of(side.fixture)
        played = {each.entry_id: each.squad_id for each in battle.sides.all()} if battle else {}
        return played.get(side.entry_id, side.entry.squad_id)

    @extend_schema_field(serializers.ChoiceField(RESULTS, allow_null=True))
    def get_result(self, side: FixtureSide) -> str | None:
        battle = _battle_of(side.fixture)
        if battle is None or battle.state != Battle.State.CONFIRMED:
            return None
        return next((played.result for played in battle.sides.all() if played.entry_id == side.entry_id), None)


class FixtureBattleSerializer(serializers.ModelSerializer[Battle]):
    html_url = LinkField("battle")

    class Meta:
        model = Battle
        fields = read_only_fields = ["id", "state", "played_at", "html_url"]


class StageSerializer(serializers.ModelSerializer[Stage]):
    format = serializers.ChoiceField(list(FORMATS))

    class Meta:
        model = Stage
        fields = ["number", "name", "format", "counts_for_table"]


class FixtureSerializer(serializers.ModelSerializer[Fixture]):
    stage = StageSerializer(allow_null=True, help_text="Null for a game that no stage drew.")
    scenario = serializers.SerializerMethodField(help_text="Its id in the catalogue; null until chosen or rolled.")
    scenario_name = serializers.SerializerMethodField()
    sides = FixtureSideSerializer(many=True, help_text="A bye has one.")
    battle = serializers.SerializerMethodField(help_text="Null until the game is reported.")
    html_url = LinkField("fixture")

    class Meta:
        model = Fixture
        fields = read_only_fields = [
            "id",
            "stage",
            "round",
            "date",
            "time",
            "table",
            "reason",
            "scenario",
            "scenario_name",
            "sides",
            "battle",
            "html_url",
        ]

    def get_scenario(self, fixture: Fixture) -> str | None:
        return fixture.scenario or None

    def get_scenario_name(self, fixture: Fixture) -> str | None:
        return fixture.campaign.pack.scenarios[fixture.scenario].name if fixture.scenario else None

    @extend_schema_field(FixtureBattleSerializer(allow_null=True))
    def get_battle(self, fixture: Fixture) -> dict[str, Any] | None:
        battle = _battle_of(fixture)
        return FixtureBattleSerializer(battle, context=self.context).data if battle else None


@extend_schema(summary="List a campaign's fixtures")
class FixtureListView(CampaignRowsView[Fixture]):
    """By round. Games that the players arranged have no round, and come last."""

    queryset = Fixture.objects.none()
    serializer_class = FixtureSerializer
    ordering = ["turn", "number"]

    def get_queryset(self) -> QuerySet[Fixture]:
        battles = Battle.objects.filter(state__in=REPORTED).defer("report_data").prefetch_related(bare_sides())
        fixtures = self.get_campaign().fixtures.annotate(
            turn=Coalesce("round", AFTER_EVERY_ROUND, output_field=IntegerField())
        )
        return fixtures.select_related("stage").prefetch_related(
            Prefetch("sides", FixtureSide.objects.select_related("entry")), Prefetch("battles", battles)
        )
