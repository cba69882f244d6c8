import pytest
from django.core.exceptions import PermissionDenied
from django.urls import reverse

from league.audit.findings import find_differences
from league.battles.models import Battle
from league.battles.restoring import restore_battle
from rosters.models import Die
from rules.engine.problems import Refused
from rules.engine.squad import Deeds
from tests.league.seasons.scripted import DEAD, MARSH_FELL, correct, game, marsh, retold
from tests.league.stages.league import League


def restore(club, battle, **options):
    version = Battle.objects.get(pk=battle.pk).version
    restore_battle(battle_id=battle.pk, **{"version": version, "reason": "Wrong one.", "by": club.organiser} | options)
    club.run_jobs()
    assert [line for line in find_differences() if "came from no seed" not in line] == []


def test_the_squads_and_the_table_come_back_as_they_were_with_no_die_rolled(club, ann, bob):
    battle = club.play(ann, bob, losers=[*MARSH_FELL, Deeds(member="m2", out_of_action=2)])
    before = club.squad(ann).state, club.squad(bob).state, club.table(), Die.objects.count()
    correct(club, battle, None)

    restore(club, battle)
    club.finish_aftermath(ann)
    club.finish_aftermath(bob)

    assert (club.squad(ann).state, club.squad(bob).state, club.table(), Die.objects.count()) == before


def test_its_aftermath_follows_those_of_later_games(club, ann, bob):
    first = game(club, ann, bob, losers=MARSH_FELL, lost={"injury/m3": DEAD})
    correct(club, first, None)
    game(club, ann, bob)

    restore(club, first)
    club.finish_aftermath(ann)

    assert (marsh(club, bob).status, club.squad(ann).funds) == ("dead", 415 + 2 * 110)


def test_one_voided_in_the_table_alone_has_no_second_aftermath_and_can_be_corrected(club, ann, bob):
    battle = game(club, ann, bob)
    correct(club, battle, None, table_only=True)
    position = club.squad(ann).position

    restore(club, battle)
    assert (club.table()[0], club.squad(ann).position) == ((ann, 1, 3), position)

    correct(club, battle, retold(battle, swap=True))
    assert club.squad(ann).funds == 415 + 80


def test_one_voided_in_the_table_alone_can_be_voided_for_the_squads_once(club, ann, bob, browse):
    battle = game(club, ann, bob)
    correct(club, battle, None, table_only=True)
    assert browse(club.organiser).get(reverse("void-battle", args=[battle.pk])).status_code == 200

    correct(club, battle, None)

    assert club.squad(ann).funds == 415
    with pytest.raises(Refused, match="this one is void"):
        correct(club, battle, None)


def test_it_takes_an_organiser_a_reason_and_a_void_battle(club, ann, bob):
    battle = game(club, ann, bob)
    with pytest.raises(Refused, match="has changed"):
        restore(club, battle)
    correct(club, battle, None)

    with pytest.raises(PermissionDenied):
        restore(club, battle, by=ann.player)
    with pytest.raises(Refused, match="Give a reason"):
        restore(club, battle, reason=" ")


@pytest.mark.parametrize(("since", "why"), [("play", "reported again"), ("forfeit", "forfeited")])
def test_a_fixture_that_has_been_decided_again_is_not_disturbed(club, since, why):
    league = League(club, 2)
    league.begin("round-robin")
    battle = league.play("AB")
    league.correct(battle, None)
    league.play("BA") if since == "play" else league.forfeit("AB", "A")

    with pytest.raises(Refused, match=why):
        restore(club, battle)


def test_it_takes_back_the_bye_that_its_voiding_gave(club):
    league = League(club, 2)
    league.begin("round-robin")
    battle = league.play("AB")
    league.leave("A")
    league.correct(battle, None)
    assert league.games() == ["B"]

    restore(club, battle)

    assert (league.games(), club.table()[0]) == (["AB"], (league.entries["A"], 1, 3))


def test_a_knockout_follows_it_unless_others_have_reached_its_game(club):
    cup = League(club, 4)
    cup.begin("knockout", seeding="entry")
    semi, _, final = cup.play("AD"), cup.play("BC"), cup.play("AB")
    cup.correct(final, None)
    cup.correct(semi, "DA")
    with pytest.raises(Refused, match="now D v B"):
        restore(club, final)

    cup.correct(semi, "AD")
    restore(club, final)

    assert cup.champion == "A"


def test_the_page_restores_it_once_however_often_it_is_sent(club, ann, bob, browse):
    battle, client = game(club, ann, bob), browse(club.organiser)
    correct(club, battle, None)
    url = reverse("restore-battle", args=[battle.pk])
    assert url in client.get(battle.get_absolute_url()).text
    answers = {"version": client.get(url).context["battle"].version}

    assert "Give a reason" in client.post(url, answers).text
    for _ in range(2):
        assert client.post(url, answers | {"reason": "Wrong one."}).url == battle.get_absolute_url()
    assert battle.revisions.filter(kind="restored").count() == 1
