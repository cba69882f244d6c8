"""A season of bots in which anything that a club does may happen, in any order."""

from contextlib import suppress
from datetime import timedelta
from random import Random

from django.utils import timezone

from league.aftermaths.models import Aftermath
from league.aftermaths.running import run_aftermaths
from league.aftermaths.services import type_dice
from league.battles.corrections import Correction, correct_battle
from league.battles.lineups import lineup_of, lineups_for
from league.battles.models import Battle
from league.battles.restoring import restore_battle
from league.battles.services import dispute_battle, edit_report, report_battle, withdraw_report
from league.campaigns.entries import withdraw_entry
from league.campaigns.forces import add_force
from league.campaigns.models import Entry
from league.campaigns.overrides import override_squad
from league.campaigns.services import found_campaign
from league.fixtures.services import arrange_game
from league.simulation.bots import Bot, new_account
from league.simulation.results import imagine_report
from league.simulation.season import SimulatedSeason
from rosters.journal.replay import standing
from rosters.journal.undo import undoable
from rosters.services import undo_entry
from rules.engine.commands import Override
from rules.engine.problems import Refused
from rules.files.packs import shipped_pack

SQUADS = 3
# What an organiser may rule in any book, and in each. A ruling's member is chosen at random.
RULINGS = [("funds", "150"), ("funds", "-40"), ("status", "dead"), ("status", "active")]
OWN_RULINGS = {
    "world-in-arms": [("shards", "2"), ("add-injury", "old-battle-wound"), ("add-item", "general-bike")],
    "company-campaign": [("add-injury", "loss-of-leg"), ("add-injury", "glory-in-death"), ("add-asset", "launch-pad")],
}


