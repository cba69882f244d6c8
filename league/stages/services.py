"""Beginning a stage, and drawing its rounds."""

from dataclasses import dataclass
from datetime import date
from itertools import islice

from django.db import transaction

from league.access import lock_as_organiser
from league.accounts.models import User
from league.campaigns.feed import announce
from league.campaigns.kinds import EventKind
from league.campaigns.models import Campaign
from league.fixtures.draw import IN_TURN, ROLLED, check_scenario, create_fixture, scenario_for
from league.fixtures.models import Fixture
from league.fixtures.progress import last_round, touched
from league.stages.field import SEEDINGS, field_of
from league.stages.following import follow_results
from league.stages.formats import FORMATS
from league.stages.knockout import Tie, with_results
from league.stages.models import Stage
from league.standings.services import queue_table
from rules.engine.names import counted, listed
from rules.engine.problems import Refused
from rules.engine.trading.naming import checked_name

MAX_STAGES = 50
MAX_DRAWN = 5000


@dataclass(frozen=True)
class Schedule:
    """`scenario` is ROLLED, IN_TURN, one scenario's id, or blank to have it rolled as each game starts."""

    rounds: int | None = None  # None: as many as can be drawn now
    first_date: date | None = None
    days_apart: int = 7
    scenario: str = ROLLED


def lock_for_draw(campaign_id: int, by: User, after_round: int) -> Campaign:
    """`after_round` is the last round that the organiser saw, so a repeated request draws nothing."""
    campaign = lock_as_organiser(campaign_id, by)
    if last_round(campaign) != after_round:
        raise Refused.because("The fixtures have been drawn since that page was shown.", "stale")
    return campaign


@transaction.atomic
def begin_stage(
    *,
    campaign_id: int,
    by: User,
    format: str,
    schedule: Schedule,
    after_round: int = 0,
    after_stage: int = 0,
    name: str = "",
    seeding: str = "table",
    size: int | None = None,
    counts_for_table: bool = True,
) -> Stage:
    """Add a stage for the best `size` squads, or for all, and draw what can be drawn of it.

    Only a knockout can be left out of the table, since the others have no result without it.
    """
    campaign, way = lock_for_draw(campaign_id, by, after_round), FORMATS[format]
    if campaign.stages.count() != after_stage:
        raise Refused.because("A stage has begun or been removed since that page was shown.", "stale")
    if after_stage >= MAX_STAGES:
        raise Refused.because(f"A campaign has at most {MAX_STAGES} stages.")
    if seeding == "rating" and not campaign.pack.has_squads:
        raise Refused.because("This campaign has no ratings to seed by.", "bad-input")
    check_scenario(campaign.pack, schedule.scenario, ROLLED, IN_TURN)
    order = SEEDINGS[seeding].order(campaign) if way.advance or (size and way.rounds) else {}
    if order and size and size > len(order):
        raise Refused.because(
            f"The stage is for {size} {campaign.words.squads}, but only {len(order)} are playing.", "bad-input"
        )
    stage = Stage.objects.create(
        campaign=campaign,
        number=after_stage + 1,
        name=checked_name(name) if name else _free_name(campaign, way.label),
        format=format,
        counts_for_table=counts_for_table or not way.advance,
        seeds=list(order)[:size],
        first_date=schedule.first_date,
        days_apart=schedule.days_apart,
        scenario=schedule.scenario,
    )
    if way.is_open:
        announce(campaign, EventKind.STAGE_BEGUN, f"{by} began {stage}. Players may challenge each other.", by=by)
        return stage
    _check_field(stage)
    if way.rounds:
        text = f"{by} drew {counted(_draw(stage, schedule), 'round')} of fixtures."
    else:
        # Later rounds are made as results come in, when it would be too late to refuse their dates.
        stage.date_after(stage.first_date, way.usual_rounds(len(stage.seeds)))
        text = f"{by} drew {stage}, seeded by {SEEDINGS[seeding].name(campaign.words)}."
    _publish(campaign, " ".join(filter(None, [text, _close_call(stage, order)])), by)
    return stage


def _free_name(campaign: Campaign, label: str) -> str:
    return f"{label} {campaign.stages.count() + 1}" if campaign.stages.filter(name=label).exists() else label


