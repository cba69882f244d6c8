"""Seasons of numbered entrants, for the tests of the pure generators."""

from collections import Counter
from itertools import chain

from hypothesis import strategies as st

sizes = st.integers(2, 40)


class Log:
    def __init__(self, size):
        self.entrants, self.joined = list(range(size)), size
        self.meetings, self.byes = Counter(), Counter()

    def record(self, games):
        """Add a round, in which nobody plays twice or has left, and nobody has a bye out of turn."""
        playing = list(chain(*games))
        assert len(playing) == len(set(playing))
        assert set(playing) <= set(self.entrants)
        for game in games:
            if len(game) == 1:
                assert self.byes[game[0]] == min(self.byes[entrant] for entrant in self.entrants)
                self.byes[game[0]] += 1
            else:
                self.meetings[frozenset(game)] += 1

    def churn(self, rng):
        """Up to two drop out, and up to two join."""
        for _ in range(rng.randint(0, min(2, len(self.entrants) - 2))):
            self.entrants.remove(rng.choice(self.entrants))
        for _ in range(rng.randint(0, 2)):
            self.entrants.append(self.joined)
            self.joined += 1
