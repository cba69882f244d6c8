"""A season in which an organiser uses every feature, in any order. A service may refuse; it may not break."""

from contextlib import suppress
from datetime import date, timedelta
from random import Random

from django.utils import timezone
from msgspec.structs import replace

from league import jobs
from league.aftermaths.deciding import answer_for_player, roll_for_player
from league.aftermaths.models import Aftermath
from league.battles.corrections import Correction, correct_battle, preview_correction
from league.battles.lineups import lineup_of, lineups_for
from league.battles.restoring import restore_battle
from league.battles.services import (
    confirm_battle,
    confirm_overdue_report,
    dispute_battle,
    report_battle,
    withdraw_report,
)
from league.campaigns.claims import claim_entry, make_claim_link
from league.campaigns.entries import add_entry, withdraw_entry
from league.campaigns.replacing import replace_squad
from league.campaigns.services import finish_campaign, reopen_campaign
from league.captives.services import Terms, captor_ids, free_captive, impose_terms
from league.catch_up.services import pay_catch_up
from league.fixtures.pregame import start_game
from league.fixtures.progress import last_round, unplayed, with_size
from league.fixtures.services import arrange_game, cancel_fixture, clear_rounds
from league.nights import attendance
from league.nights import services as nights
from league.scenarios.services import add_scenario
from league.scheduling.dates import When, move_fixture
from league.scheduling.forfeits import forfeit_game, take_back_forfeit
from league.scheduling.teams import set_teams
from league.sheets.services import import_sheet, take_back, upload_sheet
from league.simulation.bots import new_account
from league.simulation.results import imagine_report
from league.stages.formats import FORMATS
from league.stages.refitting import refit_round_robin
from league.stages.services import Schedule, begin_stage, draw_rounds, put_through, remove_stage
from league.standings.organising import change_scoring
from league.standings.tie_breaks import TIE_BREAKS
from rosters.models import Squad
from rosters.services import change_squad
from rules.engine.aftermath.questions import question_for
from rules.engine.commands import Rename
from rules.engine.pack.catalogue import Prize, Rewards, Scenario
from rules.engine.problems import Refused
from tests.league.club import Club


