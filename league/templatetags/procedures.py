"""The parts that dice procedures and sealed orders add to other pages."""

from fractions import Fraction
from typing import Any

from django.template import Library

from league.battles.models import Battle
from league.campaigns.models import Campaign
from league.fixtures.models import Fixture
from league.orders.selectors import forms_for
from league.procedures.selectors import entries_of, procedures_for, runs_in
from rules.files.procedures import shipped_procedures

register = Library()


@register.inclusion_tag("procedures/fixture_links.html")
def table_links(fixture: Fixture, campaign: Campaign) -> dict[str, Any]:
    """`fixture` comes from `fixtures_in_detail`. What is on record stays linked after its rule goes out of force."""
    return {
        "fixture": fixture,
        "has_rolls": vars(fixture)["has_log"] or procedures_for(campaign, fixture),
        "has_orders": any(vars(side)["has_orders"] for side in fixture.sides.all()) or forms_for(campaign, fixture),
    }


@register.inclusion_tag("orders/warning.html")
def orders_warning(fixture: Fixture, campaign: Campaign) -> dict[str, Any]:
    """Whoever starts a game ends the other sides' chance to write orders too."""
    without = [side.entry.name for side in fixture.sides.all() if not vars(side)["has_orders"]]
    return {"fixture": fixture, "has_forms": bool(forms_for(campaign, fixture)), "without": without}


@register.inclusion_tag("procedures/battle_rolls.html")
def battle_rolls(battle: Battle) -> dict[str, Any]:
    fixture = battle.fixture
    has_orders = fixture and forms_for(battle.campaign, fixture)
    return {"battle": battle, "runs": runs_in(entries_of(battle)), "has_orders": has_orders}


@register.inclusion_tag("procedures/article_links.html")
def procedures_of(article_key: str) -> dict[str, Any]:
    return {"procedures": [each for each in shipped_procedures().values() if each.article_key == article_key]}


@register.filter
def percent(chance: Fraction) -> str:
    """Only a certainty is called 100%, and nothing possible is called 0%."""
    rounded = round(chance * 100, 1)
    if chance < 1 and rounded in (0, 100):
        return "over 99.9%" if rounded else "under 0.1%"
    return f"{float(rounded):g}%"
