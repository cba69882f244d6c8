from typing import Any

from league.simulation.demo import find_demo, found_demo, open_accounts
from league.site.addresses import absolute_url
from league.site.commands import StoringCommand
from rules.files.packs import shipped_pack, shipped_rulesets


class Command(StoringCommand):
    help = "Add a half-played league of invented players for each book, once, and print their logins."

    def handle(self, **options: Any) -> None:
        for pack in map(shipped_pack, shipped_rulesets()):
            demo = find_demo(pack) or found_demo(pack)
            first, *others = demo.players
            players = open_accounts(demo, "player", demo.players)
            organisers = open_accounts(demo, "organiser", [demo.organiser])
            self.stdout.write(
                f"{demo.campaign}: {absolute_url(demo.campaign.get_absolute_url())}\n"
                f"  Player:     {first}  password: {players}\n"
                f"  Organiser:  {demo.organiser}  password: {organisers}\n"
                f"  The other invented players have {first}'s password: {', '.join(map(str, others))}"
            )
