"""What the embedded `serve` costs while nobody uses it. Reading PSS needs Linux."""

from time import perf_counter, sleep

import psutil

from league.battles.models import Battle
from league.campaigns.models import Campaign
from rosters.models import Squad
from tests.benchmarks.calling import call
from tests.benchmarks.conftest import embedded
from tests.benchmarks.figures import report

SECONDS_TO_SETTLE = 2
SECONDS_AT_REST = 10


def report_rest(when, serve):
    sleep(SECONDS_TO_SETTLE)
    parent = psutil.Process(serve.pid)
    family = [parent, *parent.children(recursive=True)]

    def cpu_seconds():
        return sum(times.user + times.system for times in (process.cpu_times() for process in family))

    start, used = perf_counter(), cpu_seconds()
    sleep(SECONDS_AT_REST)
    share = (cpu_seconds() - used) / (perf_counter() - start)
    memory = [process.memory_full_info() for process in family]
    rss, pss = sum(each.rss for each in memory) / 1e6, sum(each.pss for each in memory) / 1e6
    detail = f"RSS of {len(family)} processes; PSS {pss:.0f} MB"
    report(f"serve at rest, {when}, memory", rss, at_most=200, unit="MB", detail=detail)
    report(f"serve at rest, {when}, CPU", 100 * share, at_most=1, unit="% of a core")


def tour():
    """Give the address of every campaign, squad and battle, and a PDF of one squad."""
    squads = Squad.objects.filter(entry__isnull=False)
    things = [*Campaign.objects.all(), *squads, *Battle.objects.filter(state=Battle.State.CONFIRMED)]
    pdf = f"/api/v1/squads/{squads.latest('model_count').pk}/sheet.pdf"
    return ["/", "/campaigns/", *(thing.get_absolute_url() for thing in things), "/library/?q=cover", pdf]


def bench_fresh(tmp_path):
    with embedded(tmp_path) as server:
        report_rest("fresh", server.start())


def bench_used(tmp_path):
    with embedded(tmp_path) as server:
        serve = server.start("--demo")
        report_rest("with --demo", serve)
        for path in call(server, tour):
            assert server.status_of(path) == 200, path
        report_rest("after browsing and printing", serve)
