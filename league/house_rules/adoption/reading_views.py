"""The rules as anyone who can see the campaign may read them."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from league.campaigns.pages import campaign_or_404
from league.house_rules.adoption.changes import changes_between, changes_from_book
from league.house_rules.adoption.preview import stamp_of
from league.house_rules.drafting import HouseRules, drafted_rules, rules_in_force
from league.pages import paged


@require_safe
def house_rules(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = campaign_or_404(request, campaign_id)
    versions = campaign.adoptions.select_related("by").defer("overlay_data")
    context = {"campaign": campaign, "changes": changes_from_book(rules_in_force(campaign))}
    return render(request, "house_rules/adoption/rules.html", context | paged(request, versions, 30))


@require_safe
def version(request: HttpRequest, campaign_id: int, number: int) -> HttpResponse:
    campaign = campaign_or_404(request, campaign_id)
    near = campaign.adoptions.filter(number__range=(number - 1, number + 1)).select_related("by")
    found = {adoption.number: adoption for adoption in near}
    if number not in found:
        raise Http404
    rules = {key: HouseRules(adoption.book_id, adoption.overlay) for key, adoption in found.items()}
    earlier = rules.get(number - 1)
    context: dict[str, object] = {
        "campaign": campaign,
        "version": found[number],
        "successor": found.get(number + 1),
        "changes": changes_between(earlier, rules[number]) if earlier else [],
        "has_newer_book": earlier and earlier.book_version != rules[number].book_version,
        "from_book": changes_from_book(rules[number]),
    }
    if campaign.is_organiser:
        draft = drafted_rules(campaign)
        context |= {"stamp": stamp_of(campaign, draft), "has_draft": draft != rules_in_force(campaign)}
    return render(request, "house_rules/adoption/version.html", context)
