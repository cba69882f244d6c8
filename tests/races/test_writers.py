"""People who act at the same moment. After each race comes its control, without the lock that settles it."""

from functools import partial

import pytest

from league.aftermaths.running import run_aftermaths
from league.audit.findings import find_differences
from league.battles.corrections import Correction, correct_battle
from league.battles.models import Battle
from league.battles.services import confirm_battle, report_battle
from league.campaigns.entries import add_entry
from league.campaigns.models import Campaign
from league.campaigns.organisers import become_organiser
from league.stages.services import Schedule, begin_stage, draw_rounds
from rosters.models import Squad
from rules.engine.commands import Buy
from tests.league.club import user
from tests.league.seasons.scripted import HALDEN, MARSH, overrule, retold
from tests.races.harness import on_postgresql, race, without_locks_on


class TestTwoPurchasesWithMoneyForOne:
    @pytest.fixture
    def purchases(self, club, ann):
        overrule(club, ann, "funds", "-395")
        return [partial(club.do, ann, Buy("general-chainsword", member)) for member in (HALDEN, MARSH)]

    def test_the_second_waits_and_is_refused(self, club, ann, purchases):
        assert race(*purchases) == ("done", "refused", True)
        assert (club.squad(ann).funds, list(find_differences())) == (20 - 15, [])

    @on_postgresql
    def test_without_the_squads_lock_both_find_the_money_and_only_a_constraint_stops_one(self, purchases):
        with without_locks_on(Squad):
            assert race(*purchases) == ("journal_position_is_unique", "done", False)


class TestBothPlayersConfirming:
    @pytest.fixture
    def battle(self, club, ann, bob):
        return report_battle(campaign_id=club.campaign.pk, report=club.report_of(ann, bob), by=club.organiser)

    def confirm_together(self, battle, *entries):
        """The first has agreed, and has seen that the other has not."""
        confirm = partial(confirm_battle, battle_id=battle.pk, version=battle.version)
        ending = race(*(partial(confirm, by=entry.player) for entry in entries), before='UPDATE "league_battle"')
        battle.refresh_from_db()
        return ending

    def test_it_is_confirmed_once_with_an_aftermath_each(self, club, ann, bob, battle):
        assert self.confirm_together(battle, ann, bob) == ("done", "done", True)

        club.run_jobs()
        assert (battle.revisions.filter(kind="confirmed").count(), battle.aftermaths.count()) == (1, 2)
        assert (club.table()[0], list(find_differences())) == ((ann, 1, 3), [])

    @on_postgresql
    def test_without_the_locks_both_have_agreed_and_it_is_never_confirmed(self, ann, bob, battle):
        """Either lock would be enough, so both go."""
        with without_locks_on(Campaign, Battle):
            assert self.confirm_together(battle, ann, bob) == ("done", "done", False)

        assert [side.agreed for side in battle.sides.all()] == [True, True]
        assert (battle.state, battle.aftermaths.count()) == ("submitted", 0)


class TestACorrectionDuringAnAftermath:
    @pytest.fixture
    def worker_and_organiser(self, club, ann, bob):
        """The worker has read that Ann won. The organiser says that she lost."""
        battle = club.report(ann, bob)
        confirm_battle(battle_id=battle.pk, version=battle.version, by=bob.player)
        correction = {"correction": Correction(retold(battle, swap=True)), "reason": "Misreported."}
        return (
            partial(run_aftermaths, ann.squad_id),
            partial(correct_battle, battle_id=battle.pk, by=club.organiser, **correction),
        )

    def results(self, club, entry):
        """What the battle says, and what the squad was paid for."""
        club.run_jobs()
        return entry.sides.get().result, club.squad(entry).state.progress.report.result

    def test_the_correction_waits_and_reaches_the_squad(self, club, ann, worker_and_organiser):
        assert race(*worker_and_organiser) == ("done", "done", True)
        assert (self.results(club, ann), list(find_differences())) == (("loss", "loss"), [])

    @on_postgresql
    def test_without_the_squads_lock_the_loser_keeps_a_winners_aftermath(self, club, ann, worker_and_organiser):
        with without_locks_on(Squad):
            assert race(*worker_and_organiser) == ("done", "done", False)

        assert self.results(club, ann) == ("loss", "win")


@pytest.mark.parametrize("format", ["round-robin", "swiss"])
class TestTwoOrganisersDrawingTheSameRound:
    @pytest.fixture
    def draws(self, club, format):
        """Round 1 has been played, and both ask for round 2."""
        acting = {"campaign_id": club.campaign.pk, "by": club.organiser}
        for name in ("Reds", "Blues", "Greens", "Greys"):
            add_entry(name=name, **acting)
        begin_stage(format=format, schedule=Schedule(1), **acting)
        for fixture in club.campaign.fixtures.all():
            report = club.report_of(*(side.entry for side in fixture.sides.all()))
            report_battle(report=report, fixture_id=fixture.pk, confirm=True, **acting)
        become_organiser(token=club.campaign.organiser_token, by=user("oscar"))
        draw = partial(draw_rounds, campaign_id=club.campaign.pk, schedule=Schedule(1), after_round=1)
        return partial(draw, by=club.organiser), partial(draw, by=user("oscar"))

    def test_the_second_waits_and_is_refused(self, club, draws):
        assert race(*draws) == ("done", "refused", True)

        club.run_jobs()
        assert sorted(club.campaign.fixtures.values_list("round", flat=True)) == [1, 1, 2, 2]
        assert list(find_differences()) == []

    @on_postgresql
    def test_without_the_campaigns_lock_both_draw_and_only_a_constraint_stops_one(self, draws):
        with without_locks_on(Campaign):
            assert race(*draws) == ("feed_number_is_unique", "done", False)
