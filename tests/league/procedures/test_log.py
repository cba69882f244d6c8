from uuid import uuid4

import pytest
from django.core.exceptions import PermissionDenied
from django.urls import reverse

from league.audit.findings import audit_campaign, count_dice
from league.battles.restoring import restore_battle
from league.battles.services import confirm_battle, withdraw_report
from league.campaigns.entries import withdraw_entry
from league.campaigns.services import finish_campaign, reopen_campaign
from league.fixtures.pregame import start_game
from league.fixtures.services import cancel_fixture
from league.procedures.models import GameLog, LogEntry
from league.procedures.selectors import entries_of, procedures_for
from league.procedures.services import continue_procedure, seal_new_dice
from rules.engine.dice import SeededDice
from rules.engine.problems import Refused
from tests.league.campaigns.visiting import visit
from tests.league.club import Club, user
from tests.league.fixtures.games import game_of
from tests.league.procedures.table import put_in_force, roll, seat, void
from tests.league.stages.league import League


@pytest.fixture
def ann(club):
    return seat(club, "ann")


@pytest.fixture
def bob(club):
    return seat(club, "bob")


@pytest.fixture
def game(club, ann, bob):
    put_in_force(club, "epic", "on-your-tabletop")
    return start_game(fixture=game_of(club, ann, bob), by=ann.player)


def faces_in(log):
    return [face for entry in log.entries.all() for line in entry.move.lines for face in line.dice]


def test_a_game_offers_its_own_books_procedures_and_those_in_force(seeded):
    club = Club(ruleset="company-campaign")
    put_in_force(club, "on-your-tabletop/juke")
    ann = seat(club, "ann")
    game = start_game(fixture=game_of(club, ann, seat(club, "bob")), by=ann.player)

    assert set(procedures_for(club.campaign, game)) == {
        *("company-campaign/vehicle-damage", "company-campaign/bike-damage", "on-your-tabletop/juke")
    }
    with pytest.raises(Refused, match="not in force"):
        roll(game, ann.player, "epic/mind-blast")


def test_the_dice_are_one_series_from_the_fixtures_secret_whatever_is_rolled(game, ann, bob):
    roll(game, ann.player)
    roll(game, bob.player, "epic/deathwind", targets=2, each=3)
    log = roll(game, ann.player, "on-your-tabletop/jumping-down", models=3).log

    assert faces_in(log) == [SeededDice(game.seed.secret).face("table", index) for index in range(11)]


def test_a_double_tap_rolls_once(game, ann):
    token = uuid4()
    launch, again = (roll(game, ann.player, "epic/deathstrike-flight", token) for _ in range(2))
    steps = {continue_procedure(fixture=game, after=launch.pk, choice="Fly on", by=ann.player) for _ in range(2)}

    assert (launch, len(steps), LogEntry.objects.count()) == (again, 1, 2)


def test_the_page_offers_the_next_step_to_whoever_began_the_run_and_to_an_organiser(game, ann):
    roll(game, ann.player, "epic/deathstrike-flight")
    page = reverse("game-rolls", args=[game.pk])

    assert [name for name in ("ann", "bob", "olive") if "Leave it there" in visit(name).get(page).text] == [
        "ann",
        "olive",
    ]


def test_who_may_roll_and_when(club, game, ann, bob):
    launch = roll(game, ann.player, "epic/deathstrike-flight")

    with pytest.raises(PermissionDenied):
        roll(game, user("eve"))
    with pytest.raises(PermissionDenied):
        continue_procedure(fixture=game, after=launch.pk, choice="Detonate", by=bob.player)
    with pytest.raises(Refused, match="Start the game"):
        roll(game_of(club, ann, seat(club, "cat")), ann.player)
    stopped = continue_procedure(fixture=game, after=launch.pk, stop=True, by=club.organiser)
    with pytest.raises(Refused, match="has ended"):
        continue_procedure(fixture=game, after=stopped.pk, by=ann.player)


def test_a_report_stops_the_rolling_and_confirming_it_reveals_the_secret(club, game, ann, bob, client):
    first = roll(game, ann.player)
    report = club.report(ann, bob, fixture=game)
    with pytest.raises(Refused, match="no longer being played"):
        roll(game, bob.player)
    withdraw_report(battle_id=report.pk, version=report.version, by=ann.player)
    roll(game, bob.player)
    battle = club.report(ann, bob, fixture=game)
    pages = [first.log.get_absolute_url(), reverse("battle-dice", args=[battle.pk])]

    assert "Rolled during the game (2)" in client.get(battle.get_absolute_url()).text
    assert not any(game.seed.secret in client.get(page).text for page in pages)

    confirm_battle(battle_id=battle.pk, version=battle.version, by=bob.player)

    for page in (client.get(page).text for page in pages):
        assert f'data-secret="{game.seed.secret}"' in page
        assert page.count('data-purpose="table"') == 2


