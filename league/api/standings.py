from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import serializers

from league.api.campaigns import CampaignRowsView
from league.standings.models import Standing


class StandingSerializer(serializers.ModelSerializer[Standing]):
    name = serializers.CharField(source="entry.name")
    player = serializers.CharField(source="entry.player.username", allow_null=True)
    squad = serializers.IntegerField(source="entry.squad_id", allow_null=True)
    faction = serializers.CharField(source="entry.squad.faction.name", allow_null=True)
    rating = serializers.IntegerField(source="entry.squad.rating", allow_null=True)
    tie_breaks = serializers.DictField(
        child=serializers.FloatField(), help_text="Its figure for each of the campaign's tie-breaks, by name."
    )

    class Meta:
        model = Standing
        fields = read_only_fields = [
            "rank",
            "entry",
            "name",
            "player",
            "squad",
            "faction",
            "rating",
            "played",
            "won",
            "drawn",
            "lost",
            "byes",
            "forfeits_received",
            "forfeits_given",
            "dropped",
            "bonus",
            "adjustment",
            "points",
            "inflicted",
            "suffered",
            "tie_breaks",
        ]


@extend_schema(summary="Read a campaign's table")
class StandingListView(CampaignRowsView[Standing]):
    """Best first. Entries that are level share a rank. An entry may have no player, and no squad."""

    queryset = Standing.objects.select_related("entry__player", "entry__squad__faction").defer("entry__squad__data")
    serializer_class = StandingSerializer
    ordering = ["rank", "entry_id"]

    def get_queryset(self) -> QuerySet[Standing]:
        return super().get_queryset().filter(campaign=self.get_campaign())
