"""Founding and changing squads through the API."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from rosters.models import DiceSeed, Squad
from tests.league.club import COMPANY, GUARD, Club

ORKS = {"ruleset": "world-in-arms", "faction": "Orks"}


@pytest.fixture
def ann(api, seeded):
    return api.as_user("ann")


@pytest.fixture
def draft(ann):
    """The address of a draft with 415 of its 700 left."""
    return f"squads/{ann.post('squads/', GUARD).json()['id']}/"


def test_a_file_founds_a_draft_that_only_its_owner_sees(api, ann):
    response = ann.post("squads/", GUARD)
    squad = response.json()

    assert (response.status_code, squad["phase"], squad["cost"], squad["funds"]) == (201, "draft", 285, 415)
    assert ann.read(response["Location"]) == squad
    assert [row["id"] for row in ann.rows("squads/?phase=draft")] == [squad["id"]]
    assert ann.rows("squads/?phase=active") == ann.rows("squads/?updated_since=2999-01-01T00:00:00Z") == []
    assert (api.as_user("bob").rows("squads/"), api.as_user("bob").get(squad["url"]).status_code) == ([], 404)
    assert api.post("squads/", GUARD).status_code == api.get("squads/").status_code == 401


def test_a_squad_can_start_empty_or_suggested(ann):
    suggested = ann.post("squads/?suggest=true", ORKS).json()

    assert ann.post("squads/", ORKS).json()["members"] == []
    assert ann.post("validate/", ann.read(suggested["file_url"])).json()["legal"] is True
    assert ann.post("squads/?suggest=true", GUARD).status_code == 422


def test_an_unknown_item_is_refused_unless_it_may_be_left_out(ann):
    file = GUARD.replace(b"Laspistol", b"Spoon")

    assert "Spoon" in ann.post("squads/", file).json()["detail"]
    assert not Squad.objects.exists()
    assert ann.post("squads/?leave_out=true", file).status_code == 201


def test_a_draft_for_a_campaign_gets_its_budget(api, ann):
    club = Club(visibility="private", budget=500)
    campaign, bobs = club.campaign, club.join("bob")
    invited = f"?invite={campaign.invite_token}"

    assert ann.post(f"squads/?campaign={campaign.pk}", GUARD).status_code == 404
    assert ann.post("squads/?invite=wrong", GUARD).status_code == 404
    assert ann.post(f"squads/{invited}", GUARD).json()["funds"] == 500 - 285
    for member in ("bob", "olive"):
        assert api.as_user(member).post(f"squads/?campaign={campaign.pk}", GUARD).json()["funds"] == 500 - 285
    assert ann.post(f"squads/{bobs.squad_id}/copy/{invited}").status_code == 404


def test_a_copy_is_a_draft_and_only_a_draft_can_be_deleted(api, ann, club):
    original = f"squads/{club.join('bob').squad_id}/"

    copy = ann.post(f"{original}copy/").json()

    assert (copy["player"], copy["phase"], copy["cost"]) == ("ann", "draft", 285)
    assert [caller.delete(original).status_code for caller in (ann, api.as_user("bob"))] == [403, 422]
    assert (ann.delete(copy["url"]).status_code, ann.get(copy["url"]).status_code) == (204, 404)


def test_a_command_is_done_once_and_can_be_undone(ann, draft):
    duplicate = {"command": "Duplicate", "member": "m3", "position": 1}

    done = ann.post(f"{draft}commands/", duplicate).json()

    assert (done["position"], done["hired"], done["funds"]) == (2, "m4", 415 - 60)
    assert ann.post(f"{draft}commands/", duplicate).status_code == 409
    assert [entry["undoable"] for entry in ann.rows(f"{draft}journal/")] == [False, True]
    assert ann.post(f"{draft}undo/", {"position": 2}).json()["funds"] == 415
    journal = [(entry["command"], entry["superseded"], entry["supersedes"]) for entry in ann.rows(f"{draft}journal/")]
    assert journal == [("Found", False, []), ("Duplicate", True, []), (None, False, [2])]


@pytest.mark.parametrize(
    ("command", "status"),
    [
        ({"command": "CatchUp", "amount": 1000, "reason": "Please"}, 400),
        ({"command": "Duplicate", "member": "m3", "key": "m1"}, 400),
        ({"command": "Hire", "unit": "guard-veteran", "gear": [{"item": "lasgun", "paid": 999}]}, 400),
        ({"command": "Rename", "name": "a\0b"}, 400),
        ({"command": "Dismiss", "member": "m9"}, 409),
        ({"command": "Duplicate", "member": "m1"}, 422),
    ],
)
def test_a_bad_command_changes_nothing(ann, draft, command, status):
    assert ann.post(f"{draft}commands/", command).status_code == status
    assert ann.read(draft)["position"] == 1


def test_only_its_player_commands_a_squad_or_sees_its_offers(api, club):
    squad = f"squads/{club.join('bob').squad_id}/"

    for caller in (api.as_user("ann"), api.as_user("olive")):
        assert caller.post(f"{squad}commands/", {"command": "Rename", "name": "Mine"}).status_code == 403
        assert {caller.get(squad + end).status_code for end in ("offers/", "market/", "members/m1/offers/")} == {403}


@pytest.mark.parametrize("file", [GUARD, COMPANY], ids=["squad", "company"])
@pytest.mark.parametrize("end", ["offers/", "market/", "members/m3/offers/"])
def test_an_offer_is_what_its_command_does(ann, file, end):
    squad = ann.post("squads/", file).json()["url"]
    offers = ann.read(squad + end)
    kinds = [[row for row in rows if "open" in row] for rows in offers.values() if isinstance(rows, list)]
    tried = [offer for kind in kinds for offer in {offer["open"]: offer for offer in kind}.values()]

    assert tried
    for offer in tried:
        done = ann.post(f"{squad}commands/", offer["command"]).json()
        if offer["open"]:
            assert done["funds"] == offers["funds"] - offer["price"], offer
            ann.post(f"{squad}undo/", {"position": done["position"]})
        else:
            assert [p["message"] for p in done["problems"]] == [p["message"] for p in offer["problems"]] != []


def test_the_dice_log_gives_a_secret_only_once_it_is_revealed(api, club):
    ann, bob = club.join("ann"), club.join("bob")
    club.play(ann, bob)
    club.play(ann, bob)

    response = api.get(f"squads/{ann.squad_id}/dice/")
    latest, earlier, _ = response.json()["results"]

    assert [seed for seed in DiceSeed.objects.filter(revealed_at=None) if seed.secret in response.text] == []
    assert response.json()["next_commitment"] == club.squad(ann).next_seed.commitment
    assert latest["seeds"][0]["secret"] is None
    seed = DiceSeed.objects.get(secret=earlier["seeds"][0]["secret"])
    logged = [(r["purpose"], die["index"], die["face"]) for r in earlier["rolls"] for die in r["dice"]]
    assert (
        sorted(logged) == sorted(club.squad(ann).dice.filter(seed=seed).values_list("purpose", "index", "face")) != []
    )


def test_query_counts_stay_flat(ann, club):
    entry, rival = club.join("ann"), club.join("bob")

    def counts_after_a_game():
        club.play(entry, rival)
        club.draft("ann")
        found = []
        for route in ("squads/", f"squads/{entry.squad_id}/journal/", f"squads/{entry.squad_id}/dice/"):
            with CaptureQueriesContext(connection) as queries:
                ann.read(route)
            found.append(len(queries))
        return found

    assert counts_after_a_game() == counts_after_a_game()
