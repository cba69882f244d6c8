"""How long an organiser waits for a large Swiss round."""

PAIR = """
from random import Random
from time import perf_counter, process_time
from league import jobs
from league.battles.services import report_battle
from league.campaigns.models import Entry
from league.stages.pairings import swiss_rounds
from league.stages.services import Schedule, begin_stage, draw_rounds
from tests.league.club import Club
with jobs.run_here():
    club, rng = Club(), Random(1)
    acting = {"campaign_id": club.campaign.pk, "by": club.organiser}
    Entry.objects.bulk_create(Entry(campaign=club.campaign, name=f"Squad {n}") for n in range(256))
    stage = begin_stage(format="swiss", schedule=Schedule(), **acting)
    for round in (1, 2, 3):
        for fixture in stage.fixtures.filter(round=round).prefetch_related("sides__entry"):
            report = club.report_of(*rng.sample([side.entry for side in fixture.sides.all()], 2))
            report_battle(report=report, fixture_id=fixture.pk, confirm=True, **acting)
        start = perf_counter()
        next(swiss_rounds(stage))
        paired, work = perf_counter(), process_time()
        draw_rounds(schedule=Schedule(), after_round=round, **acting)
        print(
            f"Swiss, 256 squads, round {round + 1}: paired in {paired - start:.2f} s;",
            f"paired and saved in {perf_counter() - paired:.2f} s ({process_time() - work:.2f} s of CPU)",
        )
"""


def bench_pairing(server):
    print("", *(line for line in server.run("shell", "-c", PAIR).stdout.splitlines() if "Swiss" in line), sep="\n")
