from uuid import uuid4

import pytest
from django.urls import reverse

from league.battles.models import Battle
from league.battles.services import confirm_battle
from league.campaigns.models import Campaign
from league.campaigns.services import finish_campaign
from league.notices.models import Notice
from league.standings.models import Adjustment
from league.standings.organising import adjust_points
from league.standings.scoring import Bonus, Scoring
from league.standings.tie_breaks import TIE_BREAKS
from tests.league.battles.filling import Form, field
from tests.league.campaigns.visiting import queries_for, visit, words
from tests.league.club import Club
from tests.league.standings.organising import guest, points, score_by

STORY = Bonus("story", "Best story", 2)


def scoring_form(club):
    return Form(visit("olive").get(reverse("scoring", args=[club.campaign.pk])), "scoring")


def page_of(entry):
    return reverse("standing", args=[entry.campaign_id, entry.pk])


def test_the_scoring_form_saves_once_and_the_table_says_what_it_is(club):
    club.join("ann")
    form = scoring_form(club)
    answers = {"win": 5, "bye": 5, "painted": 1, "best_of": 4, "first": "buchholz", "second": "", "fourth": "rating"}

    for _ in range(2):
        response = form.send(answers | {"bonus1-name": "Best story", "bonus1-points": 2})
    waiting = words(form.client.get(response.url))
    club.run_jobs()

    own = (Bonus(form.values["bonus1-key"][0], "Best story", 2),)
    wanted = Scoring(win=5, bye=5, painted=1, best_of=4, own_bonuses=own, tie_breaks=("buchholz", "rating"))
    assert Campaign.objects.get().scoring == wanted
    assert club.campaign.feed.filter(kind="scoring-changed").count() == 1
    assert "Painted squad +1, Best story +2. Only a squad's best 4 results count. Ties are broken by Buch" in waiting
    assert "Adding up the table" in waiting
    assert "Adding up the table" not in form.client.get(response.url).text


def test_a_bonus_keeps_its_key_when_renamed_and_goes_when_its_name_is_cleared(club):
    score_by(club, own_bonuses=(STORY, Bonus("snacks", "Snacks", 1)))

    scoring_form(club).send({"bonus0-name": "Saga", "bonus1-name": ""})

    assert Campaign.objects.get().scoring == Scoring(own_bonuses=(Bonus("story", "Saga", 2),))


@pytest.mark.parametrize(
    ("answers", "message"),
    [
        ({"win": 10**30}, "less than or equal to 100"),
        ({"best_of": 0}, "greater than or equal to 1"),
        ({"third": "wins"}, "once at most"),
        ({"first": "coin"}, "valid choice"),
        ({"bonus1-name": "Snacks"}, "Say what it is worth"),
        ({"bonus1-name": "painted SQUAD", "bonus1-points": 1}, "a name of its own"),
        ({"bonus1-name": "\0", "bonus1-key": "<"}, "Null characters"),
    ],
)
def test_bad_scoring_is_refused_and_what_was_typed_is_kept(club, answers, message):
    response = scoring_form(club).send({"bonus0-name": "Best story", "bonus0-points": 2, **answers})

    assert response.status_code == 422
    assert message in response.text
    assert 'value="Best story"' in response.text
    assert Campaign.objects.get().scoring == Scoring()


def test_a_bonus_is_ticked_on_the_report_shown_on_the_battle_and_can_be_corrected(club, client):
    ann, bob = club.join("ann"), club.join("bob")
    score_by(club, painted=1, own_bonuses=(STORY,))
    form = Form(visit("ann").get(reverse("report-battle", args=[club.campaign.pk])), "report")
    form.send(
        {field(bob, "bonus-story"): "on", field(bob, "bonus-painted"): "on"},
        outcome=ann.pk,
        scenario="breakthrough",
        do="submit",
    )
    battle = Battle.objects.get()
    confirm_battle(battle_id=battle.pk, version=battle.version, by=bob.player)

    assert points(club) == {ann: 3, bob: 3}
    assert "Bonuses: Painted squad +1, Best story +2" in words(client.get(battle.get_absolute_url()))

    # The painted tick outlasts a correction that is made while it is worth nothing.
    score_by(club, own_bonuses=(STORY,))
    correcting = Form(visit("olive").get(reverse("correct-battle", args=[battle.pk])))
    preview = correcting.send({field(bob, "bonus-story"): [], field(ann, "bonus-story"): "on"}, do="preview")
    Form(preview).send(reason="It was Ann's story.", do="save")
    score_by(club, painted=1, own_bonuses=(STORY,))

    assert "5 points, place 1" in preview.text
    assert points(club) == {ann: 5, bob: 1}


