import re
from itertools import count
from urllib.parse import urlsplit

import pytest
from django.test import Client
from django.utils import timezone
from drf_spectacular.generators import SchemaGenerator
from jsonschema import Draft202012Validator

from league.accounts.tokens.services import make_token
from tests.league.club import user

_numbers = count()


def bearer(username, scope="organise", campaign=None):
    """Return the header of a new token. It counts as used today, so its first request costs no extra query."""
    owner, name = user(username), f"Bot {next(_numbers)}"
    secret = make_token(by=owner, name=name, scope=scope, campaign=campaign)
    owner.tokens.filter(name=name).update(last_used_on=timezone.localdate())
    return {"Authorization": f"Bearer {secret}"}


@pytest.fixture(scope="session")
def schema():
    """The OpenAPI schema with its objects closed, so that a key it does not describe fails a test."""
    generated = SchemaGenerator().get_schema(public=True)
    for component in generated["components"]["schemas"].values():
        if "properties" in component:
            component["additionalProperties"] = False
    return generated


@pytest.fixture
def api(db, schema):
    return Caller(schema)


class Caller:
    """A client that holds every answer to the schema. Addresses may leave out /api/v1/."""

    def __init__(self, schema, headers=None):
        self.schema = schema
        self.client = Client(enforce_csrf_checks=True, headers=headers)

    def as_user(self, username, scope="organise", campaign=None):
        return Caller(self.schema, bearer(username, scope, campaign))

    def in_browser(self, username):
        """Return a caller with a session, whose writes need a CSRF token."""
        caller = Caller(self.schema)
        caller.client.force_login(user(username))
        return caller

    def get(self, address, **options):
        return self.call("get", address, **options)

    def post(self, address, body="", **options):
        return self.send("post", address, body, **options)

    def put(self, address, body="", **options):
        return self.send("put", address, body, **options)

    def patch(self, address, body="", **options):
        return self.send("patch", address, body, **options)

    def delete(self, address, body="", **options):
        return self.send("delete", address, body, **options)

    def send(self, method, address, body, **options):
        return self.call(method, address, data=body, **{"content_type": "application/json", **options})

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
        route = min(routes, key=lambda route: route.count("{"))
        answers = self.schema["paths"][route][method]["responses"]
        answer = answers.get(str(response.status_code), answers["default"])
        if not response.content:
            assert "content" not in answer, f"The schema promises a body with {response.status_code}."
            return response
        media_type = response["Content-Type"].partition(";")[0]
        body = answer["content"][media_type]["schema"]
        content = response.json() if media_type.endswith("json") else response.content.decode(errors="replace")
        Draft202012Validator({**body, "components": self.schema["components"]}).validate(content)
        return response
