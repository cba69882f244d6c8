from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_safe

from league.campaigns.models import Campaign
from league.campaigns.pages import organised_or_403
from league.house_rules.drafting import drafted_rules
from league.house_rules.editors.catalogue import services
from league.house_rules.editors.catalogue.consequences import consequences_of
from league.house_rules.editors.catalogue.forms import FilterForm, PriceForm, ProfileForm
from league.house_rules.editors.catalogue.listings import Listing, cost_of, listing_of, listings_of
from league.house_rules.pages import editor_context, render_editor, saved_message
from league.pages import form_page, paged, user_of
from rules.engine.pack.catalogue import Unit
from rules.engine.pack.checks.limits import MAX_PRICE

PAGE = 25


@login_required
@require_safe
def catalogue(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = organised_or_403(request, campaign_id)
    rules = drafted_rules(campaign)
    filters = FilterForm(request.GET, rules.pack)
    context = {"filters": filters, "most": MAX_PRICE, **paged(request, filters.select(listings_of(rules)), PAGE)}
    return render_editor(request, campaign, "house_rules/editors/catalogue.html", context)


def listing_or_404(campaign: Campaign, kind: str, key: str) -> Listing:
    if listing := listing_of(drafted_rules(campaign), kind, key):
        return listing
    raise Http404


@login_required
def entry(request: HttpRequest, campaign_id: int, kind: str, key: str) -> HttpResponse:
    """One entry's page, which also takes the catalogue's own buttons. The query string is the search to go back to."""
    campaign = organised_or_403(request, campaign_id)
    listing = listing_or_404(campaign, kind, key)
    pack, ware = listing.pack, listing.ware
    action = request.POST.get("action")
    price = PriceForm(request.POST if action == "price" else None, pack, cost_of(ware))
    stats = ware.profile if isinstance(ware, Unit) else {}
    profile = ProfileForm(request.POST if action == "profile" else None, pack, stats)
    is_removable = not (listing.printed or services.is_adopted(campaign, kind, key))
    context = {"listing": listing, "price": price, "profile": profile, "is_removable": is_removable}
    template = "house_rules/editors/entry.html"
    who: dict[str, Any] = {"campaign_id": campaign.pk, "key": key, "by": user_of(request)}
    shown: dict[str, Any] = {**who, "seen": request.POST.get("seen")}
    plain, name = forms.Form(request.POST), f"{ware.name} ({listing.whereabouts})"
    actions: dict[str | None, tuple[forms.Form, Callable[[], None], str]] = {
        "ban": (plain, lambda: services.set_ban(kind=kind, banned=True, **who), "is banned"),
        "allow": (plain, lambda: services.set_ban(kind=kind, banned=False, **who), "is allowed again"),
        "price": (price, lambda: services.set_price(kind=kind, cost=price.cleaned_data["cost"], **shown), "costs {}"),
        "book-price": (plain, lambda: services.set_price(kind=kind, cost=None, **shown), "is as the book prices it"),
        "remove": (plain, lambda: services.remove_ware(kind=kind, **who), "is removed"),
    }
    if isinstance(ware, Unit):
        actions |= {
            "profile": (
                profile,
                lambda: services.set_profile(profile=profile.cleaned_data, **shown),
                "has that profile",
            ),
            "book-profile": (plain, lambda: services.set_profile(profile=None, **shown), "has the book's profile"),
        }
    if action not in actions:
        status = HTTPStatus.BAD_REQUEST if request.method == "POST" else HTTPStatus.OK
        return render_editor(request, campaign, template, {**context, "notes": consequences_of(listing)}, status)
    form, save, outcome = actions[action]

    def act() -> HttpResponse:
        save()
        saved = listing_of(drafted_rules(campaign), kind, key)
        cost = pack.money(cost_of(saved.ware) or 0) if saved else ""
        messages.success(request, saved_message(campaign, f"{name} {outcome.format(cost)}."))
        for note in consequences_of(saved) if saved else ():
            messages.warning(request, note)
        return back_to_catalogue(request, campaign)

    return form_page(request, template, editor_context(campaign, context), form, act)


def back_to_catalogue(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    return redirect(reverse("edit-catalogue", args=[campaign.pk], query=request.GET))
