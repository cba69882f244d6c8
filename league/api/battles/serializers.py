"""A battle, as every route that lists or changes one gives it."""

from typing import Any, get_args

from django.db.models import Prefetch
from rest_framework import serializers

from league.api.links import LinkField, link_to
from league.battles.models import Battle, Side
from league.battles.reports import SideReport
from rules.engine.squad import Deeds, Result

RESULTS = get_args(Result)


def bare_sides() -> "Prefetch[Any]":
    """Fetch a battle's sides without their rosters, which are large."""
    return Prefetch("sides", Side.objects.defer("roster_data", "report_data"))


def sides_with_aftermaths() -> "Prefetch[Any]":
    """Fetch what `BattleSerializer` needs of the sides."""
    sides = Side.objects.select_related("aftermath").defer("roster_data", "report_data", "aftermath__wanted_data")
    return Prefetch("sides", sides)


def _ids(meaning: str) -> serializers.ListField:
    return serializers.ListField(child=serializers.CharField(), help_text=f"{meaning} Ids in the catalogue.")


class BattleSideSerializer(serializers.ModelSerializer[Side]):
    result = serializers.ChoiceField(RESULTS)
    aftermath_url = serializers.SerializerMethodField(help_text="Once the battle is confirmed, if it has a squad.")

    class Meta:
        model = Side
        fields = read_only_fields = ["entry", "squad", "name", "team", "result", "rating", "agreed", "aftermath_url"]
        extra_kwargs = {
            "team": {"help_text": "Sides with the same number are allies."},
            "rating": {"help_text": "The squad's, as it stood for this game, or a non-player force's."},
        }

    def get_aftermath_url(self, side: Side) -> str | None:
        if not hasattr(side, "aftermath"):
            return None
        return link_to(self.context["request"], "api:battle-aftermath", side.battle_id, side.squad_id)


class BattleDeedsSerializer(serializers.Serializer[Deeds]):
    member = serializers.CharField(help_text="Its key in the squad.")
    out_of_action = serializers.IntegerField(help_text="Models removed as casualties. For a vehicle, 1 is a wreck.")
    kills = serializers.IntegerField()
    knockdowns = serializers.IntegerField()
    bonus_xp = serializers.IntegerField()
    objective = serializers.BooleanField()
    died = serializers.BooleanField(help_text="Outright, with no injury roll.")
    wounds_lost = serializers.IntegerField(help_text="Or hull points, of a model that is repaired.")
    damage = _ids("Lasting damage to a hull, by injury.")
    broken = _ids("Its weapons that were destroyed.")
    used = _ids("One-use items.")


class SideReportSerializer(serializers.Serializer[SideReport]):
    entry = serializers.IntegerField()
    non_player = serializers.BooleanField(source="is_force", help_text="A force that an organiser runs.")
    absent = serializers.ListField(child=serializers.CharField(), help_text="Keys of fit members who were kept back.")
    deeds = BattleDeedsSerializer(many=True, help_text="Only of members with something to tell.")
    mission_bonus = serializers.IntegerField(help_text="Money.")
    adjustment = serializers.IntegerField(help_text="Agreed for this battle alone, on top of the side's `rating`.")
    assets_lost = _ids("What its base used up or lost.")


class BattleSerializer(serializers.ModelSerializer[Battle]):
    scenario = serializers.SerializerMethodField(help_text="Its id in the catalogue. An imported game may have none.")
    scenario_name = serializers.SerializerMethodField()
    imported = serializers.BooleanField(source="is_imported", help_text="From a results sheet: it has no aftermath.")
    undated = serializers.BooleanField(
        source="report.undated", help_text="Its sheet gave no date, so `played_at` only keeps it in order."
    )
    story = serializers.CharField(source="report.story")
    sides = BattleSideSerializer(many=True)
    reports = SideReportSerializer(source="report.sides", many=True, help_text="What each side did and suffered.")
    url = LinkField("api:battle")
    report_url = LinkField("api:battle-report")
    dice_url = LinkField("api:battle-dice")
    html_url = LinkField("battle")

    class Meta:
        model = Battle
        fields = read_only_fields = [
            "id",
            "campaign",
            "fixture",
            "state",
            "version",
            "imported",
            "played_at",
            "undated",
            "confirms_at",
            "confirmed_at",
            "updated_at",
            "scenario",
            "scenario_name",
            "sides",
            "reports",
            "story",
            "url",
            "report_url",
            "dice_url",
            "html_url",
        ]

    def get_scenario(self, battle: Battle) -> str | None:
        return battle.report.scenario or None

    def get_scenario_name(self, battle: Battle) -> str | None:
        return battle.scenario_name or None
