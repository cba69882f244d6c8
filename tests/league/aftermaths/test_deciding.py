import pytest
from django.urls import reverse

from league.audit.findings import find_differences
from tests.league.aftermaths.steps import MARSH_DOWN, TWO_SHARDS, aftermath_of
from tests.league.campaigns.visiting import visit, words
from tests.league.club import GUARD, Club
from tests.league.desk.steps import press, told


def action(name, battle, entry):
    return reverse(f"aftermath-{name}", args=[battle.pk, entry.squad_id])


def decisions(club):
    return list(club.campaign.feed.filter(kind="decided-for-player").values_list("text", "own_interest"))


@pytest.mark.parametrize(("opponent", "own_interest"), [("bob", False), ("olive", True)])
def test_an_organiser_answers_one_question_in_the_open(club, opponent, own_interest):
    ann = club.join("ann")
    battle = club.play(ann, club.join(opponent), dice={ann: TWO_SHARDS}, finish=False)
    answer = {"choice": club.questions(ann)[0].choice.key, "option": "all", "for_player": "1"}

    assert 'name="for_player"' in visit("olive").get(aftermath_of(battle, ann).get_absolute_url()).text
    statuses = [visit("olive").post(action("answer", battle, ann), answer).status_code for _ in range(2)]

    assert statuses == [302, 409]
    assert club.squad(ann).funds == 415 + 110
    assert decisions(club) == [
        ("olive chose for Ann's Own. Sold 2 shards for 110cr, as a squad of 5 models.", own_interest)
    ]
    assert told("decided-for-player") == ["ann"]


def test_no_player_answers_for_another(club):
    ann = club.join("ann")
    battle = club.play(ann, club.join("bob"), finish=False)

    assert "Decide for them" not in words(visit("bob").get(aftermath_of(battle, ann).get_absolute_url()))
    answer = {"choice": club.questions(ann)[0].choice.key, "option": "all", "for_player": "1"}
    assert visit("bob").post(action("answer", battle, ann), answer).status_code == 403


def test_the_usual_answers_finish_an_aftermath_in_one_click_and_let_the_next_run(club):
    ann, bob = club.join("ann", GUARD + b"  - {unit: Priest, name: Orm}\n"), club.join("bob")
    first = club.play(ann, bob, finish=False)
    second = club.play(bob, ann, finish=False)

    for _ in range(2):
        assert "is done" in words(press(club, "decide", target=aftermath_of(first, ann).pk))
    club.run_jobs()

    ((text, _),) = decisions(club)
    assert "Sold " in text
    assert "Paid Orm" in text
    assert aftermath_of(second, ann).opened
    assert "is done" in words(press(club, "decide", target=aftermath_of(first, ann).pk))
    assert len(decisions(club)) == 1
    assert list(find_differences()) == []


def test_a_question_with_no_usual_answer_is_left_for_the_aftermath_page(club):
    ann, bob = club.join("ann"), club.join("bob")
    battle = club.play(ann, bob, losers=MARSH_DOWN, dice={bob: {"injury/m3": [6, 5]}}, finish=False)

    response = press(club, "decide", target=aftermath_of(battle, bob).pk)

    assert [question.choice.kind for question in club.questions(bob)] == ["pit-fight"]
    assert "Decide for them" in words(response)


def test_an_organiser_rolls_real_dice_for_a_player(seeded):
    club = Club(table_dice=True)
    ann = club.join("ann")
    battle = club.play(ann, club.join("bob"), finish=False)

    while rolls := aftermath_of(battle, ann).rolls:
        assert "Roll for them" in words(visit("olive").get(aftermath_of(battle, ann).get_absolute_url()))
        faces = {f"{roll.key}:{number + 1}": 2 for roll in rolls for number in range(roll.count)}
        roll = {"roll": [roll.key for roll in rolls], "for_player": "1", **faces}
        assert visit("bob").post(action("roll", battle, ann), roll).status_code == 403
        assert visit("olive").post(action("roll", battle, ann), roll).status_code == 302
        club.run_jobs()

    assert {die.typed_by for die in club.squad(ann).dice.all()} == {club.organiser}
    assert decisions(club) == [("olive rolled dice for Ann's Own.", False)]
