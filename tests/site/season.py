"""A private campaign with one of everything, and markup in all that people type."""

import json
from datetime import timedelta
from uuid import UUID

from django.http import QueryDict
from django.utils import timezone
from msgspec.structs import replace

from league.accounts.tokens.services import make_token
from league.battles.corrections import Correction, correct_battle
from league.battles.services import dispute_battle, report_battle
from league.calendars.links import token_of
from league.campaigns.claims import make_claim_link
from league.campaigns.entries import add_entry, withdraw_entry
from league.campaigns.overrides import override_squad
from league.campaigns.replacing import replace_squad
from league.campaigns.services import change_settings, finish_campaign
from league.captives.services import Terms, offer_terms
from league.challenges.services import make_challenge
from league.chronicle.services import write_story
from league.desk.announcements import post_announcement
from league.fixtures.pregame import start_game
from league.games.services import hand_in_game
from league.library.rulings import write_ruling
from league.notices.services import set_channel
from league.notices.topics import Topic
from league.scenarios.services import add_scenario
from league.scheduling.dates import When, propose_date
from league.scheduling.forfeits import forfeit_game
from league.sheets.services import import_sheet, upload_sheet
from league.stages.services import Schedule, begin_stage
from league.standings.organising import adjust_points, change_scoring
from league.standings.scoring import Bonus, Scoring
from league.webhooks.services import add_webhook, send_test_event
from rules.engine.commands import Build, Override
from rules.engine.pack.catalogue import Scenario
from rules.engine.squad import Deeds
from tests.league.aftermaths.steps import MARSH_DOWN
from tests.league.armies.results_only import League, army
from tests.league.armies.steps import chart_and_list
from tests.league.club import COMPANY, Club, user
from tests.league.fixtures.games import HUNTERS, game_of
from tests.league.house_rules.adoption.steps import adopt, draft
from tests.league.nights.evening import Evening
from tests.league.notices.outbox import WEBHOOK
from tests.league.procedures.table import play_at_the_table

# Unescaped, this makes an element or an attribute named `typed`.
MARKUP = "\" typed ' typed <typed>"


def typed(words):
    return f"{words} {MARKUP}"


def squad_file_of(typed):
    file = HUNTERS.decode()
    for name in ("Halden", "Riflemen", "Marsh", "Kade"):
        file = file.replace(name, json.dumps(typed(name)))
    return file.encode()


def _ids_in(season):
    ann, bob = season.ann.pk, season.bob.pk
    return {
        "army_list": season.army_list.pk,
        "entries": [ann, bob],
        "entry": ann,
        "fixture": season.three_way.pk,
        "opponent": season.dan.pk,
        "target_entry": bob,
        "teams": [[ann, bob]],
    }


