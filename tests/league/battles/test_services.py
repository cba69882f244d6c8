"""Who may report and confirm a game, and what each step does to its squads."""

from datetime import timedelta
from uuid import uuid4

import pytest
from django.core.exceptions import PermissionDenied
from django.utils import timezone
from msgspec.structs import replace

from league.battles.models import Battle
from league.battles.reports import BattleReport, SideReport
from league.battles.services import confirm_battle, dispute_battle, edit_report, report_battle, withdraw_report
from league.campaigns.entries import add_entry
from league.fixtures.pregame import start_game
from league.fixtures.services import arrange_game
from league.jobs.models import Job
from rules.engine import commands
from rules.engine.problems import Refused
from rules.engine.squad import Deeds
from tests.league.club import user

MARSH_FELL = [Deeds(member="m3", out_of_action=1)]


def file(club, report, by, **options):
    return report_battle(campaign_id=club.campaign.pk, report=report, by=by, **options)


def act(service, battle, by, **arguments):
    battle.refresh_from_db()
    return service(battle_id=battle.pk, version=battle.version, by=by, **arguments)


def game_of(*sides):
    """Each side is its entry, result and team."""
    told = tuple(SideReport(entry=entry.pk, result=result, team=team) for entry, result, team in sides)
    return BattleReport(scenario="search-and-destroy", played_at=timezone.now(), sides=told)


def test_nothing_counts_until_the_opponent_confirms(club, ann, bob):
    battle = club.report(ann, bob)
    club.run_jobs()
    assert (battle.state, battle.aftermaths.count()) == ("submitted", 0)
    assert [points for _, _, points in club.table()] == [0, 0]

    battle = act(confirm_battle, battle, bob.player)
    club.run_jobs()
    assert (battle.state, battle.aftermaths.count()) == ("confirmed", 2)
    assert club.table() == [(ann, 1, 3), (bob, 2, 0)]


def test_only_its_players_or_an_organiser_report_a_game(club, ann, bob, cat):
    for outsider in (cat.player, user("zed")):
        with pytest.raises(PermissionDenied):
            file(club, club.report_of(ann, bob), outsider)
    with pytest.raises(PermissionDenied):
        file(club, club.report_of(ann, bob), ann.player, confirm=True)
    assert not Battle.objects.exists()

    assert file(club, club.report_of(ann, bob), club.organiser, confirm=True).state == "confirmed"


def test_no_player_confirms_their_own_report_or_another_game(club, ann, bob, cat):
    battle = club.report(ann, bob)

    with pytest.raises(Refused, match="You made this report"):
        act(confirm_battle, battle, ann.player)
    with pytest.raises(PermissionDenied):
        act(confirm_battle, battle, ann.player, as_organiser=True)
    with pytest.raises(PermissionDenied):
        act(confirm_battle, battle, cat.player)


def test_an_organiser_who_confirms_their_own_game_outright_is_marked(club, ann, bob):
    olive = club.join("olive")
    own = act(confirm_battle, club.report(olive, ann), club.organiser, as_organiser=True)
    as_opponent = act(confirm_battle, club.report(ann, olive), club.organiser)
    others = act(confirm_battle, club.report(ann, bob), club.organiser)

    assert [battle.revisions.last().own_interest for battle in (own, as_opponent, others)] == [True, False, False]


def test_a_report_that_an_organiser_only_submits_needs_both_players(club, ann, bob):
    battle = file(club, club.report_of(ann, bob), club.organiser)

    assert act(confirm_battle, battle, ann.player).state == "submitted"
    assert act(confirm_battle, battle, bob.player).state == "confirmed"


def test_a_token_makes_one_battle(club, ann, bob):
    token = uuid4()
    first, second = (file(club, club.report_of(ann, bob), ann.player, token=token) for _ in range(2))

    assert first == second == Battle.objects.get()


def test_a_fixture_is_reported_once_and_with_its_own_sides(club, ann, bob, cat):
    fixture = arrange_game(campaign_id=club.campaign.pk, entry_ids=[ann.pk, bob.pk], by=ann.player)

    with pytest.raises(Refused, match="not this fixture's sides"):
        club.report(ann, cat, fixture=fixture)
    club.report(ann, bob, fixture=fixture)
    with pytest.raises(Refused, match="has been reported"):
        club.report(bob, ann, fixture=fixture)


