"""What middleware does for every route, tried on army lists and campaigns."""

import json
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from league.accounts.tokens.models import KeptAnswer
from league.api import throttling
from league.api.problems import handle_exception
from league.armies import services
from league.armies.models import ArmyList
from league.campaigns.overrides import override_squad
from rules.engine.commands import Buy, Override
from rules.engine.problems import Refused
from tests.league.api.conftest import bearer
from tests.league.club import GUARD
from tests.races.harness import race

KNIGHTS, TITANS = {"name": "Knights"}, {"name": "Titans"}
ONCE = {"Idempotency-Key": "first"}


@pytest.fixture
def ann(api):
    return api.as_user("ann")


@pytest.fixture
def address(ann):
    return f"army-lists/{ann.post('army-lists/', KNIGHTS).json()['id']}/"


def names():
    return sorted(row.army.name for row in ArmyList.objects.all())


def test_a_repeat_gets_the_first_answer_and_does_nothing(ann):
    first, again = (ann.post("army-lists/", KNIGHTS, headers=ONCE) for _ in range(2))

    assert (again.status_code, again.content, again["Location"]) == (201, first.content, first["Location"])
    assert (first.get("Idempotent-Replayed"), again["Idempotent-Replayed"], names()) == (None, "true", ["Knights"])


def test_a_repeated_deletion_is_not_a_404(ann, address):
    assert [ann.delete(address, headers=ONCE).status_code for _ in range(2)] == [204, 204]


def test_a_key_is_refused_with_another_body_or_route(ann, address):
    ann.put(address, TITANS, headers=ONCE)
    others = [
        ann.put(address, KNIGHTS, headers=ONCE),
        ann.patch(address, TITANS, headers=ONCE),
        ann.post("army-lists/", TITANS, headers=ONCE),
    ]

    assert {(other.status_code, other.json()["code"]) for other in others} == {(422, "idempotency-key-reused")}
    assert names() == ["Titans"]


def test_each_token_has_its_own_keys(api, ann):
    callers = [ann, api.as_user("bob"), api.as_user("ann"), api.as_user("ann", "read"), api]

    statuses = [caller.post("army-lists/", KNIGHTS, headers=ONCE).status_code for caller in callers]

    assert (statuses, len(names()), KeptAnswer.objects.count()) == ([201, 201, 201, 403, 401], 3, 3)


@pytest.mark.parametrize(("key", "status"), [("", 400), ("k" * 255, 201), ("k" * 256, 400), ("clé", 400)])
def test_a_key_is_short_ascii(ann, key, status):
    assert ann.post("army-lists/", KNIGHTS, headers={"Idempotency-Key": key}).status_code == status


@pytest.mark.parametrize("megabytes", [2, 6])
def test_a_key_leaves_the_limit_on_a_bodys_size(ann, megabytes):
    assert ann.post("army-lists/", b" " * megabytes * 2**20, headers=ONCE).status_code == 413


def test_answers_are_forgotten_after_a_day(ann):
    for key in ("first", "second"):
        ann.post("army-lists/", KNIGHTS, headers={"Idempotency-Key": key})
    KeptAnswer.objects.update(created_at=timezone.now() - timedelta(hours=24, seconds=1))

    assert ann.post("army-lists/", TITANS, headers=ONCE).status_code == 201
    assert KeptAnswer.objects.count() == 1


def test_a_crash_keeps_neither_the_key_nor_the_write(ann, monkeypatch):
    create = services.create_list

    def crash(**arguments):
        create(**arguments)
        raise RuntimeError

    ann.client.raise_request_exception = False
    with monkeypatch.context() as patch:
        patch.setattr(services, "create_list", crash)
        assert (ann.post("army-lists/", KNIGHTS, headers=ONCE).status_code, names()) == (500, [])

    assert (ann.post("army-lists/", KNIGHTS, headers=ONCE).status_code, names()) == (201, ["Knights"])


def at_once(method, path, body, headers):
    responses = []
    send = getattr(Client, method)

    def write():
        responses.append(send(Client(), path, body, "application/json", headers=headers))

    assert race(write, write, before='(INSERT INTO|UPDATE) "league_armylist"') == ("done", "done", True)
    return sorted(responses, key=lambda response: response.status_code)


@pytest.mark.django_db(transaction=True)
def test_two_at_once_with_one_key_have_one_effect():
    first, second = at_once("post", "/api/v1/army-lists/", KNIGHTS, bearer("ann") | ONCE)

    assert (first.status_code, first.content, names()) == (201, second.content, ["Knights"])


@pytest.mark.django_db(transaction=True)
def test_of_two_at_once_with_one_etag_the_second_fails():
    client = Client(headers=(token := bearer("ann")))
    path = f"/api/v1/army-lists/{client.post('/api/v1/army-lists/', KNIGHTS, 'application/json').json()['id']}/"

    responses = at_once("put", path, TITANS, token | {"If-Match": client.get(path)["ETag"]})

    assert [response.status_code for response in responses] == [200, 412]


