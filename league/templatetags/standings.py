"""Showing a row of the table on any page."""

from functools import partial

from django.template import Library
from django.utils.safestring import mark_safe

from league.campaigns.selectors import SeenCampaign
from league.standings.selectors import TableRow
from league.standings.table import Row
from league.standings.tie_breaks import tie_breaks_in
from rosters.templatetags.fragments import cached_include
from rules.engine.pack.words import Words

register = Library()


@register.simple_tag
def table_rows(rows: list[TableRow], campaign: SeenCampaign) -> str:
    """Draw the table's body, with the reader's own row marked. A template's loop takes several times as long."""
    cells = partial(
        cached_include, "standings/cells.html", campaign_id=campaign.pk, has_squads=campaign.pack.has_squads
    )
    opening = {campaign.own_entry_id: '<tr class="mine">'}
    return mark_safe("".join(f"{opening.get(row.entry_id, '<tr>')}{cells(row=row)}</tr>" for row in rows))


@register.filter
def other_figures(row: Row, words: Words) -> list[tuple[str, float]]:
    """Give those of the tie-breaks that no other field of the row gives, by their names in a sentence."""
    tie_breaks = tie_breaks_in(words)
    return [(tie_breaks[key].name, figure) for key, figure in row.tie_breaks.items() if tie_breaks[key].heading]