def test_an_adjustment_is_made_once_read_by_all_and_removed(club, client):
    ann = club.join("ann")
    form = Form(visit("olive").get(page_of(ann)), page_of(ann))

    assert form.send(points=-2, reason="Late <list>.").url == form.send(points=-2, reason="Late <list>.").url
    assert points(club) == {ann: -2}
    assert "Adjustment: Late &lt;list&gt;." in client.get(page_of(ann)).text
    assert club.campaign.news.first().text == "olive took 2 points from Ann's Own. Reason: Late <list>."
    assert [(notice.user, notice.url) for notice in Notice.objects.all()] == [(ann.player, page_of(ann))]

    removing = Form(form.client.get(page_of(ann)), "remove")
    assert removing.send().url == removing.send().url
    assert points(club) == {ann: 0}
    assert "Removed by olive" in client.get(page_of(ann)).text
    assert club.campaign.feed.filter(kind="adjustment-removed").count() == 1


def test_a_used_form_with_new_answers_asks_before_adding_them(club):
    entry = guest(club, "Guest")
    form = Form(visit("olive").get(page_of(entry)), page_of(entry))
    form.send(points=1, reason="Terrain.")

    asked = form.send(points=2, reason="Snacks.")
    Form(asked, page_of(entry)).send()

    assert asked.status_code == 409
    assert points(club) == {entry: 3}


@pytest.mark.parametrize("answers", [{"points": 0}, {"points": 10**30}, {"reason": " "}, {"reason": "\0"}])
def test_a_bad_adjustment_is_refused(club, answers):
    response = visit("olive").post(page_of(guest(club, "Guest")), {"points": 1, "reason": "Terrain.", **answers})

    assert (response.status_code, Adjustment.objects.count()) == (422, 0)


def test_only_an_organiser_of_a_running_campaign_changes_the_table(club, client):
    ann, secret = club.join("ann"), Club("otto", visibility="private")
    adjustment = adjust_points(entry=ann, points=1, reason="Terrain.", by=club.organiser)
    posts = {
        reverse("scoring", args=[club.campaign.pk]): scoring_form(club).values | {"win": 9},
        page_of(ann): {"points": 1, "reason": "More.", "token": uuid4()},
        reverse("remove-adjustment", args=[club.campaign.pk, adjustment.pk]): {},
    }

    assert [visit("ann").post(path, data).status_code for path, data in posts.items()] == [403] * 3
    assert client.get(page_of(guest(secret, "Hidden"))).status_code == 404
    assert client.get(reverse("standing", args=[club.campaign.pk, secret.campaign.entries.get().pk])).status_code == 404
    assert visit("otto").post(reverse("remove-adjustment", args=[secret.campaign.pk, adjustment.pk])).status_code == 404
    finish_campaign(campaign_id=club.campaign.pk, by=club.organiser)
    assert all("has finished" in visit("olive").post(path, data, follow=True).text for path, data in posts.items())
    assert (points(club), Campaign.objects.get(pk=club.campaign.pk).scoring) == ({ann: 1}, Scoring())


def test_a_row_opens_to_show_its_games_and_what_parts_it_from_its_neighbours(club, client):
    ann, bob, cat = map(club.join, ("ann", "bob", "cat"))
    score_by(club, best_of=1, tie_breaks=tuple(TIE_BREAKS))
    few = queries_for("olive", page_of(bob))
    club.play(ann, bob)
    club.play(bob, cat)

    text = words(client.get(page_of(bob)))

    assert page_of(bob) in client.get(club.campaign.get_absolute_url()).text
    assert "Lost against Ann's Own Dropped" in text
    assert "Behind Ann's Own on head-to-head." in text
    assert "Points33 Head-to-head03" in text
    assert "Ahead of Cat's Own on points, 3 to 0." in text
    assert few == queries_for("olive", page_of(bob)) <= 12


def test_the_api_gives_the_scoring_and_the_figures_behind_each_row(club, client):
    ann, bob = club.join("ann"), club.join("bob")
    club.play(ann, bob)
    adjust_points(entry=bob, points=1, reason="Terrain.", by=club.organiser)
    score_by(club, own_bonuses=(STORY,), tie_breaks=("buchholz",))

    campaign = client.get(reverse("api:campaign", args=[club.campaign.pk])).json()
    rows = client.get(campaign["standings_url"]).json()["results"]

    assert campaign["scoring"]["own_bonuses"] == [{"key": "story", "name": "Best story", "points": 2}]
    assert [(row["adjustment"], row["tie_breaks"]) for row in rows] == [(0, {"buchholz": 1}), (1, {"buchholz": 3})]
