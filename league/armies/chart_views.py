from django import forms
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_safe

from league.armies.chart_form import ChartForm
from league.armies.charts import delete_chart, save_chart
from league.armies.selectors import campaign_conditions
from league.campaigns.pages import campaign_or_404, organised_or_403
from league.pages import form_page, posted, user_of
from rules.files.armies import list_rules


@require_safe
def charts(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = campaign_or_404(request, campaign_id)
    printed = [chart for chart in campaign_conditions(campaign).charts if chart in list_rules().charts]
    context = {"campaign": campaign, "own": campaign.detachment_charts.all(), "printed": printed}
    return render(request, "armies/charts.html", context)


@login_required
def write_chart(request: HttpRequest, campaign_id: int, chart_id: int | None = None) -> HttpResponse:
    campaign = organised_or_403(request, campaign_id)
    row = None if chart_id is None else get_object_or_404(campaign.detachment_charts, pk=chart_id)
    form = ChartForm(posted(request), row.chart if row else None)
    context = {"campaign": campaign, "chart": row, "slots": list_rules().slots}

    def save() -> HttpResponse:
        save_chart(campaign_id=campaign.pk, chart=form.chart, chart_id=chart_id, by=user_of(request))
        return redirect("detachment-charts", campaign.pk)

    if row and "remove" in request.POST:

        def delete() -> HttpResponse:
            delete_chart(campaign_id=campaign.pk, chart_id=row.pk, by=user_of(request))
            return redirect("detachment-charts", campaign.pk)

        return form_page(request, "armies/charts.html", context, forms.Form(request.POST), delete)
    return form_page(request, "armies/chart_form.html", context, form, save)
