"""The pages behind the Organise tab that concern the campaign as a whole."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from league.campaigns.organisers import hand_over, remove_organiser, successors
from league.campaigns.pages import campaign_or_404, organised_or_403
from league.desk.announcements import delete_announcement, edit_announcement, post_announcement
from league.desk.forms import AnnouncementForm, HandOverForm, RemoveOrganiserForm, SeasonForm
from league.desk.seasons import start_season
from league.pages import form_page, paged, posted, user_of
from league.site.addresses import shareable_url


@require_safe
def announcements(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = campaign_or_404(request, campaign_id)
    page = paged(request, campaign.announcements.select_related("by"), 20)
    return render(request, "desk/announcements.html", {"campaign": campaign, **page})


@login_required
def new_announcement(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, form = organised_or_403(request, campaign_id), AnnouncementForm(posted(request))

    def post() -> HttpResponse:
        post_announcement(campaign_id=campaign.pk, by=user_of(request), **form.cleaned_data)
        messages.success(request, "Announced.")
        return redirect("announcements", campaign.pk)

    return form_page(request, "desk/announcement_form.html", {"campaign": campaign}, form, post)


@login_required
def change_announcement(request: HttpRequest, campaign_id: int, announcement_id: int) -> HttpResponse:
    campaign = organised_or_403(request, campaign_id)
    # Saving one that has since been deleted is refused with its text still on the page.
    known = None if request.method == "POST" else get_object_or_404(campaign.announcements, pk=announcement_id)
    form = AnnouncementForm(posted(request), initial={"text": known.text if known else ""})

    def save() -> HttpResponse:
        text = form.cleaned_data["text"]
        edit_announcement(campaign_id=campaign.pk, announcement_id=announcement_id, text=text, by=user_of(request))
        messages.success(request, "The announcement is saved.")
        return redirect("announcements", campaign.pk)

    context = {"campaign": campaign, "announcement_id": announcement_id}
    return form_page(request, "desk/announcement_form.html", context, form, save)


@login_required
@require_POST
def remove_announcement(request: HttpRequest, campaign_id: int, announcement_id: int) -> HttpResponse:
    campaign = organised_or_403(request, campaign_id)
    delete_announcement(campaign_id=campaign.pk, announcement_id=announcement_id, by=user_of(request))
    messages.success(request, "The announcement is deleted.")
    return redirect("announcements", campaign.pk)


@login_required
def organisers(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, user = organised_or_403(request, campaign_id), user_of(request)
    is_removal = "target" in request.POST
    removal = RemoveOrganiserForm(request.POST)
    handing = HandOverForm(None if is_removal else posted(request), successors(campaign, user))

    def remove() -> HttpResponse:
        remove_organiser(campaign_id=campaign.pk, user_id=removal.cleaned_data["target"], by=user)
        messages.success(request, "Organiser removed. The link for co-organisers is new.")
        return redirect("home") if removal.cleaned_data["target"] == user.pk else redirect("organisers", campaign.pk)

    def hand() -> HttpResponse:
        successor = handing.cleaned_data["successor"]
        hand_over(campaign_id=campaign.pk, to_id=successor.pk, by=user)
        messages.success(request, f"{successor} runs {campaign.name} from now on.")
        return redirect("home")

    context = {
        "campaign": campaign,
        "organisers": campaign.organisers.order_by("username"),
        "organiser_link": shareable_url(reverse("co-organise", args=[campaign.organiser_token]), request),
        "handing": handing,
    }
    form, act = (removal, remove) if is_removal else (handing, hand)
    return form_page(request, "desk/organisers.html", context, form, act)


@login_required
def new_season(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, form = organised_or_403(request, campaign_id), SeasonForm(posted(request))

    def start() -> HttpResponse:
        season = start_season(campaign_id=campaign.pk, by=user_of(request), **form.cleaned_data)
        messages.success(request, f"{season.name} is ready. Send your players its invite link.")
        return redirect("organise", season.pk)

    return form_page(request, "desk/new_season.html", {"campaign": campaign}, form, start)
