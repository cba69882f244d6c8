import pytest

from league.campaigns.models import Campaign
from tests.league.aftermaths.steps import MARSH_DOWN, TWO_SHARDS
from tests.league.api.battles.calls import sent

CAPTURED = {"injury/m3": [6, 1]}


def address(battle, entry):
    return f"battles/{battle.pk}/aftermaths/{entry.squad_id}/"


def test_an_answer_is_the_player_s_to_give_once_and_to_take_back(api, club, ann, bob):
    url, as_ann = address(club.play(ann, bob, dice={ann: TWO_SHARDS}, finish=False), ann), api.as_user("ann")
    (sale,) = [question for question in as_ann.read(url)["questions"] if question["kind"] == "sale"]
    answer, funds = {"choice": sale["choice"], "option": sale["advised"]}, club.squad(ann).funds

    assert api.as_user("bob").post(f"{url}answers/", answer).status_code == 403
    assert as_ann.post(f"{url}answers/", answer | {"option": "99"}).status_code in (409, 422)
    account = sent(as_ann.post(f"{url}answers/", answer), 202)["account"]
    assert club.squad(ann).funds == funds + 2 * 55
    assert as_ann.post(f"{url}answers/", answer).status_code == 409

    (position,) = [line["undo"] for part in account for line in part["lines"] if line["undo"]]
    assert sale in sent(as_ann.post(f"{url}undo/", {"position": position}))["questions"]
    assert club.squad(ann).funds == funds
    assert api.as_user("olive", "play").post(f"{url}answers/", answer | {"for_player": True}).status_code == 403
    sent(api.as_user("olive").post(f"{url}answers/", answer | {"for_player": True}), 202)
    assert club.squad(ann).funds == funds + 2 * 55


def test_real_dice_are_typed_once_and_countersigned_by_the_opponent(api, club, ann, bob):
    Campaign.objects.update(table_dice=True)
    battle = club.play(ann, bob, losers=MARSH_DOWN, finish=False)
    url, as_ann, as_bob = address(battle, bob), api.as_user("ann"), api.as_user("bob")
    key = api.read(url)["wanted_rolls"][0]["key"]

    def roll(caller, *faces):
        return caller.post(f"{url}rolls/", {"faces": {key: faces}}).status_code

    assert [roll(as_ann, 2, 2), roll(as_bob, 2), roll(as_bob, 2, 7)] == [403, 422, 400]
    assert [roll(as_bob, 2, 2), roll(as_bob, 6, 6)] == [202, 409]
    club.run_jobs()
    last = {"up_to": api.read(url)["unsigned_dice"][-1]["id"]}
    assert as_bob.post(f"{url}countersign/", last).status_code == 403
    assert sent(as_ann.post(f"{url}countersign/", last))["unsigned_dice"] == []
    chapters = api.read(f"battles/{battle.pk}/dice/")["chapters"]
    dice = [die for chapter in chapters for logged in chapter["rolls"] for die in logged["dice"]]
    assert [(die["face"], die["typed_by"], die["countersigned_by"]) for die in dice] == [(2, "bob", "ann")] * 2


@pytest.fixture
def captive(api, club, ann, bob):
    """The address of Bob's Marsh, whom Ann holds."""
    battle = club.play(ann, bob, losers=MARSH_DOWN, dice={bob: CAPTURED})
    (held,) = api.read(address(battle, ann))["captives"]
    return held["url"]


def test_a_ransom_needs_both_players_and_the_terms_that_stand(api, club, ann, bob, captive):
    as_ann, as_bob = api.as_user("ann"), api.as_user("bob")
    terms, funds = {"captor": ann.squad_id, "fate": "ransomed"}, (club.squad(ann).funds, club.squad(bob).funds)

    assert as_ann.post(f"{captive}terms/", terms).status_code == 422
    assert as_ann.post(f"{captive}terms/", terms | {"ransom": 1, "impose": True}).status_code == 403
    assert as_bob.post(f"{captive}free/").status_code == 403
    old, new = (sent(as_ann.post(f"{captive}terms/", terms | {"ransom": price}))["offer"]["id"] for price in (10, 30))
    assert as_bob.post(f"{captive}accept/", {"offer": old}).status_code == 409
    assert as_ann.post(f"{captive}accept/", {"offer": new}).status_code == 403
    settled = sent(as_bob.post(f"{captive}accept/", {"offer": new}))

    assert (settled["held"], len(settled["settlement"])) == (False, 2)
    assert (club.squad(ann).funds, club.squad(bob).funds) == (funds[0] + 30, funds[1] - 30)


@pytest.mark.parametrize("action", ["free", "terms"])
def test_an_organiser_settles_a_captive_alone(api, ann, captive, action):
    terms = {"captor": ann.squad_id, "fate": "released", "impose": True}

    assert sent(api.as_user("olive").post(f"{captive}{action}/", terms if action == "terms" else ""))["held"] is False