def test_a_read_is_a_304_until_its_answer_changes(api, club):
    table = f"campaigns/{club.campaign.pk}/standings/"
    known = {"If-None-Match": api.get(table)["ETag"]}
    assert api.get(table, headers=known).status_code == 304

    club.join("ann")
    response = api.get(table, headers=known)

    assert (response.status_code, response["Cache-Control"]) == (200, "private, no-cache")
    assert "Authorization" in response["Vary"]


def test_a_write_to_what_has_changed_is_refused(ann, address):
    known = {"If-Match": ann.get(address)["ETag"]}
    assert [ann.put(address, TITANS, headers=known | ONCE).status_code for _ in range(2)] == [200, 200]

    late = [ann.put(address, KNIGHTS, headers=known), ann.delete(address, headers=known)]

    assert {(response.status_code, response.json()["code"]) for response in late} == {(412, "precondition-failed")}
    assert names() == ["Titans"]
    assert ann.delete(address, headers={"If-Match": "*"}).status_code == 204


def test_an_action_is_matched_against_the_thing_that_it_acts_on(ann, address):
    known = {"If-Match": ann.get(address)["ETag"]}
    assert ann.post(f"{address}copy/", headers=known).status_code == 201

    ann.put(address, TITANS)

    assert ann.post(f"{address}copy/", headers=known).status_code == 412


@pytest.mark.parametrize("marked", ['W/"{}"', '"{}-gzip"', '"{}-zstd"'])
def test_if_match_takes_an_etag_that_a_compressing_proxy_has_marked(ann, address, marked):
    headers = {"If-Match": marked.format(ann.get(address)["ETag"].strip('"'))}

    assert [ann.put(address, TITANS, headers=headers).status_code for _ in range(2)] == [200, 412]


def test_if_match_tells_an_outsider_nothing(api, ann, address):
    for etag in (ann.get(address)["ETag"], '"other"'):
        assert api.as_user("bob").put(address, TITANS, headers={"If-Match": etag}).status_code == 404


def test_a_users_tokens_share_a_limit_that_lifts_each_minute(api, ann, monkeypatch):
    class Clock:
        now = 45

        def time(self):
            return self.now

    monkeypatch.setattr(throttling, "REQUESTS_A_MINUTE", 2)
    monkeypatch.setattr(throttling, "time", clock := Clock())
    responses = [caller.get("campaigns/") for caller in (ann, ann, api.as_user("ann"), api.as_user("bob"), api)]

    assert [response.status_code for response in responses] == [200, 200, 429, 200, 200]
    assert responses[2]["Retry-After"] == "15"
    clock.now = 60
    assert ann.get("campaigns/").status_code == 200


def test_other_websites_may_read_the_api_but_only_as_strangers(client, db):
    origin = {"Origin": "https://club.example"}
    read, missing = (client.get(f"/api/v1/{path}/", headers=origin) for path in ("campaigns", "nothing"))
    asked = client.options("/api/v1/campaigns/", headers=origin | {"Access-Control-Request-Method": "DELETE"})

    for response in (read, missing, asked):
        assert response["Access-Control-Allow-Origin"] == "*"
        assert "Access-Control-Allow-Credentials" not in response
    assert asked["Access-Control-Allow-Methods"] == "GET, HEAD"
    assert "authorization" not in asked["Access-Control-Allow-Headers"]
    assert "Access-Control-Allow-Origin" not in client.get("/", headers=origin)


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (json.dumps({"shared": ["a\0b"]}), "NUL"),
        (json.dumps({"a\0b": 1}), "NUL"),
        (json.dumps({"shared": "\udc00"}), "surrogate"),
        (json.dumps({"shared": "\ud800abcdefg"}), "surrogate"),
        ("[" * 32 + "]" * 32, "Expected `object`"),
        ("[" * 33 + "]" * 33, "limit of 32"),
        ("[" * 100_000, "recursion"),
    ],
    ids=lambda value: value[:20],
)
def test_a_body_that_could_not_be_stored_is_refused(ann, address, body, words):
    response = ann.patch(address, body)

    assert (response.status_code, response.json()["code"]) == (400, "unreadable")
    assert words in response.json()["detail"]


def test_a_refusal_gives_its_figure(api, club):
    """A squad of 285 has 415 of its 700 left, and a chainsword costs 15."""
    entry = club.join("ann", GUARD)
    override_squad(entry=entry, command=Override("funds", "-405", "Fined"), by=club.organiser)

    with pytest.raises(Refused) as refusal:
        club.do(entry, Buy("general-chainsword", "m1"))

    (problem,) = json.loads(handle_exception(refusal.value, {}).content)["problems"]
    assert (problem["code"], problem["excess"]) == ("over-budget", 15 - 10)


def test_the_schema_describes_the_headers(schema):
    def headers(operation):
        return {parameter["name"] for parameter in operation.get("parameters", []) if parameter["in"] == "header"}

    one = schema["paths"]["/api/v1/army-lists/{list_id}/"]

    assert (headers(one["get"]), headers(one["put"])) == ({"If-None-Match"}, {"Idempotency-Key", "If-Match"})
    assert "ETag" in one["get"]["responses"]["200"]["headers"]
    assert "Retry-After" in one["put"]["responses"]["429"]["headers"]
    assert headers(schema["paths"]["/api/v1/validate/"]["post"]) == set()
    assert schema["components"]["securitySchemes"]["token"]["scheme"] == "bearer"
