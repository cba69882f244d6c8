import pytest
from django.apps import apps
from django.db import transaction
from msgspec.structs import replace

from league.audit.findings import find_differences
from league.battles.corrections import Correction, preview_correction
from league.battles.models import Battle
from rosters.journal.replay import standing
from rosters.models import Die
from rules.engine.commands import OpenAftermath, Operate
from rules.engine.roster.differences import differences
from rules.engine.roster.roster import roster_of
from tests.league.seasons.invariants import battles_in, dice_rolled_twice, treasury_by_history
from tests.league.seasons.untidy import Untidy

pytestmark = [pytest.mark.usefixtures("seeded", "cruel_dice")]


def everything_stored():
    models = (model for app in ("league", "rosters", "jobs") for model in apps.get_app_config(app).get_models())
    return {model: list(model.objects.order_by("pk").values()) for model in models}


def journals_of(season):
    return {pk: standing(list(bot.squad().journal.all())) for pk, bot in season.bots.items()}


def rolls_in(season):
    return {pk: [roll for entry in entries for roll in entry.rolls] for pk, entries in journals_of(season).items()}


def commands_in(season):
    return {pk: [entry.command for entry in entries] for pk, entries in journals_of(season).items()}


def unbenched(state):
    """The team that was picked for the next game outlasts a void."""
    return replace(state, members=tuple(replace(member, benched=False) for member in state.members))


def voiding_the_latest_battle_restores_the_squads(season, battles, history):
    for battle, before in zip(reversed(battles), reversed(history), strict=True):
        season.correct(battle, None)
        journals, states = journals_of(season), season.states()
        for pk, squad in before.items():
            # Surgery on an older wound outlasts a void, since its roll must stand.
            if not any(isinstance(e.command, Operate) and e.origin > squad.position for e in journals[pk]):
                assert unbenched(states[pk]) == unbenched(squad.state)
    assert list(find_differences()) == []


def changing_an_older_battle_leaves_later_ones_standing(season, battles, history):
    def later():
        reports = (report for bot in season.bots.values() for report in battles_in(bot.squad()))
        rows = [(list(b.sides.values()), Battle.objects.filter(pk=b.pk).values().get()) for b in battles[2:]]
        return rows, [report for report in reports if report.battle in [battle.key for battle in battles[2:]]]

    before = later()
    for battle, report in ((battles[1], season.reimagine(battles[1])), (battles[0], None)):
        season.correct(battle, report)
        assert later() == before
        assert list(find_differences()) == []
        for bot in season.bots.values():
            assert treasury_by_history(bot.squad()) == bot.squad().funds


def a_correction_that_changes_nothing_changes_nothing(season, battles, history):
    stored, states = everything_stored(), season.states()
    for battle in battles:
        season.correct(battle, battle.report)
    assert everything_stored() == stored

    season.correct(battles[0], replace(battles[0].report, story="Told better."))
    assert season.states() == states


def correcting_back_restores_the_squads_if_nothing_was_dropped(season, battles, history):
    """Calling a game a draw changes XP and income, and seldom costs a squad more than that."""
    for battle in battles:
        draw = replace(battle.report, sides=tuple(replace(side, result="draw") for side in battle.report.sides))
        states, rolls, given = season.states(), rolls_in(season), commands_in(season)
        season.correct(battle, draw)
        season.correct(battle, battle.report)
        if commands_in(season) == given:
            assert (season.states(), rolls_in(season)) == (states, rolls)
            return
    pytest.fail("Every correction dropped something, so nothing was compared.")


def correcting_back_from_any_report_gives_the_same_aftermath(season, battles, history):
    def aftermaths():
        openings = (e for entries in journals_of(season).values() for e in entries if e.battle == battle.key)
        return [entry.events for entry in openings if isinstance(entry.command, OpenAftermath)]

    battle = season.rng.choice(battles)
    before = aftermaths()
    season.correct(battle, season.reimagine(battle))
    season.correct(battle, battle.report)

    assert (len(before), aftermaths()) == (2, before)
    assert [dice_rolled_twice(bot.squad()) for bot in season.bots.values()] == [{}] * len(season.bots)


def a_preview_saves_nothing_and_tells_the_truth(season, battles, history):
    for battle, report in ((battles[1], season.reimagine(battles[1])), (battles[0], None)):
        stored, before = everything_stored(), season.states()
        preview = preview_correction(battle_id=battle.pk, correction=Correction(report), by=season.organiser)
        assert everything_stored() == stored

        season.correct(battle, report)

        after = season.states()
        if not any(each.unrolled for each in preview.squads):
            assert Die.objects.count() == len(stored[Die])
            changes = {pk: differences(*(roster_of(season.pack, each[pk]) for each in (before, after))) for pk in after}
            assert changes == {pk: [] for pk in after} | {each.squad.pk: each.differences for each in preview.squads}


def test_corrections_keep_their_promises(ruleset, seed):
    """A season is slow to play, so each promise is tried on the same one and rolled back."""
    season, battles, history = Untidy(ruleset, seed), [], []
    for _ in range(4):
        bots = season.rng.sample(season.playing(), 2)
        battle = season.report(season.arrange(bots))
        # The rolls for who sits out are made before a game, and outlast its voiding.
        history.append({bot.entry.squad_id: bot.squad() for bot in bots})
        battles.append(season.confirm(battle))
        season.tidy_up(bots)
    season.run_jobs()
    for promise in (
        voiding_the_latest_battle_restores_the_squads,
        changing_an_older_battle_leaves_later_ones_standing,
        a_correction_that_changes_nothing_changes_nothing,
        correcting_back_restores_the_squads_if_nothing_was_dropped,
        correcting_back_from_any_report_gives_the_same_aftermath,
        a_preview_saves_nothing_and_tells_the_truth,
    ):
        with transaction.atomic():
            promise(season, battles, history)
            transaction.set_rollback(True)
