from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from league.campaigns.pages import campaign_or_404
from league.challenges import services
from league.challenges.forms import AnswerForm, ChallengeForm
from league.challenges.selectors import open_challenges, speaks_for
from league.pages import form_page, posted, user_of
from league.stages.field import active_in


def challenges(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = campaign_or_404(request, campaign_id)
    if posted(request) is not None and not request.user.is_authenticated:
        return redirect_to_login(request.path)
    user, is_answer = user_of(request), "action" in request.POST
    opponents = active_in(campaign).exclude(pk=campaign.own_entry_id or 0).select_related("player").order_by("name")
    new = ChallengeForm(None if is_answer else posted(request), campaign.pack, opponents)
    answer = AnswerForm(request.POST)

    def make() -> HttpResponse:
        made = services.make_challenge(campaign_id=campaign.pk, by=user, **new.cleaned_data)
        messages.success(request, f"Your challenge waits for {made.opponent} to answer.")
        return redirect(request.path)

    def reply() -> HttpResponse:
        pk = answer.cleaned_data["challenge"]
        match answer.cleaned_data["action"]:
            case "accept":
                fixture = services.accept_challenge(campaign_id=campaign.pk, challenge_id=pk, by=user)
                messages.success(request, "The game is on.")
                return redirect(fixture)
            case "decline":
                services.decline_challenge(campaign_id=campaign.pk, challenge_id=pk, by=user)
                messages.success(request, "Challenge declined.")
            case _:
                services.withdraw_challenge(campaign_id=campaign.pk, challenge_id=pk, by=user)
                messages.success(request, "Challenge withdrawn.")
        return redirect(request.path)

    waiting = open_challenges().filter(campaign=campaign)
    sides = {entry for challenge in waiting for entry in (challenge.challenger, challenge.opponent)}
    context = {
        "campaign": campaign,
        "challenges": sorted(waiting, key=lambda challenge: challenge.opponent_id != campaign.own_entry_id),
        "spoken_for": {entry for entry in sides if speaks_for(entry, user.pk, is_organiser=campaign.is_organiser)},
        "new": new,
    }
    form, act = (answer, reply) if is_answer else (new, make)
    return form_page(request, "challenges/challenges.html", context, form, act)
