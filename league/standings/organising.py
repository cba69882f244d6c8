"""What an organiser does to the table: setting the scoring, and adjusting an entry's points."""

from collections.abc import Iterator
from uuid import UUID

from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from league.access import lock_as_organiser
from league.accounts.models import User
from league.campaigns.feed import announce
from league.campaigns.kinds import EventKind
from league.campaigns.models import Campaign, Entry
from league.notices.sending import notify
from league.standings.models import Adjustment
from league.standings.scoring import MAX_BEST_OF, MAX_BONUSES, MAX_POINTS, POINTS_FOR, Scoring, stored
from league.standings.services import queue_table
from league.standings.tie_breaks import tie_breaks_on_offer
from league.standings.wording import describe
from rules.engine.names import counted
from rules.engine.pack.pack import Pack
from rules.engine.problems import Problem, Refused, refuse
from rules.engine.squad import MAX_NAME

MAX_ADJUSTMENT = 1000
MAX_REASON = 1000


def _faults_in(scoring: Scoring, pack: Pack) -> Iterator[str]:
    points = [*map(scoring.points_for, POINTS_FOR), *(bonus.points for bonus in scoring.own_bonuses)]
    if any(abs(figure) > MAX_POINTS for figure in points):
        yield f"Points are from -{MAX_POINTS} to {MAX_POINTS}."
    if scoring.best_of is not None and not 0 < scoring.best_of <= MAX_BEST_OF:
        yield f"The number of results that count is from 1 to {MAX_BEST_OF:,}."
    if len(scoring.own_bonuses) > MAX_BONUSES:
        yield f"A campaign has at most {MAX_BONUSES} bonuses of its own."
    bonuses = scoring.tickable(pack.words)
    if not all(0 < len(bonus.name) <= MAX_NAME for bonus in bonuses):
        yield f"A bonus has a name of at most {MAX_NAME} characters."
    if not len({bonus.name.casefold() for bonus in bonuses}) == len({bonus.key for bonus in bonuses}) == len(bonuses):
        yield "Each bonus needs a name of its own."
    if len(tie_breaks_on_offer(pack).keys() & scoring.tie_breaks) < len(scoring.tie_breaks):
        yield "Choose each tie-break from the list, and once at most."


@transaction.atomic
def change_scoring(*, campaign_id: int, scoring: Scoring, by: User) -> None:
    """The new scoring applies to every game, whenever it was played."""
    campaign = lock_as_organiser(campaign_id, by)
    refuse(Problem("bad-input", fault) for fault in _faults_in(scoring, campaign.pack))
    if scoring != campaign.scoring:
        campaign.scoring_data = stored(scoring)
        campaign.save(update_fields=["scoring_data"])
        text = " ".join([f"{by} changed the scoring.", *describe(scoring, campaign.words)])
        announce(campaign, EventKind.SCORING_CHANGED, text, by=by)
        queue_table(campaign.pk)


@transaction.atomic
def adjust_points(*, entry: Entry, points: int, reason: str, by: User, token: UUID | None = None) -> Adjustment:
    """Give an entry points, or take them. A repeat with the same `token` returns the same adjustment."""
    campaign, reason = lock_as_organiser(entry.campaign_id, by), reason.strip()
    if not 0 < abs(points) <= MAX_ADJUSTMENT:
        raise Refused.because(f"Give or take from 1 to {MAX_ADJUSTMENT:,} points.", "bad-input")
    if not 0 < len(reason) <= MAX_REASON or "\0" in reason:
        raise Refused.because(f"Give a reason of at most {MAX_REASON:,} characters, for all to read.", "bad-input")
    if not campaign.entries.exclude(state=Entry.State.PENDING).filter(pk=entry.pk, force_rating=None).exists():
        raise Refused.because(f"{entry.name} has not joined the campaign.", "not-yet")
    if token and (known := entry.adjustments.filter(token=token).first()):
        if (known.points, known.reason, known.removed_at) != (points, reason, None):
            raise Refused.because("That form has been used already. To add this adjustment too, save again.", "stale")
        return known
    own_interest = entry.player_id == by.pk
    adjustment = entry.adjustments.create(points=points, reason=reason, token=token, by=by, own_interest=own_interest)
    amount = counted(abs(points), "point")
    deed = f"gave {entry.name} {amount}" if points > 0 else f"took {amount} from {entry.name}"
    _publish(campaign, entry, EventKind.ADJUSTMENT_MADE, f"{by} {deed}. Reason: {reason}", by)
    return adjustment


@transaction.atomic
def remove_adjustment(*, adjustment: Adjustment, by: User) -> None:
    """Does nothing if it has been removed already."""
    entry = adjustment.entry
    campaign = lock_as_organiser(entry.campaign_id, by)
    if entry.adjustments.filter(pk=adjustment.pk, removed_at=None).update(removed_at=timezone.now(), removed_by=by):
        text = f"{by} removed the adjustment of {adjustment}, whose reason was: {adjustment.reason}"
        _publish(campaign, entry, EventKind.ADJUSTMENT_REMOVED, text, by)


def _publish(campaign: Campaign, entry: Entry, kind: EventKind, text: str, by: User) -> None:
    announce(campaign, kind, text, by=by, entry_id=entry.pk, own_interest=entry.player_id == by.pk)
    notify(campaign, [entry.player_id], kind, text, reverse("standing", args=[campaign.pk, entry.pk]), by=by)
    queue_table(campaign.pk)
