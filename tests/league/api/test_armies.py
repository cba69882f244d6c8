import pytest

from league.armies.models import ArmyList
from rules.files.armies import army_yaml
from tests.league.armies.steps import chart_and_list, documented_file
from tests.league.club import Club

KNIGHTS = """
books: [Epic special rules]
detachments: [{chart: Epic company, units: [{name: Grey Knights, slot: company, points: 300}]}]
"""


def test_anyone_can_check_a_list(api):
    verdict = api.post("army-lists/check/", documented_file()).json()

    assert (verdict["legal"], verdict["points"], verdict["limit"]) == (True, 695, 750)
    assert verdict["units"][1]["lines"][1] == {"label": "Sterner Stuff, armour 12 + 12 + 10 = 34", "amount": 15}
    assert not ArmyList.objects.exists()


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("", []),
        ("against=Chaos", []),
        ("against=Orks&limit=299", [("over-budget", None), ("opponent", "epic/grey-knights")]),
    ],
)
def test_a_check_takes_a_limit_and_an_opponent(api, query, found):
    problems = api.post(f"army-lists/check/?{query}", KNIGHTS).json()["problems"]

    assert [(problem["code"], problem["article"]) for problem in problems] == found


@pytest.mark.parametrize(("visibility", "answer"), [("public", (200, True)), ("private", (404, None))])
def test_a_check_can_use_a_campaigns_charts(api, seeded, visibility, answer):
    club = Club(visibility=visibility)
    _, row = chart_and_list(club, club.organiser)

    response = api.post(f"army-lists/check/?campaign={club.campaign.pk}", army_yaml(row.army))

    assert (response.status_code, response.json().get("legal")) == answer


@pytest.mark.parametrize("media_type", ["application/json", "application/x-www-form-urlencoded"])
def test_a_player_keeps_their_own_lists(api, media_type):
    ann, bob, token = api.in_browser("ann"), api.in_browser("bob"), "x" * 32
    ann.client.cookies["csrftoken"] = bob.client.cookies["csrftoken"] = token
    signed = {"headers": {"X-CSRFToken": token}, "content_type": media_type}

    assert api.post("army-lists/", KNIGHTS).status_code == 401
    assert ann.post("army-lists/", KNIGHTS).status_code == 403
    assert ann.post("army-lists/", "units: 3", **signed).status_code == 400
    url = ann.post("army-lists/", KNIGHTS, **signed).json()["url"]

    assert [row["check"]["points"] for row in ann.rows("army-lists/")] == [300]
    assert bob.rows("army-lists/") == []
    assert {bob.call(method, url, **signed).status_code for method in ("get", "delete")} == {404}
    assert [other.put(url, KNIGHTS, **signed).status_code for other in (bob, api)] == [404, 401]
    puts = [ann.call("put", f"{url}?revision=1", data=documented_file(), **signed) for _ in range(2)]
    assert [response.status_code for response in puts] == [200, 409]
    assert ann.read(url)["army"]["name"] == "Steel Fist"
    assert ann.client.delete(url, **signed).status_code == 204
    assert not ArmyList.objects.exists()


def test_a_list_can_be_shared_copied_and_written_for_a_campaign(api, club):
    olive, bob = api.as_user("olive"), api.as_user("bob")
    url = olive.post("army-lists/", KNIGHTS).json()["url"]

    assert bob.post(f"{url}copy/").status_code == 404
    assert olive.patch(url, {"campaign": club.campaign.pk}).json()["shared"] is False
    assert olive.patch(url, {"shared": True}).json()["campaign"] == club.campaign.pk
    assert bob.patch(url, {"shared": False}).status_code == 404

    copy = bob.post(f"{url}copy/").json()

    assert (copy["shared"], copy["campaign"], copy["check"]["points"]) == (False, None, 300)
    assert bob.patch(copy["url"], {"campaign": club.campaign.pk}).status_code == 404
    assert olive.patch(url, {"campaign": None}).json()["campaign"] is None
