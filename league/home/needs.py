"""What is waiting for one user, across all their campaigns."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db.models import CharField, Exists, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Cast
from django.urls import reverse
from django.utils.formats import date_format

from league.access import compiled_for_visitors, is_not_hidden_from, organises, plays_in
from league.accounts.models import User
from league.aftermaths.models import Aftermath
from league.battles.models import Battle, Side
from league.battles.teams import are_allies
from league.campaigns.models import Campaign, Entry
from league.campaigns.selectors import AWAITING, listed_for, with_sides
from league.captives.models import CaptiveOffer
from league.challenges.selectors import challenges_to
from league.fixtures.models import Fixture, FixtureSide
from league.fixtures.selectors import games_to_come
from league.jobs.models import Job
from league.jobs.queue import ATTEMPTS_BEFORE_REPORTING
from league.nights.selectors import next_night_fields, this_quarter_hour
from league.scheduling.dates import When
from league.scheduling.selectors import dates_to_answer
from league.site.counts import count_of
from league.site.queries import compiled_once
from league.stages.models import Stage
from rosters.models import Die, Member
from rules.engine.names import counted

# Rows of `own_campaigns`, by id.
Campaigns = Mapping[int, Any]


@dataclass(frozen=True)
class Need:
    campaign: Campaign
    text: str
    action: str
    url: str
    is_button: bool = False  # it posts to the url, and so takes one tap


def _reports_awaiting(user: User) -> Q:
    """Reports that wait for the user as one of their players."""
    sides = Side.objects.filter(battle=OuterRef("pk"), entry__player=user)
    return (
        Q(Exists(sides.filter(agreed=False)), state=Battle.State.SUBMITTED)
        | Q(Exists(sides), state=Battle.State.DISPUTED)
        | Q(reported_by=user, state=Battle.State.DRAFT)
    )


def own_campaigns(user: User) -> list[Any]:
    """The campaigns that the user plays in or organises, with their next game and what waits for an organiser."""
    return _own_campaigns(user, this_quarter_hour())


@compiled_for_visitors
def _own_campaigns(user: User, now: datetime) -> QuerySet[Any]:
    here, proposals = OuterRef("pk"), dates_to_answer(OuterRef("own_entry_id"))
    challenges = challenges_to(user).filter(campaign=here)
    reports = Battle.objects.filter(campaign=here, state__in=AWAITING).exclude(_reports_awaiting(user))
    # The first filter only lets an index find them, in place of a test of every campaign.
    return (
        listed_for(user)
        .filter(Q(pk__in=user.organised.values("pk")) | Q(pk__in=user.entries.values("campaign")))
        .filter(Q(organises(user)) | Q(plays_in(user)))
        .annotate(
            next_game_id=Subquery(games_to_come(OuterRef("own_entry_id")).values("pk")[:1]),
            proposal_id=Subquery(proposals.values("pk")[:1]),
            proposal_date=Subquery(proposals.values("proposed_date")[:1]),
            proposal_time=Subquery(proposals.values("proposed_time")[:1]),
            challenger=Subquery(challenges.values("challenger__name")[:1]),
            challenge_count=count_of(challenges),
            undecided=Exists(Stage.objects.filter(campaign=here, awaits_ruling=True)),
            has_stage=Exists(Stage.objects.filter(campaign=here)),
            veterans=count_of(Entry.objects.filter(campaign=here, state=Entry.State.PENDING)),
            disputes=count_of(reports.filter(state=Battle.State.DISPUTED)),
            reports=count_of(reports.filter(state=Battle.State.SUBMITTED)),
            failing_jobs=count_of(Job.objects.filter(campaign_id=here, attempts__gte=ATTEMPTS_BEFORE_REPORTING)),
            has_games=Exists(Fixture.objects.filter(campaign=here)) | Exists(Battle.objects.filter(campaign=here)),
            **next_night_fields(now),
        )
    )


def needs_of(user: User, campaigns: Campaigns) -> list[Need]:
    """A player's own business comes first, and then an organiser's."""
    running = {pk: campaign for pk, campaign in campaigns.items() if not campaign.finished_at}
    return [
        *(need for campaign in running.values() if campaign.next_night_id for need in _club_night(campaign)),
        *_reports(user, running),
        *_aftermaths(user, running),
        *_captives(user, running),
        *_dates(running),
        *_army_lists(running),
        *_challenges(running),
        *(need for campaign in running.values() if campaign.is_organiser for need in _organising(campaign)),
    ]


def _club_night(campaign: Any) -> Iterator[Need]:
    night, day = [campaign.next_night_id], date_format(campaign.next_night_date, "l j F")
    if campaign.own_entry_state == Entry.State.ACTIVE and not campaign.has_checked_in:
        text = f"There is a club night on {day}. Are you coming?"
        yield Need(campaign, text, "Check in", reverse("check-in", args=night), is_button=True)
    if campaign.is_organiser:
        yield Need(campaign, f"The club night of {day} is open.", "Run it", reverse("run-night", args=night))


@compiled_for_visitors
def _waiting_battles(user: User, campaign_ids: tuple[int, ...]) -> QuerySet[Battle]:
    battles = Battle.objects.filter(_reports_awaiting(user), is_not_hidden_from(user), campaign__in=campaign_ids)
    return with_sides(battles.defer("report_data").order_by("played_at"))


def _reports(user: User, campaigns: Campaigns) -> Iterator[Need]:
    wording: dict[str, tuple[str, str]] = {
        Battle.State.SUBMITTED: ("The report of {} waits for you to confirm it.", "Check it"),
        Battle.State.DISPUTED: ("The report of {} is disputed.", "See why"),
        Battle.State.DRAFT: ("Your report of {} is still a draft.", "Finish it"),
    }
    for battle in _waiting_battles(user, tuple(campaigns)):
        text, action = wording[battle.state]
        yield Need(campaigns[battle.campaign_id], text.format(battle), action, battle.get_absolute_url())


@compiled_for_visitors
def _waiting_aftermaths(user: User, campaign_ids: tuple[int, ...]) -> QuerySet[Aftermath, Any]:
    organiser = Q(organises(user, "battle__campaign"))
    own_side = Side.objects.filter(battle=OuterRef("battle"), entry__player=user)
    opponent = Q(Exists(own_side)) & ~Q(Exists(own_side.filter(team=OuterRef("side__team"))))
    typed = Die.objects.filter(countersigned_by=None).exclude(battle="").exclude(typed_by=user)
    unsigned = typed.filter(squad=OuterRef("squad"), battle=Cast(OuterRef("battle_id"), CharField()))
    # Asked once, this saves reading a squad's dice again for each of its aftermaths.
    fought = Side.objects.filter(battle__campaign__in=campaign_ids).values("squad")
    has_typed = Q(squad__in=typed.filter(squad__in=fought).values("squad"))
    runs_it = Q(squad__owner=user) | (Q(squad__owner=None) & organiser)
    live = Aftermath.objects.filter(battle__campaign__in=campaign_ids).exclude(state=Aftermath.State.VOID)
    waiting = live.annotate(
        to_answer=runs_it & Q(state__in=[Aftermath.State.CHOOSING, Aftermath.State.TYPING]),
        to_sign=has_typed & Q(Exists(unsigned)) & (opponent | organiser),
    ).filter(Q(to_answer=True) | Q(to_sign=True))
    return waiting.values("battle", "battle__campaign", "squad", "squad__name", "state", "to_answer", "to_sign")


def _aftermaths(user: User, campaigns: Campaigns) -> Iterator[Need]:
    for row in _waiting_aftermaths(user, tuple(campaigns)):
        campaign, name = campaigns[row["battle__campaign"]], row["squad__name"]
        url = reverse("aftermath", args=[row["battle"], row["squad"]])
        if row["to_answer"] and row["state"] == Aftermath.State.TYPING:
            yield Need(campaign, f"The aftermath for {name} waits for your dice.", "Roll", url)
        elif row["to_answer"]:
            yield Need(campaign, f"The aftermath for {name} waits for your choices.", "Choose", url)
        if row["to_sign"]:
            yield Need(campaign, f"The dice typed for {name} need a witness.", "Countersign", url)


@compiled_once
def _captured_members(campaign_ids: tuple[int, ...]) -> QuerySet[Any]:
    offer = CaptiveOffer.objects.filter(squad=OuterRef("squad"), member=OuterRef("key"))
    return (
        Member.objects.filter(squad__entry__campaign__in=campaign_ids, squad__phase="active", data__status="captured")
        .select_related("squad__entry")
        .annotate(offered_by=Subquery(offer.values("by")), offered_to=Subquery(offer.values("captor__owner")))
    )


def _captives(user: User, campaigns: Campaigns) -> Iterator[Need]:
    taken_in = {
        captive: int(choice.battle)
        for captive in _captured_members(tuple(campaigns))
        for choice in captive.squad.bare_state.choices
        if choice.kind == "captive" and choice.member == captive.key
    }
    if not taken_in:
        return
    rows = Side.objects.filter(battle__in=taken_in.values(), squad__isnull=False)
    sides = list(rows.values_list("battle", "squad", "team", "squad__owner"))
    for captive, battle in taken_in.items():
        squad, campaign = captive.squad, campaigns[captive.squad.entry.campaign_id]
        teams = {party: (team, owner) for fought, party, team, owner in sides if fought == battle}
        own_team = teams.pop(squad.pk, (None, None))[0]
        captors = [owner for team, owner in teams.values() if not are_allies(team, own_team)]
        # An organiser speaks for any squad that has no player.
        stands_in = campaign.is_organiser and None in (squad.owner_id, *captors)
        url = reverse("captive", args=[squad.pk, captive.key])
        if captive.offered_by == user.pk and not stands_in:
            continue
        if captive.offered_by not in (None, user.pk) and user.pk in (squad.owner_id, captive.offered_to):
            yield Need(campaign, f"You have been offered terms for {captive} of {squad}.", "Answer", url)
        elif stands_in:
            yield Need(campaign, f"{captive} of {squad} is held captive.", "Settle", url)
        elif user.pk in captors:
            yield Need(
                campaign,
                f"You hold {captive} of {squad} captive.",
                "Offer terms" if squad.owner_id else "See what to do",
                url,
            )
        elif user.pk == squad.owner_id:
            action = "See what to do" if set(captors) == {None} else "Offer terms"
            yield Need(campaign, f"{captive} of {squad} is held captive.", action, url)


def _dates(campaigns: Campaigns) -> Iterator[Need]:
    for campaign in campaigns.values():
        if campaign.proposal_id:
            text = f"You are asked to play on {When(campaign.proposal_date, campaign.proposal_time)}."
            yield Need(campaign, text, "Answer", reverse("fixture", args=[campaign.proposal_id]))


def _army_lists(campaigns: Campaigns) -> Iterator[Need]:
    """Ask only about the next game, since a whole season may have been drawn."""
    playing = [campaign for campaign in campaigns.values() if campaign.next_game_id and not campaign.pack.has_squads]
    if not playing:
        return
    sides = FixtureSide.objects.filter(
        Q(brought=None) | Q(brought__is_legal=False, fixture__started_at=None),
        fixture__in=[campaign.next_game_id for campaign in playing],
        entry__in=[campaign.own_entry_id for campaign in playing],
    )
    for campaign, fixture, entry, brought in sides.values_list("entry__campaign", "fixture", "entry", "brought"):
        url = reverse("bring-list", args=[fixture, entry])
        if brought:
            yield Need(campaigns[campaign], "The list for your next game is no longer legal.", "Swap it", url)
        else:
            yield Need(campaigns[campaign], "You have yet to bring a list to your next game.", "Choose one", url)


def _challenges(campaigns: Campaigns) -> Iterator[Need]:
    for campaign in campaigns.values():
        if number := campaign.challenge_count:
            text = f"A challenge from {campaign.challenger} waits" if number == 1 else f"{number} challenges wait"
            yield Need(campaign, f"{text} for your answer.", "Answer", reverse("challenges", args=[campaign.pk]))


def _organising(campaign: Any) -> Iterator[Need]:
    url, words = reverse("organise", args=[campaign.pk]), campaign.words
    for number, one, many, action in (
        (campaign.failing_jobs, "job keeps failing", "jobs keep failing", "See why"),
        (campaign.disputes, "report is disputed", "reports are disputed", "Settle"),
        (campaign.veterans, f"veteran {words.squad} asks to join", f"veteran {words.squads} ask to join", "Review"),
        (campaign.reports, "report waits to be confirmed", "reports wait to be confirmed", "Review"),
    ):
        if number:
            yield Need(campaign, f"{counted(number, one, many)}.", action, url)
    if campaign.undecided:
        text = "A knockout game has no winner. Say who goes through."
        yield Need(campaign, text, "Decide", reverse("stages", args=[campaign.pk]))
    if campaign.has_games or campaign.has_stage or campaign.next_night_id:
        return
    if campaign.squad_count < 2:
        yield Need(campaign, f"The campaign needs two {words.squads} before it can start.", "Invite", url)
    else:
        text = f"{campaign.squad_count} {words.squads} have joined, and there are no fixtures yet."
        yield Need(campaign, text, "Draw", reverse("draw", args=[campaign.pk]))
