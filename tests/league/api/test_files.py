import json

import pytest
from rest_framework.throttling import ScopedRateThrottle

from tests.league.club import GUARD

MEGABYTE = 1024 * 1024
SQUAD = {
    "ruleset": "world-in-arms",
    "faction": "Imperial Guard",
    "members": [
        {"unit": "Junior Officer", "name": "Halden"},
        {"unit": "Guardsmen", "name": "Riflemen", "count": 3},
    ],
}
AFTERMATH = {
    "squad": SQUAD,
    "battle": {"scenario": "Search And Destroy", "result": "win", "members": {"Riflemen": {"out_of_action": 2}}},
}
ROUTES = pytest.mark.parametrize("route", ["validate/", "aftermath/"])


@pytest.mark.parametrize("content_type", ["application/yaml", "application/x-www-form-urlencoded"])
def test_a_squad_is_priced_with_no_login_and_no_query(api, content_type, django_assert_num_queries):
    with django_assert_num_queries(0):
        verdict = api.post("validate/", GUARD, content_type=content_type).json()

    assert (verdict["legal"], verdict["cost"], verdict["rating"], verdict["models"]) == (True, 285, 341, 5)


def test_a_logged_in_browser_needs_no_csrf_token(api):
    assert api.as_user("ann").post("validate/", SQUAD).status_code == 200


def test_an_illegal_squad_gets_a_verdict(api):
    response = api.post("validate/", {**SQUAD, "budget": 10})

    assert response.status_code == 200
    assert [problem["code"] for problem in response.json()["problems"]] == ["over-budget"]


@ROUTES
@pytest.mark.parametrize(
    ("body", "complaint"),
    [
        (b"", "empty"),
        (b'{"faction": ', "not valid YAML or JSON"),
        (b"[1, 2]", "xpected keys and values"),
        (b"\x00\x01", "not a text file"),
        (b'{"factoin": "Orks"}', "unknown key 'factoin'"),
        (b'{"\\ud800": 1}', "invalid Unicode character"),
        (b"[" * 33 + b"]" * 33, "limit of 32"),
        pytest.param(b"[" * MEGABYTE, "limit of 32", id="a megabyte of brackets"),
    ],
)
def test_an_unreadable_body_is_told_why(api, route, body, complaint):
    response = api.post(route, body)

    assert response.status_code == 400
    assert complaint in response.json()["detail"]


def test_a_body_may_be_one_megabyte_and_no_more(api):
    body = json.dumps(SQUAD).ljust(MEGABYTE)
    refusal = api.post("validate/", body + " ")

    assert api.post("validate/", body).status_code == 200
    assert refusal.status_code == 413
    assert "1 MB" in refusal.json()["detail"]


def test_a_chunked_body_is_not_mistaken_for_an_empty_one(api):
    assert api.post("validate/", b"", headers={"Transfer-Encoding": "chunked"}).status_code == 411


def test_an_aftermath_uses_the_dice_given(api):
    """A Trooper dies on a 1 or 2."""
    result = api.post("aftermath/", {**AFTERMATH, "dice": {"injury": {"Riflemen": [1, 5]}}}).json()

    assert [(member["name"], member["count"]) for member in result["members"]] == [("Halden", 1), ("Riflemen", 2)]


def test_the_seed_decides_the_other_dice(api):
    unseeded = api.post("aftermath/", AFTERMATH).json()
    first, second = (api.post(f"aftermath/?seed={seed}", AFTERMATH).json() for seed in (0, 1))

    assert api.post(f"aftermath/?seed={unseeded['seed']}", AFTERMATH).json() == unseeded
    assert first["seed"] == 0
    assert first["rolls"] != second["rolls"]


def test_a_seed_must_be_a_whole_number(api):
    response = api.post("aftermath/?seed=lucky", AFTERMATH)

    assert response.status_code == 400
    assert response.json()["detail"].startswith("seed: ")


def test_each_caller_is_throttled_and_told_how_long_to_wait(api, monkeypatch):
    monkeypatch.setitem(ScopedRateThrottle.THROTTLE_RATES, "files", "2/day")

    answers = [api.post("validate/", SQUAD, headers={"X-Forwarded-For": f"192.0.2.{n}"}) for n in range(3)]

    assert [answer.status_code for answer in answers] == [200, 200, 429]
    assert 0 < int(answers[2]["Retry-After"]) <= 24 * 60 * 60
    assert api.post("validate/", SQUAD, REMOTE_ADDR="192.0.2.9").status_code == 200
