"""A knockout's fixtures follow from its seeds and its results, so they are worked out afresh after every change."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from django.db.models import Max, Prefetch, QuerySet
from django.urls import reverse

from league.accounts.models import User
from league.battles.models import Battle
from league.campaigns.feed import announce
from league.campaigns.kinds import EventKind
from league.campaigns.models import Entry
from league.fixtures.draw import create_fixture, drop_fixture, drop_proposals, scenario_for
from league.fixtures.models import Fixture, FixtureSide
from league.fixtures.progress import last_round
from league.notices.sending import close_notices, notify
from league.procedures.closing import set_logs_aside
from league.stages.bracket import play_through, round_name, rounds_after, rounds_for
from league.stages.models import Stage
from rules.engine.problems import Refused


@dataclass(frozen=True)
class Tie:
    """One of `with_results`."""

    fixture: Fixture

    @cached_property
    def sides(self) -> list[FixtureSide]:
        return list(self.fixture.sides.all())

    @property
    def entry_ids(self) -> set[int]:
        return {side.entry_id for side in self.sides}

    @cached_property
    def battle(self) -> Battle | None:
        return next(iter(self.fixture.battles.all()), None)

    @property
    def submitted(self) -> Battle | None:
        """Its battle, for showing to anyone. A draft holds the tie in place, but is private."""
        return self.battle if self.battle and self.battle.state != Battle.State.DRAFT else None

    @property
    def is_forfeit(self) -> bool:
        return not self.battle and any(side.forfeits for side in self.sides)

    @property
    def is_over(self) -> bool:
        return self.battle.state == Battle.State.CONFIRMED if self.battle else self.is_forfeit

    @cached_property
    def winner(self) -> FixtureSide | None:
        """By the result alone."""
        if not self.is_over:
            return None
        if self.battle:
            won = {side.entry for side in self.battle.report.sides if side.result == "win"}
        else:
            won = {side.entry_id for side in self.sides if not side.forfeits}
        return next(side for side in self.sides if side.entry_id in won) if len(won) == 1 else None

    @property
    def remaining(self) -> list[FixtureSide]:
        return [side for side in self.sides if side.entry.state == Entry.State.ACTIVE]

    @property
    def candidates(self) -> list[FixtureSide]:
        """Those whom an organiser may put through: there was no winner, or it has left before its next game."""
        has_left = self.winner not in self.remaining and self.fixture.slot != 1
        return self.remaining if self.is_over and (self.winner is None or has_left) else []

    @property
    def through(self) -> tuple[int, ...] | None:
        """Who goes on: one entry, or nobody, or None until that is decided."""
        if len(self.sides) == 1:
            return tuple(self.entry_ids)
        if not self.is_over:
            return None
        if chosen := next((side for side in self.candidates if side.goes_through), self.winner):
            return (chosen.entry_id,)
        return None if len(self.remaining) > 1 else tuple(side.entry_id for side in self.remaining)

    @property
    def awaits_ruling(self) -> bool:
        return self.is_over and self.through is None


def with_results(fixtures: QuerySet[Fixture]) -> QuerySet[Fixture]:
    return fixtures.exclude(slot=None).prefetch_related(
        Prefetch("sides", FixtureSide.objects.select_related("entry")),
        Prefetch("battles", Battle.objects.exclude(state=Battle.State.VOID)),
    )


def advance(stage: Stage, by: User | None) -> None:
    """Make, change or remove each fixture that has no report, so that it holds whoever has reached it."""
    bracket = _Bracket(stage)
    champion = play_through(stage.seeds, bracket.decide)
    awaits_ruling = any(tie.awaits_ruling for tie in bracket.ties.values())
    url = reverse("stages", args=[stage.campaign_id])
    if awaits_ruling and not stage.awaits_ruling:
        text = f"A game in {stage} has no winner. Say who goes through."
        notify(stage.campaign, stage.campaign.organisers.all(), "knockout-undecided", text, url)
    elif stage.awaits_ruling and not awaits_ruling:
        others = stage.campaign.stages.exclude(pk=stage.pk)
        if not others.filter(awaits_ruling=True).exists():
            close_notices(stage.campaign, [url], "knockout-undecided")
    if champion and champion != stage.champion_id:
        announce(stage.campaign, EventKind.STAGE_WON, f"{bracket.entries[champion].name} won {stage}.", by=by)
    stage.champion_id, stage.awaits_ruling = champion, awaits_ruling
    stage.save(update_fields=["champion", "awaits_ruling"])


class _Bracket:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.entries = stage.campaign.entries.in_bulk(stage.seeds)
        self.ties = {fixture.slot: Tie(fixture) for fixture in with_results(stage.fixtures.all())}
        self.rounds = {rounds_after(slot or 1): tie.fixture.round for slot, tie in self.ties.items()}

    def decide(self, slot: int, arrivals: tuple[int, ...] | None) -> tuple[int, ...] | None:
        tie = self.ties.get(slot)
        entries = [self.entries[pk] for pk in arrivals or () if self.entries[pk].state == Entry.State.ACTIVE]
        # A forfeit stands, as does the bye of a squad that has since left, for as long as the same squads reach it.
        is_unchanged = tie and tie.entry_ids == set(arrivals or ())
        is_settled = tie and is_unchanged and (tie.is_forfeit or (len(tie.sides) == 1 and not entries))
        if tie and (tie.battle or is_settled):
            return tie.through
        self.ties.pop(slot, None)
        # A bye has no dice, so it cannot be made into a game.
        if tie and (not entries or (len(entries) > 1 and tie.fixture.seed_id is None)):
            self._tell(tie.fixture, [], f"{tie.fixture} is off, because an earlier result in {self.stage} has changed.")
            set_logs_aside(self.stage.campaign, [tie.fixture.pk])
            drop_fixture(self.stage.campaign, tie.fixture)
            tie = None
        if tie is None and entries:
            self._create(slot, entries)
        elif tie and tie.entry_ids != {entry.pk for entry in entries}:
            self._reseat(slot, tie, entries)
        elif tie and any(side.goes_through for side in tie.sides):
            tie.fixture.sides.update(goes_through=False)
        return None if arrivals is None or len(entries) > 1 else tuple(entry.pk for entry in entries)

    def _create(self, slot: int, entries: list[Entry]) -> None:
        stage, after = self.stage, rounds_after(slot)
        # A round takes its number when it first has a fixture, since a club night may have come between.
        round = self.rounds[after] = self.rounds.get(after) or last_round(stage.campaign) + 1
        before = rounds_for(len(stage.seeds)) - 1 - after
        day, scenario = self._date(slot, before), scenario_for(stage.campaign, stage.scenario, round)
        reason = self._reason(slot, entries)
        fixture = create_fixture(stage.campaign, entries, round, day, scenario, stage=stage, slot=slot, reason=reason)
        # The first round is announced with the draw.
        if before and len(entries) > 1:
            self._tell(fixture, entries, f"{stage}, {round_name(slot)}: {entries[0]} v {entries[1]}.")

    def _date(self, slot: int, rounds_before: int) -> date | None:
        """As planned, unless a game that leads to it was put off until then or later."""
        planned = self.stage.date_after(self.stage.first_date, rounds_before)
        latest = self.stage.fixtures.filter(slot__in=[2 * slot, 2 * slot + 1]).aggregate(day=Max("date"))["day"]
        if planned and latest and latest >= planned:
            with suppress(Refused):
                return self.stage.date_after(latest, 1)
        return planned

    def _reseat(self, slot: int, tie: Tie, entries: list[Entry]) -> None:
        """The fixture keeps its date, table and scenario. If it was started, it must be started again."""
        fixture = tie.fixture
        now = " v ".join(entry.name for entry in entries) if len(entries) > 1 else f"a bye for {entries[0]}"
        self._tell(fixture, entries, f"{self.stage}, {round_name(slot)}: this is now {now}.")
        set_logs_aside(self.stage.campaign, [fixture.pk])
        fixture.sides.all().delete()
        FixtureSide.objects.bulk_create(FixtureSide(fixture=fixture, entry=entry) for entry in entries)
        drop_proposals([fixture])
        fixture.refresh_from_db()
        fixture.started_at, fixture.conceded, fixture.reason = None, False, self._reason(slot, entries)
        fixture.rolls_data = [roll for roll in fixture.rolls_data if roll["purpose"].startswith("scenario")]
        fixture.save()

    def _reason(self, slot: int, entries: list[Entry]) -> str:
        seeds = [f"seed {self.stage.seeds.index(entry.pk) + 1}" for entry in entries]
        meeting = " meets ".join(seeds) if len(seeds) > 1 else f"{seeds[0]} has no opponent, and goes through"
        return f"{round_name(slot)}: {meeting}."

    def _tell(self, fixture: Fixture, arriving: list[Entry], text: str) -> None:
        entries = [*arriving, *(self.entries[side.entry_id] for side in fixture.sides.all())]
        players = {entry.player_id for entry in entries}
        notify(self.stage.campaign, players, "fixture", text, reverse("stages", args=[self.stage.campaign_id]))
