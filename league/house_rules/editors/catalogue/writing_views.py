"""The pages that add an entry of the club's own, and rewrite one."""

from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from msgspec.structs import replace

from league.campaigns.pages import organised_or_403
from league.house_rules.drafting import drafted_rules
from league.house_rules.editors.catalogue import services
from league.house_rules.editors.catalogue.listings import NOUNS, listing_of
from league.house_rules.editors.catalogue.ware_forms import FORMS, copy_of
from league.house_rules.pages import editor_context, saved_message
from league.pages import form_page, posted, user_of
from rules.engine.pack.pack import Pack

TEMPLATE = "house_rules/editors/ware_form.html"


def _units_by_faction(pack: Pack) -> list[tuple[str, list[Any]]]:
    owners = [(None, "General"), *((key, faction.name) for key, faction in pack.factions.items())]
    return [(name, [unit for unit in pack.units.values() if unit.faction == key]) for key, name in owners]


@login_required
def add(request: HttpRequest, campaign_id: int, kind: str) -> HttpResponse:
    campaign = organised_or_403(request, campaign_id)
    if kind not in FORMS:
        raise Http404
    pack = drafted_rules(campaign).pack
    original = pack.units.get(request.GET.get("from", "")) if kind == "units" else None
    base: Any = copy_of(original) if original else None
    form = FORMS[kind](posted(request), pack, base)

    def act() -> HttpResponse:
        key = services.add_ware(campaign_id=campaign.pk, kind=kind, ware=form.ware, by=user_of(request))
        messages.success(request, saved_message(campaign, f"{form.ware.name} is added."))
        return redirect("catalogue-entry", campaign.pk, kind, key)

    context = {"kind": kind, "noun": NOUNS[kind], "original": original, "originals": _units_by_faction(pack)}
    return form_page(request, TEMPLATE, editor_context(campaign, context), form, act)


@login_required
def rewrite(request: HttpRequest, campaign_id: int, kind: str, key: str) -> HttpResponse:
    campaign = organised_or_403(request, campaign_id)
    rules = drafted_rules(campaign)
    listing = listing_of(rules, kind, key)
    if listing is None or listing.printed or kind not in FORMS:
        raise Http404
    figures = {name: getattr(listing.ware, name) for name in ("cost", "profile") if hasattr(listing.ware, name)}
    form = FORMS[kind](posted(request), rules.pack, replace(services.own_ware(rules.overlay, kind, key), **figures))

    def act() -> HttpResponse:
        services.rewrite_ware(
            campaign_id=campaign.pk, kind=kind, ware=form.ware, seen=request.POST.get("seen"), by=user_of(request)
        )
        messages.success(request, saved_message(campaign, f"{form.ware.name} is saved."))
        return redirect("catalogue-entry", campaign.pk, kind, key)

    context = {"kind": kind, "noun": NOUNS[kind], "listing": listing}
    return form_page(request, TEMPLATE, editor_context(campaign, context), form, act)
