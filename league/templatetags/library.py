"""Links from a rule's name to its article: `{{ pack|rule_link:rule }}`.

A rule that a club has added or changed has no article, and gets its name alone. The page gives its text.
"""

import re
from collections.abc import Iterable

from django.template import Library
from django.utils.html import format_html, format_html_join

from league.library.addresses import key_url
from rules.engine.pack.catalogue import Rule
from rules.engine.pack.glossary import trait_rule
from rules.engine.pack.pack import Pack
from rules.files.library import citations_in

register = Library()
ROLL = re.compile(r"\d[^:.]{0,20}:")


register.filter(key_url)


@register.filter
def article_url(pack: Pack, rule: Rule | None) -> str:
    """Return the page that explains a trait, item, skill, injury or other rule, or nothing."""
    citations = citations_in(pack.ruleset.id)
    return _url(pack, citations.article_for(pack, rule) if citations and rule else None)


@register.filter
def ruling_url(pack: Pack, key: str) -> str:
    citations = citations_in(pack.ruleset.id)
    return _url(pack, citations.article_for_ruling(pack, key) if citations else None)


@register.filter
def linked(url: str, label: str) -> str:
    """For a name that is not quite the rule's: `{{ pack|article_url:item|linked:carried.name }}`."""
    return format_html('<a class="rule-link" href="{}">{}</a>', url, label) if url else format_html("{}", label)


@register.filter
def rule_link(pack: Pack, rule: Rule) -> str:
    return linked(article_url(pack, rule), rule.name)


@register.filter
def mention_links(pack: Pack, mentions: Iterable[tuple[str, Rule]]) -> str:
    """List rules, each under the label that comes with it."""
    return format_html_join(", ", "{}", ((linked(article_url(pack, rule), label),) for label, rule in mentions))


@register.filter
def trait_link(pack: Pack, word: str) -> str:
    """For a word of a weapon's profile, such as "Assault 2"."""
    return linked(article_url(pack, trait_rule(pack, word)), word)


@register.filter
def roll_first(paragraph: str) -> str:
    """Set off the numbers that open a row of a table, so that the eye can run down them."""
    roll = ROLL.match(paragraph)
    return format_html("<strong>{}</strong>{}", roll[0], paragraph[roll.end() :]) if roll else paragraph


def _url(pack: Pack, article: str | None) -> str:
    return key_url(f"{pack.ruleset.id}/{article}") if article else ""