def _close_call(stage: Stage, order: dict[int, object]) -> str:
    """Name those who missed the cut although level with the last to make it."""
    missed = [pk for pk in list(order)[len(stage.seeds) :] if order[pk] == order[stage.seeds[-1]]]
    names = list(stage.campaign.entries.filter(pk__in=missed).values_list("name", flat=True))
    return f"{listed(names, 'and')} missed the cut on a tie, which went to whoever joined first." if names else ""


def _check_field(stage: Stage) -> None:
    if (size := field_of(stage).count()) < 2:
        raise Refused.because(f"A draw needs 2 {stage.campaign.words.squads} at least; there are {size}.", "not-yet")


@transaction.atomic
def draw_rounds(*, campaign_id: int, by: User, schedule: Schedule, after_round: int) -> None:
    """Carry on with the latest stage."""
    campaign = lock_for_draw(campaign_id, by, after_round)
    stage = campaign.stages.last()
    if stage is None or not FORMATS[stage.format].rounds:
        raise Refused.because("There is no stage with rounds to draw. Begin a new one.", "stale")
    _check_field(stage)
    check_scenario(campaign.pack, schedule.scenario, ROLLED, IN_TURN)
    stage.days_apart, stage.scenario = schedule.days_apart, schedule.scenario
    stage.save()
    _publish(campaign, f"{by} drew {counted(_draw(stage, schedule), 'round')} of fixtures.", by)


def _draw(stage: Stage, schedule: Schedule) -> int:
    campaign, generate, rounds, games = stage.campaign, FORMATS[stage.format].rounds, [], 0
    for pairings in islice(generate(stage) if generate else (), schedule.rounds):
        rounds.append(pairings)
        games += len(pairings)
    check_size(games, "Draw fewer rounds.")
    entries, first = field_of(stage).in_bulk(), last_round(campaign) + 1
    for number, pairings in enumerate(rounds, first):
        day = stage.date_after(schedule.first_date, number - first)
        scenario = scenario_for(campaign, schedule.scenario, number)
        for ids, reason in pairings:
            create_fixture(campaign, [entries[pk] for pk in ids], number, day, scenario, stage=stage, reason=reason)
    return len(rounds)


def check_size(games: int, remedy: str) -> None:
    if games > MAX_DRAWN:
        raise Refused.because(f"That is {games} fixtures, and one draw makes at most {MAX_DRAWN}. {remedy}")


def _publish(campaign: Campaign, text: str, by: User) -> None:
    announce(campaign, EventKind.FIXTURES_DRAWN, text, by=by)
    follow_results(campaign, by)


@transaction.atomic
def remove_stage(*, campaign_id: int, stage_id: int, by: User) -> None:
    """Take back the latest stage, with its rounds, if none of its games has been started, reported or forfeited."""
    campaign = lock_as_organiser(campaign_id, by)
    stage = campaign.stages.last()
    if stage is None or stage.pk != stage_id:
        raise Refused.because("That stage is no longer the latest.", "stale")
    if touched(stage.fixtures.all()).exists():
        raise Refused.because(f"{stage} is under way, so it cannot be removed. You can begin another stage.")
    stage.fixtures.exclude(round=None).delete()
    announce(campaign, EventKind.FIXTURES_CLEARED, f"{by} removed {stage}.", by=by)
    stage.delete()
    queue_table(campaign.pk)


@transaction.atomic
def put_through(*, campaign_id: int, fixture_id: int, entry_id: int, by: User) -> None:
    """Say who goes on from a knockout game that had no winner, or whose winner has left."""
    campaign = lock_as_organiser(campaign_id, by)
    fixture: Fixture | None = with_results(campaign.fixtures.filter(pk=fixture_id)).first()
    chosen = next((side for side in Tie(fixture).candidates if side.entry_id == entry_id), None) if fixture else None
    if fixture is None or chosen is None:
        raise Refused.because("That game no longer waits for you to say who goes through.", "stale")
    if chosen.goes_through:
        return
    if touched(campaign.fixtures.filter(stage=fixture.stage_id, slot=(fixture.slot or 0) // 2)).exists():
        raise Refused.because("The game that this one leads to is under way or over, so its sides stay as they are.")
    fixture.sides.update(goes_through=False)
    fixture.sides.filter(pk=chosen.pk).update(goes_through=True)
    own_interest = fixture.sides.filter(entry__player=by).exists()
    text = f"{by} put {chosen} through from {fixture}."
    announce(campaign, EventKind.PUT_THROUGH, text, by=by, fixture_id=fixture.pk, own_interest=own_interest)
    follow_results(campaign, by)
