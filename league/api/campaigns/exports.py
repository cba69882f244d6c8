"""A campaign's table, results and squads as spreadsheets."""

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request

from league.api.base import DownloadView
from league.campaigns.pages import campaign_or_404
from league.sheets.downloads import TYPES, spreadsheet
from league.sheets.exports import EXPORTS

SUBJECT = OpenApiParameter(
    "subject", location=OpenApiParameter.PATH, enum=list(EXPORTS), description="`results` can be imported again."
)


class CsvView(DownloadView):
    @extend_schema(
        operation_id="export_csv",
        summary="Export a CSV file",
        parameters=[SUBJECT],
        responses={(200, "text/csv"): OpenApiTypes.STR},
    )
    def get(self, request: Request, campaign_id: int, subject: str) -> HttpResponse:
        return spreadsheet(campaign_or_404(request, campaign_id), subject, "csv")


class XlsxView(DownloadView):
    @extend_schema(
        operation_id="export_xlsx",
        summary="Export an Excel workbook",
        parameters=[SUBJECT],
        responses={(200, TYPES["xlsx"]): OpenApiTypes.BINARY},
    )
    def get(self, request: Request, campaign_id: int, subject: str) -> HttpResponse:
        return spreadsheet(campaign_or_404(request, campaign_id), subject, "xlsx")
