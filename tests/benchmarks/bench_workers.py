"""Aftermaths a second on PostgreSQL and Redis, with one worker and with two, and where the time goes."""

from collections import Counter
from contextlib import suppress
from time import perf_counter, sleep

import psutil
import redis
from django.conf import settings
from django.db import connection

from league import jobs
from league.aftermaths.models import Aftermath
from league.battles.services import confirm_battle
from league.jobs.models import Job
from league.jobs.sending import send
from tests.benchmarks.calling import call
from tests.benchmarks.conftest import hosted
from tests.benchmarks.figures import report
from tests.league.club import Club

WORKERS_IN_TURN = (1, 2, 2, 1)
CAMPAIGNS_A_TURN = 9
GAMES_A_CAMPAIGN = 4
SECONDS_BETWEEN_LOOKS = 0.05
BACKENDS = "SELECT pid, wait_event_type FROM pg_stat_activity WHERE datname = current_database()"


def confirm_games(campaigns):
    """Leave that many campaigns with a club night's jobs written but not sent, and give their ids."""
    ids = []
    with jobs.run_here():
        clubs = [Club() for _ in range(campaigns)]
        # Joining runs every job, so all join before any confirms.
        entries = [[club.join(f"player{n}") for n in range(2 * GAMES_A_CAMPAIGN)] for club in clubs]
        for club, own in zip(clubs, entries, strict=True):
            for winner, loser in zip(own[::2], own[1::2], strict=True):
                battle = club.report(winner, loser)
                confirm_battle(battle_id=battle.pk, version=battle.version, by=loser.player)
            ids.append(club.campaign.pk)
    return ids


def backends():
    with connection.cursor() as cursor:
        cursor.execute(BACKENDS)
        return dict(cursor.fetchall())


def cpu_seconds(workers):
    """PostgreSQL counts only if it is on this machine."""
    used = Counter()
    for number, pid in enumerate(workers, 1):
        used[f"worker {number}"] = sum(psutil.Process(pid).cpu_times()[:2])
    for pid in backends():
        with suppress(psutil.Error):
            used["PostgreSQL"] += sum(psutil.Process(pid).cpu_times()[:2])
    with redis.Redis.from_url(settings.REDIS_URL) as client:
        info = client.info("cpu")
    used["Redis"] = info["used_cpu_user"] + info["used_cpu_sys"]
    used["the benchmark"] = sum(psutil.Process().cpu_times()[:2])
    used["idle"] = psutil.cpu_times().idle
    return used


def drain(campaigns):
    """Send these campaigns' jobs, and wait for all that follows. Give the seconds that workers waited on locks."""
    waiting, locked = Job.objects.filter(campaign_id__in=campaigns, queue=jobs.Queue.JOBS), 0
    for pk in list(waiting.values_list("pk", flat=True)):
        assert send(pk, jobs.Queue.JOBS.value)
    deadline = perf_counter() + 120
    while waiting.exists():
        assert perf_counter() < deadline, list(waiting.values_list("kind", "error"))
        sleep(SECONDS_BETWEEN_LOOKS)
        locked += SECONDS_BETWEEN_LOOKS * list(backends().values()).count("Lock")
    return locked


def take_turn(campaigns, workers):
    """The first campaign warms the workers up."""
    drain(campaigns[:1])
    start, before = perf_counter(), cpu_seconds(workers)
    locked = drain(campaigns[1:])
    seconds, used = perf_counter() - start, cpu_seconds(workers)
    used.subtract(before)
    rolled = Aftermath.objects.filter(battle__campaign__in=campaigns[1:], opened=True).count()
    return {"aftermaths": rolled, "seconds": seconds, "locked": locked}, used


def bench_workers(tmp_path):
    totals, used = {1: Counter(), 2: Counter()}, {1: Counter(), 2: Counter()}
    with hosted(tmp_path) as installation:
        campaigns = call(installation, confirm_games, CAMPAIGNS_A_TURN * len(WORKERS_IN_TURN))
        workers, started = installation.processes, 0
        for turn, count in enumerate(WORKERS_IN_TURN):
            while len(workers) < count:
                installation.spawn("worker")
                started += 1
            while len(workers) > count:
                workers[-1].terminate()
                workers.pop().wait()
            installation.wait_until(lambda started=started: installation.log().count("Waiting for jobs") == started)
            share = campaigns[turn :: len(WORKERS_IN_TURN)]
            done, cpu = call(installation, take_turn, share, [worker.pid for worker in workers])
            totals[count].update(done)
            used[count].update(cpu)

    rates = {count: total["aftermaths"] / total["seconds"] for count, total in totals.items()}
    for count, total in totals.items():
        detail = (
            f"{total['aftermaths']} in {total['seconds']:.1f} s; lock waits {total['locked']:.2f} s; CPU seconds: "
            + ", ".join(f"{name} {seconds:.1f}" for name, seconds in used[count].items())
        )
        report(f"Aftermaths a second, workers: {count}", rates[count], detail=detail)
    detail = f"on {psutil.cpu_count()} cores"
    report("Two workers, against one", rates[2] / rates[1], at_least=1.6, unit="times", detail=detail)
