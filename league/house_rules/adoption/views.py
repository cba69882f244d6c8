"""The organisers' draft: what waits in it, its preview, and its adoption."""

from collections.abc import Callable, Sequence
from http import HTTPStatus

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST, require_safe

from league.campaigns.models import Campaign
from league.campaigns.pages import organised_or_403
from league.house_rules.adoption import releases, services
from league.house_rules.adoption.changes import changes_between
from league.house_rules.adoption.forms import AdoptionForm
from league.house_rules.adoption.preview import preview_rules, stamp_of
from league.house_rules.drafting import drafted_rules, rules_in_force
from league.house_rules.pages import render_editor
from league.pages import posted, user_of
from rosters.refusals import status_of
from rules.engine.pack.differences import differences
from rules.engine.pack.reverting import reverted
from rules.engine.problems import Problem, Refused


def _render(
    request: HttpRequest, campaign: Campaign, page: str, refusal: Refused | None = None, **context: object
) -> HttpResponse:
    """Show the draft as it stands."""
    old, new = rules_in_force(campaign), drafted_rules(campaign)
    problems: Sequence[Problem] = refusal.problems if refusal else ()
    context |= {
        "has_draft": new != old,
        "changes": changes_between(old, new),
        "has_newer_book": new.book_version != old.book_version,
        "stamp": stamp_of(campaign, new),
    }
    if page == "draft":
        # A change that comes with a newer book is not the club's to undo.
        places = (change.place for change in changes_between(old, new) if change.place)
        is_same_book = new.book_version == old.book_version
        context["undoable"] = {
            p for p in places if is_same_book or reverted(new.overlay, old.overlay, p) != new.overlay
        }
    if book := releases.newer_book(new):
        context["book_changes"] = lambda: differences(new.book, book)
    if page == "preview":
        try:
            context["preview"] = preview_rules(campaign, new)
        except Refused as obstacle:
            problems = obstacle.problems
    status = status_of(refusal) if refusal else HTTPStatus.OK
    template = f"house_rules/adoption/{page}.html"
    return render_editor(request, campaign, template, {**context, "problems": problems, "offers_book": book}, status)


def _act(request: HttpRequest, campaign: Campaign, page: str, act: Callable[[], None], done: str) -> HttpResponse:
    try:
        act()
    except Refused as refusal:
        return _render(request, campaign, page, refusal)
    messages.success(request, done)
    return redirect("draft-rules", campaign.pk)


@login_required
@require_safe
def draft(request: HttpRequest, campaign_id: int) -> HttpResponse:
    return _render(request, organised_or_403(request, campaign_id), "draft")


@login_required
def preview(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = organised_or_403(request, campaign_id)
    form = AdoptionForm(posted(request))
    if not form.is_valid():
        mistake = Refused.because("Nothing was adopted: see below.", "bad-input") if form.is_bound else None
        return _render(request, campaign, "preview", mistake, form=form)
    try:
        adoption = services.adopt_draft(campaign_id=campaign.pk, by=user_of(request), **form.cleaned_data)
    except Refused as refusal:
        return _render(request, campaign, "preview", refusal, form=form)
    if adoption:
        messages.success(request, f"{adoption} is in force, and the players have been told.")
    else:
        messages.info(request, "That draft has been adopted or discarded already.")
    return redirect("house-rules", campaign.pk)


@login_required
@require_POST
def discard(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """Discard the one `change` that is named, or else the whole draft."""
    campaign, stamp = organised_or_403(request, campaign_id), request.POST.get("stamp", "")

    def undo() -> None:
        services.undo_change(campaign_id=campaign.pk, place=request.POST["change"], stamp=stamp, by=user_of(request))

    def act() -> None:
        services.discard_draft(campaign_id=campaign.pk, stamp=stamp, by=user_of(request))

    if "change" in request.POST:
        return _act(request, campaign, "draft", undo, "That change is out of the draft.")
    return _act(request, campaign, "draft", act, "The draft was discarded. The rules in force are as they were.")


@login_required
@require_POST
def restart(request: HttpRequest, campaign_id: int, number: int) -> HttpResponse:
    campaign, stamp = organised_or_403(request, campaign_id), request.POST.get("stamp", "")
    adoption = get_object_or_404(campaign.adoptions, number=number)

    def act() -> None:
        services.draft_from_version(campaign_id=campaign.pk, number=number, stamp=stamp, by=user_of(request))

    return _act(request, campaign, "draft", act, f"The draft now has the house rules of {str(adoption).lower()}.")


@login_required
def book(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = organised_or_403(request, campaign_id)
    if request.method != "POST":
        return _render(request, campaign, "book")

    def act() -> None:
        releases.draft_newer_book(campaign_id=campaign.pk, by=user_of(request))

    return _act(request, campaign, "book", act, "The draft is on the newest release of the book.")
