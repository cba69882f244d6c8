"""Filters that read a pack, for any page: `{{ pack|money:35 }}`."""

from django.template import Library

from rules.engine.aftermath.rewards import describe_rewards
from rules.engine.pack.catalogue import Entry, Rule, Scenario, Unit
from rules.engine.pack.pack import Pack

register = Library()


@register.filter
def money(pack: Pack, amount: int) -> str:
    return pack.money(amount)


@register.filter
def rulings_on(pack: Pack, rule: Rule | Unit) -> list[tuple[str, str]]:
    return [(key, pack.rulings[key]) for key in rule.rulings]


@register.filter
def topic(pack: Pack, key: str) -> Entry | None:
    """Return the pack's general entry on a subject, such as "exploration", if it has one."""
    return pack.traits.get(key)


@register.filter
def scenario_name(pack: Pack, key: str) -> str:
    return pack.scenarios[key].label if key else ""


@register.filter
def rewards_of(pack: Pack, scenario: Scenario) -> list[tuple[str, str]]:
    return describe_rewards(pack, scenario)
