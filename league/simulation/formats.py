"""How a simulated campaign gets its games, in any format."""

from collections.abc import Iterator
from datetime import date, timedelta

from django.utils import timezone

from league.campaigns.models import Campaign
from league.challenges.services import accept_challenge, make_challenge
from league.fixtures.models import Fixture
from league.fixtures.progress import without_byes
from league.simulation.season import SimulatedSeason
from league.stages.formats import FORMATS
from league.stages.knockout import Tie, with_results
from league.stages.models import Stage
from league.stages.services import Schedule, begin_stage, draw_rounds, put_through


def games_in(campaign: Campaign, round: int) -> list[Fixture]:
    """Return a round's fixtures without its byes."""
    return list(without_byes(campaign.fixtures.filter(round=round)).order_by("number"))


def rounds_of(season: SimulatedSeason, format: str, rounds: int) -> Iterator[list[Fixture]]:
    """Yield each round's games once the one before has been played: one a week, ending yesterday.

    A round-robin starts again once everyone has met. A knockout stops at its final.
    """
    campaign, by, way = season.campaign, season.organiser, FORMATS[format]
    for played in range(rounds):
        day = timezone.localdate() - timedelta(days=1, weeks=rounds - played - 1)
        schedule = Schedule(rounds - played, day)
        if not played:
            stage = begin_stage(campaign_id=campaign.pk, by=by, format=format, schedule=schedule, seeding="rating")
        elif way.rounds and not games_in(campaign, played + 1):
            draw_rounds(campaign_id=campaign.pk, by=by, schedule=schedule, after_round=played)
        if not (games := _challenges(season, day) if way.is_open else games_in(campaign, played + 1)):
            return
        yield games
        _settle_draws(season, stage)


def _challenges(season: SimulatedSeason, day: date) -> list[Fixture]:
    """The bots pair off at random."""
    bots, campaign_id = season.rng.sample(list(season.bots.values()), len(season.bots)), season.campaign.pk
    games = []
    for one, other in zip(bots[::2], bots[1::2], strict=False):
        challenge = make_challenge(campaign_id=campaign_id, opponent_id=other.entry.pk, by=one.player, day=day)
        games.append(accept_challenge(campaign_id=campaign_id, challenge_id=challenge.pk, by=other.player))
    return games


def _settle_draws(season: SimulatedSeason, stage: Stage) -> None:
    """In a knockout, the better seed goes through."""
    for tie in map(Tie, with_results(stage.fixtures.all())):
        if tie.awaits_ruling:
            best = min(tie.entry_ids, key=stage.seeds.index)
            put_through(campaign_id=stage.campaign_id, fixture_id=tie.fixture.pk, entry_id=best, by=season.organiser)
