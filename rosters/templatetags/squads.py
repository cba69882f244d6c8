"""Showing squads on any page: `{% member_cards roster %}`."""

from typing import Any

from django.template import Library

from rosters.sheets import cards
from rules.engine.pack.catalogue import Item, Rule
from rules.engine.pack.pack import Pack
from rules.engine.roster.roster import Roster

register = Library()


@register.inclusion_tag("squads/parts/cards.html")
def member_cards(roster: Roster) -> dict[str, Any]:
    """Render a read-only card for each member on the roster, and then the rules of the whole squad."""
    return {"roster": roster, "pack": roster.pack, "cards": [cards.Card(fighter) for fighter in roster.fighters]}


@register.filter
def item_rules(pack: Pack, item: Item) -> list[Rule]:
    return cards.item_rules(pack, item)
