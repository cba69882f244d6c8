"""A player's lists: finding, reading, starting, copying and deleting them."""

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_POST, require_safe

from league.armies import services
from league.armies.forms import ImportForm, ListForm
from league.armies.models import ArmyList
from league.armies.paper import list_pdf
from league.armies.selectors import conditions_for, lists_of, lists_visible_to
from league.armies.sheet import ArmySheet
from league.pages import form_page, paged, posted, user_of
from rules.engine.armies.army import Army
from rules.engine.problems import Refused
from rules.files.armies import army_yaml


def own_or_404(request: HttpRequest, list_id: int) -> ArmyList:
    return get_object_or_404(lists_of(request.user), pk=list_id)


def _readable_or_404(request: HttpRequest, list_id: int) -> ArmyList:
    return get_object_or_404(lists_visible_to(request.user), pk=list_id)


@login_required
@require_safe
def army_lists(request: HttpRequest) -> HttpResponse:
    rows = lists_of(request.user).order_by("-updated_at")
    context = paged(request, rows, 24)
    conditions = conditions_for(request.user, context["page"])
    sheets = [(row, ArmySheet(row.army, conditions[row.pk])) for row in context["page"]]
    return render(request, "armies/lists.html", {**context, "sheets": sheets})


def _sheet_of(request: HttpRequest, army_list: ArmyList) -> ArmySheet:
    return ArmySheet(army_list.army, conditions_for(request.user, [army_list])[army_list.pk])


@require_safe
def army_list(request: HttpRequest, list_id: int) -> HttpResponse:
    row = _readable_or_404(request, list_id)
    context = {"list": row, "sheet": _sheet_of(request, row), "may_edit": row.owner_id == request.user.pk}
    return render(request, "armies/list.html", context)


@require_safe
def export_list(request: HttpRequest, list_id: int) -> HttpResponse:
    army = _readable_or_404(request, list_id).army
    headers = {"Content-Disposition": content_disposition_header(True, f"{slugify(army.name) or 'army-list'}.yaml")}
    return HttpResponse(army_yaml(army), content_type="application/yaml; charset=utf-8", headers=headers)


@require_safe
def print_list(request: HttpRequest, list_id: int) -> HttpResponse:
    row = _readable_or_404(request, list_id)
    try:
        return list_pdf(request, row)
    except Refused as refusal:
        messages.error(request, str(refusal))
        return redirect(row)


@login_required
def new_list(request: HttpRequest) -> HttpResponse:
    form = ListForm(posted(request), user_of(request), campaign=request.GET.get("campaign"))

    def create() -> HttpResponse:
        campaign = form.cleaned_data.get("campaign")
        row = services.create_list(army=form.applied_to(Army()), by=user_of(request), campaign=campaign)
        return redirect("army-detachment", row.pk, 1)

    return form_page(request, "armies/settings.html", {}, form, create)


@login_required
def import_list(request: HttpRequest) -> HttpResponse:
    form = ImportForm(posted(request), request.FILES or None)

    def create() -> HttpResponse:
        return redirect(services.create_list(army=form.cleaned_data["file"], by=user_of(request)))

    return form_page(request, "armies/import.html", {}, form, create)


@login_required
def list_settings(request: HttpRequest, list_id: int) -> HttpResponse:
    row = own_or_404(request, list_id)
    form = ListForm(posted(request), user_of(request), row)

    def save() -> HttpResponse:
        settings = {"shared": form.cleaned_data["shared"], "campaign": form.cleaned_data.get("campaign")}
        return redirect(services.change_list(list_id=row.pk, change=form.applied_to, by=user_of(request), **settings))

    return form_page(request, "armies/settings.html", {"list": row}, form, save)


@login_required
@require_POST
def copy_list(request: HttpRequest, list_id: int) -> HttpResponse:
    row = _readable_or_404(request, list_id)
    messages.success(request, "This is your copy. Only you can see it.")
    return redirect(services.copy_list(original=row, by=user_of(request)))


@login_required
def delete_list(request: HttpRequest, list_id: int) -> HttpResponse:
    row = own_or_404(request, list_id)

    def delete() -> HttpResponse:
        services.delete_list(list_id=row.pk, by=user_of(request))
        messages.success(request, f"{row} is deleted.")
        return redirect("army-lists")

    return form_page(request, "armies/delete.html", {"list": row}, forms.Form(posted(request)), delete)
