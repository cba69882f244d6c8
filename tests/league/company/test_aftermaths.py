"""The questions that only a company is asked, on the aftermath's page."""

import pytest
from django.http import QueryDict
from django.urls import reverse

from league.aftermaths.services import type_dice
from league.battles.member_forms import MemberForm
from league.campaigns.services import change_settings
from league.chronicle.passages import passages_of
from league.honours.fallen import fallen_of
from league.honours.season import read_season
from rules.engine import commands
from rules.engine.squad import Deeds, Pick
from tests.league.battles.filling import problems
from tests.league.company.steps import BRAND, CATO, CHAMPION, DORN, RHINO, aftermath_url, give, member

BRAND_FELL = [Deeds(member=BRAND, out_of_action=1)]


def answer(client, battle, entry, question, option, **more):
    address = reverse("aftermath-answer", args=[battle.pk, entry.squad_id])
    return client.post(address, {"choice": question.choice.key, "option": option, **more})


def question_about(club, entry, key):
    return next(question for question in club.questions(entry) if question.choice.member == key)


def test_the_apothecary_turns_a_death_into_a_wound_and_the_page_leads_to_surgery(club, ann, bob, browse):
    give(club, bob, "add-asset", "apothecary")
    battle = club.play(ann, bob, losers=BRAND_FELL, dice={bob: {f"injury/{BRAND}": [1, 5]}}, finish=False)
    client = browse(bob.player)
    assert "Move to 16: Grievous Wound: loss of arm" in client.get(aftermath_url(battle, bob)).text

    answer(client, battle, bob, club.questions(bob)[0], "1")
    club.run_jobs()
    lines = client.get(aftermath_url(battle, bob)).context["page"].account.lines
    club.finish_aftermath(bob)

    assert member(club, bob, BRAND).injuries == ("loss-of-arm",)
    assert not any(line.can_undo for line in lines)
    assert "Brand: Surgery for Loss of arm" in client.get(aftermath_url(battle, bob)).text


@pytest.fixture
def advancing(club, ann, bob):
    """Ann's Champion enters a tier, and rolls a 12."""
    give(club, ann, "xp", 70, CHAMPION)
    return club.play(ann, bob, dice={ann: {f"advance/{CHAMPION}/71": [6, 6]}}, finish=False)


@pytest.mark.parametrize("stand_in", [False, True])
def test_an_ability_is_written_in(club, ann, browse, advancing, stand_in):
    client, question = browse(club.organiser if stand_in else ann.player), question_about(club, ann, CHAMPION)
    assert 'name="text"' in client.get(aftermath_url(advancing, ann)).text

    more = {"for_player": 1} if stand_in else {}
    answer(client, advancing, ann, question, "name:ability:", text=" Eternal  Warrior ", **more)

    assert member(club, ann, CHAMPION).skills == (Pick("ability", "Eternal Warrior"),)


@pytest.mark.parametrize("text", ["", "x" * 121])
def test_an_ability_with_a_bad_name_is_refused_and_the_name_kept(club, ann, browse, advancing, text):
    question = question_about(club, ann, CHAMPION)

    response = answer(browse(ann.player), advancing, ann, question, "name:ability:", text=text)

    assert "name" in problems(response)
    assert f'autocomplete="off" value="{text}"' in response.text
    assert question_about(club, ann, CHAMPION) == question


def test_a_veteran_is_promoted_and_the_chronicle_says_so(club, ann, bob, browse):
    give(club, ann, "unit", "veteran", BRAND)
    give(club, ann, "xp", 99, BRAND)
    battle = club.play(ann, bob, dice={ann: {f"experience/{BRAND}": [1]}}, finish=False)

    answer(browse(ann.player), battle, ann, question_about(club, ann, BRAND), "sergeant")

    told = " ".join(text for passage in passages_of(read_season(club.campaign)) for text in passage.paragraphs)
    assert member(club, ann, BRAND).unit == "sergeant"
    assert "Brand rose to Sergeant" in told


