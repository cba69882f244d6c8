import pytest
from django.core.cache import cache
from msgspec.structs import replace

from league.aftermaths.services import unsigned_dice
from league.jobs.models import Job
from rules.engine.squad import Deeds
from tests.league.aftermaths.steps import (
    MARSH_DOWN,
    TWO_SHARDS,
    aftermath_of,
    confirm,
    correct,
    override,
    text_of,
    type_roll,
)
from tests.league.club import user

HTMX = {"HX-Request": "true"}
ACTIONS = ["answer", "undo", "roll", "countersign"]


def url(battle, entry, action=""):
    return f"/battles/{battle.pk}/aftermath/{entry.squad_id}/{action and action + '/'}"


@pytest.fixture
def client(client, ann):
    client.force_login(ann.player)
    return client


@pytest.fixture
def battle(club, ann, bob):
    """Ann has won, and has two shards to sell."""
    return club.play(ann, bob, dice={ann: TWO_SHARDS}, finish=False)


def sell(client, battle, entry, option="all"):
    return client.post(url(battle, entry, "answer"), {"choice": f"{battle.pk}/sale", "option": option})


def test_the_page_polls_until_the_worker_has_run(club, client, ann, bob):
    battle = confirm(club.report(ann, bob), bob)
    waiting = client.get(url(battle, ann))
    poll = {"path": url(battle, ann), "data": {"seen": waiting.context["page"].stamp}, "headers": HTMX}

    assert "Rolling Refresh" in text_of(waiting)
    assert "every 250ms" in waiting.text
    assert client.get(**poll).status_code == 204

    club.run_jobs()

    fragment = client.get(**poll).text
    assert "Sell shards" in fragment
    assert "<html" not in fragment
    assert "hx-trigger" not in fragment


def test_it_says_when_its_job_keeps_failing(club, client, ann, bob):
    battle = confirm(club.report(ann, bob), bob)
    Job.objects.update(attempts=3, error="KeyError: 'internal'")

    text = text_of(client.get(url(battle, ann)))

    assert "Held up" in text
    assert "KeyError" not in text


def test_it_links_to_the_aftermath_that_it_waits_behind_and_back(club, client, battle, ann, bob):
    later = club.play(ann, bob, finish=False)

    assert f'href="{url(battle, ann)}">Go to the earlier aftermath' in client.get(url(later, ann)).text
    club.answer(ann, club.questions(ann)[0])
    assert f'href="{url(later, ann)}">On to the next aftermath' in client.get(url(battle, ann)).text


def test_each_section_has_its_dice_and_its_rulings(client, battle, ann):
    response = client.get(url(battle, ann))

    titles = [section.title for section in response.context["page"].account.sections]
    assert titles == ["The battle", "Injuries", "Experience", "Exploration", "Trading post"]
    assert "1 + 3 + 5 = 9, which finds 2 shards." in text_of(response)
    assert "Our ruling W11" in response.text
    assert response.text.count('data-face="') == 5


def test_answering_ends_with_what_changed_and_a_second_click_does_nothing(club, client, battle, ann):
    assert sell(client, battle, ann).url == url(battle, ann)
    assert sell(client, battle, ann).status_code == 409
    club.run_jobs()

    response = client.get(url(battle, ann))
    assert "Treasury525cr was 415" in text_of(response)
    assert "XP: Halden 20 → 22" in text_of(response)
    assert f'href="/squads/{ann.squad_id}/edit/">Hire and trade' in response.text


@pytest.mark.parametrize(
    ("roll", "news"),
    [
        ([1, 1], "Marsh: Dead"),
        ([2, 2], "Marsh: M down to 3 · has Leg Wound"),
        ([6, 1], "Marsh: Captured"),
        ([3, 5, 4], "Marsh: misses 2 games"),
    ],
)
def test_what_the_dice_did_is_told_before_the_first_choice_and_after_the_last(club, client, ann, bob, roll, news):
    battle = club.play(ann, bob, winners=MARSH_DOWN, dice={ann: {"injury/m3": roll}}, finish=False)

    assert f"So far {news}" in text_of(client.get(url(battle, ann)))

    sell(client, battle, ann)
    club.run_jobs()
    text = text_of(client.get(url(battle, ann)))
    assert "So far" not in text
    assert text.index("What changed") < text.index(news) < text.index("XP: Halden")


