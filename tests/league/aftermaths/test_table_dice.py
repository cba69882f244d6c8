import pytest
from django.core.exceptions import PermissionDenied
from msgspec.structs import replace

from league.aftermaths.services import countersign_dice, type_dice, unsigned_dice
from league.battles.services import report_battle
from league.campaigns.entries import add_entry
from rules.engine.problems import Refused
from rules.engine.squad import Deeds
from tests.league.aftermaths.steps import MARSH_DOWN, aftermath_of, correct, override, type_roll

pytestmark = pytest.mark.usefixtures("table_dice")


def wanted(battle, entry):
    aftermath = aftermath_of(battle, entry)
    assert aftermath.state == "typing"
    return aftermath.rolls[0].purpose, aftermath.rolls[0].count


def test_each_roll_is_asked_for_in_turn_and_nothing_changes_until_the_last(club, ann, bob):
    battle = club.play(ann, bob, losers=MARSH_DOWN, finish=False)

    assert wanted(battle, bob) == ("injury/m3", 2)
    type_roll(club, battle, bob, 2, 2)
    assert wanted(battle, bob) == ("exploration", 1)
    type_roll(club, battle, bob, 6)
    assert wanted(battle, bob) == ("veterans", 2)
    assert club.squad(bob).state.battles == 0
    type_roll(club, battle, bob, 3, 4)

    squad = club.squad(bob)
    assert (squad.state.member("m3").injuries, squad.state.shards, squad.state.market.pool) == (("leg-wound",), 2, 7)
    assert set(squad.dice.values_list("seed", "typed_by")) == {(None, bob.player_id)}


@pytest.mark.parametrize("faces", [(1, 2), (1, 2, 3, 4), (0, 1, 2), (1, 2, 7)])
def test_the_faces_must_fit_the_roll(club, ann, bob, faces):
    battle = club.play(ann, bob, finish=False)

    with pytest.raises(Refused, match="takes 3 D6"):
        type_roll(club, battle, ann, *faces)

    assert not club.squad(ann).dice.exists()


def test_a_roll_is_typed_once_and_only_by_its_player(club, ann, bob):
    aftermath = aftermath_of(club.play(ann, bob, finish=False), ann)
    with pytest.raises(PermissionDenied):
        type_dice(aftermath=aftermath, faces={"exploration:0": [1, 1, 1]}, by=bob.player)

    type_dice(aftermath=aftermath, faces={"exploration:0": [1, 2, 3]}, by=ann.player)
    for _ in ("before the worker runs", "and after"):
        with pytest.raises(Refused, match="typed already"):
            type_dice(aftermath=aftermath, faces={"exploration:0": [6, 6, 6]}, by=ann.player)
        club.run_jobs()

    assert sorted(club.squad(ann).dice.values_list("face", flat=True)) == [1, 2, 3]


def test_an_answer_that_needs_a_roll_waits_for_it(club, ann, bob):
    override(club, ann, "add-skill", "expert-tracker", "m1")
    battle = club.play(ann, bob, finish=False)
    type_roll(club, battle, ann, 1, 3, 5)
    (reroll,) = club.questions(ann)

    club.answer(ann, reroll, "1")

    assert wanted(battle, ann) == ("exploration-reroll/1", 1)
    with pytest.raises(Refused, match="waiting for a roll"):
        club.answer(ann, reroll, "none")
    type_roll(club, battle, ann, 6)
    type_roll(club, battle, ann, 1, 1)
    assert club.squad(ann).state.shards == 3, "6 + 3 + 5 = 14"


def test_a_correction_while_dice_are_awaited_asks_for_the_new_report_and_keeps_what_was_typed(club, ann, bob):
    battle = club.play(ann, bob, losers=MARSH_DOWN, finish=False)
    type_roll(club, battle, bob, 2, 2)
    winner, loser = battle.report.sides
    loser = replace(loser, deeds=(*MARSH_DOWN, Deeds(member="m2", out_of_action=1)))

    correct(club, battle, replace(battle.report, sides=(winner, loser)))

    assert wanted(battle, bob) == ("injury/m2", 1)
    type_roll(club, battle, bob, 6)
    assert wanted(battle, bob) == ("exploration", 1)


def test_voiding_while_dice_are_awaited_ends_the_wait(club, ann, bob):
    battle = club.play(ann, bob, finish=False)

    correct(club, battle, None)

    aftermath = aftermath_of(battle, ann)
    assert (aftermath.state, aftermath.wanted, club.squad(ann).state.battles) == ("void", None, 0)


def test_an_override_while_dice_are_awaited_drops_a_roll_that_is_no_longer_wanted(club, ann, bob):
    battle = club.play(ann, bob, losers=MARSH_DOWN, finish=False)

    override(club, bob, "status", "dead", "m3")

    assert wanted(battle, bob) == ("exploration", 1)


def test_a_question_that_reopens_while_dice_are_awaited_can_be_answered(club, ann, bob):
    first = club.play(ann, bob, finish=False)
    type_roll(club, first, ann, 1, 3, 5)
    type_roll(club, first, ann, 1, 1)
    club.finish_aftermath(ann)
    override(club, ann, "add-member", club.squad(ann).state.member("m3").unit)
    override(club, ann, "xp", "9", "m4")
    second = club.play(ann, bob, finish=False)

    override(club, ann, "status", "dead", "m1")

    assert [aftermath_of(battle, ann).state for battle in (first, second)] == ["choosing", "queued"]
    club.finish_aftermath(ann)
    assert aftermath_of(second, ann).state == "typing"


def test_an_opponent_countersigns_only_the_dice_that_they_saw(club, ann, bob):
    cat = club.join("cat")
    battle = club.play(ann, bob, finish=False)
    aftermath = aftermath_of(battle, ann)
    type_roll(club, battle, ann, 1, 3, 5)
    seen = unsigned_dice(aftermath).latest("pk").pk
    type_roll(club, battle, ann, 6, 6)
    for other in (ann, cat):
        with pytest.raises(PermissionDenied):
            countersign_dice(aftermath=aftermath, up_to=seen, by=other.player)

    assert countersign_dice(aftermath=aftermath, up_to=seen, by=bob.player) == 3
    assert countersign_dice(aftermath=aftermath, up_to=seen, by=bob.player) == 0
    assert countersign_dice(aftermath=aftermath, up_to=seen + 2, by=club.organiser) == 2


def test_an_organiser_cannot_countersign_what_they_typed_for_a_squad_with_no_player(club, ann):
    pirates = add_entry(campaign_id=club.campaign.pk, by=club.organiser, squad_id=club.draft("olive").pk)
    report = club.report_of(pirates, ann)
    battle = report_battle(campaign_id=club.campaign.pk, report=report, by=club.organiser, confirm=True)
    club.run_jobs()
    type_roll(club, battle, pirates, 6, 6, 6)
    aftermath = aftermath_of(battle, pirates)
    last = unsigned_dice(aftermath).latest("pk").pk

    assert countersign_dice(aftermath=aftermath, up_to=last, by=club.organiser) == 0
    assert countersign_dice(aftermath=aftermath, up_to=last, by=ann.player) == 3
