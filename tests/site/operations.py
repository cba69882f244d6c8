"""One request for each thing that can be done at each route. An API write sends its example from the schema."""

import json
from contextlib import contextmanager
from functools import cache
from typing import NamedTuple

from django.db import transaction
from django.urls import resolve
from drf_spectacular.generators import SchemaGenerator

from tests.site.routes import Address, addresses, one_of_each
from tests.site.staging import STAGES

API_WRITES = ("post", "put", "patch", "delete")


class Operation(NamedTuple):
    method: str
    address: Address
    body: object = None

    @property
    def name(self):
        return f"{self.method.upper()} {self.address.route}"

    @property
    def is_api(self):
        return self.address.route.startswith("api:")

    @contextmanager
    def staged(self, season):
        """Give it as it can succeed, with the season in the state that it needs until the block ends."""
        with transaction.atomic():
            values = STAGES[self.name](season) if self.name in STAGES else {}
            arguments = {name: values.pop(name, value) for name, value in self.address.arguments.items()}
            body = self.body | values if values else self.body
            yield Operation(self.method, Address(self.address.route, arguments), body)
            transaction.set_rollback(True)

    def send(self, browser, *, compare=True):
        """Return the response and, with `compare`, the names of the tables that it changed."""
        if self.method == "get":
            return browser.request("get", self.address.path), []
        content, options = self.body, {}
        if self.is_api:
            content = content if isinstance(content, str) else json.dumps(content)
            options = {"content_type": "application/json"}
        if compare:
            return browser.changes(self.address.path, content, method=self.method, **options)
        return browser.request(self.method, self.address.path, content, **options), []


@cache
def _example_bodies():
    """Give each API write's first example, by its view and method."""
    generator = SchemaGenerator()
    paths = generator.get_schema(public=True)["paths"]
    bodies = {}
    for path, _, method, view in generator._get_paths_and_endpoints():
        content = paths.get(path, {}).get(method.lower(), {}).get("requestBody", {}).get("content", {})
        for example in (example for media in content.values() for example in media.get("examples", {}).values()):
            bodies.setdefault((type(view), method.lower()), example["value"])
    return bodies


def _with_real_ids(body, season):
    """An example's ids name nothing, so it could be refused before anyone asked who sent it."""
    real = season.ids
    if not isinstance(body, dict):
        return body
    body = body | {key: real[key] for key in body.keys() & real.keys() if not isinstance(body[key], dict)}
    if "report" in body:
        pairs = zip(body["report"]["sides"], real["entries"], strict=True)
        sides = [side | {"entry": entry, "deeds": []} for side, entry in pairs]
        body["report"] = body["report"] | {
            "sides": sides,
            "scenario": season.report_of(season.ann, season.bob).scenario,
        }
    return body


def operations(season, wanted=None):
    """A page is given with both GET and POST, since nothing says which it takes."""
    bodies, found = {key: _with_real_ids(body, season) for key, body in _example_bodies().items()}, []
    own = {
        "PUT api:forfeit": {"entries": [season.ann.pk]},
        "POST api:entries": {"name": "Greens"},
    }
    for address in wanted or one_of_each(addresses(season)):
        view = getattr(resolve(address.path).func, "cls", None)
        methods = [method for method in ("get", *API_WRITES) if hasattr(view, method)] if view else ["get", "post"]
        for method in methods:
            operation = Operation(method, address, bodies.get((view, method), {}))
            found.append(operation._replace(body=own.get(operation.name, operation.body)))
    return found