def test_an_advance_is_chosen_in_sight_of_the_members_profile_and_weapons(club, client, ann, bob):
    override(club, ann, "xp", "23", "m1")
    battle = club.play(ann, bob, dice={ann: {"advance/m1/24": [1, 2], **TWO_SHARDS}}, finish=False)

    question = text_of(client.get(url(battle, ann))).partition("Choose a skill for Halden")[2].partition("Academic")[0]

    assert "MWSBSSTWIALdSv 444331418" in question
    assert "Knife" in question


def test_a_choice_can_be_undone(club, client, battle, ann):
    sell(client, battle, ann)
    club.run_jobs()
    position = client.get(url(battle, ann)).context["page"].account.last_answer[0].answer

    assert (
        "Sell all 2 shards for 110cr" in client.post(url(battle, ann, "undo"), {"position": position}, follow=True).text
    )
    assert client.post(url(battle, ann, "undo"), {"position": position}).status_code == 409
    assert club.squad(ann).funds == 415


def test_skills_are_grouped_and_the_usual_answer_is_primary(club, client, ann, bob):
    override(club, ann, "xp", "23", "m1")
    battle = club.play(ann, bob, dice={ann: {"advance/m1/24": [1, 2], **TWO_SHARDS}}, finish=False)

    response = client.get(url(battle, ann))

    skill, sale = response.context["page"].asks
    assert {"Academic", "Combat"} <= dict(skill.folded).keys()
    assert (sale.advised.value, [option.value for option in sale.folded[0][1]]) == ("all", ["1", "0"])
    assert response.text.count("answer primary") == 1


def test_a_closed_option_gives_its_reason(club, client, ann, bob):
    mercenary = next(unit for unit in club.pack.units.values() if unit.upkeep and not unit.follows)
    override(club, ann, "add-member", mercenary.id)
    override(club, ann, "funds", "-415")
    battle = club.play(ann, bob, finish=False)
    sell(client, battle, ann, "0")
    club.run_jobs()

    response = client.get(url(battle, ann))

    assert 'value="pay" disabled' in response.text
    assert "and the squad has 0cr." in response.text


def test_what_changed_is_this_aftermath_alone_even_for_a_late_report(club, client, ann, bob):
    late = club.report(ann, bob)
    earlier = club.play(ann, bob, dice={ann: TWO_SHARDS})
    club.load_dice(ann, TWO_SHARDS)
    confirm(late, bob)
    club.run_jobs()
    club.finish_aftermath(ann)
    override(club, ann, "funds", "7")

    assert "Treasury525cr was 415" in text_of(client.get(url(earlier, ann)))
    assert "Treasury635cr was 525" in text_of(client.get(url(late, ann)))


def test_what_changed_follows_a_correction_to_an_earlier_battle(club, client, ann, bob):
    first, second = (club.play(ann, bob, dice={ann: TWO_SHARDS}) for _ in range(2))

    correct(club, first, None)

    assert "Treasury525cr was 415" in text_of(client.get(url(second, ann)))
    assert "voided this battle" in text_of(client.get(url(first, ann)))


def test_the_latest_aftermath_asks_what_a_correction_raised_in_an_earlier_one(club, client, ann, bob):
    first, second = club.play(ann, bob), club.play(ann, bob)
    club.load_dice(ann, {"injury/m3": [6, 5]}, now=True)
    club.squad(ann).dice.filter(purpose="injury/m3").update(period=aftermath_of(first, ann).seed_id)
    winner, loser = first.report.sides

    correct(club, first, replace(first.report, sides=(replace(winner, deeds=tuple(MARSH_DOWN)), loser)))

    assert "How did Marsh's pit fight end?" in text_of(client.get(url(second, ann)))
    assert "pit fight end?" not in text_of(client.get(url(first, ann)))


