"""`{% tracked_versions part %}` sets each phone's version of a battle beside its report, where they differ."""

from typing import Any

from django.template import Context, Library

from league.battles.selectors import Part
from league.games.comparison import differing_versions

register = Library()


@register.inclusion_tag("games/versions.html", takes_context=True)
def tracked_versions(context: Context, part: Part) -> dict[str, Any]:
    return {"part": part, "battle": part.battle, "versions": differing_versions(part), "user": context["user"]}
