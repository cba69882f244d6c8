import json
from collections import defaultdict

import msgspec
import pytest
from django.core.management import call_command
from drf_spectacular.generators import SchemaGenerator
from jsonschema import Draft202012Validator

from league.webhooks.messages import signed_message

pytestmark = pytest.mark.django_db


def test_the_schema_is_valid_and_generates_without_warnings(tmp_path):
    call_command("spectacular", "--validate", "--fail-on-warn", "--file", tmp_path / "schema.yaml")

    assert "/api/v1/squads/{squad_id}/file/" in (tmp_path / "schema.yaml").read_text()


def test_the_schema_is_served_as_yaml_or_json(client):
    assert client.get("/api/v1/schema/").text.startswith("openapi: 3.")
    assert json.loads(client.get("/api/v1/schema/?format=json").text)["openapi"].startswith("3.")


@pytest.mark.parametrize("route", ["/api/v1/validate/", "/api/v1/aftermath/"])
def test_the_schemas_examples_are_legal(api, schema, route):
    (example,) = schema["paths"][route]["post"]["requestBody"]["content"]["application/json"]["examples"].values()

    assert api.post(route, example["value"]).json()["legal"] is True


def test_a_browser_that_has_the_schema_is_not_sent_it_again(client):
    address, headers = "/api/v1/schema/?format=json", {"Accept-Encoding": "gzip"}
    first = client.get(address, headers=headers)

    assert first["Content-Encoding"] == "gzip"
    assert client.get(address, headers={**headers, "If-None-Match": first["ETag"]}).status_code == 304


def test_no_route_is_described_in_words_about_our_code(schema):
    operations = [operation for path in schema["paths"].values() for operation in path.values()]

    assert [each["operationId"] for each in operations if "league." in each.get("description", "")] == []


def test_the_root_links_to_routes_that_exist(api, client):
    statuses = {name: client.get(link).status_code for name, link in api.read("").items()}

    assert statuses == {
        "campaigns": 200,
        "rulesets": 200,
        "library": 200,
        "schema": 200,
        "docs": 200,
        "validate": 405,
        "aftermath": 405,
    }


def test_no_two_structs_share_a_name_in_the_schema(monkeypatch):
    """The second would be described as the first, without a warning."""
    shapes, describe = defaultdict(set), msgspec.json.schema_components

    def noting(*arguments, **options):
        references, components = describe(*arguments, **options)
        for name, shape in components.items():
            shapes[options["ref_template"].format(name=name)].add(json.dumps(shape))
        return references, components

    monkeypatch.setattr(msgspec.json, "schema_components", noting)
    SchemaGenerator().get_schema(public=True)

    assert len(shapes) > 100
    assert [name for name, found in shapes.items() if len(found) > 1] == []


def test_every_answer_is_typed_and_every_body_has_an_example(schema):
    operations = [operation for path in schema["paths"].values() for operation in path.values()]

    for operation in operations:
        successes = {status: answer for status, answer in operation["responses"].items() if status.startswith("2")}
        assert successes, operation["operationId"]
        for status, answer in successes.items():
            assert status == "204" or answer.get("content"), operation["operationId"]
            assert answer.get("content", {}).get("application/json", {}).get("schema") != {}, operation["operationId"]
            assert status != "202" or "Location" in answer["headers"], operation["operationId"]
        for body in operation.get("requestBody", {}).get("content", {}).values():
            assert body.get("examples"), operation["operationId"]


def test_each_example_of_an_answer_fits_its_type(schema):
    shown = set()
    for operation in (operation for path in schema["paths"].values() for operation in path.values()):
        for answer in operation["responses"].values():
            body = answer.get("content", {}).get("application/json", {})
            for example in body.get("examples", {}).values():
                Draft202012Validator({**body["schema"], "components": schema["components"]}).validate(example["value"])
                shown.add(operation["operationId"])

    assert shown >= {
        "story_list_fallen",
        "list_tracked_games",
        "hand_in_game",
        "read_tracked_game",
        "list_differing_versions",
    }


def test_the_overlay_is_typed(schema):
    draft = Draft202012Validator({"$ref": "#/components/schemas/DraftRewrite", "components": schema["components"]})
    prices = [{"items": {"general-shotgun": 10}}, {"items": {"general-shotgun": "ten"}}, {"itmes": {}}]

    assert [draft.is_valid({"overlay": {"prices": each}}) for each in prices] == [True, False, False]


def test_a_delivery_is_as_the_schemas_webhook_says(schema, club):
    operation = schema["webhooks"]["event"]["post"]
    described = operation["requestBody"]["content"]["application/json"]["schema"]
    webhook = club.campaign.webhooks.create(owner=club.organiser, url="https://bot.example/")

    for event in (club.campaign.feed.get(), None):
        body, headers = signed_message(webhook.deliveries.create(event=event))

        Draft202012Validator({**described, "components": schema["components"]}).validate(json.loads(body))
        assert list(headers) == [parameter["name"] for parameter in operation["parameters"]]