def test_the_roll_of_the_fallen_says_how_each_died(club, ann, bob):
    give(club, bob, "add-asset", "apothecary")
    give(club, bob, "add-injury", "loss-of-eye", CATO)
    club.play(ann, bob, losers=BRAND_FELL, dice={bob: {f"injury/{BRAND}": [1, 5]}})
    club.load_dice(bob, {f"surgery/{CATO}/loss-of-eye": [1]}, now=True)
    club.do(bob, commands.Operate(CATO, "loss-of-eye"))

    fallen = {row.name: row.how for row in fallen_of(read_season(club.campaign))}

    assert fallen == {"Brand": "died of wounds", "Cato": "died in surgery"}


def test_real_dice_take_one_page_for_injuries_and_one_for_the_rest(club, ann, bob, browse):
    change_settings(campaign_id=club.campaign.pk, by=club.organiser, table_dice=True)
    give(club, bob, "add-asset", "manufactorum")
    battle = club.play(ann, bob, losers=[*BRAND_FELL, Deeds(member=RHINO, wounds_lost=2)], finish=False)
    client, asked = browse(bob.player), []

    while rolls := (page := client.get(aftermath_url(battle, bob)).context["page"]).aftermath.rolls:
        asked.append([roll.purpose.partition("/")[0] for roll in rolls])
        type_dice(aftermath=page.aftermath, faces={roll.key: [4] * roll.count for roll in rolls}, by=bob.player)
        club.run_jobs()

    assert asked == [["injury"], [*["experience"] * 4, *["income"] * 4, "injury"]]
    assert page.aftermath.state == "done"
    assert club.squad(bob).funds == 4 + 4 + 3 * 10
    assert (member(club, bob, DORN).xp, member(club, bob, RHINO).wounds_lost) == (4, 1)


def test_a_page_of_rolls_that_has_gone_stale_enters_none_and_keeps_the_faces(club, ann, bob, browse):
    change_settings(campaign_id=club.campaign.pk, by=club.organiser, table_dice=True)
    battle = club.play(ann, bob, losers=[*BRAND_FELL, Deeds(member=CATO, out_of_action=1)], finish=False)
    keys = [f"injury/{key}:0" for key in (BRAND, CATO)]
    typed = {"roll": keys} | {f"{key}:{die}": 4 for key in keys for die in (1, 2)}
    give(club, bob, "status", "dead", CATO)
    club.run_jobs()

    response = browse(bob.player).post(reverse("aftermath-roll", args=[battle.pk, bob.squad_id]), typed)

    assert (response.status_code, response.text.count("required checked")) == (409, 2)
    assert not club.squad(bob).dice.exists()


def test_the_apothecarys_question_says_what_each_result_does(club, ann, bob, browse):
    give(club, bob, "add-asset", "apothecary")
    battle = club.play(ann, bob, losers=BRAND_FELL, dice={bob: {f"injury/{BRAND}": [5, 6]}}, finish=False)

    assert "Gains D6 EXP." in browse(bob.player).get(aftermath_url(battle, bob)).text


def test_an_aftermath_says_what_an_advance_and_a_repair_would_have_taken(club, ann, bob, browse):
    dice = {f"experience/{DORN}": [6], f"advance/{DORN}/6": [4, 6]}
    battle = club.play(ann, bob, losers=[Deeds(member=RHINO, wounds_lost=2)], dice={bob: dice})

    page = browse(bob.player).get(aftermath_url(battle, bob)).text

    assert "Gains 6 for surviving: from 0 to 6 EXP." in page
    assert "10: no advance. It takes 11 or more." in page
    assert "stays damaged. A repair roll needs the Manufactorum at the base." in page


def test_a_vehicle_on_its_last_hull_point_is_asked_only_whether_it_was_wrecked(club, ann, bob):
    club.play(ann, bob, losers=[Deeds(member=RHINO, wounds_lost=2)])

    form = MemberForm(QueryDict(), "", club.squad(bob).roster.fighter(RHINO), [])

    assert [mark.label for mark in form.marks][:5] == ["Kept back", "Wrecked", "Kills", "Track damage", "Engine damage"]
