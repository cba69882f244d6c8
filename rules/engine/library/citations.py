"""Finds the article for a rule on a card, but only while the library says what the card's own rules do."""

from collections.abc import Hashable

from rules.engine.library.pack_articles import article_id, sources_in
from rules.engine.pack.catalogue import Option, Rule
from rules.engine.pack.pack import Pack


class Citations:
    def __init__(self, shipped: Pack) -> None:
        self._rulings = shipped.rulings
        rules = (source.subject for source in sources_in(shipped) if isinstance(source.subject, Rule))
        self._articles = {_meaning(shipped, rule): article_id(rule.name) for rule in rules}

    def article_for(self, pack: Pack, rule: Rule) -> str | None:
        """Return None for a rule that a club has added or changed, or that has changed since `pack` was pinned."""
        return self._articles.get(_meaning(pack, rule))

    def article_for_ruling(self, pack: Pack, key: str) -> str | None:
        return key.lower() if key in self._rulings and pack.rulings.get(key) == self._rulings[key] else None


def _meaning(pack: Pack, rule: Rule) -> Hashable:
    """All that an article shows of a rule, and what the rule does. A price or a ban is no part of it."""
    # A card writes the player's choice after an option's name.
    name = pack.options.get(rule.id, rule).name if isinstance(rule, Option) else rule.name
    details = (getattr(rule, field, None) for field in ("profiles", "objective"))
    return name, rule.text, rule.effects, *details, *(pack.rulings.get(key) for key in rule.rulings)
