import json
from collections import defaultdict

import msgspec
import pytest
from django.core.management import call_command
from drf_spectacular.generators import SchemaGenerator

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


def test_no_two_structs_share_a_name_in_the_schema(monkeypatch):
    """The second would be described as the first, without a warning."""
    shapes, describe = defaultdict(set), msgspec.json.schema_components

    def noting(*arguments, **options):
        references, components = describe(*arguments, **options)
        for name, shape in components.items():
            shapes[name].add(json.dumps(shape))
        return references, components

    monkeypatch.setattr(msgspec.json, "schema_components", noting)
    SchemaGenerator().get_schema(public=True)

    assert len(shapes) > 100
    assert [name for name, found in shapes.items() if len(found) > 1] == []
