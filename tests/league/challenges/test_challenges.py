import re
from datetime import date

import pytest
from django.urls import reverse

from league.campaigns.entries import add_entry, withdraw_entry
from league.stages.services import Schedule, begin_stage
from tests.league.campaigns.visiting import queries_for, visit, words


@pytest.fixture
def page(club):
    return reverse("challenges", args=[club.campaign.pk])


def answer(username, page, action, challenge):
    return visit(username).post(page, {"action": action, "challenge": challenge.pk})


def test_a_challenge_that_is_accepted_becomes_one_game(club, page):
    ann, bob = club.join("ann"), club.join("bob")
    stage = begin_stage(campaign_id=club.campaign.pk, by=club.organiser, format="open", schedule=Schedule())
    assert "no fixtures yet" not in words(visit("olive").get("/"))
    for _ in range(2):
        visit("ann").post(
            page, {"opponent_id": bob.pk, "day": "2026-05-01", "scenario": "breakthrough", "message": "Oi"}
        )
    challenge = club.campaign.challenges.get()

    assert "A challenge from Ann's Own waits for your answer" in words(visit("bob").get("/"))
    assert "for your answer" not in words(visit("ann").get("/"))
    assert bob.player.notices.get(kind="challenge").text == "Ann's Own challenges Bob's Own. Oi"
    assert queries_for("bob", page) <= 12
    assert [answer("bob", page, "accept", challenge).status_code for _ in range(2)] == [302, 409]

    game = club.campaign.fixtures.get()
    assert (game.stage, game.round, game.date, game.scenario) == (stage, None, date(2026, 5, 1), "breakthrough")
    assert [side.entry for side in game.sides.all()] == [ann, bob]
    assert ann.player.notices.get(kind="challenge").url == game.get_absolute_url()
    assert "for your answer" not in words(visit("bob").get("/"))


@pytest.mark.parametrize(("action", "by", "told"), [("decline", "bob", "ann"), ("withdraw", "ann", "bob")])
def test_only_the_right_side_declines_or_withdraws(club, page, action, by, told):
    entries = {name: club.join(name) for name in ("ann", "bob")}
    visit("ann").post(page, {"opponent_id": entries["bob"].pk})
    challenge = club.campaign.challenges.get()

    assert [answer(name, page, action, challenge).status_code for name in (told, "olive", by)] == [403, 403, 302]
    assert not club.campaign.challenges.exists()
    assert not club.campaign.fixtures.exists()
    assert entries[told].player.notices.filter(text__contains=action[:5]).count() == 1


def test_an_organiser_answers_for_a_squad_with_no_player(club, page):
    club.join("ann")
    paper = add_entry(campaign_id=club.campaign.pk, by=club.organiser, name="Paper")
    visit("ann").post(page, {"opponent_id": paper.pk})
    challenge = club.campaign.challenges.get()

    assert "waits for your answer" in words(visit("olive").get("/"))
    assert [answer(name, page, "accept", challenge).status_code for name in ("ann", "olive")] == [403, 302]


@pytest.mark.parametrize(
    ("has_player", "offered"),
    [
        (True, {"ann": ["withdraw"], "bob": ["accept", "decline"], "olive": []}),
        (False, {"ann": ["withdraw"], "bob": [], "olive": ["accept", "decline"]}),
    ],
)
def test_the_page_offers_each_reader_only_their_own_answers(club, page, client, has_player, offered):
    _, bob = club.join("ann"), club.join("bob")
    opponent = bob if has_player else add_entry(campaign_id=club.campaign.pk, by=club.organiser, name="Paper")
    visit("ann").post(page, {"opponent_id": opponent.pk})
    actions = re.compile(r'name="action" value="(\w+)"')

    assert {name: actions.findall(visit(name).get(page).text) for name in offered} == offered
    assert actions.findall(client.get(page).text) == []


def test_a_challenge_lapses_when_a_squad_leaves(club, page):
    ann, bob = club.join("ann"), club.join("bob")
    visit("ann").post(page, {"opponent_id": bob.pk})

    withdraw_entry(entry=ann, by=ann.player)

    assert "for your answer" not in words(visit("bob").get("/"))
    assert answer("bob", page, "accept", club.campaign.challenges.get()).status_code == 409


def test_a_bad_challenge_keeps_its_message(club, page):
    ann, bob = club.join("ann"), club.join("bob")
    visit("ann").post(page, {"opponent_id": bob.pk})

    for opponent in (ann.pk, bob.pk, "9" * 30):
        response = visit("bob").post(page, {"opponent_id": opponent, "message": "Have at you"})
        assert (response.status_code, "Have at you" in response.text) == (422, True)
    assert visit("eve").post(page, {"opponent_id": ann.pk}).status_code == 403
    assert club.campaign.challenges.count() == 1
