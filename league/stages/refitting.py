"""Drawing a round-robin's remaining rounds again, after squads have joined or left."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date
from itertools import chain, count

from django.db import transaction
from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet, Subquery
from django.utils import timezone

from league.access import lock_as_organiser
from league.accounts.models import User
from league.campaigns.feed import announce
from league.campaigns.kinds import EventKind
from league.campaigns.models import Campaign
from league.fixtures.draw import create_fixture, scenario_for
from league.fixtures.models import Fixture, FixtureSide
from league.fixtures.progress import is_touched, last_round, unplayed, with_size, without_byes
from league.fixtures.round_robin import Busy, Opponents, games_owed, legs_complete, rounds_to_come
from league.stages.field import field_of
from league.stages.formats import FORMATS
from league.stages.models import Stage
from league.stages.pairings import history_within
from league.stages.services import check_size
from league.standings.services import queue_table
from rules.engine.names import counted
from rules.engine.problems import Refused

Rounds = dict[int, list[Fixture]]


@transaction.atomic
def refit_round_robin(*, campaign_id: int, by: User) -> bool:
    """Draw again every game that is free to move, so that all meet all. Return False if there was no need.

    A pair that was drawn keeps its fixture, with its scenario and any date of its own, though its round may change.
    """
    campaign = lock_as_organiser(campaign_id, by)
    stage = campaign.stages.last()
    if stage is None or not FORMATS[stage.format].legs:
        raise Refused.because("Only a round-robin can be drawn again.", "stale")
    entrants, loose = list(field_of(stage).values_list("pk", flat=True)), _loose_rounds(stage)
    is_loose = Q(pk__in=[fixture.pk for fixture in chain(*loose.values())])
    drawn, kept = history_within(stage), history_within(stage, without=is_loose)
    # The organiser may have drawn more round-robins than the format asks for.
    known = set(chain(*drawn.meetings))
    legs = max(FORMATS[stage.format].legs, legs_complete([pk for pk in entrants if pk in known], drawn.meetings))
    check_size(games_owed(entrants, kept.meetings, legs).total(), "Clear the unplayed rounds, and draw a few.")
    busy = _busy(campaign.fixtures.exclude(is_loose), loose)
    rounds = list(rounds_to_come(entrants, kept.meetings, kept.byes, legs, busy))
    as_drawn = [set(map(_sides, fixtures)) for fixtures in loose.values()]
    # Gaps that cannot be closed still get their draw, which ends the offer to close them.
    if [set(map(frozenset, games)) for games in rounds] == as_drawn and not gaps_in(campaign).exists():
        return False
    _rewrite(stage, loose, rounds)
    text = f"{by} drew the rest of {stage} again, in {counted(len(rounds), 'round')}."
    announce(campaign, EventKind.FIXTURES_DRAWN, text, by=by)
    queue_table(campaign.pk)
    return True


def gaps_in(campaign: Campaign) -> QuerySet[Fixture]:
    """The byes that share a round and can be drawn again, if a squad has left a round-robin since its last draw."""
    changes = campaign.feed.filter(kind__in=["entry-withdrawn", "fixtures-drawn"]).order_by("-number")
    byes = with_size(_loose(campaign, Subquery(campaign.stages.reverse().values("pk")[:1]))).filter(size=1)
    others = with_size(campaign.fixtures.filter(_is_free())).filter(
        size=1, round=OuterRef("round"), pk__gt=OuterRef("pk")
    )
    gaps: QuerySet[Fixture] = byes.alias(last_change=Subquery(changes.values("kind")[:1])).filter(
        Exists(others), last_change="entry-withdrawn", stage__format__in=[n for n, way in FORMATS.items() if way.legs]
    )
    return gaps


def _is_free() -> Q:
    """Nobody has begun it, and it is not published for a club night."""
    booked = Fixture.objects.filter(pk=OuterRef("pk"), booking__night__date=OuterRef("date"))
    return ~is_touched() & ~Q(Exists(booked))


def _loose(campaign: Campaign, stage_id: int | Subquery) -> QuerySet[Fixture]:
    """The stage's free fixtures. A round that has any other stays whole, unless most of it is free and lies ahead."""
    fixtures = campaign.fixtures.exclude(round=None)
    own = fixtures.filter(Q(stage=stage_id))
    is_free = Q(stage=stage_id) & _is_free()
    at_hand = Subquery(unplayed(without_byes(own)).values("round")[:1])
    is_ahead = Q(date__gt=timezone.localdate(timezone=campaign.zone)) | Q(date=None, round__gt=at_hand)
    whole = (
        fixtures.values("round")
        .annotate(size=Count("pk"), free=Count("pk", filter=is_free), ahead=Count("pk", filter=is_free & is_ahead))
        .filter(free__lt=F("size"), size__gte=F("ahead") * 2)
    )
    return fixtures.filter(is_free).exclude(round__in=whole.values("round"))


def _busy(fixed: QuerySet[Fixture], rounds: Iterable[int]) -> Busy:
    busy = defaultdict(set)
    for number, entry in FixtureSide.objects.filter(fixture__in=fixed).values_list("fixture__round", "entry"):
        busy[number].add(entry)
    return [frozenset(busy[number]) for number in rounds]


def _loose_rounds(stage: Stage) -> Rounds:
    rounds: Rounds = defaultdict(list)
    for fixture in _loose(stage.campaign, stage.pk).prefetch_related("sides"):
        rounds[fixture.round or 0].append(fixture)
    return dict(rounds)


def _sides(fixture: Fixture) -> frozenset[int]:
    return frozenset(side.entry_id for side in fixture.sides.all())


def _usual(dates: Iterable[date | None]) -> date | None:
    return next((day for day, _ in Counter(dates).most_common(1)), None)


def _rewrite(stage: Stage, loose: Rounds, rounds: list[list[Opponents]]) -> None:
    campaign, entries, last = stage.campaign, field_of(stage).in_bulk(), last_round(stage.campaign)
    dates = {number: _usual(fixture.date for fixture in fixtures) for number, fixtures in loose.items()}
    last_date = _usual(campaign.fixtures.filter(round=last).values_list("date", flat=True))
    spare = defaultdict(list)
    for fixture in chain(*loose.values()):
        spare[_sides(fixture)].append(fixture)
    for number, games in zip(chain(loose, count(last + 1)), rounds, strict=False):
        day = dates[number] if number in dates else stage.date_after(last_date, number - last)
        for game in games:
            if not spare[frozenset(game)]:
                scenario = scenario_for(campaign, stage.scenario, number)
                create_fixture(campaign, [entries[pk] for pk in game], number, day, scenario, stage=stage)
            elif (fixture := spare[frozenset(game)].pop(0)).round != number:
                if fixture.date == dates[fixture.round or 0]:
                    fixture.date = day
                fixture.round, fixture.table = number, None
                fixture.save()
    Fixture.objects.filter(pk__in=[fixture.pk for fixture in chain(*spare.values())]).delete()
