"""Play battles over HTTP while processes are killed, and check that nothing is lost or doubled."""

import argparse
import shutil
import signal
import sys
import tempfile
import time
import traceback
from pathlib import Path

from tests.faults.figures import figures_of
from tests.faults.ledger import Ledger
from tests.faults.processes import Failure
from tests.faults.site import running_site

MOST_FAILURES_SHOWN = 30


def read_arguments():
    parser = argparse.ArgumentParser(prog="scripts/fault-run", description=__doc__)
    parser.add_argument("--short", action="store_true", help="play 32 battles, with every kind of fault")
    parser.add_argument("--embedded", action="store_true", help="one `serve` on SQLite, with no PostgreSQL or Redis")
    parser.add_argument("--battles", type=int, metavar="N", help="how many to play (1000)")
    parser.add_argument("--seed", type=int, default=1, metavar="N", help="chooses the faults and the games (1)")
    arguments = parser.parse_args()
    if arguments.battles is None:
        arguments.battles = 32 if arguments.short else 1000
    if arguments.battles < 1:
        parser.error("--battles must be 1 or more.")
    return arguments


def give_up(number, frame):
    """Unwind, which ends every process."""
    sys.exit("The run took too long." if number == signal.SIGALRM else "The run was interrupted.")


def play(arguments, folder, ledger):
    with running_site(folder, embedded=arguments.embedded) as site:
        # It imports models, which must wait until Django is set up.
        from tests.faults.run import Run

        run = Run(site, ledger, arguments.seed)
        run.play(arguments.battles)
        return list(run.failures())


def main():
    arguments, ledger, began = read_arguments(), Ledger(), time.monotonic()
    for number in (signal.SIGALRM, signal.SIGHUP, signal.SIGINT, signal.SIGTERM):
        signal.signal(number, give_up)
    signal.alarm(600 + 3 * arguments.battles)
    folder = Path(tempfile.mkdtemp(prefix="musterbook-faults-"))
    mode = "embedded" if arguments.embedded else "on PostgreSQL and Redis"
    print(f"{arguments.battles} battles, {mode}, with seed {arguments.seed}. Logs are in {folder}.", flush=True)
    try:
        failures = play(arguments, folder, ledger)
    except (Failure, SystemExit) as failure:
        failures = [str(failure)]
    except Exception:
        failures = [traceback.format_exc()]
    print(*figures_of(ledger), f"Time: {time.monotonic() - began:.0f} s", sep="\n")
    if failures:
        print(*failures[:MOST_FAILURES_SHOWN], f"FAILED ({len(failures)}). The logs are kept in {folder}.", sep="\n")
        return 1
    shutil.rmtree(folder)
    print("Passed: every acknowledged write is there once, every aftermath has finished, and no job is left.")
    return 0


sys.exit(main())