def test_others_only_read(client, battle, ann, bob):
    client.force_login(bob.player)

    response = client.get(url(battle, ann))

    assert "Waiting for ann to choose." in response.text
    assert 'name="option"' not in response.text
    assert sell(client, battle, ann).status_code == 403
    client.logout()
    assert client.get(url(battle, ann)).status_code == 200
    assert sell(client, battle, ann).url.startswith("/accounts/login/")


def test_a_private_campaign_is_404_on_every_route(club, client, battle, ann):
    club.campaign.visibility = "private"
    club.campaign.save(update_fields=["visibility"])
    client.force_login(user("outsider"))

    assert client.get(url(battle, ann)).status_code == 404
    assert {client.post(url(battle, ann, action)).status_code for action in ACTIONS} == {404}


@pytest.mark.parametrize("junk", ["", "\0", "9" * 40, "-1", "x"])
def test_bad_input_is_refused(club, client, battle, ann, bob, junk):
    data = dict.fromkeys(["choice", "option", "position", "purpose", "index", "up_to"], junk)
    position = club.squad(ann).position

    for action in ACTIONS:
        entry = bob if action == "countersign" else ann
        assert client.post(url(battle, entry, action), data).status_code in (409, 422)
    assert client.get(f"/battles/{'9' * 40}/aftermath/{'9' * 40}/").status_code == 404
    assert club.squad(ann).position == position


@pytest.mark.usefixtures("table_dice")
def test_typing_a_roll_keeps_the_faces_given_until_all_are_there(club, client, ann, bob):
    battle = club.play(ann, bob, winners=MARSH_DOWN, finish=False)
    roll = {"roll": "injury/m3:0", "injury/m3:0:1": 2}

    incomplete = client.post(url(battle, ann, "roll"), roll)
    assert incomplete.status_code == 422
    assert 'name="injury/m3:0:1" value="2" required checked' in incomplete.text
    assert client.post(url(battle, ann, "roll"), {**roll, "injury/m3:0:2": 2}).status_code == 302
    club.run_jobs()
    repeat = client.post(url(battle, ann, "roll"), {**roll, "injury/m3:0:2": 2})

    assert repeat.status_code == 409
    assert " checked" not in repeat.text
    assert "Exploration 2 dice" in text_of(repeat)
    assert "22: Leg Wound." in text_of(repeat)
    assert "Typed by ann, not countersigned" in text_of(repeat)


@pytest.mark.usefixtures("table_dice")
def test_the_opponent_is_led_to_countersign(club, client, ann, bob):
    battle = club.play(ann, bob, finish=False)
    type_roll(club, battle, ann, 1, 3, 5)
    assert "Countersign 3" not in client.get(url(battle, ann)).text
    client.force_login(bob.player)
    assert f'href="{url(battle, ann)}">Check and countersign' in client.get(url(battle, bob)).text
    assert "Countersign 3 dice" in client.get(url(battle, ann)).text

    last = unsigned_dice(aftermath_of(battle, ann)).latest("pk").pk
    response = client.post(url(battle, ann, "countersign"), {"up_to": last}, follow=True)

    assert "Typed by ann, countersigned by bob" in text_of(response)


@pytest.mark.slow
def test_queries_do_not_grow(club, client, ann, bob, django_assert_max_num_queries):
    big = club.join("cat", faction="orks")
    battles = [club.play(ann, big, winners=[Deeds(member="m2", out_of_action=1)]) for _ in range(3)]
    correct(club, battles[0], None)
    battles += [club.play(ann, big, finish=False), club.play(ann, big, finish=False)]

    for battle in battles:
        for entry in (ann, big):
            cache.clear()
            with django_assert_max_num_queries(10):
                assert client.get(url(battle, entry)).status_code == 200
