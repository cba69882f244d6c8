"""Sets the clubs playing, deals out the faults among their battles, and waits for the dust to settle."""

import math
import secrets
import threading
import time
from queue import SimpleQueue
from random import Random

from league.accounts.models import User
from league.accounts.tokens.services import make_token
from tests.faults.books import COMPANY, WORLD_IN_ARMS
from tests.faults.bots import Club
from tests.faults.census import take_census, waiting_jobs
from tests.faults.checks import find_failures
from tests.faults.client import Client
from tests.faults.faults import Faults
from tests.faults.processes import SECONDS_TO_WAIT, wait_for
from tests.faults.visitor import Visitor

# The book that each club plays.
CLUBS = (WORLD_IN_ARMS, WORLD_IN_ARMS, COMPANY, COMPANY, COMPANY, COMPANY)
PLAYERS = 3
BATTLES_A_FAULT = 42
# Each kill of the embedded `serve` stops all play until it is back.
BATTLES_AN_EMBEDDED_FAULT = 84


class Run:
    def __init__(self, site, ledger, seed):
        self.site = site
        self.ledger = ledger
        self.seed = seed
        # A club takes a ticket for each battle. Holding them back keeps some play for every fault.
        self.tickets = SimpleQueue()
        self.errors = []

    def play(self, battles):
        for number, book in enumerate(CLUBS, 1):
            club = self._club(f"club{number}", book)
            threading.Thread(target=self._keep_playing, args=[club], daemon=True).start()
        visitor = self._visitor() if self.site.redis else None
        rng = Random(self.seed)
        faults = Faults(self.site, visitor, self.ledger, rng)
        schedule = faults.schedule(battles // (BATTLES_A_FAULT if self.site.redis else BATTLES_AN_EMBEDDED_FAULT))
        self._wait_for("the clubs to be founded", lambda: self.ledger.counts["clubs"] == len(CLUBS))
        for turn, fault in enumerate(schedule):
            share = len(range(turn, battles, len(schedule)))
            for _ in range(share):
                self.tickets.put(None)
            if fault in (faults.stop_redis, faults.freeze_redis):
                visitor.look_round("up")
            left = rng.randint(share // 2, share * 3 // 4)
            self._wait_for("the bots to play on", lambda left=left: self.tickets.qsize() <= left)
            time.sleep(rng.uniform(0, 0.2))
            name = fault.__name__.replace("_", " ")
            print(f"{time.strftime('%X')}  after {self.ledger.counts['battles']} battles: {name}", flush=True)
            fault()
            self.ledger.count(("fault", name))
            self.site.wait_until_ready()
        self._wait_for("the last battles", lambda: self.ledger.counts["battles"] == battles)

    def failures(self):
        end = time.monotonic() + SECONDS_TO_WAIT
        while waiting_jobs().exists() and time.monotonic() < end:
            time.sleep(0.2)
        self.site.check_alive()
        yield from find_failures(self.ledger, take_census())
        audit = self.site.audit()
        print(f"Audit: {audit.stdout.strip()}")
        if audit.returncode:
            yield f"The audit failed. {audit.stderr.strip()}"

    def _wait_for(self, what, condition):
        def is_met():
            self.site.check_alive()
            if self.errors:
                raise self.errors[0]
            return condition()

        # A bot that is stuck gives up, and the run as a whole has a limit.
        wait_for(what, is_met, seconds=math.inf)

    def _club(self, name, book, password=None):
        """Accounts and tokens are made directly: the API makes neither, and the pages limit sign-ups."""
        clients = []
        for number in range(1, PLAYERS + 1):
            user = User.objects.create_user(f"{name}-{number}", password=password if number == 1 else None)
            token = make_token(by=user, name="Bot", scope="organise" if number == 1 else "play")
            clients.append(Client(self.site.ports, token, self.ledger, Random(f"{self.seed} {user.username}")))
        return Club(name, book, clients, self.ledger, Random(f"{self.seed} {name}"))

    def _visitor(self):
        password = secrets.token_urlsafe()
        visitor = Visitor(self.site.ports, self._club("visitors", COMPANY, password), self.ledger)
        visitor.club.found_season()
        visitor.log_in("visitors-1", password)
        visitor.look_round("cold")
        return visitor

    def _keep_playing(self, club):
        try:
            club.found_season()
            self.ledger.count("clubs")
            while True:
                self.tickets.get()
                club.play_battle()
                self.ledger.count("battles")
        except Exception as error:
            self.errors.append(error)
