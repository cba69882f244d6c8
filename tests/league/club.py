"""A small campaign for tests, played through the real services with the jobs run in this process."""

from random import Random

from django.contrib.auth import get_user_model
from django.utils import timezone
from msgspec.structs import replace

from league import jobs
from league.aftermaths.services import answer_choice
from league.battles.reports import BattleReport, SideReport
from league.battles.services import confirm_battle, report_battle
from league.campaigns.entries import enter_campaign
from league.campaigns.forces import add_force
from league.campaigns.services import found_campaign
from rosters.dice.ledger import period_of
from rosters.models import Die, Squad
from rosters.services import change_squad, found_squad
from rules.engine import squad as engine
from rules.engine.aftermath.questions import question_for
from rules.engine.offers.suggestion import suggest_squad
from rules.files.packs import shipped_pack
from rules.files.squad_file import read_squad
from tests.conftest import PASSWORD
from tests.replaying import replayed

# Costs 75 + 3 x 50 + 60 = 285 of 700, and is rated 285 + 2 x (20 + 8) XP = 341. Its keys are m1, m2 and m3.
GUARD = b"""
ruleset: world-in-arms
faction: Imperial Guard
members:
  - {unit: Junior Officer, name: Halden, equipment: [Laspistol]}
  - {unit: Guardsmen, name: Riflemen, count: 3, equipment: [Lasgun]}
  - {unit: Veteran, name: Marsh, equipment: [Lasgun]}
"""

# Costs 2 x 8 + 5 + 5 + 20 = 46 of 50. Its prestige is 9: 5 wounds, 3 hull points and the Champion's rule.
# Its keys are m1 to m5, and the Rhino is m5.
COMPANY = b"""
ruleset: company-campaign
faction: Space Marines
members:
  - {unit: Champion, name: Aldric}
  - {unit: Tactical Marine, name: Brand}
  - {unit: Tactical Marine, name: Cato}
  - {unit: Scout, name: Dorn, equipment: [Bolter]}
  - {unit: Rhino, name: Old Faithful}
"""
SQUADS = {"world-in-arms": GUARD, "company-campaign": COMPANY}


def user(username):
    model = get_user_model()
    return model.objects.filter(username=username).first() or model.objects.create_user(username, password=PASSWORD)


@replayed
def _found(organiser, ruleset, settings):
    by, settings = user(organiser), {"name": "Ash Wastes", "visibility": "public", **settings}
    return by, found_campaign(pack=shipped_pack(ruleset), by=by, **settings)


class Club:
    """`organiser` founds `campaign`. Entries stand for their players and squads: see `squad(entry)`."""

    def __init__(self, organiser="olive", *, ruleset="world-in-arms", **settings):
        self.pack = shipped_pack(ruleset)
        self.organiser, self.campaign = _found(organiser, ruleset, settings)

    def __repr__(self):
        return f"{type(self).__name__}({self.campaign.pk})"

    @replayed
    def draft(self, username, file=None, *, faction=None, name=None):
        """Give a user a draft: the squad in `file`, a suggested one of `faction` (an id), or the book's in SQUADS."""
        if faction:
            empty = engine.Squad(faction=faction, budget=self.campaign.budget)
            state = suggest_squad(self.pack, empty, Random(username).choice)
        else:
            state = read_squad(file or SQUADS[self.pack.ruleset.id]).squad
        state = replace(state, name=name or f"{username.title()}'s Own")
        return found_squad(pack=self.pack, draft=state, owner=user(username))

    @replayed
    def join(self, username, file=None, **options):
        draft = self.draft(username, file, **options)
        entry = enter_campaign(token=self.campaign.invite_token, squad_id=draft.pk, by=draft.owner)
        self.run_jobs()
        return entry

    @replayed
    def add_force(self, name="Ork Raiders", rating=20):
        return add_force(campaign_id=self.campaign.pk, name=name, rating=rating, by=self.organiser)

    def squad(self, entry):
        """The entry's squad, fresh from the database."""
        return Squad.objects.get(pk=entry.squad_id)

    @replayed
    def do(self, entry, command):
        return change_squad(squad_id=entry.squad_id, command=command, by=entry.player)

    def report_of(self, winner, loser, *, winners=(), losers=(), scenario=None, played_at=None, terms=None):
        """`winners` and `losers` are each side's Deeds. `terms` has more for a SideReport: {entry: {"absent": ...}}."""
        sides = tuple(
            replace(
                SideReport(entry=entry.pk, result=result, deeds=tuple(deeds), force_rating=entry.force_rating),
                **(terms or {}).get(entry, {}),
            )
            for entry, result, deeds in ((winner, "win", winners), (loser, "loss", losers))
        )
        if scenario is None:
            scenario = self.pack.ruleset.default_scenario or "search-and-destroy"
        return BattleReport(scenario=scenario, played_at=played_at or timezone.now(), sides=sides)

    @replayed
    def report(self, winner, loser, *, fixture=None, **details):
        """The winner reports a game."""
        report = self.report_of(winner, loser, **details)
        fixture_id = fixture and fixture.pk
        return report_battle(campaign_id=self.campaign.pk, report=report, by=winner.player, fixture_id=fixture_id)

    @replayed
    def play(self, winner, loser, *, dice=None, finish=True, **details):
        """Report, confirm and roll a game. `dice` fixes rolls: {entry: {"injury/m3": [6, 1]}}.

        With `finish`, each question gets its first option.
        """
        battle = self.report(winner, loser, **details)
        for entry, rolls in (dice or {}).items():
            self.load_dice(entry, rolls)
        battle = confirm_battle(battle_id=battle.pk, version=battle.version, by=loser.player or self.organiser)
        self.run_jobs()
        for entry in (winner, loser):
            if finish and entry.squad_id:
                self.finish_aftermath(entry)
        return battle

    @replayed
    def load_dice(self, entry, rolls, *, now=False):
        """Fix rolls of the squad's next aftermath or, with `now`, of its current trading. They have no seed."""
        squad = self.squad(entry)
        seed_id = squad.seed_id if now else squad.next_seed_id
        Die.objects.bulk_create(
            Die(squad=squad, period=period_of(purpose, seed_id), purpose=purpose, index=index, face=face)
            for purpose, faces in rolls.items()
            for index, face in enumerate(faces)
        )

    def questions(self, entry):
        squad = self.squad(entry)
        return [question_for(squad.roster, choice) for choice in squad.state.choices if choice.kind != "captive"]

    def answer(self, entry, question, option=None, text=""):
        option = option or question.options[0].value
        answer_choice(squad_id=entry.squad_id, choice=question.choice.key, option=option, text=text, by=entry.player)
        self.run_jobs()

    @replayed
    def finish_aftermath(self, entry):
        while questions := self.questions(entry):
            self.answer(entry, questions[0])

    def run_jobs(self):
        jobs.run_due(raise_errors=True)

    def table(self):
        return [(row.entry, row.rank, row.points) for row in self.campaign.standings.all()]