def test_a_draft_holds_nobody_and_cannot_be_confirmed(club, ann, bob):
    battle = file(club, club.report_of(ann, bob, losers=MARSH_FELL), ann.player, submit=False)

    assert club.squad(bob).held == []
    with pytest.raises(Refused, match="is a draft"):
        act(confirm_battle, battle, bob.player)
    assert act(edit_report, battle, ann.player, report=battle.report).state == "submitted"


def test_whoever_edits_a_disputed_report_needs_the_other_to_confirm(club, ann, bob):
    battle = club.report(ann, bob)
    assert act(dispute_battle, battle, bob.player, reason="I won.").state == "disputed"
    act(edit_report, battle, bob.player, report=club.report_of(bob, ann))

    with pytest.raises(Refused, match="You made this report"):
        act(confirm_battle, battle, bob.player)
    assert act(confirm_battle, battle, ann.player).state == "confirmed"
    assert [(step.kind, step.reason, step.report.sides[0].entry) for step in battle.revisions.all()] == [
        ("submitted", "", ann.pk),
        ("disputed", "I won.", ann.pk),
        ("submitted", "", bob.pk),
        ("confirmed", "", bob.pk),
    ]


def test_a_dispute_needs_a_reason_and_can_be_dropped(club, ann, bob):
    battle = club.report(ann, bob)
    with pytest.raises(Refused, match="say what is wrong"):
        act(dispute_battle, battle, bob.player, reason="  ")
    act(dispute_battle, battle, bob.player, reason="Did Marsh fall?")

    assert act(confirm_battle, battle, bob.player).state == "confirmed"


def test_a_report_that_changed_since_it_was_read_is_not_confirmed(club, ann, bob):
    seen = club.report(ann, bob)
    edit_report(battle_id=seen.pk, version=1, report=club.report_of(ann, bob, losers=MARSH_FELL), by=ann.player)

    with pytest.raises(Refused, match="has changed") as refusal:
        confirm_battle(battle_id=seen.pk, version=1, by=bob.player)
    assert refusal.value.is_stale


def test_a_confirmed_report_is_closed_to_its_players(club, ann, bob):
    battle = club.play(ann, bob)

    for service, arguments in [
        (confirm_battle, {}),
        (withdraw_report, {}),
        (dispute_battle, {"reason": "Bad dice."}),
        (edit_report, {"report": battle.report}),
    ]:
        with pytest.raises(Refused, match="confirmed already"):
            act(service, battle, bob.player, **arguments)
    assert battle.aftermaths.count() == 2


def test_each_sides_first_nonce_is_frozen(club, ann, bob, cat):
    report = game_of((ann, "win", None), (bob, "loss", None), (cat, "loss", None))
    battle = file(club, report, ann.player, nonce="a1")
    act(confirm_battle, battle, bob.player, nonce="b1")
    act(dispute_battle, battle, bob.player, reason="On second thoughts.")
    act(edit_report, battle, ann.player, report=report, nonce="a2")
    act(confirm_battle, battle, bob.player, nonce="b2")
    act(confirm_battle, battle, cat.player, nonce="not hex")

    assert [aftermath.seed.nonces for aftermath in battle.aftermaths.all()] == [["a1", "b1"]] * 3


def test_the_dice_come_from_the_seed_that_was_waiting(club, ann, bob):
    waiting = club.squad(ann).next_seed
    battle = club.play(ann, bob)

    assert battle.aftermaths.get(squad=ann.squad_id).seed == waiting != club.squad(ann).next_seed


def test_a_three_way_game_waits_for_every_side_and_an_edit_asks_them_afresh(club, ann, bob, cat):
    report = game_of((ann, "win", None), (bob, "loss", None), (cat, "loss", None))
    battle = file(club, report, ann.player)
    assert act(confirm_battle, battle, bob.player).state == "submitted"
    act(edit_report, battle, cat.player, report=replace(report, story="It rained."))

    assert act(confirm_battle, battle, ann.player).state == "submitted"
    assert act(confirm_battle, battle, bob.player).state == "confirmed"
    assert battle.aftermaths.count() == 3


def test_allies_both_win_and_are_not_each_others_opponents(club, ann, bob, cat):
    battle = file(club, game_of((ann, "win", 1), (bob, "win", 1), (cat, "loss", None)), club.organiser, confirm=True)
    club.run_jobs()

    assert {entry: points for entry, _, points in club.table()} == {ann: 3, bob: 3, cat: 0}
    assert [side.report.opponent for side in battle.sides.all()] == ["Cat's Own", "Cat's Own", "Ann's Own, Bob's Own"]