def test_a_replay_after_a_void_has_a_log_and_a_secret_of_its_own(club, game, ann, bob):
    first = roll(game, ann.player)
    voided = club.play(ann, bob, fixture=game)
    void(club, voided)
    with pytest.raises(Refused, match="Seal new dice"):
        roll(game, ann.player)
    for _ in range(2):
        seal_new_dice(fixture=game, by=bob.player)
    second = roll(game, ann.player)
    replayed = club.play(bob, ann, fixture=game)

    assert (entries_of(voided), entries_of(replayed)) == ([first], [second])
    assert [log.is_open for log in GameLog.objects.all()] == [False, False]
    assert audit_campaign(club.campaign.pk) == []


def test_restoring_a_void_battle_closes_the_log_of_its_replay(club, game, ann, bob):
    battle = club.play(ann, bob, fixture=game)
    void(club, battle)
    seal_new_dice(fixture=game, by=ann.player)

    restore_battle(battle_id=battle.pk, version=battle.version, reason="It stood", by=club.organiser)

    assert not GameLog.objects.get().is_open


def test_nothing_is_rolled_on_a_secret_that_finishing_the_campaign_revealed(club, game, ann):
    acting = {"campaign_id": club.campaign.pk, "by": club.organiser}
    for _ in range(2):
        launch = roll(game, ann.player, "epic/deathstrike-flight")
        finish_campaign(**acting)
        reopen_campaign(**acting)
        with pytest.raises(Refused, match="Seal new dice"):
            roll(game, ann.player)
        seal_new_dice(fixture=game, by=ann.player)
        with pytest.raises(Refused, match="not in this game's open log"):
            continue_procedure(fixture=game, after=launch.pk, choice="Fly on", by=ann.player)


@pytest.mark.parametrize("way", ["cancelled", "withdrawn"])
def test_a_log_outlives_its_fixture_in_the_open(club, game, ann, bob, client, way):
    log = roll(game, ann.player).log

    if way == "cancelled":
        cancel_fixture(fixture=game, by=club.organiser)
    else:
        withdraw_entry(entry=bob, by=bob.player)

    kept = reverse("kept-logs", args=[club.campaign.pk])
    assert kept in client.get(reverse("campaign-feed", args=[club.campaign.pk])).text
    assert log.get_absolute_url() in client.get(kept).text
    assert game.seed.secret in client.get(log.get_absolute_url()).text


@pytest.mark.parametrize("corrected_to", ["DA", None])
def test_a_knockout_that_draws_a_game_again_keeps_its_log_apart(club, corrected_to):
    put_in_force(club, "on-your-tabletop")
    cup = League(club, 4)
    cup.begin("knockout", seeding="entry")
    battle, _ = cup.play("AD"), cup.play("BC")
    roll(start_game(fixture=cup.fixture("AB"), by=club.organiser), club.organiser)

    cup.correct(battle, corrected_to)

    log = GameLog.objects.get()
    assert (log.title, log.fixture, log.is_open, log.entries.count()) == ("A v B", None, False, 1)
    assert club.campaign.feed.filter(kind="fixture-log-kept").count() == 1


def test_audit_counts_the_dice_of_logs_and_fixtures(game, ann):
    """One die picks the scenario, and a Juke takes two."""
    roll(game, ann.player, "on-your-tabletop/juke")

    assert count_dice() == 3


def test_audit_finds_a_changed_die_and_a_lost_entry(club, game, ann):
    first, second = roll(game, ann.player), roll(game, ann.player)
    club.run_jobs()
    dice = second.move_data["lines"][0]["dice"]
    second.move_data["lines"][0]["dice"] = [7 - dice[0], dice[1]]
    second.save()

    assert "which its seed does not give" in audit_campaign(club.campaign.pk)[0]
    first.delete()
    assert "has lost an entry" in audit_campaign(club.campaign.pk)[0]


def test_the_pages_show_odds_roll_nothing_until_asked_and_keep_what_was_typed(game, ann, bob, client):
    url = reverse("roll-procedure", args=[game.pk, "on-your-tabletop", "jumping-down"])
    form = {"height": 9, "models": 1, "note": "Sergeant", "token": uuid4()}
    client.force_login(ann.player)

    assert "1 in 2" in client.post(url, form | {"look": 1}).text
    refused = client.post(url, form | {"models": 99})
    assert (refused.status_code, 'value="Sergeant"' in refused.text, LogEntry.objects.count()) == (422, True, 0)

    client.post(url, form)
    client.force_login(bob.player)
    page = client.get(reverse("game-rolls", args=[game.pk])).text
    assert "Jumping down: Sergeant" in page
    assert "Drop in inches: 9" in page


def test_odds_need_no_fixture_or_login(db, client):
    url = reverse("procedure", args=["epic", "mind-blast"])

    assert url in client.get(reverse("library-article", args=["epic", "mind-blast"])).text
    assert "25%" in client.get(url, {"shields": "on"}).text
    assert "25%" not in client.get(url, {"shields": "0"}).text
