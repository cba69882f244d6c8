"""What is holding a campaign up, for how long, and on whom."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime, time, timedelta
from itertools import groupby
from typing import Any

from django.db.models import CharField, Exists, OuterRef, Q, Subquery
from django.db.models.functions import Cast
from django.utils import timezone

from league import jobs
from league.accounts.models import User
from league.aftermaths.models import Aftermath
from league.battles.models import Battle, Revision, Side
from league.battles.records import result_of
from league.campaigns.models import Campaign, Entry
from league.campaigns.selectors import AWAITING
from league.captives.selectors import captives_of
from league.fixtures.models import FixtureSide
from league.fixtures.progress import over, without_byes
from league.site.counts import count_of
from rosters.models import Die, Member
from rules.engine.aftermath.choices import ROUTINE
from rules.engine.names import counted, listed

# Of the rows that each query reads. Dealing with these brings up the next.
MOST_SHOWN = 20
# Each kind's heading, and what an organiser can do about it themselves. The most pressing come first.
KINDS = {
    "job": ("Failing jobs", "Retry"),
    "dispute": ("Disputes", "Settle"),
    "veteran": ("Veterans asking to join", "Approve"),
    "report": ("Reports waiting", "Confirm"),
    "game": ("Games past their date", "Report or move"),
    "choices": ("Unanswered choices", "Decide"),
    "dice": ("Dice to be rolled", "Roll"),
    "unsigned": ("Unsigned dice", "Check the dice"),
    "captive": ("Unsettled captives", "Settle"),
}


@dataclass(frozen=True)
class Stuck:
    kind: str
    key: str  # the same for as long as it is the same thing
    title: str
    url: str
    since: datetime
    about: Any  # its job, entry, battle, fixture or aftermath
    detail: str = ""
    waits_for: list[User] = field(default_factory=list)
    reminder: str = ""  # what those players are told
    has_usual_answers: bool = False

    @property
    def heading(self) -> str:
        return KINDS[self.kind][0]

    @property
    def remedy(self) -> str:
        return KINDS[self.kind][1]


def stuck_in(campaign: Campaign, organiser: User) -> list[Stuck]:
    """In the order of KINDS, and then the longest wait first. A finished campaign waits only for its jobs."""
    found = list(_jobs(campaign))
    if not campaign.finished_at:
        found += [*_veterans(campaign), *_reports(campaign), *_games(campaign), *_aftermaths(campaign, organiser)]
    return sorted(found, key=lambda stuck: (list(KINDS).index(stuck.kind), stuck.since))


def _players(sides: Iterable[Side | FixtureSide]) -> list[User]:
    return [side.entry.player for side in sides if side.entry.player and side.entry.state == Entry.State.ACTIVE]


def _jobs(campaign: Campaign) -> Iterator[Stuck]:
    for job in jobs.failed_in(campaign.pk)[:MOST_SHOWN]:
        detail = f"Tried {job.attempts} times. {job.error or 'It stopped its worker.'}"
        yield Stuck("job", f"job-{job.pk}", str(job), "", job.created_at, job, detail)


def _veterans(campaign: Campaign) -> Iterator[Stuck]:
    waiting = campaign.entries.filter(state=Entry.State.PENDING).select_related("player", "squad__faction")
    for entry in waiting[:MOST_SHOWN]:
        if squad := entry.squad:
            url = squad.get_absolute_url()
            detail = f"{squad.faction.name} · {campaign.words.rating} {squad.rating} · {entry.player}"
            yield Stuck("veteran", f"veteran-{entry.pk}", entry.name, url, entry.created_at, entry, detail)


def _reports(campaign: Campaign) -> Iterator[Stuck]:
    waiting = campaign.battles.filter(state__in=AWAITING).order_by("state", "played_at", "pk").values("pk")
    latest = Revision.objects.filter(battle=OuterRef("battle")).order_by("-pk")[:1]
    rows = (
        Side.objects.filter(battle__in=waiting[:MOST_SHOWN])
        .annotate(since=Subquery(latest.values("created_at")), reason=Subquery(latest.values("reason")))
        .select_related("battle", "entry__player")
        .defer("roster_data", "report_data")
    )
    for battle, group in groupby(rows.order_by("battle", "pk"), lambda side: side.battle):
        sides = list(group)
        title, since = result_of(sides), sides[0].since
        # An edit makes a new report, of which its players have not been reminded.
        key, url = f"report-{battle.pk}-{battle.version}", battle.get_absolute_url()
        if battle.state == Battle.State.DISPUTED:
            text = f"The report that {title} is still disputed. Put it right, or confirm it."
            yield Stuck("dispute", key, title, url, since, battle, f"“{sides[0].reason}”", _players(sides), text)
        else:
            awaited = _players(side for side in sides if not side.agreed)
            text = f"The report that {title} waits for you to confirm it."
            yield Stuck("report", key, title, url, since, battle, "", awaited, text)


def _games(campaign: Campaign) -> Iterator[Stuck]:
    past = without_byes(campaign.fixtures.filter(date__lt=timezone.localdate(timezone=campaign.zone)))
    # A draft is no report: nobody has been asked to confirm it.
    overdue = past.filter(~over())
    rows = FixtureSide.objects.filter(fixture__in=overdue.order_by("date", "number").values("pk")[:MOST_SHOWN])
    rows = rows.select_related("fixture", "entry__player").order_by("fixture__number", "pk")
    for fixture, group in groupby(rows, lambda side: side.fixture):
        assert fixture.date is not None
        sides = list(group)
        teams: dict[object, list[str]] = {}
        for side in sides:
            teams.setdefault(side if side.team is None else side.team, []).append(side.entry.name)
        title, day = " v ".join(map(listed, teams.values())), f"{fixture.date.day} {fixture.date:%B}"
        since = datetime.combine(fixture.date + timedelta(days=1), time.min, campaign.zone)
        text = f"{title} was set for {day}, and has no report. Report it, or agree another date."
        url = fixture.get_absolute_url()
        yield Stuck("game", f"game-{fixture.pk}", title, url, since, fixture, f"Set for {day}", _players(sides), text)


def _aftermaths(campaign: Campaign, organiser: User) -> Iterator[Stuck]:
    unsigned = Die.objects.filter(
        squad=OuterRef("squad"), battle=Cast(OuterRef("battle_id"), CharField()), countersigned_by=None
    )
    held = Member.objects.filter(squad=OuterRef("squad"), squad__phase="active", data__status="captured")
    live = Aftermath.objects.filter(battle__campaign=campaign).exclude(state=Aftermath.State.VOID)
    # Each has its own limit, or a season of unsigned dice would hide the choices that hold squads up.
    unanswered = live.filter(state__in=[Aftermath.State.CHOOSING, Aftermath.State.TYPING]).values("battle")
    unwitnessed = live.filter(Exists(unsigned)).values("battle")
    rows = (
        Side.objects.filter(
            Q(battle__in=unanswered[:MOST_SHOWN])
            | Q(battle__in=unwitnessed[:MOST_SHOWN])
            | Q(battle__in=live.filter(Exists(held)).values("battle"))
        )
        .annotate(unsigned=count_of(unsigned), typist=Subquery(unsigned.order_by("-pk").values("typed_by")[:1]))
        .select_related("battle", "entry__player", "aftermath", "squad")
        .defer("report_data", "battle__report_data")
    )
    for _, group in groupby(rows.order_by("battle", "pk"), lambda side: side.battle_id):
        sides = list(group)
        for side in sides:
            if hasattr(side, "aftermath"):
                yield from _in_aftermath(side, [other for other in sides if side.opposes(other)], organiser)


def _in_aftermath(side: Any, opponents: list[Any], organiser: User) -> Iterator[Stuck]:
    """`side` is one of the rows that `_aftermaths` reads."""
    aftermath, squad, since = side.aftermath, side.squad, side.battle.confirmed_at
    title, url = f"{squad.name}, after playing {listed(o.name for o in opponents)}", aftermath.get_absolute_url()
    key, owners = f"aftermath-{aftermath.pk}", _players([side])
    if aftermath.state == Aftermath.State.CHOOSING:
        kinds = [choice.kind for choice in squad.bare_state.choices if choice.kind != "captive"]
        detail, text = counted(len(kinds), "question"), f"The aftermath for {squad.name} waits for your choices."
        has_usual = any(kind in ROUTINE for kind in kinds)
        yield Stuck("choices", key, title, url, since, aftermath, detail, owners, text, has_usual)
    elif rolls := aftermath.rolls:
        text = f"The aftermath for {squad.name} waits for your dice."
        yield Stuck("dice", key, title, url, since, aftermath, rolls[0].label, owners, text)
    witnesses = [player for player in _players(opponents) if player.pk != side.typist]
    if side.unsigned and (witnesses or organiser.pk not in (side.typist, squad.owner_id)):
        detail, text = counted(side.unsigned, "die", "dice"), f"The dice typed for {squad.name} wait for you to sign."
        yield Stuck("unsigned", f"unsigned-{aftermath.pk}", title, url, since, aftermath, detail, witnesses, text)
    for captive in captives_of(squad, side.roster, side.battle.key) if squad.phase == "active" else ():
        member, name = captive.member.key, f"{captive.member.name} of {squad.name}"
        key, url = f"captive-{aftermath.pk}-{member}", captive.get_absolute_url()
        detail, text = f"Held by {listed((o.name for o in opponents), 'or')}", f"{name} is still held. Agree on terms."
        yield Stuck("captive", key, name, url, since, aftermath, detail, _players([side, *opponents]), text)
