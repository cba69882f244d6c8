"""`{% tracked_versions part %}` sets each phone's version of a battle beside its report, where they differ."""

from typing import Any

from django.template import Context, Library

from league.battles.selectors import Part
from league.games.comparison import differences

register = Library()


@register.inclusion_tag("games/versions.html", takes_context=True)
def tracked_versions(context: Context, part: Part) -> dict[str, Any]:
    battle = part.battle
    latest = {}
    if part.is_involved and battle.fixture_id:
        latest = {tracked.by_id: tracked for tracked in battle.tracked_games.select_related("by")}
    versions = [(one, found) for one in latest.values() if one.report and (found := differences(battle, one.report))]
    return {"part": part, "battle": battle, "versions": versions, "user": context["user"]}
