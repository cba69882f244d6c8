"""A club of bots, which plays season after season through the API and notes every write in the ledger."""

import time
from contextlib import suppress
from dataclasses import dataclass

from tests.faults.client import Client, Refusal
from tests.faults.processes import SECONDS_TO_WAIT, Failure

BATTLES_A_SEASON = 20
FIRST_PAUSE = 0.8
SHARE_CORRECTED = 0.03
SHARE_WITH_CASUALTY = 0.4


@dataclass
class Player:
    client: Client
    entry: int
    squad: int


class Club:
    """The first of the `clients` organises, and plays too."""

    def __init__(self, name, book, clients, ledger, rng):
        self.name = name
        self.book = book
        self.clients = clients
        self.organiser = clients[0]
        self.ledger = ledger
        self.rng = rng
        self.seasons = self.reports = self.played = 0

    def found_season(self):
        self.seasons += 1
        name = f"{self.name}, season {self.seasons}"
        self.campaign = self.organiser.post("campaigns/", name=name, ruleset=self.book.ruleset, visibility="public")
        self.ledger.acknowledge(("campaign", name))
        invite = self.organiser.get(f"{self.campaign['url']}invites/")["invite_token"]
        self.players = [self._join(client, invite, f"{name}, squad {n}") for n, client in enumerate(self.clients, 1)]

    def _join(self, client, invite, name):
        draft = client.post("squads/", name=name, ruleset=self.book.ruleset, **self.book.squad)
        self.ledger.acknowledge(("draft", name))
        entry = client.post(f"{self.campaign['url']}entries/", invite_token=invite, squad=draft["id"])
        self.ledger.acknowledge(("entry", name))
        return Player(client, entry["id"], entry["squad"])

    def play_battle(self):
        pair = winner, loser = self.rng.sample(self.players, 2)
        fallen = self.rng.choice(self.book.may_fall) if self.rng.random() < SHARE_WITH_CASUALTY else None
        try:
            battle, report = self.report(winner, loser, fallen)
        except Refusal:
            # That member has died, or is missing this game.
            battle, report = self.report(winner, loser)
        self._confirm(battle, winner, loser)
        is_corrected = self.played == 1 or self.rng.random() < SHARE_CORRECTED
        # Otherwise the correction meets the workers in the middle of the aftermaths.
        if not is_corrected or self.rng.random() < 0.5:
            self._follow_up(battle, pair)
        if is_corrected:
            self._correct(battle, report)
            self._follow_up(battle, pair)
        self.played += 1
        if self.played % BATTLES_A_SEASON == 0:
            self.found_season()

    def report(self, winner, loser, fallen=None):
        self.reports += 1
        sides = [{"entry": winner.entry, "result": "win"}, {"entry": loser.entry, "result": "loss"}]
        if fallen:
            sides[0]["deeds"] = [{"member": "m1", "kills": 1}]
            sides[1]["deeds"] = [{"member": fallen, "out_of_action": 1}]
        report = {"scenario": self.book.scenario, "sides": sides, "story": f"{self.name}, report {self.reports}"}
        battle = winner.client.post(f"{self.campaign['url']}battles/", report=report, nonce=self._nonce())
        self.ledger.acknowledge(("report", battle["id"], report["story"]), ("feed", "battle-reported", battle["id"]))
        return battle, report

    def _nonce(self):
        return self.rng.randbytes(8).hex()

    def _confirm(self, battle, winner, loser):
        loser.client.post(f"{battle['url']}confirm/", version=battle["version"], nonce=self._nonce())
        self.ledger.acknowledge(
            ("confirmation", battle["id"]),
            ("feed", "battle-confirmed", battle["id"]),
            *((kind, battle["id"], player.squad) for player in (winner, loser) for kind in ("aftermath", "rolling")),
        )

    def _correct(self, battle, report):
        winner, loser = report["sides"]
        reversed_report = report | {"sides": [winner | {"result": "loss"}, loser | {"result": "win"}]}
        self.organiser.post(f"{battle['url']}correct/", report=reversed_report, reason="The other side won.")
        self.ledger.acknowledge(("correction", battle["id"]), ("feed", "battle-corrected", battle["id"]))

    def _follow_up(self, battle, players):
        for player, pause in zip(players, (FIRST_PAUSE, 0), strict=True):
            self._settle(player, f"{battle['url']}aftermaths/{player.squad}/", pause)
        if self.book.ware:
            # It may have no money.
            with suppress(Refusal):
                self._buy(self.rng.choice(players))

    def _settle(self, player, url, pause):
        """Give each question its usual answer, or else any."""
        aftermath = self._watch(player, url, pause)
        while aftermath["state"] != "done":
            if not aftermath["questions"]:
                raise Failure(f"{url} is {aftermath['state']}, and asks nothing.")
            question = aftermath["questions"][0]
            options = {option["value"]: option for option in question["options"] if not option["closed"]}
            choice, option = question["choice"], question["advised"] or self.rng.choice(list(options))
            text = f"Drill {self._nonce()}" if options[option]["write_in"] else ""
            aftermath = player.client.post(f"{url}answers/", choice=choice, option=option, text=text)
            self.ledger.acknowledge(("answer", player.squad, choice, option))
            if is_with_worker(aftermath):
                aftermath = self._watch(player, url, FIRST_PAUSE)

    def _watch(self, player, url, pause):
        """Reading an aftermath costs as much as rolling it, so ask seldom, and less often the longer it takes."""
        began = time.monotonic()
        time.sleep(pause)
        while is_with_worker(aftermath := player.client.get(url)):
            waited = time.monotonic() - began
            if waited > SECONDS_TO_WAIT:
                raise Failure(f"{url} is still {aftermath['state']} after {waited:.0f} s.")
            time.sleep(min(0.5 + waited / 2, 4))
        self.ledger.time("aftermath", time.monotonic() - began)
        return aftermath

    def _buy(self, player):
        bought = player.client.post(f"squads/{player.squad}/commands/", command="Buy", item=self.book.ware)
        self.ledger.acknowledge(("purchase", player.squad, bought["position"], self.book.ware))


def is_with_worker(aftermath):
    return aftermath["state"] in ("queued", "running")