class Eventful:
    def __init__(self, ruleset, seed):
        self.rng, self.named = Random(seed), 0
        self.club = Club(
            ruleset=ruleset, days_to_confirm=3, catch_up=("games", "rating")[seed % 2], table_dice=seed % 4 == 3
        )
        self.campaign, self.by = self.club.campaign, self.club.organiser
        self.acting = {"campaign_id": self.campaign.pk, "by": self.by}
        for player in ("ann", "bob", "cat"):
            self.club.join(player)
        for _ in range(2 + seed % 2):
            self.join()
        self.begin(list(FORMATS)[seed % len(FORMATS)])

    def happen(self):
        """Return what was tried."""
        odds = {
            6: [self.play, self.play, self.tidy_up],
            3: [self.correct, self.restore, self.settle_report, self.forfeit, self.pair_night, self.put_through],
            2: [self.arrange, self.draw, self.unforfeit, self.upset_night, self.bring_sheet, self.join, self.begin],
            1.5: [self.leave, self.replace, self.ally, self.move, self.refit],
            0.7: [self.claim, self.rename, self.cancel, self.undraw, self.unimport, self.rescore, self.write_scenario],
            0.5: [self.catch_up, self.finish_and_reopen],
        }
        events, weights = zip(*((event, weight) for weight, events in odds.items() for event in events), strict=True)
        (event,) = self.rng.choices(events, weights)
        self.campaign.refresh_from_db()
        with suppress(Refused):
            event()
        jobs.run_due(raise_errors=True)
        return event.__name__

    def _any(self, rows):
        rows = list(rows)
        if not rows:
            raise Refused.because("There is nothing to do that to.")
        return self.rng.choice(rows)

    def _name(self):
        self.named += 1
        return f"Squad {self.named}"

    def _active(self):
        return self.campaign.entries.filter(state="active")

    def _some(self, most):
        ids = list(self._active().values_list("pk", flat=True))
        return self.rng.sample(ids, min(self.rng.randint(2, most), len(ids)))

    def _games(self):
        return unplayed(with_size(self.campaign.fixtures.all()).filter(size__gt=1))

    def _game(self):
        """One of the soonest or of the latest, so that rounds get finished and new stages get played."""
        games = list(self._games())
        return self._any([*games[:2], *games[-2:]])

    def _battle(self, *states):
        return self._any(self.campaign.battles.filter(state__in=states).order_by("played_at", "pk"))

    def join(self):
        draft = self.club.draft(self.by.username, name=self._name()).pk if self.rng.random() < 0.3 else None
        add_entry(name=self._name(), squad_id=draft, **self.acting)

    def leave(self):
        if self._active().count() > 3:
            withdraw_entry(entry=self._any(self._active()), by=self.by)

    def replace(self):
        entry = self._any(self._active())
        by = entry.player or self.by
        replace_squad(entry=entry, squad_id=self.club.draft(by.username, name=self._name()).pk, by=by)

    def claim(self):
        entry = self._any(self._active().filter(player=None))
        make_claim_link(entry=entry, by=self.by)
        entry.refresh_from_db()
        claim_entry(token=entry.claim_token, by=new_account("claimant"))

    def rename(self):
        entry = self._any(self._active().exclude(squad=None))
        change_squad(squad_id=entry.squad_id, command=Rename(self._name()), by=entry.player or self.by)

    def begin(self, format=None):
        begin_stage(
            format=format or self.rng.choice([*FORMATS, "knockout"]),
            schedule=Schedule(rounds=2, first_date=date(2026, 5, 1)),
            after_round=last_round(self.campaign),
            after_stage=self.campaign.stages.count(),
            size=self.rng.choice([None, None, 3, 4]),
            counts_for_table=self.rng.random() < 0.7,
            **self.acting,
        )

    def draw(self):
        draw_rounds(schedule=Schedule(rounds=1), after_round=last_round(self.campaign), **self.acting)

    def refit(self):
        refit_round_robin(**self.acting)

    def undraw(self):
        if self.rng.random() < 0.7:
            clear_rounds(**self.acting)
        else:
            remove_stage(stage_id=self._any(self.campaign.stages.reverse()[:1]).pk, **self.acting)

    def arrange(self):
        number = self.rng.choice([None, self.rng.randint(1, last_round(self.campaign) + 1)])
        arrange_game(entry_ids=self._some(4), round=number, **self.acting)

    def ally(self):
        game = self._any(self._games().filter(size__gt=2))
        set_teams(fixture=game, teams={side.entry_id: 1 for side in game.sides.all()[:2]}, by=self.by)

    def move(self):
        move_fixture(fixture=self._game(), when=When(date(2026, 6, self.rng.randint(1, 30))), by=self.by)

    def cancel(self):
        cancel_fixture(fixture=self._game(), by=self.by)

    def forfeit(self):
        game = self._game()
        ids = {self._any(game.sides.all()).entry_id for _ in range(self.rng.choice([1, 1, 2]))}
        forfeit_game(fixture=game, entry_ids=ids, by=self.by)

    def unforfeit(self):
        take_back_forfeit(fixture=self._any(self.campaign.fixtures.filter(sides__forfeits=True)), by=self.by)

    def put_through(self):
        game = self._any(self.campaign.fixtures.filter(stage__awaits_ruling=True))
        put_through(fixture_id=game.pk, entry_id=self._any(game.sides.all()).entry_id, **self.acting)

    def pair_night(self):
        night = nights.open_night(day=date(2026, 5, self.rng.randint(1, 3)), start=None, tables=2, **self.acting)
        nights.set_options(night=night, by=self.by, three_way=self.rng.random() < 0.5, rolls_scenarios=False)
        attendance.take_register(night=night, by=self.by, arrived=self._some(7))
        nights.pair_night(night=night, by=self.by)
        night.refresh_from_db()
        nights.publish_night(night=night, version=night.version, by=self.by)

    def upset_night(self):
        night, chance = self._any(self.campaign.nights.all()), self.rng.random()
        if chance < 0.2:
            nights.cancel_night(night=night, by=self.by)
        elif chance < 0.6:
            attendance.take_register(night=night, by=self.by, left=self._some(2)[:1])
        else:
            nights.take_back(night=night, fixture_id=self._any(night.bookings.order_by("pk")).fixture_id, by=self.by)

    def play(self):
        game = start_game(fixture=self._game(), by=self.by)
        entries, now = [side.entry for side in game.sides.all()], timezone.now()
        lineups = lineups_for(self.campaign, entries, now, game)
        report = imagine_report(lineups, self.campaign.pack.scenarios[game.scenario], now, self.rng)
        if allies := set(game.sides.filter(team=1).values_list("entry", flat=True)):
            told = (replace(side, deeds=(), bounties=(), result="draw") for side in report.sides)
            report = replace(report, sides=tuple(replace(s, team=1 if s.entry in allies else None) for s in told))
        report_battle(report=report, fixture_id=game.pk, confirm=self.rng.random() < 0.7, **self.acting)

    def settle_report(self):
        battle, chance = self._battle("submitted", "disputed"), self.rng.random()
        seen, by = {"battle_id": battle.pk, "version": battle.version}, self._any(battle.sides.all()).entry.player
        if chance < 0.3:
            withdraw_report(by=self.by, **seen)
        elif chance < 0.45:
            dispute_battle(reason="Not so.", by=by or self.by, **seen)
        elif chance < 0.75:
            confirm_battle(by=by or self.by, **seen)
        elif battle.confirms_at:
            self.campaign.battles.filter(pk=battle.pk).update(confirms_at=timezone.now() - timedelta(seconds=1))
            confirm_overdue_report(battle.pk)

    def correct(self):
        battle, report = self._battle("confirmed", "void"), None
        if self.rng.random() < 0.5 and not battle.is_imported:
            lineups = [lineup_of(battle, side) for side in battle.sides.all()]
            report = imagine_report(lineups, battle.pack.scenarios[battle.report.scenario], battle.played_at, self.rng)
        case = {"battle_id": battle.pk, "correction": Correction(report, self.rng.random() < 0.3), "by": self.by}
        preview = preview_correction(**case)
        correct_battle(reason="A slip.", stamp=preview.stamp, **case)
        jobs.run_due(raise_errors=True)
        points = dict(self.campaign.standings.values_list("entry", "points"))
        assert all(points[row.entry_id] == row.points for _, _, row in preview.table if row)

    def restore(self):
        battle = self._battle("void")
        restore_battle(battle_id=battle.pk, version=battle.version, reason="The wrong one.", by=self.by)

    def tidy_up(self):
        """Take every aftermath to its end."""
        waiting = Aftermath.objects.filter(state__in=["typing", "choosing"])
        while aftermath := waiting.first():
            if wanted := aftermath.wanted:
                roll, faces = wanted.rolls[0], [self.rng.randint(1, 6) for _ in range(wanted.rolls[0].count)]
                roll_for_player(aftermath=aftermath, faces={roll.key: faces}, by=self.by)
            else:
                choice = next(choice for choice in aftermath.squad.state.choices if choice.kind != "captive")
                option = next(o for o in question_for(aftermath.squad.roster, choice).options if not o.closed)
                text = self._name() if option.write_in else ""
                answer_for_player(aftermath=aftermath, choice=choice.key, option=option.value, text=text, by=self.by)
            jobs.run_due(raise_errors=True)
        for entry in self._active().exclude(squad=None):
            for choice in (choice for choice in entry.squad.state.choices if choice.kind == "captive"):
                captive = {"squad_id": entry.squad_id, "member": choice.member, "by": self.by}
                captors = Squad.objects.filter(pk__in=captor_ids(entry.squad, choice.member), phase="active")
                if captor := captors.first():
                    impose_terms(terms=Terms(captor.pk, self.rng.choice(["sold", "released"])), **captive)
                else:
                    free_captive(**captive)

    def bring_sheet(self):
        names = [*self.campaign.entries.values_list("name", flat=True), self._name()]
        rows = (
            ",".join([f"2026-04-{day},{one}", other, one])
            for day in (13, 20)
            for one, other in [self.rng.sample(names, 2)]
        )
        content = "\n".join(["Date,Home,Away,Winner", *rows]).encode()
        for _ in range(2):
            plan = import_sheet(sheet=upload_sheet(name="results.csv", content=content, **self.acting), by=self.by)
        assert plan.new == []

    def unimport(self):
        take_back(sheet=self._any(self.campaign.sheets.exclude(imported_at=None)), by=self.by)

    def rescore(self):
        tie_breaks, best_of = tuple(self.rng.sample(list(TIE_BREAKS), 4)), self.rng.choice([None, 2])
        change_scoring(
            scoring=replace(self.campaign.scoring, bye=2, best_of=best_of, tie_breaks=tie_breaks), **self.acting
        )

    def write_scenario(self):
        scenario = Scenario(id="", name=self._name(), text="Fetch it.", rewards=Rewards(win=Prize(funds=50)))
        key, entry_ids = add_scenario(scenario=scenario, **self.acting), self._some(2)
        arrange_game(entry_ids=entry_ids, scenario=key, **self.acting)

    def catch_up(self):
        pay_catch_up(entry_ids=self._some(5), **self.acting)

    def finish_and_reopen(self):
        finish_campaign(**self.acting)
        reopen_campaign(**self.acting)