class Season(Club):
    """Olive organises. Ann has a part in most things, Eve plays but has a part in none, and Oscar is a stranger."""

    ruleset = "world-in-arms"
    squad_file = squad_file_of(typed)
    typed = staticmethod(typed)

    def __init__(self):
        about = {"name": self.typed("Ash Wastes"), "description": self.typed("About")}
        super().__init__(ruleset=self.ruleset, visibility="private", catch_up="games", **about)
        self.acting = {"campaign_id": self.campaign.pk, "by": self.organiser}
        self.day = timezone.now().date() + timedelta(7)
        self._set_up()
        self.campaign.refresh_from_db()
        self.ann, self.bob, self.cat, self.dan = map(self.enter, ("ann", "bob", "cat", "dan"))
        self.name_only = add_entry(name=self.typed("Reds"), **self.acting)
        self.run_by_olive = add_entry(squad_id=self.spare("olive").pk, **self.acting)
        self._import()
        self._play()
        self._schedule()
        self._organise()
        self.rolled_in, self.log = play_at_the_table(self, self.ann, self.run_by_olive, self.typed)
        self.eve, self.unentered = self.enter("eve"), self.spare("ann")
        self.calendar_token = token_of(self.ann.player)
        make_token(by=self.ann.player, name=self.typed("Bot"), scope="read", campaign=self.campaign)
        self.token = self.ann.player.tokens.get()
        user("oscar")
        self.run_jobs()
        write_story(self.campaign.pk)
        set_channel(url=WEBHOOK, topics=Topic.values, **self.acting)
        self.webhook = add_webhook(url="https://bot.example/<typed>", kinds=["announcement"], **self.acting)
        self.delivery = send_test_event(webhook=self.webhook, by=self.organiser)
        self.run_jobs()
        self.campaign.refresh_from_db()
        self.name_only.refresh_from_db()

    def enter(self, username):
        return self.join(username, self.squad_file, name=self.typed(username))

    def spare(self, username):
        return self.draft(username, self.squad_file, name=self.typed(f"Spare of {username}"))

    def report_of(self, winner, loser, **details):
        report = super().report_of(winner, loser, **{"scenario": "club-1", **details})
        sides = tuple(replace(side, bonuses=("own-1",)) for side in report.sides)
        return replace(report, story=self.typed("Story"), sides=sides)

    @property
    def ids(self):
        """Real values for the keys of a request's body that name something."""
        return _ids_in(self) | {"captor": self.ann.squad_id, "squad": self.unentered.pk}

    def upload(self, rows, name="results.csv"):
        return upload_sheet(name=self.typed(name), content=rows.encode(), **self.acting)

    def finish(self):
        self.void_the_unrolled()
        finish_campaign(**self.acting)

    def void_the_unrolled(self):
        correct_battle(battle_id=self.typing.pk, correction=Correction(None), reason="Unrolled", by=self.organiser)
        self.run_jobs()

    def _set_up(self):
        add_scenario(
            scenario=Scenario(id="club-1", name=self.typed("Relic"), text=self.typed("Fetch it")), **self.acting
        )
        change_scoring(scoring=Scoring(own_bonuses=(Bonus("own-1", self.typed("Style"), 1),)), **self.acting)

    def _import(self):
        blues, brawl, when, greens, who = (
            '"{}"'.format(self.typed(words).replace('"', '""')) for words in ("Blues", "Brawl", "When", "Greens", "Who")
        )
        rows = f"Date\tHome\tAway\tResult\tMission\n14/03/2020\tann\t{blues}\tW\t{brawl}\n"
        unread = f"{rows}{when}\t{greens}\tbob\t{who}\t\n"
        done = self.upload(rows, "done.csv")
        import_sheet(sheet=done, by=self.organiser)
        self.sheets = [done, self.upload(unread, "unread.csv")]
        self.imported = self.campaign.battles.get()

    def _play(self):
        ann, bob, cat, dan, by = self.ann, self.bob, self.cat, self.dan, self.organiser
        self.void = self.play(cat, dan)
        correct_battle(battle_id=self.void.pk, correction=Correction(None), reason=self.typed("Void"), by=by)
        self.run_jobs()
        self.fatal = self.play(cat, dan, losers=MARSH_DOWN, dice={dan: {"injury/m3": [1, 1]}})
        self.former_id = dan.squad_id
        self.dan = dan = replace_squad(entry=dan, squad_id=self.spare("dan").pk, by=dan.player)

        self.played_game = game_of(self, ann, bob, scenario="club-1")
        self.played = self._play_a_costly_game(ann, bob)
        override_squad(entry=ann, command=Override("funds", "500", self.typed("Owed")), by=by)

        self.choosing = self.play(cat, dan, finish=False)
        change_settings(table_dice=True, **self.acting)
        self.typing = self.play(ann, bob, finish=False)
        self.submitted = self.report(bob, ann)
        report = self.report(ann, cat)
        self.disputed = dispute_battle(
            battle_id=report.pk, version=report.version, reason=self.typed("No"), by=cat.player
        )
        self.drafted = report_battle(
            campaign_id=self.campaign.pk, report=self.report_of(ann, dan), by=ann.player, submit=False
        )

    def _play_a_costly_game(self, ann, bob):
        kill = [Deeds(member="m1", kills=1)]
        dice = {bob: {"injury/m3": [6, 1]}}
        battle = self.play(ann, bob, fixture=self.played_game, winners=kill, losers=MARSH_DOWN, dice=dice)
        ransom = Terms(ann.squad_id, "ransomed", 10)
        offer_terms(squad_id=bob.squad_id, member="m3", terms=ransom, by=bob.player)
        return battle

    def _schedule(self):
        ann, by = self.ann, self.organiser
        begin_stage(format="round-robin", schedule=Schedule(2, self.day), name=self.typed("League"), **self.acting)
        self.three_way = game_of(self, ann, self.bob, self.name_only)
        propose_date(fixture=self.three_way, when=When(self.day), by=self.bob.player)
        self.forfeited = game_of(self, ann, self.name_only)
        forfeit_game(fixture=self.forfeited, entry_ids=[self.name_only.pk], by=by)
        self.started = start_game(fixture=game_of(self, self.run_by_olive, self.name_only), by=by)
        answers = QueryDict(f"fixture={self.started.pk}&entries={self.run_by_olive.pk}&entries={self.name_only.pk}")
        self.tracked = hand_in_game(campaign_id=self.campaign.pk, token=UUID(int=1), answers=answers, by=by)
        self.evening = Evening(self)
        self.evening.pair(ann, self.bob)
        self.evening.publish()
        self.evening.pair(self.cat, self.dan, self.name_only)
        self.challenge = make_challenge(
            campaign_id=self.campaign.pk, opponent_id=ann.pk, by=self.cat.player, message=self.typed("Fight")
        )

    def _organise(self):
        by = self.organiser
        self.announcement = post_announcement(text=self.typed("Hear this"), **self.acting)
        self.ruling = write_ruling(title=self.typed("Cocked dice"), text=self.typed("Roll again"), **self.acting)
        self.adjustment = adjust_points(entry=self.ann, points=2, reason=self.typed("Painted"), by=by)
        make_claim_link(entry=self.name_only, by=by)
        adopt(self, self.typed("Why"), settings={"starting-funds": "800"})
        draft(self, settings={"starting-funds": "900"})
        self.chart, self.army_list = chart_and_list(self, self.ann.player, self.typed)
        self.withdrawn = self.enter("wes")
        withdraw_entry(entry=self.withdrawn, by=by)


