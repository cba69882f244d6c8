from http import HTTPStatus

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache

from league.fixtures.progress import is_over
from league.orders.forms import RowsForm, ShowForm
from league.orders.pages import own_orders_or_404
from league.orders.selectors import envelopes_of
from league.orders.services import seal_orders, show_part
from league.pages import form_page, posted, user_of
from league.procedures.pages import game_or_404
from league.site.htmx import HtmxRequest
from rules.engine.procedures.orders import filled


@never_cache
def game_orders(request: HtmxRequest, fixture_id: int) -> HttpResponse:
    """While the game goes on, the page asks by htmx whether more has been shown since it was `seen`."""
    fixture, campaign = game_or_404(request, fixture_id)
    if request.method == "POST" and not request.user.is_authenticated:
        return redirect_to_login(request.path)
    envelopes = envelopes_of(fixture, campaign, request.user, organises=campaign.is_organiser)
    seen = str(sum(part.is_shown for envelope in envelopes for part in envelope.parts))
    if request.htmx and request.GET.get("seen") == seen:
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    is_live = not campaign.finished_at and not is_over(fixture)
    context = {"fixture": fixture, "campaign": campaign, "envelopes": envelopes, "is_live": is_live, "seen": seen}
    form = ShowForm(posted(request))

    def act() -> HttpResponse:
        show_part(fixture=fixture, by=user_of(request), **form.cleaned_data)
        return redirect("game-orders", fixture.pk)

    return form_page(request, "orders/orders.html", context, form, act)


@login_required
@never_cache
def write_orders(request: HttpRequest, fixture_id: int, entry_id: int, book: str, form_id: str) -> HttpResponse:
    fixture, campaign, side, shipped, orders = own_orders_or_404(request, fixture_id, entry_id, f"{book}/{form_id}")
    form = RowsForm(posted(request), shipped.rule, orders.rows if orders else ())

    def act() -> HttpResponse:
        rows = [] if "withdraw" in request.POST else form.rows
        seal_orders(fixture=fixture, entry_id=entry_id, key=shipped.key, rows=rows, by=user_of(request))
        messages.success(request, "Your orders are sealed." if filled(rows) else "Your orders are taken back.")
        return redirect("game-orders", fixture.pk)

    context = {"fixture": fixture, "campaign": campaign, "side": side, "shipped": shipped, "is_sealed": bool(orders)}
    return form_page(request, "orders/write.html", context, form, act)
