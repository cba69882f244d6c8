import json

import pytest
from django.core.exceptions import PermissionDenied
from django.test import Client

from league.api.problems import handle_exception
from rules.engine.problems import Problem, Refused

pytestmark = pytest.mark.django_db


def assert_is_problem(response, status):
    assert (response.status_code, response["Content-Type"]) == (status, "application/problem+json")
    assert json.loads(response.content)["status"] == status


@pytest.mark.parametrize(
    ("method", "path", "headers", "status"),
    [
        ("get", "/api/", {}, 404),
        ("get", "/api/v2/campaigns/", {}, 404),
        ("post", "/api/v1/nothing/", {}, 404),
        ("get", "/api/v1/campaigns/abc/", {}, 404),
        ("get", f"/api/v1/campaigns/{10**30}/standings/", {}, 404),
        ("get", "/api/v1/schema/?format=xml", {}, 404),
        ("get", "/api/v1/campaigns/", {"Accept": "text/csv"}, 406),
        ("get", "/api/v1/campaigns/", {"Host": "elsewhere.example"}, 400),
        ("post", "/api/v1/docs/", {}, 405),
        ("delete", "/api/v1/rulesets/", {}, 405),
    ],
)
def test_every_error_is_a_problem(client, method, path, headers, status):
    response = getattr(client, method)(path, headers=headers)

    assert_is_problem(response, status)
    assert status != 405 or "GET" in response["Allow"]


def test_a_crash_is_a_problem_that_gives_nothing_away(monkeypatch):
    def crash(pack):
        raise RuntimeError("private detail")

    monkeypatch.setattr("league.api.rulesets.catalogue_of", crash)
    response = Client(raise_request_exception=False).get("/api/v1/rulesets/world-in-arms/")

    assert_is_problem(response, 500)
    assert "private detail" not in response.text


def test_a_post_survives_a_missing_slash(client):
    response = client.post("/api/v1/validate")

    assert (response.status_code, response["Location"]) == (308, "/api/v1/validate/")


@pytest.mark.parametrize(("code", "status"), [("over-budget", 422), ("stale", 409)])
def test_a_refusal_lists_the_rules_broken(code, status):
    response = handle_exception(Refused([Problem(code, "Not so.", "m1", "funds", 15)]), {})

    assert_is_problem(response, status)
    assert json.loads(response.content)["problems"] == [
        {"code": code, "member": "m1", "message": "Not so.", "subject": "funds", "excess": 15, "shortfall": False}
    ]


def test_a_service_that_denies_permission_is_quoted():
    response = handle_exception(PermissionDenied("Only an organiser may do that."), {})

    assert_is_problem(response, 403)
    assert json.loads(response.content)["detail"] == "Only an organiser may do that."


def test_a_token_is_refused_and_not_ignored(api):
    response = api.get("campaigns/", headers={"Authorization": "Bearer made-up"})

    assert_is_problem(response, 401)
    assert response["WWW-Authenticate"].startswith("Bearer")
    assert "unknown, revoked or expired" in response.json()["detail"]
