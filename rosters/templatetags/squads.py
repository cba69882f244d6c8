"""Showing squads on any page: `{% member_cards roster %}`."""

from hashlib import sha256
from typing import Any

from django.template import Library
from django.utils.html import format_html

from rosters.actions import write_command
from rosters.sheets import cards
from rosters.sheets.features import Features, features_of
from rules.engine.commands import Buy, PlayerCommand
from rules.engine.offers.offers import ItemOffer, Offer
from rules.engine.pack.catalogue import Item, Rule, Upgrade
from rules.engine.pack.pack import Pack
from rules.engine.roster.roster import Roster

register = Library()


@register.inclusion_tag("squads/parts/cards.html")
def member_cards(roster: Roster) -> dict[str, Any]:
    """Render a read-only card for each member on the roster, and then the rules of the whole squad."""
    return {
        "pack": roster.pack,
        "cards": [cards.Card(fighter) for fighter in roster.fighters],
        "squad_rules": cards.as_named(roster.pack, roster.squad_rules, roster.squad.options),
    }


@register.filter
def features(pack: Pack) -> Features:
    return features_of(pack)


@register.filter
def item_rules(pack: Pack, item: Item) -> list[Rule]:
    return cards.item_rules(pack, item)


@register.filter
def upgrades_in(pack: Pack, offer: ItemOffer) -> list[tuple[Offer, Upgrade]]:
    """Return the ways to buy a better make of the item, each with its rule."""
    return [
        (way, pack.upgrades[way.command.upgrade])
        for way in offer.ways
        if isinstance(way.command, Buy) and way.command.upgrade
    ]


@register.simple_tag
def sends(command: PlayerCommand) -> str:
    """Give a builder's button its command, and an id by which it keeps its focus and its place on the screen."""
    value = write_command(command)
    return format_html('id="do-{}" name="command" value="{}"', sha256(value.encode()).hexdigest()[:12], value)
