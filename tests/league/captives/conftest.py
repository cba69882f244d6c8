import pytest

from tests.league.aftermaths.steps import MARSH_DOWN

CAPTURED = {"injury/m3": [6, 1]}


@pytest.fixture
def capture(club):
    """Play a game in which the loser's Marsh (m3) is captured or, with `both`, each side's."""

    def play(winner, loser, *, both=False):
        dice = {loser: CAPTURED, winner: CAPTURED if both else {}}
        return club.play(winner, loser, losers=MARSH_DOWN, winners=MARSH_DOWN if both else (), dice=dice)

    return play
