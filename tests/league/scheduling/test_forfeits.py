import pytest
from django.core.exceptions import PermissionDenied
from django.urls import reverse

from league.campaigns.entries import withdraw_entry
from league.fixtures.pregame import start_game
from league.fixtures.selectors import games_to_come
from league.scheduling.forfeits import forfeit_game, take_back_forfeit
from league.stages.services import Schedule, begin_stage
from rules.engine.problems import Refused
from tests.league.campaigns.visiting import visit, words
from tests.league.fixtures.games import game_of


def points(club, *entries):
    club.run_jobs()
    table = {entry: points for entry, _, points in club.table()}
    return [table.get(entry) for entry in entries]


def test_a_conceded_game_is_scored_and_cannot_be_played_until_it_is_taken_back(club, ann, bob):
    game = game_of(club, ann, bob, round=1)
    for _ in range(2):
        forfeit_game(fixture=game, entry_ids=[bob.pk], by=bob.player)

    assert points(club, ann, bob) == [3, 0]
    assert club.campaign.feed.filter(kind="fixture-forfeited").count() == 1
    assert not games_to_come(ann.pk).exists()
    with pytest.raises(Refused, match="forfeited"):
        start_game(fixture=game, by=ann.player)
    with pytest.raises(Refused, match="forfeited"):
        club.report(ann, bob, fixture=game)
    with pytest.raises(PermissionDenied):
        take_back_forfeit(fixture=game, by=ann.player)

    take_back_forfeit(fixture=game, by=bob.player)
    assert points(club, ann, bob) == [0, 0]
    club.report(bob, ann, fixture=game)
    with pytest.raises(Refused, match="no longer waiting"):
        forfeit_game(fixture=game, entry_ids=[bob.pk], by=club.organiser)


def test_only_an_organiser_records_or_takes_back_anothers_forfeit(club, ann, bob):
    game = game_of(club, ann, bob, round=1)
    for entry_ids in ([bob.pk], [ann.pk, bob.pk]):
        with pytest.raises(PermissionDenied):
            forfeit_game(fixture=game, entry_ids=entry_ids, by=ann.player)

    forfeit_game(fixture=game, entry_ids=[ann.pk, bob.pk], by=club.organiser)

    assert points(club, ann, bob) == [0, 0]
    with pytest.raises(PermissionDenied):
        take_back_forfeit(fixture=game, by=ann.player)


def test_a_forfeit_outlasts_a_drop_out_and_becomes_a_bye_if_taken_back(club, ann, bob):
    game = game_of(club, ann, bob, round=1)
    forfeit_game(fixture=game, entry_ids=[bob.pk], by=bob.player)
    withdraw_entry(entry=bob, by=bob.player)
    assert points(club, ann) == [3]
    with pytest.raises(Refused, match="forfeit stands"):
        take_back_forfeit(fixture=game, by=bob.player)

    take_back_forfeit(fixture=game, by=club.organiser)

    assert [side.entry for side in game.sides.all()] == [ann]


def test_a_knockout_follows_a_forfeit_and_its_taking_back(club, places):
    a, b = places("A", "B")
    stage = begin_stage(campaign_id=club.campaign.pk, by=club.organiser, format="knockout", schedule=Schedule())
    final = stage.fixtures.get()

    forfeit_game(fixture=final, entry_ids=[a.pk], by=club.organiser)
    assert club.campaign.stages.get().champion == b

    take_back_forfeit(fixture=final, by=club.organiser)
    assert club.campaign.stages.get().champion is None


def test_the_pages_show_a_forfeit_and_offer_no_report(club, ann, bob):
    game, bobs = game_of(club, ann, bob, round=1), visit("bob")
    path = reverse("forfeit", args=[game.pk])
    for bad in ("", "0", "9" * 30):
        assert bobs.post(path, {"entry_ids": bad}).status_code == 422

    page = words(bobs.post(path, {"entry_ids": bob.pk}, follow=True))

    assert "Forfeited by Bob's Own" in page
    assert "Report the result" not in page
    assert "Forfeited by Bob's Own" in words(bobs.get(reverse("campaign-fixtures", args=[club.campaign.pk])))
    report = reverse("report-battle", args=[club.campaign.pk])
    assert "nothing to report" in words(bobs.get(f"{report}?fixture={game.pk}", follow=True))
    assert bobs.get(report).context["page"].fixture is None
    assert "Report the result" in words(bobs.post(path, {"take-back": ""}, follow=True))
