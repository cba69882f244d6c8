import re
from urllib.parse import urlsplit

import pytest
from django.test import Client
from drf_spectacular.generators import SchemaGenerator
from jsonschema import Draft202012Validator

from tests.league.club import user


@pytest.fixture(scope="session")
def schema():
    """The OpenAPI schema with its objects closed, so that a key it does not describe fails a test."""
    generated = SchemaGenerator().get_schema(public=True)
    for component in generated["components"]["schemas"].values():
        component["additionalProperties"] = False
    return generated


@pytest.fixture
def api(db, schema):
    return Caller(schema)


class Caller:
    """A client that holds every answer to the schema. Addresses may leave out /api/v1/."""

    def __init__(self, schema, username=None):
        self.schema = schema
        self.client = Client(enforce_csrf_checks=True)
        if username:
            self.client.force_login(user(username))

    def as_user(self, username):
        return Caller(self.schema, username)

    def get(self, address, **options):
        return self.call("get", address, **options)

    def post(self, address, body, **options):
        return self.call("post", address, data=body, **{"content_type": "application/json", **options})

    def read(self, address):
        response = self.get(address)
        assert response.status_code == 200, response.text
        return response.json()

    def rows(self, address):
        return self.read(address)["results"]

    def call(self, method, address, **options):
        address = address if address.startswith(("/", "http")) else f"/api/v1/{address}"
        response = getattr(self.client, method)(address, **options)
        path = urlsplit(address).path
        routes = [route for route in self.schema["paths"] if re.fullmatch(re.sub(r"{\w+}", "[^/]+", route), path)]
        (route,) = [path] if path in routes else routes
        answers = self.schema["paths"][route][method]["responses"]
        answer = answers.get(str(response.status_code), answers["default"])
        media_type = response["Content-Type"].partition(";")[0]
        body = answer["content"][media_type]["schema"]
        content = response.json() if media_type.endswith("json") else response.content.decode(errors="replace")
        Draft202012Validator({**body, "components": self.schema["components"]}).validate(content)
        return response
