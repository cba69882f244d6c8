"""The season of one of everything, with hostile text in every field, and everyone listening from its first day."""

from urllib.parse import urlencode
from uuid import UUID

from allauth.account.models import EmailAddress
from django.http import QueryDict
from django.test import Client
from django.urls import reverse
from msgspec.structs import replace

from league.armies.services import create_list
from league.campaigns.entries import enter_by_name
from league.campaigns.models import Campaign
from league.challenges.services import accept_challenge, make_challenge
from league.games.services import hand_in_game
from league.house_rules.editors.tables.editable import editables_of
from league.notices.models import NoticeChoices
from league.notices.services import set_channel
from league.notices.topics import Topic
from league.scenarios.services import add_scenario
from league.webhooks.services import add_webhook
from rules.engine.armies.army import Army, ArmyUnit, ArmyWeapon, Detachment, Sponsons
from rules.engine.commands import Rename
from rules.engine.pack.catalogue import Scenario, WeaponProfile
from rules.engine.pack.overlay import ClubTables
from tests.league.armies.results_only import League, army
from tests.league.club import Club, user
from tests.league.fixtures.games import game_of
from tests.league.house_rules.adoption.steps import CHARM, DIGGER, GRIT, adopt, draft
from tests.league.notices.outbox import WEBHOOK, send_due
from tests.site.hostile.text import hostile
from tests.site.routes import Address, addresses
from tests.site.season import Season, squad_file_of

# As bad as a username is allowed to be: a mention, and a formula.
USERNAME = "@everyone+_zq_"


class HostileSeason(Season):
    squad_file = squad_file_of(hostile)
    typed = staticmethod(hostile)

    def __init__(self):
        super().__init__()
        self.join(USERNAME, self.squad_file, name=hostile("Latecomers"))
        duel = Address("fixture", {"fixture_id": self._meet().pk})
        Campaign.objects.update(visibility=Campaign.Visibility.PUBLIC)
        Client().post(reverse("account_reset_password"), {"email": user(USERNAME).email})
        self.addresses = [
            *addresses(self),
            duel,
            *self._own_entries(),
            *self._full_list(),
            *_company(),
            *_results_only(),
        ]
        self.run_jobs()
        send_due()

    def upload(self, rows, name="results.csv"):
        """With a semicolon in every cell, the sheet has to say what parts them."""
        return super().upload(f"sep=\t\n{rows}", name)

    def _set_up(self):
        for number, name in enumerate(("olive", "ann", USERNAME)):
            person = user(name)
            person.email = f"player{number}@example.org"
            person.save()
            EmailAddress.objects.create(user=person, email=person.email, primary=True)
            NoticeChoices.objects.create(user=person, shown=Topic.values, mailed=Topic.values)
        set_channel(url=WEBHOOK, topics=Topic.values, **self.acting)
        add_webhook(url="https://bot.example/<zq>", **self.acting)
        super()._set_up()
        words = {"name": hostile("Raid"), "text": hostile("Burn it"), "objective": hostile("Torch")}
        add_scenario(scenario=Scenario(id="club-2", **words), **self.acting)

    def _meet(self):
        """Accept a challenge, whose message becomes the fixture's, and hand in that game from a phone."""
        here, eve, dan = {"campaign_id": self.campaign.pk}, self.eve, self.dan
        challenge = make_challenge(opponent_id=dan.pk, by=eve.player, message=hostile("Duel"), **here)
        game = accept_challenge(challenge_id=challenge.pk, by=dan.player, **here)
        answers = {"fixture": game.pk, "entries": [eve.pk, dan.pk], "story": hostile("Tracked")}
        self.tracked = hand_in_game(token=UUID(int=2), answers=QueryDict(urlencode(answers, doseq=True)), **self.acting)
        return game

    def _own_entries(self):
        """Write an item, a unit, a skill and a row of a table, and leave a further change in the draft."""
        profile = WeaponProfile(
            **{name: hostile(name) for name in ("range", "strength", "ap")}, traits=(hostile("Hot"),)
        )
        item = replace(CHARM, name=hostile("Charm"), text=hostile("Lucky"), profiles=(profile,))
        unit, skill = replace(DIGGER, name=hostile("Digger")), replace(GRIT, name=hostile("Grit"), text=hostile("Hard"))
        name, table = next(iter(self.pack.tables.injuries.items()))
        rows = (replace(table.rows[0], name=hostile("Gone"), text=hostile("For good")), *table.rows[1:])
        tables = ClubTables(injuries={name: replace(table, rows=rows)})
        adopt(self, hostile("Ours"), items=(item,), units=(unit,), skills=(skill,), tables=tables)
        draft(self, items=(replace(item, cost=11),))
        here = {"campaign_id": self.campaign.pk}
        for kind, entry in {"items": item, "units": unit, "skills": skill}.items():
            yield Address("rewrite-entry", here | {"kind": kind, "key": entry.id})
        for address in addresses(self):
            if "table" in address.arguments:
                yield Address(address.route, here | {"table": next(iter(editables_of(self.pack)))})
            elif "scenario_id" in address.arguments:
                yield Address(address.route, here | {"scenario_id": "club-2"})

    def _full_list(self):
        unit = ArmyUnit(
            **{name: hostile(name) for name in ("name", "slot", "faction", "bought_for")},
            **{name: (hostile(name),) for name in ("traits", "limited", "carries")},
            points=90,
            weapons=(ArmyWeapon(name=hostile("Gun")),),
            sponsons=(Sponsons(name=hostile("Sponson"), points=5),),
        )
        detachment = Detachment(chart=self.chart.chart.id, faction=hostile("Allies"), units=(unit,))
        written = Army(name=hostile("Host"), faction=hostile("Horde"), detachments=(detachment,))
        row = create_list(army=written, by=self.ann.player, campaign=self.campaign)
        for address in addresses(self):
            if "list_id" in address.arguments:
                yield Address(address.route, address.arguments | {"list_id": row.pk})


def _company():
    """The pages that only the other book has."""
    club = Club(ruleset="company-campaign", name=hostile("Crusade"))
    ann, force = club.join("ann", name=hostile("Company")), club.add_force(hostile("Raiders"))
    club.do(ann, Rename(hostile("Aldric"), "m1"))
    here = {"campaign_id": club.campaign.pk}
    yield from (
        Address(route, {"squad_id": ann.squad_id}) for route in ("squad", "squad-base", "print-sheet", "print-cards")
    )
    yield from (Address("new-force", here), Address("edit-force", {"entry_id": force.pk}))


def _results_only():
    """The pages that only a campaign with no squads has."""
    league = League(name=hostile("Iron League"))
    ann = enter_by_name(token=league.campaign.invite_token, name=hostile("Knights"), by=user("ann"))
    game = game_of(league, ann, league.join("bob"))
    league.bring(game, ann, army(hostile("Vanguard")))
    for route in ("bring-list", "brought-list", "api:brought-list"):
        yield Address(route, {"fixture_id": game.pk, "entry_id": ann.pk})
