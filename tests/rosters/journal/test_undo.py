import pytest
from django.core.exceptions import PermissionDenied

from rosters.journal.replay import squad_at, squads_through
from rosters.journal.undo import latest_undoable
from rosters.models import Die
from rosters.services import change_squad, undo_entry
from rules.engine import commands
from rules.engine.problems import Refused
from rules.engine.squad import Deeds, Gear
from tests.league.seasons.scripted import HALDEN, MARSH, correct, game, marsh, retold

SWORD = commands.Buy("general-sword", HALDEN)


@pytest.fixture
def ann(club):
    return club.join("ann")


@pytest.fixture
def bob(club):
    return club.join("bob")


def undo(entry):
    undo_entry(squad_id=entry.squad_id, position=entry.position, by=entry.squad.owner)


def test_a_purchase_is_undone_by_a_new_entry_with_a_full_refund(club, ann):
    before = club.squad(ann).state
    bought = club.do(ann, SWORD)

    undo(bought)

    squad = club.squad(ann)
    assert (squad.state, squad.rating) == (before, 341)
    assert list(squad.journal.values_list("kind", "supersedes"))[-2:] == [("command", []), ("undo", [bought.position])]
    with pytest.raises(Refused, match="undone already"):
        undo(bought)


def test_what_followed_stays_and_can_be_undone_in_its_turn(club, ann):
    bought = club.do(ann, SWORD)
    club.do(ann, commands.Buy("general-chainsword", MARSH))

    undo(bought)
    assert (club.squad(ann).funds, marsh(club, ann).gear[-1]) == (415 - 15, Gear("general-chainsword"))

    undo(latest_undoable(club.squad(ann)))
    assert (club.squad(ann).funds, latest_undoable(club.squad(ann))) == (415, None)


def test_what_something_later_relies_on_is_not_undone(club, ann):
    hired = club.do(ann, commands.Hire("guard-conscript", "Pim"))
    club.do(ann, commands.Buy("general-sword", "m4"))

    with pytest.raises(Refused, match="Undo this first: Bought Sword for Pim"):
        undo(hired)


def test_the_key_of_an_undone_recruit_is_never_given_again(club, ann):
    undo(club.do(ann, commands.Hire("guard-conscript")))
    club.do(ann, commands.Hire("guard-conscript"))

    assert club.squad(ann).state.members[-1].key == "m5"


def test_a_roll_is_never_undone_but_buying_what_it_found_is(club, ann, bob):
    game(club, ann, bob)
    club.load_dice(ann, {"rarity/m1": [6, 6]}, now=True)
    searched = club.do(ann, commands.Search(HALDEN, "general-power-sword"))
    undo(club.do(ann, commands.Buy("general-power-sword", HALDEN)))

    assert (club.squad(ann).funds, club.squad(ann).state.market.finds) == (525, ("general-power-sword",))
    with pytest.raises(Refused, match="a roll is never undone"):
        undo(searched)


@pytest.mark.parametrize("played", ["report", "play"])
def test_nothing_is_undone_once_a_game_has_been_played_on_it(club, ann, bob, played):
    bought = club.do(ann, SWORD)
    getattr(club, played)(ann, bob)

    with pytest.raises(Refused, match="since the squad's last game"):
        undo(bought)


def test_a_correction_does_not_reopen_what_a_reported_game_was_played_on(club, ann, bob):
    battle = game(club, ann, bob, finish=False)
    club.answer(ann, club.questions(ann)[0], "1")
    club.do(ann, SWORD)
    club.report(ann, bob)

    correct(club, battle, retold(battle, swap=True))

    assert latest_undoable(club.squad(ann)) is None


def test_an_answer_that_a_correction_gave_for_the_player_can_be_undone(club, ann, bob):
    battle = game(club, ann, bob, finish=False)
    club.answer(ann, club.questions(ann)[0], "1")
    club.do(ann, SWORD)
    correct(club, battle, retold(battle, swap=True))
    assert club.squad(ann).funds == 415 + 80 - 5

    for _ in ("the sword", "the sale"):
        undo(latest_undoable(club.squad(ann)))

    assert (club.squad(ann).funds, [question.choice.kind for question in club.questions(ann)]) == (415, ["sale"])


@pytest.mark.parametrize(("faces", "kind"), [([1, 1], "skill"), ([3, 4], "stat")])
def test_an_undone_advance_is_open_again_on_the_same_roll(club, ann, bob, faces, kind):
    deeds = {"winners": [Deeds(member=MARSH, kills=2)], "losers": [Deeds(member="m2", out_of_action=2)]}
    battle = game(club, ann, bob, won={"advance/m3/11": faces}, finish=False, **deeds)
    advance, sale = club.questions(ann)
    club.answer(ann, sale)
    before, dice = club.squad(ann).state, Die.objects.count()
    club.answer(ann, advance)
    assert len(marsh(club, ann).skills + marsh(club, ann).raised) == 1

    undo(latest_undoable(club.squad(ann)))

    assert (club.squad(ann).state, Die.objects.count()) == (before, dice)
    assert (club.questions(ann), advance.choice.kind) == ([advance], kind)
    assert battle.aftermaths.get(squad=ann.squad_id).state == "choosing"


def test_a_draft_undoes_its_edits_and_only_for_its_owner(club, bob):
    draft = club.draft("ann")
    dismissed = change_squad(squad_id=draft.pk, command=commands.Dismiss(MARSH), by=draft.owner)

    with pytest.raises(PermissionDenied):
        undo_entry(squad_id=draft.pk, position=dismissed.position, by=bob.player)
    undo(dismissed)

    draft.refresh_from_db()
    assert (draft.funds, draft.model_count) == (415, 5)


def test_one_pass_over_a_journal_gives_the_squad_at_each_position(club, ann):
    bought = club.do(ann, SWORD)
    club.do(ann, commands.Buy("general-chainsword", MARSH))
    undo(bought)
    undo(latest_undoable(club.squad(ann)))
    club.do(ann, SWORD)
    squad = club.squad(ann)

    assert list(squads_through(squad.journal.all())) == [(n, squad_at(squad, n)) for n in range(1, squad.position + 1)]
