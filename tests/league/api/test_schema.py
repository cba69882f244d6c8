import json

import pytest
from django.core.management import call_command

pytestmark = pytest.mark.django_db


def test_the_schema_is_valid_and_generates_without_warnings(tmp_path):
    call_command("spectacular", "--validate", "--fail-on-warn", "--file", tmp_path / "schema.yaml")

    assert "/api/v1/squads/{id}/file/" in (tmp_path / "schema.yaml").read_text()


def test_the_schema_is_served_as_yaml_or_json(client):
    assert client.get("/api/v1/schema/").text.startswith("openapi: 3.")
    assert json.loads(client.get("/api/v1/schema/?format=json").text)["openapi"].startswith("3.")


@pytest.mark.parametrize("route", ["/api/v1/validate/", "/api/v1/aftermath/"])
def test_the_schemas_examples_are_legal(api, schema, route):
    (example,) = schema["paths"][route]["post"]["requestBody"]["content"]["application/json"]["examples"].values()

    assert api.post(route, example["value"]).json()["legal"] is True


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
