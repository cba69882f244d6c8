"""Reading stages, and their brackets."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from django.db.models import Exists, Max, Min, OuterRef, Q, QuerySet

from league.campaigns.models import Campaign, Entry
from league.fixtures.models import Fixture, FixtureSide
from league.fixtures.progress import over, touched, unscored, without_byes
from league.stages.bracket import first_round, play_through, round_name
from league.stages.formats import FORMATS, Format
from league.stages.knockout import Tie, with_results
from league.stages.models import Stage

# By a stage's id and a slot, or 0 for its winner: what that place is called, and who is in it.
Outline = dict[tuple[int, int], tuple[str, str]]


@dataclass(frozen=True)
class BracketPlace:
    entry: Entry | None  # None: not known yet, or a bye
    seed: int | None = None
    goes_on: bool = False
    is_bye: bool = False


@dataclass(frozen=True)
class Box:
    slot: int
    seats: list[BracketPlace]
    tie: Tie | None
    stands_apart: bool  # it was played before a correction changed who should have reached it


@dataclass(frozen=True)
class Summary:
    stage: Any  # one of `_annotated`
    bracket: dict[str, list[Box]]  # by the name of the round

    @property
    def format(self) -> Format:
        return FORMATS[self.stage.format]

    @property
    def has_newcomers(self) -> bool:
        return bool(self.stage.has_newcomers)


def with_newcomers(stages: QuerySet[Stage]) -> QuerySet[Any]:
    """Say whether each `has_newcomers`: it is a round-robin for everyone, and some squad has no place in it."""
    drawn = FixtureSide.objects.filter(entry=OuterRef("pk"), fixture__stage=OuterRef(OuterRef("pk")))
    undrawn = Entry.objects.filter(~Exists(drawn), campaign=OuterRef("campaign"), state=Entry.State.ACTIVE)
    is_for_all = Q(seeds=[], format__in=[name for name, way in FORMATS.items() if way.legs])
    return stages.annotate(has_newcomers=is_for_all & Q(Exists(undrawn)))


def _annotated(campaign: Campaign) -> QuerySet[Any]:
    stages: QuerySet[Any] = (
        with_newcomers(campaign.stages.select_related("champion"))
        .annotate(
            first_round=Min("fixtures__round"),
            last_round=Max("fixtures__round"),
            last_date=Max("fixtures__date"),
            is_under_way=Exists(Fixture.objects.filter(over() | Q(started_at__isnull=False), stage=OuterRef("pk"))),
            # A draft counts, so this is for organisers alone.
            is_touched=Exists(touched(Fixture.objects.filter(stage=OuterRef("pk")))),
        )
        .order_by("number")
    )
    return stages


def stages_of(campaign: Campaign) -> list[Summary]:
    """Without their brackets."""
    return [Summary(stage, {}) for stage in _annotated(campaign)]


def with_brackets(campaign: Campaign) -> list[Summary]:
    stages = list(_annotated(campaign))
    ties: dict[int | None, dict[int | None, Tie]] = defaultdict(dict)
    for fixture in with_results(campaign.fixtures.all()):
        ties[fixture.stage_id][fixture.slot] = Tie(fixture)
    entries = campaign.entries.in_bulk() if ties else {}
    return [Summary(stage, _bracket(stage, ties[stage.pk], entries) if ties[stage.pk] else {}) for stage in stages]


def _bracket(stage: Stage, ties: dict[int | None, Tie], entries: dict[int, Entry]) -> dict[str, list[Box]]:
    opening, seeds = first_round(stage.seeds), {pk: seed for seed, pk in enumerate(stage.seeds, 1)}
    through: dict[int, tuple[int, ...] | None] = {}
    rounds: dict[str, list[Box]] = defaultdict(list)

    def show(slot: int, arrivals: tuple[int, ...] | None) -> tuple[int, ...] | None:
        tie = ties.get(slot)
        through[slot] = tie.through if tie else None if arrivals is None else ()
        lines = [through.get(2 * slot), through.get(2 * slot + 1)]
        if slot in opening:
            lines = [opening[slot][:1], opening[slot][1:]]
        stands_apart = bool(tie and tie.battle and tie.entry_ids != set(arrivals or ()))
        if tie and stands_apart:
            lines = [(side.entry_id,) for side in tie.sides]
        seats = [
            BracketPlace(entries[line[0]], seeds[line[0]], line == through[slot])
            if line
            else BracketPlace(None, is_bye=line == ())
            for line in lines
        ]
        rounds[round_name(slot)].append(Box(slot, seats, tie, stands_apart))
        return through[slot]

    play_through(stage.seeds, show)
    return dict(rounds)


def outline_of_brackets(campaign: Campaign) -> Outline:
    outline: Outline = {}
    for summary in with_brackets(campaign):
        stage = summary.stage
        for name, boxes in summary.bracket.items():
            outline |= {(stage.pk, box.slot): (f"{stage}, {name}", _in_words(box)) for box in boxes}
        if summary.bracket:
            outline[stage.pk, 0] = f"Winner of {stage}", str(stage.champion or "Undecided")
    return outline


def _in_words(box: Box) -> str:
    sides = " v ".join(str(seat.entry or ("a bye" if seat.is_bye else "undecided")) for seat in box.seats)
    if box.stands_apart:
        return f"{sides}, which stands as reported, though they did not both reach it"
    return f"{sides}, for an organiser to decide" if box.tie and box.tie.awaits_ruling else sides


def games_outstanding(campaign: Campaign) -> QuerySet[Fixture]:
    """The games in rounds that are not yet in the table: unreported, or reported but not confirmed."""
    return unscored(without_byes(campaign.fixtures.exclude(round=None)))
