"""Showing a row of the table on any page."""

from django.template import Library

from league.standings.table import Row
from league.standings.tie_breaks import tie_breaks_in
from rules.engine.pack.words import Words

register = Library()


@register.filter
def other_figures(row: Row, words: Words) -> list[tuple[str, float]]:
    """Give those of the tie-breaks that no other field of the row gives, by their names in a sentence."""
    tie_breaks = tie_breaks_in(words)
    return [(tie_breaks[key].name, figure) for key, figure in row.tie_breaks.items() if tie_breaks[key].heading]
