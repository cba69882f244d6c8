"""Play a two-player campaign through the API, from nothing to the final table.

    python play_campaign.py http://127.0.0.1:8000 HOST_TOKEN GUEST_TOKEN

The tokens are two people's. The host's has the scope `organise`, and the guest's at least `play`.
"""

import json
import secrets
import sys
import time
from urllib.error import HTTPError
from urllib.parse import urljoin
from urllib.request import Request, urlopen

SQUAD = {
    "ruleset": "world-in-arms",
    "faction": "Imperial Guard",
    "members": [
        {"unit": "Junior Officer", "name": "Halden", "equipment": ["Laspistol"]},
        {"unit": "Guardsmen", "name": "Riflemen", "count": 3, "equipment": ["Lasgun"]},
    ],
}


class Player:
    def __init__(self, server, token):
        self.api = f"{server.rstrip('/')}/api/v1/"
        self.headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}

    def get(self, address):
        return self.send(address, None)

    def post(self, address, **body):
        return self.send(address, json.dumps(body).encode())

    def send(self, address, data):
        try:
            with urlopen(Request(urljoin(self.api, address), data, self.headers), timeout=60) as response:
                return json.load(response)
        except HTTPError as error:
            sys.exit(f"{address}: {error.code} {json.load(error)['detail']}")

    def watch(self, address, is_ready):
        """Wait for what a worker does after the answer."""
        for _ in range(240):
            if is_ready(found := self.get(address)):
                return found
            time.sleep(0.25)
        sys.exit(f"{address}: gave up waiting. Is the server's worker running?")


def join(player, campaign, invite, name):
    squad = player.post("squads/", name=name, **SQUAD)
    player.post(f"squads/{squad['id']}/commands/", command="Hire", unit="guard-veteran", name="Marsh")
    return player.post(f"{campaign}entries/", invite_token=invite, squad=squad["id"])


def settle(player, url):
    """Give each of an aftermath's questions its usual answer, or else the first that needs no text."""
    while True:
        aftermath = player.watch(url, lambda found: found["state"] not in ("queued", "running"))
        if not aftermath["questions"]:
            return aftermath
        question = aftermath["questions"][0]
        plain = (option["value"] for option in question["options"] if not option["closed"] and not option["write_in"])
        player.post(f"{url}answers/", choice=question["choice"], option=question["advised"] or next(plain))


def play(host, guest):
    # 1. Found a campaign, and enter a squad each.
    campaign = host.post("campaigns/", name="Ash Wastes", ruleset="world-in-arms", visibility="private")["url"]
    invite = host.get(f"{campaign}invites/")["invite_token"]
    home, away = join(host, campaign, invite, "Iron Hounds"), join(guest, campaign, invite, "Dust Rats")

    # 2. Draw the fixtures, and start the only game.
    stage = host.post(f"{campaign}stages/", format="round-robin")
    (fixture,) = host.get(stage["fixtures_url"])["results"]
    print("Scenario:", host.post(f"{fixture['url']}start/")["scenario_name"])

    # 3. One player reports and the other confirms. Each adds a nonce, so that neither can foresee the dice.
    sides = [
        {"entry": home["id"], "result": "win", "deeds": [{"member": "m1", "kills": 1}]},
        {"entry": away["id"], "result": "loss", "deeds": [{"member": "m2", "out_of_action": 1}]},
    ]
    battle = host.post(f"{campaign}battles/", fixture=fixture["id"], report={"sides": sides}, nonce=secrets.token_hex())
    guest.post(f"{battle['url']}confirm/", version=battle["version"], nonce=secrets.token_hex())

    # 4. Each settles their own aftermath.
    for player, entry in ((host, home), (guest, away)):
        changes = settle(player, f"{battle['url']}aftermaths/{entry['squad']}/")["changes"]
        print(f"{entry['name']}: rating {changes['rating_before']} to {changes['rating_after']}")

    # 5. Finish, and read the table once it has counted the game.
    host.post(f"{campaign}finish/")
    table = guest.watch(f"{campaign}standings/", lambda found: any(row["played"] for row in found["results"]))
    for row in table["results"]:
        print(f"{row['rank']}. {row['name']}, {row['points']} points")


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    server, *tokens = sys.argv[1:]
    play(*(Player(server, token) for token in tokens))
