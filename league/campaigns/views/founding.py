"""Finding a campaign, and founding one."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from league.campaigns.forms import FoundingForm
from league.campaigns.pages import form_page, paged, posted, user_of
from league.campaigns.selectors import listed_for
from league.campaigns.services import found_campaign


def campaign_list(request: HttpRequest) -> HttpResponse:
    return render(request, "campaigns/list.html", paged(request, listed_for(request.user), 30))


@login_required
def new_campaign(request: HttpRequest) -> HttpResponse:
    form = FoundingForm(posted(request))

    def found() -> HttpResponse:
        campaign = found_campaign(by=user_of(request), **form.cleaned_data)
        messages.success(request, f"{campaign.name} is founded. Send your players the invite link.")
        return redirect("organise", campaign.pk)

    return form_page(request, "campaigns/new.html", {}, form, found)
