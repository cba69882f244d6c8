"""The largest table: every squad that a campaign can hold, with every tie-break."""

from random import Random
from time import process_time

from league.campaigns.models import MAX_ENTRIES
from league.standings.table import compute_table
from league.standings.tie_breaks import TIE_BREAKS
from tests.league.standings.seasons import beat, season

ROUNDS = 10


def bench_table():
    random, games = Random(1), []
    for round in range(1, ROUNDS + 1):
        order = random.sample(range(MAX_ENTRIES), MAX_ENTRIES)
        games += [beat(*pair, round=round, on=round) for pair in zip(order[::2], order[1::2], strict=True)]
    whole = season(*games, leader_down=1, objective=1, best_of=8, tie_breaks=tuple(TIE_BREAKS))

    start = process_time()
    rows = compute_table(whole)
    print(f"\ntable of {len(rows)} squads from {len(games)} games: {process_time() - start:.2f} s")
