"""The buttons that act on everything that the page showed."""

from tests.league.campaigns.visiting import visit, words
from tests.league.desk.steps import page, press, stuck, told


def shown(club, which):
    return " ".join(visit("olive").get(page(club, "organise")).context[which])


def play(club, one, other):
    club.play(club.join(one), club.join(other), finish=False)


def test_one_tap_reminds_everyone_once(club):
    play(club, "ann", "bob")
    keys = shown(club, "remindable")

    answers = [words(press(club, "remind-all", subject=keys)) for _ in range(2)]

    assert told("reminder") == ["ann", "bob"]
    assert "Nobody is left to remind" in answers[1]


def test_one_tap_takes_the_usual_answers_but_not_for_a_game_since_played(club):
    play(club, "ann", "bob")
    keys = shown(club, "decidable")
    play(club, "cat", "dan")

    assert "taken in 2 aftermaths" in words(press(club, "decide-all", subject=keys))

    assert told("decided-for-player") == ["ann", "bob"]
    assert sorted(str(item.waits_for[0]) for item in stuck(club) if item.has_usual_answers) == ["cat", "dan"]
    assert "No usual answers were left" in words(press(club, "decide-all", subject=keys))
