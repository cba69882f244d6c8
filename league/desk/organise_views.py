"""The Organise tab: what is stuck, and the buttons that deal with it."""

from collections.abc import Mapping
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db.models import Exists, Max, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from league.accounts.models import User
from league.aftermaths.deciding import take_usual_answers
from league.aftermaths.models import Aftermath
from league.battles.records import headline
from league.battles.services import confirm_for_players
from league.campaigns import services
from league.campaigns.entries import approve_entry
from league.campaigns.models import Campaign
from league.campaigns.pages import organised_or_403
from league.desk.forms import OrganiserActionForm
from league.desk.reminders import recent_reminders, remind, remind_of_all, to_remind
from league.desk.stuck import stuck_in
from league.desk.unsticking import retry_job, take_usual_answers_for_all
from league.fixtures.services import clear_rounds
from league.nights.selectors import nights_to_come, this_quarter_hour
from league.notices.selectors import undelivered_in
from league.pages import form_page, posted, user_of
from league.site.addresses import shareable_url
from league.site.counts import count_of
from league.stages.formats import FORMATS
from league.stages.refitting import gaps_in
from league.stages.selectors import with_newcomers
from rules.engine.names import counted, listed
from rules.engine.problems import Refused


@login_required
def organise(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign, user = organised_or_403(request, campaign_id), user_of(request)
    form = OrganiserActionForm(posted(request))

    def act() -> HttpResponse:
        asked = form.cleaned_data
        if asked["action"] == "decide":
            return _decide(request, campaign, asked["target"] or 0)
        messages.success(request, _carry_out(campaign, asked, user))
        return redirect("organise", campaign.pk)

    reminded = recent_reminders(campaign)
    figures = {
        "rounds": Max("fixtures__round"),
        "undelivered": count_of(undelivered_in(campaign.pk)),
        "undecided": count_of(campaign.stages.filter(awaits_ruling=True)),
        "night_id": Subquery(nights_to_come(campaign.pk, None, this_quarter_hour()).values("pk")[:1]),
        "format": Subquery(campaign.stages.reverse().values("format")[:1]),
        "has_newcomers": Subquery(with_newcomers(campaign.stages.reverse()).values("has_newcomers")[:1]),
        "has_gaps": Exists(gaps_in(campaign)),
    }
    season = Campaign.objects.annotate(**figures).values(*figures).get(pk=campaign.pk)
    rows = [(stuck, to_remind(stuck, user), reminded.get(stuck.key)) for stuck in stuck_in(campaign, user)]
    context = {
        "campaign": campaign,
        "invite_link": shareable_url(reverse("join", args=[campaign.invite_token]), request),
        "embed_link": shareable_url(reverse("embedded-table", args=[campaign.pk]), request),
        "rows": rows,
        "remindable": [stuck.key for stuck, players, reminded_at in rows if players and not reminded_at],
        "decidable": [stuck.key for stuck, _, _ in rows if stuck.has_usual_answers],
        **season,
        "format": FORMATS.get(season["format"]),
    }
    return form_page(request, "campaigns/organise.html", context, form, act)


def _decide(request: HttpRequest, campaign: Campaign, aftermath_id: int) -> HttpResponse:
    aftermath = Aftermath.objects.filter(battle__campaign=campaign, pk=aftermath_id).first()
    if aftermath is None:
        raise Refused.because("That aftermath is no longer waiting.", "stale")
    if take_usual_answers(aftermath=aftermath, by=user_of(request)):
        messages.success(request, f"The aftermath for {aftermath.squad} is done.")
        return redirect("organise", campaign.pk)
    messages.info(request, "The usual answers are taken. What is left has no usual answer.")
    return redirect(aftermath)


def _decide_all(campaign: Campaign, keys: list[str], by: User) -> str:
    if not (finished := take_usual_answers_for_all(campaign=campaign, keys=keys, by=by)):
        return "No usual answers were left to take."
    rest = "" if all(finished) else " What is left has no usual answer."
    return f"The usual answers are taken in {counted(len(finished), 'aftermath')}.{rest}"


def _carry_out(campaign: Campaign, asked: Mapping[str, Any], by: User) -> str:
    """Do what a button asks, and say what came of it."""
    action, target = asked["action"], asked["target"] or 0
    match action:
        case "renew":
            services.renew_invites(campaign_id=campaign.pk, by=by)
            return "Both links are new. The old ones no longer work."
        case "open" | "close":
            services.allow_entries(campaign_id=campaign.pk, allowed=action == "open", by=by)
            return f"The campaign is {'open' if action == 'open' else 'closed'} to new {campaign.words.squads}."
        case "remind":
            reminded = remind(campaign_id=campaign.pk, key=asked["subject"], by=by)
            return f"Reminded {listed(map(str, reminded))}." if reminded else "They have been reminded today already."
        case "remind-all":
            reminded = remind_of_all(campaign_id=campaign.pk, keys=asked["subject"].split(), by=by)
            return f"Reminded {listed(map(str, reminded))}." if reminded else "Nobody is left to remind today."
        case "decide-all":
            return _decide_all(campaign, asked["subject"].split(), by)
        case "confirm":
            battle = confirm_for_players(campaign=campaign, battle_id=target, version=asked["version"] or 0, by=by)
            return f"Confirmed: {headline(battle)}."
        case "approve":
            if (entry := campaign.entries.filter(pk=target).first()) is None:
                raise Refused.because(f"That {campaign.words.squad} is no longer asking to join.", "stale")
            approve_entry(entry=entry, by=by)
            return f"{entry.name} has joined."
        case "retry":
            retry_job(campaign_id=campaign.pk, job_id=target, by=by)
            return "Trying again. If it still fails, it will come back here."
        case "clear":
            cleared = clear_rounds(campaign_id=campaign.pk, by=by)
            return f"Removed {counted(cleared, 'round')}." if cleared else "There was no unplayed round to remove."
        case "finish":
            services.finish_campaign(campaign_id=campaign.pk, by=by)
            return "The campaign has finished."
        case _:
            services.reopen_campaign(campaign_id=campaign.pk, by=by)
            return "The campaign is open again."