class Untidy(SimulatedSeason):
    def __init__(self, ruleset, seed, **settings):
        organiser, self.pack, self.force = new_account("organiser"), shipped_pack(ruleset), None
        campaign = found_campaign(pack=self.pack, by=organiser, name=f"Season {seed}", **settings)
        super().__init__(campaign, organiser, Random(seed))
        factions = sorted(self.pack.factions)
        for place in range(SQUADS):
            bot = self.enrol(new_account("bot"), factions[(seed * SQUADS + place + seed // 4) % len(factions)])
            if ruleset == "company-campaign":
                self.give_head_start(bot)
        if ruleset == "company-campaign":
            self.force = add_force(campaign_id=campaign.pk, name="Raiders", rating=25, by=organiser)

    def rule(self, bot, field, value, member=None):
        override_squad(entry=bot.entry, command=Override(field, value, "A ruling.", member), by=self.organiser)

    def give_head_start(self, bot):
        """A new company is many games from a shifted roll or a promotion."""
        self.rule(bot, "add-asset", "apothecary")
        self.rule(bot, "funds", "40")
        self.rule(bot, "add-member", "veteran")
        self.rule(bot, "xp", "97", bot.squad().state.members[-1].key)

    def states(self):
        return {pk: bot.squad().state for pk, bot in self.bots.items()}

    def playing(self):
        return [bot for bot in self.bots.values() if bot.squad().phase == "active"]

    def battles(self, *states):
        return list(self.campaign.battles.filter(state__in=states).order_by("played_at", "pk"))

    def arrange(self, bots):
        entries = [bot.entry.pk for bot in bots]
        return arrange_game(campaign_id=self.campaign.pk, entry_ids=entries, by=self.organiser)

    def play_tidily(self, games):
        return [self.play(self.arrange(self.rng.sample(self.playing(), 2))) for _ in range(games)]

    def reimagine(self, battle):
        lineups = [lineup_of(battle, side) for side in battle.sides.all()]
        return imagine_report(lineups, self.pack.scenarios[battle.report.scenario], battle.played_at, self.rng)

    def correct(self, battle, report, **options):
        correction = Correction(report, **options)
        correct_battle(battle_id=battle.pk, correction=correction, reason="Misreported.", by=self.organiser)
        self.run_jobs()

    def finish(self):
        """Do all that is asked of anyone."""
        for battle in self.battles(Battle.State.SUBMITTED, Battle.State.DISPUTED):
            self.confirm(battle)
        for _ in range(2):
            for bot in self.bots.values():
                self.answer_all(bot)
            self.settle_captives()
        self.run_jobs()

    def answer_all(self, bot):
        for _ in range(500):
            self.run_jobs()
            if not (self.type_a_roll(bot) or bot.answer_one()):
                return
        raise AssertionError("The aftermath does not end.")

    def type_a_roll(self, bot):
        aftermath = Aftermath.objects.filter(squad=bot.entry.squad_id, state=Aftermath.State.TYPING).first()
        if aftermath:
            roll = aftermath.rolls[0]
            faces = [self.rng.choice([1, 1, 2, 3, 4, 5, 6, 6]) for _ in range(roll.count)]
            type_dice(aftermath=aftermath, faces={roll.key: faces}, by=bot.player)
        return aftermath is not None

    # What may happen next. Each does nothing if there is nothing to do it to.

    def happen(self, *, voids=True):
        odds = {
            self.whole_game: 5,
            self.report_only: 2,
            self.late_report: 1,
            self.confirm_one: 3,
            self.squabble: 1,
            self.take_a_step: 4,
            self.catch_up: 3,
            self.settle_captives: 3,
            self.go_shopping: 2,
            self.undo_something: 4,
            self.overrule: 2,
            self.retry: 1,
            self.correct_one: 4,
            self.void_one: 1.5 * voids,
            self.restore_one: 2 * voids,
            self.disband: 0.2,
            self.meet_force: 1.5 * bool(self.force),
        }
        self.rng.choices(list(odds), list(odds.values()))[0]()

    def _sides(self):
        bots = self.playing()
        return self.rng.sample(bots, len(bots) if self.rng.random() < 0.15 else 2)

    def _any(self, *states):
        return self.rng.sample(found, 1) if (found := self.battles(*states)) else []

    def whole_game(self):
        bots = self._sides()
        self.confirm(self.report(self.arrange(bots)))
        for bot in bots:
            self.answer_all(bot)
        if self.rng.random() < 0.5:
            self.settle_captives()
        self.rng.choice(bots).shop()

    def meet_force(self):
        scenario = self.pack.scenarios[self.pack.ruleset.default_scenario]
        self.fight_force(self.rng.choice(self.playing()), self.force, scenario, timezone.now())

    def report_only(self):
        self.report(self.arrange(self._sides()))

    def late_report(self):
        bots, earlier = self._sides(), self._any(*Battle.State)
        played_at = earlier[0].played_at - timedelta(microseconds=1) if earlier else timezone.now()
        entries = [Entry.objects.get(pk=bot.entry.pk) for bot in bots]
        lineups = lineups_for(self.campaign, entries, played_at)
        report = imagine_report(lineups, self.rng.choice(list(self.pack.scenarios.values())), played_at, self.rng)
        self.confirm(report_battle(campaign_id=self.campaign.pk, report=report, by=bots[0].player))

    def confirm_one(self):
        for battle in self._any(Battle.State.SUBMITTED):
            self.confirm(battle)

    def squabble(self):
        for battle in self._any(Battle.State.SUBMITTED):
            player = self.rng.choice(self.bots_in(battle)).player
            battle = dispute_battle(battle_id=battle.pk, version=battle.version, reason="Not so.", by=player)
            if self.rng.random() < 0.5:
                edit_report(battle_id=battle.pk, version=battle.version, report=self.reimagine(battle), by=player)
            else:
                withdraw_report(battle_id=battle.pk, version=battle.version, by=battle.reported_by)

    def take_a_step(self):
        bot = self.rng.choice(self.playing())
        self.run_jobs()
        if not self.type_a_roll(bot):
            bot.answer_one()

    def catch_up(self):
        self.answer_all(self.rng.choice(self.playing()))

    def settle_captives(self):
        bots = {pk: _Captor(bot.player, bot.entry, bot.rng) for pk, bot in self.bots.items()}
        for bot in bots.values():
            bot.settle_captives(bots)

    def go_shopping(self):
        self.rng.choice(self.playing()).shop()

    def undo_something(self):
        bot = self.rng.choice(self.playing())
        squad = bot.squad()
        if entries := undoable(squad, standing(list(squad.journal.all()))):
            # Something later may rely on it.
            with suppress(Refused):
                undo_entry(squad_id=squad.pk, position=self.rng.choice(entries).position, by=bot.player)

    def overrule(self):
        bot = self.rng.choice(self.playing())
        member = self.rng.choice(bot.squad().state.members)
        personal = [("xp", str(max(member.xp - 3, 0))), ("add-member", member.unit)]
        self.rule(bot, *self.rng.choice([*RULINGS, *OWN_RULINGS[self.pack.ruleset.id], *personal]), member.key)

    def retry(self):
        for pk in self.bots:
            run_aftermaths(pk)

    def correct_one(self):
        for battle in self._any(Battle.State.CONFIRMED):
            earlier = [revision.report for revision in battle.revisions.filter(kind__in=["confirmed", "corrected"])]
            report = self.rng.choice([self.reimagine(battle), self.rng.choice(earlier)])
            self.correct(battle, report, table_only=self.rng.random() < 0.1)

    def void_one(self):
        for battle in self._any(Battle.State.CONFIRMED):
            self.correct(battle, None)

    def restore_one(self):
        for battle in self._any(Battle.State.VOID):
            # Its fixture may have been played again.
            with suppress(Refused):
                restore_battle(battle_id=battle.pk, version=battle.version, reason="It was played.", by=self.organiser)

    def disband(self):
        if len(bots := self.playing()) > 2:
            bot = self.rng.choice(bots)
            withdraw_entry(entry=bot.entry, by=bot.player)


class _Captor(Bot):
    def answer_questions(self):
        """Leave them for later, when there may be dice to type first."""
