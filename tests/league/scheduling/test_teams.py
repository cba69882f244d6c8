import pytest
from django.core.exceptions import PermissionDenied
from django.urls import reverse

from league.campaigns.entries import withdraw_entry
from league.fixtures.pregame import name_target
from league.scheduling.forfeits import forfeit_game
from league.scheduling.teams import set_teams
from rules.engine.problems import Refused
from tests.league.battles.filling import Form, field
from tests.league.campaigns.visiting import visit, words
from tests.league.fixtures.games import HUNTERS, game_of


def ally(club, game, *entries):
    set_teams(fixture=game, teams={entry.pk: 1 for entry in entries}, by=club.organiser)


def test_the_fixture_page_and_the_report_follow_the_teams(club, ann, bob):
    cat, anns = club.join("cat", faction="orks"), visit("ann")
    game = game_of(club, ann, bob, cat, scenario="search-and-destroy")
    assert anns.get(game.get_absolute_url()).context["briefing"].contenders[0].underdog_bonus > 0

    teams = {f"team-{ann.pk}": 1, f"team-{cat.pk}": 1}
    page = anns.post(reverse("fixture-teams", args=[game.pk]), teams, follow=True)

    assert "Ann's Own and Cat's Own v Bob's Own" in words(page)
    assert [bool(contender.underdog_bonus) for contender in page.context["briefing"].contenders] == [False, True, False]
    form = Form(anns.get(f"{reverse('report-battle', args=[club.campaign.pk])}?fixture={game.pk}"), "report")
    form.send({field(ann, "result"): "win", field(cat, "result"): "win", field(bob, "result"): "loss"}, do="submit")
    side = game.battles.get().sides.get(entry=ann)
    assert (side.team, side.report.opponent, side.report.opponent_rating) == (1, "Bob's Own", 341)


def test_an_ally_is_no_bounty_target(club, bob, places):
    ann = club.join("ann", HUNTERS)
    game = game_of(club, ann, bob, *places("C"))
    hunt = {"fixture": game, "entry_id": ann.pk, "member": "m4", "target_entry_id": bob.pk, "target": "m3"}
    name_target(**hunt, by=ann.player)

    ally(club, game, ann, bob)

    assert game.sides.get(entry=ann).targets == {}
    with pytest.raises(Refused, match="enemy squad"):
        name_target(**hunt, by=ann.player)


def test_teams_need_an_enemy_and_in_a_round_an_organiser(club, ann, places):
    b, c = places("B", "C")
    game = game_of(club, ann, b, c, round=1)
    with pytest.raises(Refused, match="all be on one team"):
        ally(club, game, ann, b, c)
    with pytest.raises(PermissionDenied):
        set_teams(fixture=game, teams={ann.pk: 1, b.pk: 1}, by=ann.player)


def test_allies_forfeit_together(club, places):
    a, b, c = places("A", "B", "C")
    game = game_of(club, a, b, c)
    ally(club, game, a, b)
    forfeit_game(fixture=game, entry_ids=[a.pk], by=club.organiser)
    assert [side.entry for side in game.forfeiters] == [a, b]


def test_allies_whose_last_enemy_drops_out_each_get_a_bye(club, places):
    a, b, c = places("A", "B", "C")
    ally(club, game_of(club, a, b, c, round=1), a, b)
    ally(club, game_of(club, a, b, c), a, b)

    withdraw_entry(entry=c, by=club.organiser)

    assert sorted((str(game), game.round) for game in club.campaign.fixtures.all()) == [("A", 1), ("B", 1)]
