from django.core.cache import cache
from msgspec.structs import replace

from league.campaigns.services import finish_campaign
from league.fixtures.draw import ROLLED
from league.fixtures.pregame import start_game
from league.fixtures.services import arrange_game
from rosters.models import DiceSeed
from rules.engine.dice import SeededDice, commitment_to
from tests.league.aftermaths.steps import MARSH_DOWN, aftermath_of, confirm, correct, override, text_of, type_roll
from tests.league.club import user


def battle_log(client, battle):
    return client.get(f"/battles/{battle.pk}/dice/")


def squad_log(client, entry, page=1):
    return client.get(f"/squads/{entry.squad_id}/dice/", {"page": page})


def rolls_in(response):
    return [logged for chapter in response.context["chapters"] for logged in chapter.rolls]


def reversed_result(battle, **losers):
    winner, loser = battle.report.sides
    return replace(battle.report, sides=(replace(winner, result="loss", **losers), replace(loser, result="win")))


def test_a_battle_lists_the_fixture_the_sit_out_rolls_and_each_aftermath(club, client, ann, bob):
    override(club, ann, "add-injury", "old-battle-wound", "m3")
    entry_ids = [ann.pk, bob.pk]
    fixture = arrange_game(campaign_id=club.campaign.pk, entry_ids=entry_ids, by=club.organiser, scenario=ROLLED)
    fixture = start_game(fixture=fixture, by=ann.player)
    battle = club.play(ann, bob, fixture=fixture, scenario=fixture.scenario)
    start_game(fixture=arrange_game(campaign_id=club.campaign.pk, entry_ids=entry_ids, by=ann.player), by=ann.player)

    chapters = battle_log(client, battle).context["chapters"]

    assert [(chapter.title, chapter.rolls[0].traced.roll.purpose) for chapter in chapters] == [
        ("Before the game", "scenario"),
        ("Ann's Own: who sits out", "sit-out/m3"),
        ("Ann's Own: aftermath and later rolls", "exploration"),
        ("Bob's Own: aftermath and later rolls", "exploration"),
    ]
    assert [logged.traced.roll.purpose for logged in chapters[2].rolls] == ["exploration", "veterans"]


def test_the_commitment_is_shown_before_the_dice_are_rolled_and_the_nonces_after(club, client, ann, bob):
    commitment = club.squad(ann).next_seed.commitment
    battle = club.report(ann, bob)
    assert commitment in squad_log(client, ann).text
    assert commitment in battle_log(client, battle).text

    confirm(battle, bob, nonce="c0ffee")
    club.run_jobs()

    assert f'data-commitment="{commitment}" data-nonces="c0ffee">' in battle_log(client, battle).text
    assert "server only" in squad_log(client, ann).text


def test_no_secret_reaches_a_page_until_it_is_revealed(club, client, ann, bob):
    entry_ids = [ann.pk, bob.pk]
    fixture = arrange_game(campaign_id=club.campaign.pk, entry_ids=entry_ids, by=club.organiser, scenario=ROLLED)
    battles = [club.play(ann, bob), club.play(ann, bob, losers=MARSH_DOWN, dice={bob: {"injury/m3": [6, 1]}})]
    paths = [aftermath_of(battle, entry).get_absolute_url() for battle in battles for entry in (ann, bob)]
    battles.append(club.report(ann, bob, fixture=fixture, scenario=fixture.scenario))
    paths += [f"/battles/{battle.pk}/{page}" for battle in battles for page in ("", "dice/")]
    paths += [f"/squads/{bob.squad_id}/{page}" for page in ("", "history/", "dice/", "captives/m3/")]
    paths += [fixture.get_absolute_url(), f"/squads/{ann.squad_id}/dice/"]
    hidden = list(DiceSeed.objects.filter(revealed_at=None).values_list("secret", flat=True))

    for visitor in (club.organiser, ann.player, bob.player):
        client.force_login(visitor)
        responses = [client.get(path) for path in paths]
        assert {response.status_code for response in responses} == {200}
        pages = "".join(response.text for response in responses)
        assert aftermath_of(battles[0], ann).seed.secret in pages
        assert aftermath_of(battles[1], ann).seed.secret in hidden
        assert not [secret for secret in hidden if secret in pages]


def test_a_correction_marks_what_it_superseded_and_every_die_names_its_real_seed(club, client, ann, bob):
    battle = club.play(ann, bob)
    correct(club, battle, reversed_result(battle))
    finish_campaign(campaign_id=club.campaign.pk, by=club.organiser)

    response = battle_log(client, battle)

    rows = [(r.traced.roll.purpose, len(r.traced.dice), r.superseded) for r in response.context["chapters"][1].rolls]
    assert sorted(rows) == [("exploration", 2, True), ("exploration", 3, False), ("veterans", 2, False)]
    assert max(len(logged.traced.seeds) for logged in rolls_in(response)) == 2, "The winner's die is from a fresh seed."
    for traced in (logged.traced for logged in rolls_in(response)):
        for die, seed in ((die, die.origin.seed) for die in traced.dice):
            assert commitment_to(seed.secret) == seed.commitment
            assert SeededDice(seed.secret, seed.nonces).face(traced.roll.purpose, die.index) == die.face
            assert f'data-secret="{seed.secret}"' in response.text


def test_a_void_battle_keeps_its_dice(club, client, ann, bob):
    battle = club.play(ann, bob)

    correct(club, battle, None)

    assert [logged.superseded for logged in rolls_in(battle_log(client, battle))] == [True] * 4
    assert [logged.superseded for logged in rolls_in(squad_log(client, ann))] == [True] * 2


def test_typed_dice_are_marked_even_before_they_are_applied(club, client, ann, bob):
    club.campaign.table_dice = True
    club.campaign.save(update_fields=["table_dice"])
    battle = club.play(ann, bob, finish=False)

    type_roll(club, battle, ann, 1, 3, 5)
    assert text_of(battle_log(client, battle)).count("Typed by ann, not countersigned") == 3
    type_roll(club, battle, ann, 2, 2)

    history = client.get(f"/squads/{ann.squad_id}/history/")
    for response in (battle_log(client, battle), squad_log(client, ann), history):
        assert text_of(response).count("Typed by ann, not countersigned") == 2
        assert "data-seed" not in response.text


def test_a_squads_log_runs_back_to_its_founding_in_pages(club, client, ann, bob, django_assert_max_num_queries):
    override(club, ann, "add-injury", "old-battle-wound", "m3")
    fixture = arrange_game(campaign_id=club.campaign.pk, entry_ids=[ann.pk, bob.pk], by=ann.player)
    start_game(fixture=fixture, by=ann.player)
    battles = [club.play(ann, bob) for _ in range(5)]
    client.force_login(ann.player)

    for read in (lambda: squad_log(client, ann), lambda: battle_log(client, battles[-1])):
        cache.clear()
        with django_assert_max_num_queries(10):
            assert read().status_code == 200

    (founding,) = squad_log(client, ann, page=2).context["chapters"]
    assert (founding.title, founding.rolls[0].traced.roll.purpose) == ("From its founding", "sit-out/m3")
    assert len(squad_log(client, ann, page="\0").context["chapters"]) == 5


def test_a_private_campaign_is_404(club, client, ann, bob):
    battle = club.play(ann, bob)
    club.campaign.visibility = "private"
    club.campaign.save(update_fields=["visibility"])
    client.force_login(user("outsider"))

    assert (battle_log(client, battle).status_code, squad_log(client, ann).status_code) == (404, 404)
