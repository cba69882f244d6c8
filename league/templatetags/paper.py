"""`{% paper_choice campaign %}` is the size of paper, for a form that asks for a PDF."""

from typing import Any

from django.template import Context, Library

from league.campaigns.models import Campaign
from rosters.paper.sizes import Paper, usual_paper

register = Library()


@register.inclusion_tag("paper/choice.html", takes_context=True)
def paper_choice(context: Context, campaign: Campaign | None = None) -> dict[str, Any]:
    return {
        "papers": Paper.choices,
        "usual": usual_paper(context["request"], campaign.time_zone if campaign else "UTC"),
    }
