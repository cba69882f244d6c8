"""When games are played: an organiser says, or the opponents agree."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, time

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone

from league.access import lock_as_organiser
from league.accounts.models import User
from league.campaigns.feed import announce
from league.campaigns.kinds import EventKind
from league.campaigns.models import Campaign
from league.fixtures.draw import drop_proposals
from league.fixtures.models import Fixture, FixtureSide
from league.fixtures.progress import untouched
from league.notices.sending import close_notices, notify
from league.scheduling.games import LockedGame, lock_game
from rules.engine.problems import Refused

YEARS = range(2000, 2200)
KIND = "fixture"


@dataclass(frozen=True)
class When:
    day: date | None = None
    at: time | None = None

    def __str__(self) -> str:
        if self.day is None:
            return "a date to be agreed"
        return f"{self.day:%a} {self.day.day} {self.day:%b %Y}{f' at {self.at:%H:%M}' if self.at else ''}"

    def check(self) -> None:
        if self.day is None and self.at is not None:
            raise Refused.because("Give the date as well as the time.", "bad-input")
        if self.day and self.day.year not in YEARS:
            raise Refused.because(f"Give a date from {YEARS[0]} to {YEARS[-1]}.", "bad-input")


def when_set(fixture: Fixture) -> When:
    return When(fixture.date, fixture.time)


def when_proposed(fixture: Fixture) -> When | None:
    return When(fixture.proposed_date, fixture.proposed_time) if fixture.proposed_date else None


def _set(moves: dict[Fixture, When]) -> list[Fixture]:
    """A date that is set ends any talk of another. Return the fixtures that moved."""
    drop_proposals(list(moves))
    moved = [fixture for fixture, when in moves.items() if when != when_set(fixture)]
    for fixture in moved:
        moves[fixture].check()
        fixture.date, fixture.time, fixture.updated_at = moves[fixture].day, moves[fixture].at, timezone.now()
    Fixture.objects.bulk_update(moved, ["date", "time", "updated_at"], batch_size=200)
    return moved


@transaction.atomic
def move_fixture(*, fixture: Fixture, when: When, by: User) -> None:
    game = lock_game(fixture, by)
    game.check_organises("move a game without its players' agreement")
    if _set({game.fixture: when}):
        _publish(game, f"{by} moved {game.fixture} to {when}.")


def _publish(game: LockedGame, text: str) -> None:
    game.tell_others(KIND, text)
    url = game.fixture.get_absolute_url()
    announce(game.campaign, EventKind.FIXTURE_MOVED, text, by=game.by, fixture_id=game.fixture.pk, url=url)


def games_to_move(campaign: Campaign) -> QuerySet[Fixture]:
    """The rounds' fixtures that nobody has started, reported or forfeited."""
    return untouched(campaign.fixtures.filter(round__isnull=False))


def usual_when(fixtures: Sequence[Fixture]) -> When:
    """Return the date and time that most of a round's fixtures have."""
    return Counter(map(when_set, fixtures)).most_common(1)[0][0] if fixtures else When()


@transaction.atomic
def move_round(*, campaign_id: int, number: int, when: When, by: User, later_too: bool = False) -> int:
    """Move a round's games to come, and count those that moved. With `later_too`, later rounds slip as many days."""
    campaign = lock_as_organiser(campaign_id, by)
    when.check()
    fixtures = list(games_to_move(campaign).filter(round=number))
    if not fixtures:
        raise Refused.because(f"Round {number} has no game left to move.", "stale")
    moves, was = dict.fromkeys(fixtures, when), usual_when(fixtures).day
    text = f"{by} moved round {number} to {when}."
    if later_too and was and when.day and when.day != was:
        for fixture in games_to_move(campaign).filter(round__gt=number):
            if fixture.date and fixture.date.year in YEARS and was.year in YEARS:
                moves[fixture] = When(fixture.date + (when.day - was), fixture.time)
    if len(moves) > len(fixtures):
        text += " Later rounds move by as many days."
    if moved := _set(moves):
        announce(campaign, EventKind.FIXTURES_MOVED, text, by=by)
        players = User.objects.filter(entries__fixture_sides__fixture__in=moved).exclude(pk=by.pk).distinct()
        notify(campaign, players, KIND, text, reverse("campaign-fixtures", args=[campaign.pk]))
    return len(moved)


@transaction.atomic
def propose_date(*, fixture: Fixture, when: When, by: User) -> None:
    """Put a date to the other players, in place of any that stands. Proposing the one that stands accepts it."""
    game = _lock_as_player(fixture, by)
    when.check()
    if when.day is None or when.day < timezone.localdate(timezone=game.campaign.zone):
        raise Refused.because("Propose a date that has not passed.", "bad-input")
    if when == when_proposed(game.fixture):
        _accept(game, when)
        return
    if when == when_set(game.fixture) and when_proposed(game.fixture) is None:
        return
    # A side with no player cannot answer, so it is left out.
    asked = [side.pk for side in game.sides if side.entry.player_id and side is not game.own]
    game.fixture.proposed_date, game.fixture.proposed_time = when.day, when.at
    game.fixture.save(update_fields=["proposed_date", "proposed_time"])
    game.fixture.sides.update(owes_answer=False)
    if FixtureSide.objects.filter(pk__in=asked).update(owes_answer=True):
        game.tell_others("date-proposed", f"{by} proposes {when} for {game.fixture}.")
    else:
        _set({game.fixture: when})


@transaction.atomic
def answer_proposal(*, fixture: Fixture, when: When, accept: bool, by: User) -> None:
    """Accept the proposal that the player saw, or drop it. The last to accept sets the date."""
    game = _lock_as_player(fixture, by)
    proposed = when_proposed(game.fixture)
    if proposed is None and (not accept or when == when_set(game.fixture)):
        return
    if proposed != when:
        raise Refused.because("That date is no longer the one proposed.", "stale")
    close_notices(game.campaign, [game.fixture.get_absolute_url()], "date-proposed", user=by)
    if accept:
        _accept(game, when)
    else:
        drop_proposals([game.fixture])
        game.tell_others(KIND, f"{by} cannot play {game.fixture} on {when}.")


def _lock_as_player(fixture: Fixture, by: User) -> LockedGame:
    game = lock_game(fixture, by)
    if game.own is None:
        raise PermissionDenied("Only its players agree a game's date. An organiser can set it.")
    return game


def _accept(game: LockedGame, when: When) -> None:
    game.fixture.sides.filter(entry__player=game.by).update(owes_answer=False)
    if not game.fixture.sides.filter(owes_answer=True).exists():
        _set({game.fixture: when})
        _publish(game, f"{game.fixture} is agreed for {when}.")
