"""Finding a campaign, and founding one."""

from http import HTTPStatus
from typing import Any

from allauth.account import app_settings as account_settings
from allauth.account.utils import complete_signup
from allauth.decorators import rate_limit
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from league.accounts.forms import SignupForm
from league.accounts.signup import may_sign_up
from league.campaigns.forms import FoundingForm
from league.campaigns.selectors import listed_for
from league.campaigns.services import found_campaign
from league.pages import form_page, paged, posted, user_of

FOUNDED = "{} is founded. Send your players the invite link."


def campaign_list(request: HttpRequest) -> HttpResponse:
    return render(request, "campaigns/list.html", paged(request, listed_for(request.user), 30))


def new_campaign(request: HttpRequest) -> HttpResponse:
    if not request.user.is_authenticated:
        return _sign_up_and_found(request) if may_sign_up("") else redirect_to_login(request.path)
    form = FoundingForm(posted(request))

    def found() -> HttpResponse:
        campaign = found_campaign(by=user_of(request), **form.cleaned_data)
        messages.success(request, FOUNDED.format(campaign.name))
        return redirect("organise", campaign.pk)

    return form_page(request, "campaigns/new.html", {}, form, found)


@sensitive_post_parameters("password1")
@never_cache
@rate_limit(action="signup")  # type: ignore[untyped-decorator]
def _sign_up_and_found(request: HttpRequest) -> HttpResponse:
    """One form makes both the account and the campaign, or neither."""
    form, account = FoundingForm(posted(request)), SignupForm(posted(request))

    def found() -> Any:
        if not account.is_valid():
            context = {"form": form, "account": account}
            return render(request, "campaigns/new.html", context, status=HTTPStatus.UNPROCESSABLE_ENTITY)
        with transaction.atomic():
            user = account.save(request)
            campaign = found_campaign(by=user, **form.cleaned_data)
        messages.success(request, FOUNDED.format(campaign.name))
        desk = reverse("organise", args=[campaign.pk])
        return complete_signup(request, user, account_settings.EMAIL_VERIFICATION, desk)

    return form_page(request, "campaigns/new.html", {"account": account}, form, found)