class CompanySeason(Season):
    """The same under the other book, where a costly game leaves wounds and damage, and takes no captive."""

    ruleset = "company-campaign"
    squad_file = COMPANY

    def _play_a_costly_game(self, ann, bob):
        losses = [*MARSH_DOWN, Deeds(member="m5", wounds_lost=1, damage=("track-damage",))]
        dice = {bob: {"injury/m3": [1, 6]}, ann: {"injury/m3": [2, 1]}}
        battle = self.play(ann, bob, fixture=self.played_game, winners=MARSH_DOWN, losers=losses, dice=dice)
        self.do(ann, Build("barricade"))
        return battle


class ResultsSeason(League):
    """A smaller one with no squads. `arguments` are the parameters of the routes that it has something for."""

    def __init__(self):
        super().__init__()
        self.ann, self.bob, self.dan, self.eve = map(self.join, ("ann", "bob", "dan", "eve"))
        begin_stage(format="swiss", schedule=Schedule(1), **self.acting)
        self.three_way = self.game(self.ann, self.bob, self.dan)
        self.army_list = self.bring(self.three_way, self.ann, army())
        self.play(self.ann, self.dan)
        evening = Evening(self)
        evening.pair(self.ann, self.bob)
        self.ids = _ids_in(self)
        self.arguments = {
            "campaign_id": self.campaign.pk,
            "battle_id": self.report(self.bob, self.ann).pk,
            "entry_id": self.ann.pk,
            "fixture_id": self.three_way.pk,
            "night_id": evening.pk,
            "number": 1,
        }
