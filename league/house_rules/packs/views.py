from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_http_methods, require_safe

from league.campaigns.models import Campaign
from league.campaigns.pages import campaign_or_404, organised_or_403
from league.house_rules.drafting import drafted_rules, rules_in_force
from league.house_rules.packs.forms import PackForm
from league.house_rules.packs.services import FaultyPack, Upload, upload_pack
from league.house_rules.pages import render_editor
from league.pages import user_of
from league.site.addresses import absolute_url
from rosters.refusals import status_of
from rules.engine.problems import Refused
from rules.files.club_pack.export import export_overlay
from rules.files.club_pack.json_schema import pack_schema
from rules.files.club_pack.summary import summary_of
from rules.files.documents import UnreadableFile

QUOTED = 160  # characters of a line that has a mistake


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def upload(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = organised_or_403(request, campaign_id)
    form = PackForm(request.POST.dict(), request.FILES) if request.method == "POST" else PackForm()
    context: dict[str, Any] = {"form": form}
    status: int = HTTPStatus.UNPROCESSABLE_ENTITY if form.is_bound else HTTPStatus.OK
    if form.is_valid():
        try:
            uploaded = upload_pack(campaign_id=campaign.pk, content=form.content, by=user_of(request))
        except UnreadableFile as error:
            form.add_error(None, str(error))
        except FaultyPack as faulty:
            lines = {number: line.strip()[:QUOTED] for number, line in enumerate(form.source.split("\n"), 1)}
            context["findings"] = [(finding, lines.get(finding.line or 0)) for finding in faulty.checked.findings]
            context["is_cut_short"] = faulty.checked.is_cut_short
        except Refused as refusal:
            context["problems"], status = refusal.problems, status_of(refusal)
        else:
            _announce(request, campaign, uploaded)
            return redirect("draft-rules", campaign.pk)
    return render_editor(request, campaign, "house_rules/packs/upload.html", context, status)


def _announce(request: HttpRequest, campaign: Campaign, uploaded: Upload) -> None:
    waits = drafted_rules(campaign) != rules_in_force(campaign)
    outcome = "The changes wait in the draft." if waits else "The rules say so already: there is nothing to adopt."
    messages.success(request, f"The pack holds {summary_of(uploaded.rules)}. {outcome}")
    for scenario in uploaded.left_alone:
        messages.warning(request, f"{scenario.name} is in force, so it was left alone. Change it under Scenarios.")


@require_safe
def export(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """The rules in force or, for an organiser who asks with `?draft`, the draft."""
    is_draft = "draft" in request.GET
    campaign = (organised_or_403 if is_draft else campaign_or_404)(request, campaign_id)
    rules = drafted_rules(campaign) if is_draft else rules_in_force(campaign)
    text = export_overlay(rules.overlay, rules.book.ruleset.id, schema_url=absolute_url(reverse("pack-schema")))
    response = HttpResponse(text, "application/yaml; charset=utf-8")
    name = f"{slugify(campaign.name) or 'campaign'}-{'draft' if is_draft else 'rules'}.yaml"
    response["Content-Disposition"] = content_disposition_header(True, name) or ""
    return response


@require_safe
def schema(request: HttpRequest) -> HttpResponse:
    """An editor on any site may fetch it."""
    headers = {"Access-Control-Allow-Origin": "*"}
    return JsonResponse(pack_schema(), content_type="application/schema+json", headers=headers)
