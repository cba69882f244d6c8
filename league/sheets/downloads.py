"""A campaign's table, results and squads, for anyone who can read it."""

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from league.campaigns.models import Campaign
from league.campaigns.pages import campaign_or_404
from league.sheets.exports import EXPORTS
from league.sheets.writing import as_csv, as_xlsx

TYPES = {"csv": "text/csv; charset=utf-8", "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"}


@require_safe
def download(request: HttpRequest, campaign_id: int, subject: str, kind: str) -> HttpResponse:
    return spreadsheet(campaign_or_404(request, campaign_id), subject, kind)


def spreadsheet(campaign: Campaign, subject: str, kind: str) -> HttpResponse:
    if subject not in EXPORTS or kind not in TYPES:
        raise Http404
    rows = EXPORTS[subject](campaign)
    response = HttpResponse(as_csv(rows) if kind == "csv" else as_xlsx(rows, subject.title()), TYPES[kind])
    name = f"{slugify(campaign.name) or 'campaign'}-{subject}.{kind}"
    response["Content-Disposition"] = content_disposition_header(True, name) or ""
    return response