def test_a_side_with_no_player_or_squad_leaves_it_to_the_organiser_and_has_no_aftermath(club, ann):
    raiders = add_entry(campaign_id=club.campaign.pk, by=club.organiser, name="Raiders")
    battle = club.report(ann, raiders, winners=[Deeds(member="m1", kills=4)])
    assert battle.state == "submitted"

    act(confirm_battle, battle, club.organiser)
    club.run_jobs()

    assert [aftermath.squad_id for aftermath in battle.aftermaths.all()] == [ann.squad_id]
    # 20 to start with, and 1 each for surviving, leading the winners and four kills.
    assert club.squad(ann).state.member("m1").xp == 26


def test_a_casualty_can_shed_nothing_until_the_report_is_withdrawn(club, ann, bob):
    battle = club.report(ann, bob, losers=MARSH_FELL)
    with pytest.raises(Refused, match="waits for the injury roll"):
        club.do(bob, commands.Dismiss("m3"))
    with pytest.raises(PermissionDenied):
        act(withdraw_report, battle, bob.player)

    act(withdraw_report, battle, ann.player)
    club.do(bob, commands.Dismiss("m3"))

    assert not Battle.objects.exists()
    assert not club.squad(bob).state.member("m3").on_roster


def test_a_casualty_is_let_go_by_the_injury_roll_or_by_leaving_the_report(club, ann, bob, cat):
    battle = club.report(ann, bob, losers=MARSH_FELL)
    act(edit_report, battle, ann.player, report=club.report_of(ann, cat, losers=MARSH_FELL))
    assert (club.squad(bob).held, club.squad(cat).held) == ([], ["m3"])

    act(confirm_battle, battle, cat.player)
    club.run_jobs()
    assert club.squad(cat).held == []


def test_a_late_report_pins_the_roster_as_it_was_then(club, ann, bob):
    then = timezone.now()
    club.do(ann, commands.Buy("general-medipack", "m1"))

    late, prompt = club.report(ann, bob, played_at=then), club.report(ann, bob)

    assert [battle.sides.get(entry=ann).rating for battle in (late, prompt)] == [341, 351]


def test_a_game_dated_before_a_squad_joined_finds_it_as_it_joined(club, ann, bob):
    club.do(ann, commands.Buy("general-medipack", "m1"))

    side = club.report(ann, bob, played_at=timezone.now() - timedelta(days=30)).sides.get(entry=ann)

    assert (side.rating, side.roster.phase) == (341, "active")


def test_a_started_game_keeps_the_roster_that_it_started_with(club, ann, bob):
    fixture = arrange_game(campaign_id=club.campaign.pk, entry_ids=[ann.pk, bob.pk], by=ann.player)
    start_game(fixture=fixture, by=ann.player)
    club.do(ann, commands.Buy("general-medipack", "m1"))

    assert club.report(ann, bob, fixture=fixture).sides.get(entry=ann).rating == 341


def test_a_game_reported_out_of_order_skips_a_member_who_has_died_since(club, ann, bob):
    then = timezone.now()
    second = club.play(ann, bob, losers=MARSH_FELL, dice={bob: {"injury/m3": [1, 1]}})
    first = club.play(bob, ann, losers=MARSH_FELL, played_at=then, dice={ann: {"injury/m3": [4, 1]}})

    squad = club.squad(bob)
    assert "m3" in [deeds.member for deeds in first.sides.get(entry=bob).report.deeds]
    assert (squad.state.member("m3").status, squad.state.battles) == ("dead", 2)
    assert [aftermath.battle for aftermath in squad.aftermaths.filter(state="done")] == [second, first]
    assert list(club.campaign.battles.all()) == [second, first]


@pytest.mark.parametrize("is_winner", [True, False])
def test_the_confirmers_aftermath_is_the_first_job(club, ann, bob, is_winner):
    report = club.report_of(bob, ann) if is_winner else club.report_of(ann, bob)

    act(confirm_battle, file(club, report, ann.player), bob.player)

    assert [job.target_id for job in Job.objects.due(timezone.now())][:2] == [bob.squad_id, ann.squad_id]
