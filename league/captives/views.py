from http import HTTPStatus

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from league.captives import services
from league.captives.forms import AcceptForm, TermsForm
from league.captives.pages import captive_or_404
from league.captives.selectors import CaptivePage
from league.pages import user_of
from league.site.htmx import HtmxRequest
from rosters.journal.history import lines_of
from rosters.refusals import status_of
from rules.engine.problems import Refused


def _render(
    request: HttpRequest, page: CaptivePage, refusal: Refused | None = None, typed: TermsForm | None = None
) -> HttpResponse:
    forms = [
        typed if typed and typed.captor == captor.squad else TermsForm(page.squad, captor) for captor in page.dealers
    ]
    context = {
        "page": page,
        "pack": page.squad.pack,
        "forms": [(form, page.may_offer(form.captor)) for form in forms],
        "settlement": [] if page.captive else [(half, lines_of(half)) for half in page.settlement],
        "problems": refusal.problems if refusal else (),
    }
    status = status_of(refusal) if refusal else HTTPStatus.UNPROCESSABLE_ENTITY if typed else HTTPStatus.OK
    return render(request, "captives/captive.html", context, status=status)


@require_safe
def captive(request: HtmxRequest, squad_id: int, member: str) -> HttpResponse:
    """A page that waits for an answer asks, by htmx, whether the offer that it has `seen` still stands."""
    page = captive_or_404(request.user, squad_id, member)
    if not request.htmx or "seen" not in request.GET:
        return _render(request, page)
    if page.offer and request.GET["seen"] == str(page.offer.pk):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    return HttpResponseClientRedirect(request.path)


@login_required
@require_POST
def terms(request: HttpRequest, squad_id: int, member: str) -> HttpResponse:
    """Offer terms or, as an organiser, settle on them."""
    page = captive_or_404(request.user, squad_id, member)
    captor = next((captor for captor in page.captors if str(captor.squad.pk) == request.POST.get("captor")), None)
    if captor is None:
        return _render(request, page, page.not_held)
    form = TermsForm(page.squad, captor, request.POST)
    if not form.is_valid():
        return _render(request, page, typed=form)
    service = services.impose_terms if "impose" in request.POST else services.offer_terms
    try:
        service(squad_id=squad_id, member=member, terms=form.terms, by=user_of(request))
    except Refused as refusal:
        return _render(request, page, refusal, form)
    return redirect("captive", squad_id, member)


@login_required
@require_POST
def accept(request: HttpRequest, squad_id: int, member: str) -> HttpResponse:
    page, form = captive_or_404(request.user, squad_id, member), AcceptForm(request.POST)
    if not (form.is_valid() and page.offer and page.offer.pk == form.cleaned_data["offer"]):
        return _render(request, page, Refused.because("Those terms have been replaced or settled.", "stale"))
    try:
        services.accept_terms(offer_id=page.offer.pk, by=user_of(request))
    except Refused as refusal:
        return _render(request, captive_or_404(request.user, squad_id, member), refusal)
    return redirect("captive", squad_id, member)


@login_required
@require_POST
def free(request: HttpRequest, squad_id: int, member: str) -> HttpResponse:
    page = captive_or_404(request.user, squad_id, member)
    try:
        services.free_captive(squad_id=squad_id, member=member, by=user_of(request))
    except Refused as refusal:
        return _render(request, page, refusal)
    return redirect("captive", squad_id, member)
