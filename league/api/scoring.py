from rest_framework import serializers

from league.standings.scoring import Bonus, Scoring
from league.standings.tie_breaks import TIE_BREAKS


class BonusSerializer(serializers.Serializer[Bonus]):
    key = serializers.CharField(help_text="What a report ticks it by.")
    name = serializers.CharField()
    points = serializers.IntegerField()


class ScoringSerializer(serializers.Serializer[Scoring]):
    """The points for each result and bonus."""

    win = serializers.IntegerField()
    draw = serializers.IntegerField()
    loss = serializers.IntegerField()
    bye = serializers.IntegerField(help_text="Scored once a game of its round has been played.")
    forfeit_received = serializers.IntegerField()
    forfeit_given = serializers.IntegerField()
    leader_down = serializers.IntegerField()
    objective = serializers.IntegerField()
    painted = serializers.IntegerField()
    own_bonuses = BonusSerializer(many=True)
    best_of = serializers.IntegerField(allow_null=True, help_text="How many of an entry's results count, if not all.")
    tie_breaks = serializers.ListField(child=serializers.ChoiceField(list(TIE_BREAKS)), help_text="In order.")
