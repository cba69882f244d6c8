"""The organiser's pages for importing a results sheet."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from league.campaigns.models import Campaign
from league.campaigns.pages import organised_or_403
from league.pages import form_page, posted, user_of
from league.sheets import services
from league.sheets.forms import ReadingForm, UploadForm
from league.sheets.models import Sheet
from league.sheets.plans import choices_of, plan_import, worksheets_of
from rules.engine.names import counted
from rules.engine.problems import Refused

GAMES_SHOWN = 100


@login_required
def upload(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = organised_or_403(request, campaign_id)
    form = UploadForm(request.POST, request.FILES) if request.method == "POST" else UploadForm()
    sheets = campaign.sheets.defer("cells", "choices", "names").annotate(games=Count("battles")).order_by("-created_at")

    def keep() -> HttpResponse:
        file, by = form.cleaned_data["file"], user_of(request)
        return redirect(services.upload_sheet(campaign_id=campaign.pk, name=file.name, content=file.read(), by=by))

    return form_page(request, "sheets/upload.html", {"campaign": campaign, "sheets": sheets}, form, keep)


@login_required
def check(request: HttpRequest, campaign_id: int, sheet_id: int) -> HttpResponse:
    campaign = organised_or_403(request, campaign_id)
    sheet = campaign.sheets.filter(pk=sheet_id).first()
    if sheet is None or sheet.imported_at:
        messages.info(request, f"{sheet} has been imported." if sheet else "That sheet is no longer kept.")
        return redirect("import-results", campaign.pk)
    worksheets, choices = worksheets_of(sheet), choices_of(sheet)
    plan = plan_import(campaign, worksheets, choices, suggest=True)
    form = ReadingForm(posted(request), worksheets, choices, plan)
    context = {"campaign": campaign, "sheet": sheet, "plan": plan, "games": plan.new[:GAMES_SHOWN]}
    return form_page(request, "sheets/check.html", context, form, lambda: _act(request, campaign, sheet, form))


def _act(request: HttpRequest, campaign: Campaign, sheet: Sheet, form: ReadingForm) -> HttpResponse:
    choices, by = form.choices(), user_of(request)
    services.choose_reading(sheet=sheet, choices=choices, by=by)
    if request.POST.get("do") != "import":
        return redirect(sheet)
    if choices.layouts != form.earlier.layouts:
        messages.info(request, "The columns have changed, so nothing is imported yet. Check the names and games again.")
        return redirect(sheet)
    try:
        plan = services.import_sheet(sheet=sheet, by=by)
    except Refused as refusal:
        # The sheet's page lists every problem, under the choices that have just been saved.
        messages.error(request, str(refusal) if refusal.is_stale else "Nothing was imported. See what is marked below.")
        return redirect(sheet)
    if not plan.new:
        messages.info(request, "The campaign has all of these games already, so nothing was added.")
        return redirect(sheet)
    messages.success(request, f"Imported {counted(len(plan.new), 'game')}.")
    return redirect("campaign-results", campaign.pk)


@login_required
@require_POST
def remove(request: HttpRequest, campaign_id: int, sheet_id: int) -> HttpResponse:
    campaign = organised_or_403(request, campaign_id)
    if sheet := campaign.sheets.filter(pk=sheet_id).defer("cells").first():
        try:
            if request.POST.get("do") == "take-back":
                services.take_back(sheet=sheet, by=user_of(request))
                messages.success(request, f"The games from {sheet} are gone. You can check it and import it again.")
            else:
                services.discard_sheet(sheet=sheet, by=user_of(request))
        except Refused as refusal:
            messages.error(request, str(refusal))
    return redirect("import-results", campaign.pk)
