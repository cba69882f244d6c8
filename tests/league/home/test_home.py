from datetime import date

import pytest
from django.urls import reverse

from league.aftermaths.services import countersign_dice, type_dice
from league.battles.services import dispute_battle, report_battle
from league.campaigns.entries import add_entry
from league.campaigns.services import finish_campaign
from league.captives.services import Terms, offer_terms
from league.fixtures.pregame import start_game
from league.jobs.models import Job
from rules.engine.squad import Deeds
from tests.league.campaigns.visiting import VETERANS, queries_for, visit, words
from tests.league.club import Club
from tests.league.fixtures.games import draw_round_robin, game_of

GAME = "Ann's Own v Bob's Own"


def needs(username):
    return [need.text for need in visit(username).get("/").context["needs"]]


def next_games(username):
    return [game.id for _, game in visit(username).get("/").context["next_games"]]


def capture_marsh(club, winner, loser):
    club.play(winner, loser, losers=[Deeds(member="m3", out_of_action=1)], dice={loser: {"injury/m3": [6, 1]}})


def test_a_visitor_learns_what_this_is_and_sees_only_public_campaigns(club, client):
    Club(name="Back Room", visibility="unlisted")

    page = words(client.get("/"))

    assert "Sign up" in page
    assert "Ash Wastes" in page
    assert "Back Room" not in page


def test_a_newcomer_is_told_what_to_do_and_finds_their_draft(club):
    club.draft("ann", name="Half Built")

    page = words(visit("ann").get("/"))

    assert "open the invite link" in page
    assert "Half Built" in page
    assert "Ash Wastes" not in page
    club.join("ann")
    assert [squad.name for squad in visit("ann").get("/").context["drafts"]] == ["Half Built"]


def test_a_report_waits_for_the_opponent_and_a_dispute_for_both(club):
    ann, bob, _ = club.join("ann"), club.join("bob"), club.join("cat")
    battle = club.report(ann, bob)

    assert needs("ann") == needs("cat") == []
    assert needs("bob") == [f"The report of {GAME} waits for you to confirm it."]
    assert needs("olive") == ["1 report waits to be confirmed."]

    dispute_battle(battle_id=battle.pk, version=battle.version, reason="I won.", by=bob.player)

    assert needs("ann") == needs("bob") == [f"The report of {GAME} is disputed."]
    assert needs("olive") == ["1 report is disputed."]


def test_a_draft_report_waits_only_for_its_writer_and_not_in_a_finished_campaign(club):
    ann, bob = club.join("ann"), club.join("bob")
    report_battle(campaign_id=club.campaign.pk, report=club.report_of(ann, bob), by=ann.player, submit=False)

    assert needs("ann") == [f"Your report of {GAME} is still a draft."]
    assert needs("bob") == []
    finish_campaign(campaign_id=club.campaign.pk, by=club.organiser)
    assert needs("ann") == []


def test_an_aftermath_waits_for_its_players_choices(club):
    ann, bob = club.join("ann"), club.join("bob")
    club.play(ann, bob, finish=False)
    club.finish_aftermath(bob)
    assert club.questions(ann)

    assert needs("ann") == ["The aftermath for Ann's Own waits for your choices."]
    assert needs("bob") == needs("olive") == []
    club.finish_aftermath(ann)
    assert needs("ann") == []


def test_typed_dice_wait_for_the_opponent_or_an_organiser(seeded):
    club = Club(table_dice=True)
    ann, bob, _ = club.join("ann"), club.join("bob"), club.join("cat")
    aftermath = club.play(ann, bob, finish=False).aftermaths.get(squad=ann.squad)
    roll, witness = aftermath.rolls[0], "The dice typed for Ann's Own need a witness."
    assert needs("ann") == ["The aftermath for Ann's Own waits for your dice."]

    type_dice(aftermath=aftermath, faces={roll.key: [3] * roll.count}, by=ann.player)

    assert [name for name in ("ann", "bob", "cat", "olive") if witness in needs(name)] == ["bob", "olive"]
    countersign_dice(aftermath=aftermath, up_to=10**9, by=bob.player)
    assert witness not in needs("bob") + needs("olive")


