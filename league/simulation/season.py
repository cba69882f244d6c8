"""A campaign in which every player is a bot. Use it inside `jobs.run_here`, since it runs its own jobs."""

from collections.abc import Iterator, Sequence
from datetime import datetime, time
from random import Random

from django.db import transaction
from django.utils import timezone
from msgspec.structs import replace

from league import jobs
from league.accounts.models import User
from league.battles.lineups import lineups_for
from league.battles.models import Battle
from league.battles.services import confirm_battle, report_battle
from league.campaigns.entries import enter_campaign
from league.campaigns.models import Campaign, Entry
from league.fixtures.models import Fixture
from league.fixtures.pregame import start_game
from league.simulation.bots import Bot
from league.simulation.flavour import flavour_of
from league.simulation.founding import design_squad
from league.simulation.names import squad_name
from league.simulation.results import imagine_report
from league.simulation.stories import tell_story
from rosters.services import delete_draft, found_squad
from rules.engine import squad as engine
from rules.engine.pack.catalogue import Scenario

CLUB_NIGHT = time(19, 30)
STORIES = 0.6


class SimulatedSeason:
    def __init__(self, campaign: Campaign, organiser: User, rng: Random) -> None:
        self.campaign, self.organiser, self.rng = campaign, organiser, rng
        self.bots: dict[int | None, Bot] = {}  # by squad id
        self.charmed: int | None = None  # an entry: see `imagine_report`

    def factions(self) -> Iterator[str]:
        """Yield factions without end, and none again until all have had a turn."""
        factions = list(self.campaign.pack.factions)
        while True:
            yield from self.rng.sample(factions, len(factions))

    @transaction.atomic
    def enrol(self, player: User, faction: str) -> Bot:
        pack = self.campaign.pack
        name = squad_name(pack, faction, {bot.entry.name for bot in self.bots.values()}, self.rng)
        rivals = tuple(
            sorted({faction, *self.campaign.entries.values_list("squad__faction__slug", flat=True)} - {None})
        )
        empty = engine.Squad(name=name, faction=faction, budget=self.campaign.budget, rivals=rivals)
        draft = found_squad(pack=pack, draft=design_squad(pack, empty, self.rng), owner=player)
        entry = enter_campaign(token=self.campaign.invite_token, squad_id=draft.pk, by=player)
        delete_draft(squad_id=draft.pk, by=player)
        self.bots[entry.squad_id] = Bot(player, entry, self.rng)
        return self.bots[entry.squad_id]

    def bots_in(self, game: Fixture | Battle) -> list[Bot]:
        return [self.bots[squad] for squad in game.sides.values_list("entry__squad", flat=True) if squad]

    @transaction.atomic
    def play(self, fixture: Fixture) -> Battle:
        """Take a game from its first roll to the shopping after it."""
        battle = self.confirm(self.report(fixture))
        self.tidy_up(self.bots_in(battle))
        return battle

    def report(self, fixture: Fixture, *, winner: Bot | None = None, reporter: Bot | None = None) -> Battle:
        """Start a game, imagine how it went, and report that."""
        bots = self.bots_in(fixture)
        player = (reporter or self.rng.choice(bots)).player
        for bot in bots if self.campaign.pack.ruleset.picks_team else ():
            bot.pick_team()
        fixture = start_game(fixture=fixture, by=player)
        played_at = timezone.now()
        if fixture.date:
            played_at = min(played_at, datetime.combine(fixture.date, CLUB_NIGHT, self.campaign.zone))
        entries = Entry.objects.filter(fixture_sides__fixture=fixture).select_related("squad")
        lineups = lineups_for(self.campaign, list(entries), played_at, fixture)
        scenario = self.campaign.pack.scenarios[fixture.scenario]
        victor = winner.entry.pk if winner else None
        report = imagine_report(lineups, scenario, played_at, self.rng, winner=victor, charmed=self.charmed)
        if self.rng.random() < STORIES:
            stories = flavour_of(self.campaign.pack).stories
            report = replace(report, story=tell_story(stories, report, lineups, self.rng))
        return report_battle(
            campaign_id=self.campaign.pk, report=report, by=player, fixture_id=fixture.pk, nonce=self._nonce()
        )

    def fight_force(self, bot: Bot, force: Entry, scenario: Scenario, played_at: datetime) -> Battle:
        """Have the organiser record a game against a non-player force."""
        lineups = lineups_for(self.campaign, [Entry.objects.get(pk=bot.entry.pk), force], played_at)
        report = imagine_report(lineups, scenario, played_at, self.rng)
        return report_battle(campaign_id=self.campaign.pk, report=report, by=self.organiser, confirm=True)

    def confirm(self, battle: Battle) -> Battle:
        """Have every side but the reporter's agree."""
        for bot in self.bots_in(battle):
            if bot.player.pk != battle.reported_by_id:
                battle = confirm_battle(battle_id=battle.pk, version=battle.version, by=bot.player, nonce=self._nonce())
        return battle

    def tidy_up(self, bots: Sequence[Bot]) -> None:
        for bot in bots:
            bot.answer_questions()
        for bot in bots:
            bot.settle_captives(self.bots)
        for bot in bots:
            bot.shop()
            # Settling a captive may have earned an advance, and that or hiring may have opened the succession.
            bot.answer_questions()

    def run_jobs(self) -> None:
        jobs.run_due(raise_errors=True, campaign_id=self.campaign.pk)

    def _nonce(self) -> str:
        return self.rng.randbytes(8).hex()
