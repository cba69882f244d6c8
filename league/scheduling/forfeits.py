"""Deciding a fixture without a game, and taking that back."""

from collections.abc import Collection

from django.db import transaction

from league.accounts.models import User
from league.campaigns.feed import announce
from league.campaigns.kinds import EventKind
from league.campaigns.models import Entry
from league.fixtures.draw import drop_proposals
from league.fixtures.models import Fixture
from league.scheduling.dates import KIND
from league.scheduling.games import LockedGame, lock_game
from league.stages.following import follow_results
from rules.engine.names import listed
from rules.engine.problems import Refused


@transaction.atomic
def forfeit_game(*, fixture: Fixture, entry_ids: Collection[int], by: User) -> None:
    """A player concedes for their own side, or an organiser records it for any. Allies share one result."""
    game = lock_game(fixture, by, even_forfeited=True)
    named = [side for side in game.sides if side.entry_id in entry_ids]
    if not named or len(named) != len(set(entry_ids)):
        raise Refused.because("Choose who forfeits, from the sides of this game.", "bad-input")
    conceded = named == [game.own]
    if not conceded:
        game.check_organises("record another side's forfeit")
    losers = [side for side in game.sides if not all(side.opposes(other) for other in named)]
    if game.fixture.forfeiters == losers:
        return
    if game.fixture.forfeiters:
        raise Refused.because("That game has been forfeited already. Take that back first.", "stale")
    drop_proposals([game.fixture])
    game.fixture.sides.filter(pk__in=[side.pk for side in losers]).update(forfeits=True)
    names = listed(side.entry.name for side in losers)
    text = f"{names} conceded {game.fixture}." if conceded else f"{by} recorded that {names} forfeited {game.fixture}."
    _publish(game, EventKind.FIXTURE_FORFEITED, text, conceded=conceded, as_organiser=not conceded)


@transaction.atomic
def take_back_forfeit(*, fixture: Fixture, by: User) -> None:
    """Make it a game to play again. A player may take back only what their own side conceded."""
    game = lock_game(fixture, by, even_forfeited=True)
    if not game.fixture.forfeiters:
        return
    is_own = game.fixture.conceded and game.own in game.fixture.forfeiters
    if not is_own:
        game.check_organises("take that forfeit back")
    gone = [side.entry for side in game.sides if side.entry.state == Entry.State.WITHDRAWN]
    if gone and not game.organises:
        raise Refused.because(f"{gone[0].name} has left the campaign, so the forfeit stands. Ask an organiser.")
    game.fixture.sides.update(forfeits=False)
    text = f"{by} took back the forfeit of {game.fixture}."
    _publish(game, EventKind.FIXTURE_RESTORED, text, conceded=False, as_organiser=not is_own)


def _publish(game: LockedGame, kind: EventKind, text: str, *, conceded: bool, as_organiser: bool) -> None:
    game.fixture.conceded = conceded
    game.fixture.save(update_fields=["conceded", "updated_at"])
    own_interest = as_organiser and game.own is not None
    announce(game.campaign, kind, text, by=game.by, fixture_id=game.fixture.pk, own_interest=own_interest)
    game.tell_others(KIND, text)
    follow_results(game.campaign, game.by)
