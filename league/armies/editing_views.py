"""Changing a list, one detachment or unit at a time."""

from collections.abc import Callable

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect

from league.armies.forms import DetachmentForm, RevisionForm
from league.armies.models import ArmyList
from league.armies.selectors import conditions_for
from league.armies.services import change_list
from league.armies.unit_form import UnitForm
from league.armies.views import own_or_404
from league.pages import form_page, posted, user_of
from rules.engine.armies import editing
from rules.engine.armies.army import Army
from rules.engine.problems import Refused


def _save(request: HttpRequest, row: ArmyList, form: RevisionForm, change: Callable[[Army], Army]) -> None:
    try:
        change_list(list_id=row.pk, change=change, by=user_of(request), revision=form.cleaned_data["revision"])
    except Refused:
        form.move_on(row.revision)
        raise


def _remove(request: HttpRequest, row: ArmyList, name: str, change: Callable[[Army], Army]) -> HttpResponse:
    form = RevisionForm(request.POST)
    try:
        if not form.is_valid():
            raise Refused.because("That request could not be read, so nothing was done.")
        _save(request, row, form, change)
    except Refused as refusal:
        messages.error(request, str(refusal))
    else:
        messages.success(request, f"{name} is removed.")
    return redirect(row)


@login_required
def detachment(request: HttpRequest, list_id: int, number: int) -> HttpResponse:
    """The number after the last adds one."""
    row = own_or_404(request, list_id)
    if not 1 <= number <= len(row.army.detachments) + 1:
        raise Http404
    form = DetachmentForm(posted(request), row, conditions_for(request.user, [row])[row.pk], number)
    if form.earlier and "remove" in request.POST:
        return _remove(request, row, f"Detachment {number}", lambda army: editing.without_detachment(army, number))

    def save() -> HttpResponse:
        _save(request, row, form, lambda army: editing.with_detachment(army, number, form.detachment))
        return redirect(row) if form.earlier else redirect("army-unit", row.pk, number)

    return form_page(request, "armies/detachment.html", {"list": row, "number": number}, form, save)


@login_required
def unit(request: HttpRequest, list_id: int, number: int) -> HttpResponse:
    """`?name=` edits a unit, `?like=` starts from a copy of one, and neither adds one."""
    row, name = own_or_404(request, list_id), request.GET.get("name", "")
    if not 1 <= number <= len(row.army.detachments):
        raise Http404
    units = {unit.name: unit for unit in row.army.detachments[number - 1].units}
    if name and name not in units:
        if "remove" in request.POST or not request.POST:
            messages.info(request, "That unit has been renamed, moved or removed.")
            return redirect(row)
        # What was typed is kept, as a new unit.
        name = ""
    if name and "remove" in request.POST:
        return _remove(request, row, name, lambda army: editing.without_units(army, {name}))
    conditions = conditions_for(request.user, [row])[row.pk]
    form = UnitForm(posted(request), row, conditions, number, units.get(name or request.GET.get("like", "")))

    def save() -> HttpResponse:
        target = form.cleaned_data.get("detachment") or number
        _save(request, row, form, lambda army: editing.with_unit(army, target, form.unit, name))
        if "another" in request.POST:
            messages.success(request, f"{form.unit.name} is saved.")
            return redirect("army-unit", row.pk, target)
        return redirect(row)

    context = {"list": row, "number": number, "name": name, "verdict": conditions.check(row.army)}
    return form_page(request, "armies/unit.html", context, form, save)
