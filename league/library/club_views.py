"""The rules that a club plays by: the page that lists them, and the organiser's forms."""

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_safe

from league.access import fixtures_visible_to
from league.campaigns.pages import already_gone, campaign_or_404, organised_or_403
from league.library.forms import RulingForm, SupplementsForm
from league.library.rulings import edit_ruling, withdraw_ruling, write_ruling
from league.library.selectors import in_force, supplements_in
from league.library.supplements import put_in_force, put_in_force_for_fixture
from league.pages import form_page, posted, user_of


@require_safe
def rules_in_force(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = campaign_or_404(request, campaign_id)
    context = {"supplements": supplements_in(in_force(campaign)), "rulings": campaign.club_rulings.all()}
    return render(request, "library/in_force.html", {"campaign": campaign, **context})


@login_required
def choose_supplements(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = organised_or_403(request, campaign_id)
    form = SupplementsForm(posted(request), in_force(campaign))

    def save() -> HttpResponse:
        put_in_force(campaign_id=campaign.pk, wanted=form.wanted, by=user_of(request))
        messages.success(request, "The supplements are saved.")
        return redirect("rules-in-force", campaign.pk)

    return form_page(request, "library/choose.html", {"campaign": campaign, "choice": form}, form, save)


@login_required
def choose_for_fixture(request: HttpRequest, fixture_id: int) -> HttpResponse:
    fixture = fixtures_visible_to(request.user).prefetch_related("sides__entry").filter(pk=fixture_id).first()
    if fixture is None:
        return already_gone(request, "That game has been cancelled.", "campaign-fixtures")
    campaign, follows = organised_or_403(request, fixture.campaign_id), "follow" in request.POST
    choice = SupplementsForm(None if follows else posted(request), in_force(campaign, fixture))

    def save() -> HttpResponse:
        wanted = None if follows else choice.wanted
        put_in_force_for_fixture(campaign_id=campaign.pk, fixture_id=fixture.pk, wanted=wanted, by=user_of(request))
        messages.success(request, "The supplements for this game are saved.")
        return redirect(fixture)

    context = {"campaign": campaign, "fixture": fixture, "choice": choice}
    return form_page(request, "library/choose.html", context, forms.Form({}) if follows else choice, save)


@login_required
def new_ruling(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, form = organised_or_403(request, campaign_id), RulingForm(posted(request))

    def save() -> HttpResponse:
        return redirect(write_ruling(campaign_id=campaign.pk, by=user_of(request), **form.cleaned_data))

    return form_page(request, "library/ruling_form.html", {"campaign": campaign, "wording": form}, form, save)


@login_required
def change_ruling(request: HttpRequest, campaign_id: int, ruling_id: int) -> HttpResponse:
    campaign, withdraws = organised_or_403(request, campaign_id), "withdraw" in request.POST
    # Saving one that has since been withdrawn is refused with its text still on the page.
    rulings = campaign.club_rulings.filter(pk=ruling_id)
    known = rulings.first() if request.method == "POST" else get_object_or_404(rulings)
    wording = RulingForm(
        None if withdraws else posted(request), initial={"title": known.title, "text": known.text} if known else {}
    )

    def save() -> HttpResponse:
        user = user_of(request)
        if not withdraws:
            return redirect(edit_ruling(campaign_id=campaign.pk, ruling_id=ruling_id, by=user, **wording.cleaned_data))
        withdraw_ruling(campaign_id=campaign.pk, ruling_id=ruling_id, by=user)
        messages.success(request, "The ruling is withdrawn.")
        return redirect("rules-in-force", campaign.pk)

    context = {"campaign": campaign, "ruling_id": ruling_id, "wording": wording}
    return form_page(request, "library/ruling_form.html", context, forms.Form({}) if withdraws else wording, save)
