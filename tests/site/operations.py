"""One request for each thing that can be done at each route. An API write sends its example from the schema."""

import json
from typing import NamedTuple

from django.urls import resolve
from drf_spectacular.generators import SchemaGenerator

from league.captives.models import CaptiveOffer
from tests.site.routes import Address, addresses, one_of_each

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

    def send(self, browser):
        """Return the response, and the names of the tables that it changed."""
        if self.method == "get":
            return browser.request("get", self.address.path), []
        if not self.is_api:
            return browser.changes(self.address.path, {})
        content = self.body if isinstance(self.body, str) else json.dumps(self.body)
        return browser.changes(self.address.path, content, method=self.method, content_type="application/json")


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
    ann, bob = season.ann.pk, season.bob.pk
    real = {
        "army_list": season.army_list.pk,
        "captor": season.ann.squad_id,
        "entries": [ann, bob],
        "entry": ann,
        "fixture": season.three_way.pk,
        "offer": CaptiveOffer.objects.get(squad=season.bob.squad_id).pk,
        "opponent": season.dan.pk,
        "squad": season.unentered.pk,
        "target_entry": bob,
        "teams": [[ann, bob]],
    }
    if not isinstance(body, dict):
        return body
    body = body | {key: real[key] for key in body.keys() & real.keys() if not isinstance(body[key], dict)}
    if "report" in body:
        sides = [side | {"entry": entry} for side, entry in zip(body["report"]["sides"], (ann, bob), strict=True)]
        body["report"] = body["report"] | {"sides": sides}
    return body


def operations(season):
    """A page is given with both GET and POST, since nothing says which it takes."""
    bodies, found = {key: _with_real_ids(body, season) for key, body in _example_bodies().items()}, []
    own = {
        "PUT api:forfeit": {"entries": [season.ann.pk]},
        "POST api:entries": {"name": "Greens"},
        "POST api:decide": {"battle": season.choosing.pk, "squad": season.cat.squad_id},
    }
    for address in one_of_each(addresses(season)):
        view = getattr(resolve(address.path).func, "cls", None)
        methods = [method for method in ("get", *API_WRITES) if hasattr(view, method)] if view else ["get", "post"]
        for method in methods:
            operation = Operation(method, address, bodies.get((view, method), {}))
            found.append(operation._replace(body=own.get(operation.name, operation.body)))
    return found
