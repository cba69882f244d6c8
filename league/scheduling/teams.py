"""Allying the sides of a fixture."""

from collections import Counter
from collections.abc import Mapping

from django.db import transaction

from league.accounts.models import User
from league.armies.rechecking import recheck_lists
from league.fixtures.models import Fixture, FixtureSide
from league.scheduling.dates import KIND
from league.scheduling.games import lock_game
from rules.engine.problems import Refused


@transaction.atomic
def set_teams(*, fixture: Fixture, teams: Mapping[int, int | None], by: User) -> None:
    """`teams` gives a number by entry id, and a side that shares its number with no other fights alone.

    Players may set the teams of a game that they arranged and have not started.
    """
    game = lock_game(fixture, by)
    if not game.fixture.is_informal:
        game.check_organises("set the teams of that game")
    numbers = [teams.get(side.entry_id) for side in game.sides]
    sizes = Counter(filter(None, numbers))
    if not all(0 < number <= len(numbers) for number in sizes):
        raise Refused.because(f"Teams are numbered from 1 to {len(numbers)}.", "bad-input")
    if len(numbers) in sizes.values():
        raise Refused.because("The sides cannot all be on one team.", "bad-input")
    numbers = [number if number and sizes[number] > 1 else None for number in numbers]
    if numbers == [side.team for side in game.sides]:
        return
    for side, number in zip(game.sides, numbers, strict=True):
        side.team = number
    for side in game.sides:
        enemies = {other.entry_id for other in game.sides if side.opposes(other)}
        side.targets = {key: mark for key, mark in side.targets.items() if mark[0] in enemies}
    FixtureSide.objects.bulk_update(game.sides, ["team", "targets"])
    recheck_lists(game.campaign, game.fixture)
    game.fixture.save(update_fields=["updated_at"])
    game.tell_others(KIND, f"{by} set the teams: {game.fixture}.")