def test_an_organiser_answers_for_a_squad_with_no_player(seeded):
    club = Club(table_dice=True)
    ann = club.join("ann")
    raiders = add_entry(
        campaign_id=club.campaign.pk, by=club.organiser, squad_id=club.draft("olive", name="Raiders").pk
    )
    battle = report_battle(
        campaign_id=club.campaign.pk, report=club.report_of(raiders, ann), by=club.organiser, confirm=True
    )
    club.run_jobs()
    assert needs("olive") == ["The aftermath for Raiders waits for your dice."]

    aftermath = battle.aftermaths.get(squad=raiders.squad)
    roll = aftermath.rolls[0]
    type_dice(aftermath=aftermath, faces={roll.key: [3] * roll.count}, by=club.organiser)

    assert "The dice typed for Raiders need a witness." in needs("ann")
    assert needs("olive") == []


def test_a_captive_waits_for_both_players_until_one_offers_terms(club):
    ann, bob, _ = club.join("ann"), club.join("bob"), club.join("cat")
    capture_marsh(club, ann, bob)

    assert needs("ann") == ["You hold Marsh of Bob's Own captive."]
    assert needs("bob") == ["Marsh of Bob's Own is held captive."]
    assert needs("cat") == needs("olive") == []

    offer_terms(squad_id=bob.squad_id, member="m3", terms=Terms(ann.squad_id, "ransomed", 20), by=ann.player)

    assert needs("ann") == []
    assert needs("bob") == ["You have been offered terms for Marsh of Bob's Own."]
    assert reverse("captive", args=[bob.squad_id, "m3"]) in visit("bob").get("/").text


def test_an_organiser_is_led_from_inviting_to_drawing(club):
    assert needs("olive") == ["The campaign needs two squads before it can start."]
    for name in "AB":
        add_entry(campaign_id=club.campaign.pk, by=club.organiser, name=name)
    assert needs("olive") == ["2 squads have joined, and there are no fixtures yet."]
    draw_round_robin(campaign_id=club.campaign.pk, by=club.organiser)
    assert needs("olive") == []

    club.join("ann", VETERANS)
    Job.objects.create(kind="x.run", target_id=1, campaign_id=club.campaign.pk, attempts=3)

    assert needs("olive") == ["1 job keeps failing.", "1 veteran squad asks to join."]
    assert needs("ann") == []


def test_my_next_game_is_the_one_in_progress_or_else_the_earliest_unreported(club):
    ann, bob, cat = club.join("ann"), club.join("bob"), club.join("cat")
    draw_round_robin(campaign_id=club.campaign.pk, by=club.organiser, first_date=date(2026, 3, 4))
    first, second = (f for f in club.campaign.fixtures.filter(sides__entry=ann) if f.sides.count() == 2)
    assert next_games("ann") == [first.pk]

    club.report(*(side.entry for side in first.sides.all()), fixture=first)
    assert next_games("ann") == [second.pk]

    friendly = start_game(fixture=game_of(club, ann, bob, cat), by=ann.player)
    assert next_games("ann") == [friendly.pk]
    assert f"?fixture={friendly.pk}" in visit("ann").get("/").text
    assert next_games("olive") == []


@pytest.mark.slow
def test_the_queries_do_not_grow_with_campaigns_or_with_what_waits(seeded):
    counts = []
    for name in ("First", "Second"):
        club = Club(name=name)
        olive, ann = club.join("olive"), club.join("ann")
        capture_marsh(club, olive, ann)
        club.report(ann, olive)
        game_of(club, olive, ann)
        counts.append(queries_for("olive", "/"))

    assert counts[0] == counts[1] <= 12


def test_a_game_in_progress_is_one_tap_from_home(club):
    ann, bob = club.join("ann"), club.join("bob")
    assert "Nothing is waiting" in words(visit("ann").get("/"))
    game = game_of(club, ann, bob)
    game_mode = reverse("game", args=[game.pk])
    assert game_mode not in visit("ann").get("/").text

    start_game(fixture=game, by=ann.player)

    home = visit("ann").get("/")
    assert game_mode in home.text
    assert "Nothing is waiting" not in words(home)
