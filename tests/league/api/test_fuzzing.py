"""Schemathesis over every operation, in this process. FUZZ_EXAMPLES=25 looks harder, and -s prints the counts.

A request made wholly at random seldom gets past the first check, so most are a good request with one part changed.
"""

import os
import random
import re
from collections import defaultdict
from contextlib import nullcontext
from copy import deepcopy
from functools import cache
from itertools import cycle, product

import pytest
import schemathesis
from django.core.handlers.wsgi import WSGIHandler
from django.db import connections, transaction
from hypothesis import HealthCheck, Phase, given, seed, settings
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.core.failures import FailureGroup
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from league.campaigns.models import Campaign
from league.site import outbound
from tests.league.api.conftest import bearer
from tests.site.operations import operations
from tests.site.permissions import AUDIENCES
from tests.site.routes import Address, addresses, one_of_each, routes
from tests.site.season import CompanySeason, ResultsSeason, Season
from tests.site.staging import STAGES

EXAMPLES = int(os.getenv("FUZZ_EXAMPLES", "2"))
IS_DEEP = EXAMPLES > 3
CHECKS = [not_a_server_error, status_code_conformance, content_type_conformance, response_schema_conformance]
# Made-up values of these would keep a request from its view, so only one case in ten has any.
CONDITIONS = {"if-match", "if-none-match", "idempotency-key", "authorization"}
ODD_HEADERS = ({"If-Match": '"stale"'}, {"If-Match": "*"}, {"If-None-Match": "*"}, {"Idempotency-Key": "once"})
WHERE_BOOKS_DIFFER = re.compile("squad|member|battle|aftermath|override|entr|catch-up|story")
NOT_IN_A_COMPANY = re.compile("captive|squad-undo|aftermath-(answers|undo|rolls)")


@pytest.fixture(autouse=True)
def _repeatable_and_offline(seeded, monkeypatch):
    def no_network(*arguments):
        pytest.fail("A request was about to leave the process.")

    monkeypatch.setattr(outbound, "post", lambda *arguments: 204)
    monkeypatch.setattr(outbound, "resolve", no_network)
    monkeypatch.setattr(outbound, "connect", no_network)
    state = random.getstate()
    random.seed(7)  # for suggested squads
    yield
    random.setstate(state)


@pytest.fixture(scope="module")
def described(schema):
    """The schema as Schemathesis reads it, without the headers in CONDITIONS."""
    schema = deepcopy(schema)
    for operation in (operation for path in schema["paths"].values() for operation in path.values()):
        operation["parameters"] = [p for p in operation.get("parameters", ()) if p["name"].lower() not in CONDITIONS]
        operation.pop("security", None)
    return schemathesis.openapi.from_dict(schema)


@pytest.fixture
def fuzzer(described, settings, monkeypatch):
    """As with Django's test client, a request leaves the test's transaction open."""
    settings.ALLOWED_HOSTS = ["localhost", "testserver"]
    monkeypatch.setattr(connections["default"], "close_if_unusable_or_obsolete", lambda: None)
    described.app = WSGIHandler()
    return Fuzzer(described)


def draw(strategy, count):
    cases = []

    @seed(7)
    @settings(max_examples=count, phases=[Phase.generate], suppress_health_check=list(HealthCheck), database=None)
    @given(strategy)
    def collect(case):
        cases.append(case)

    collect()
    return cases


@cache
def drawn_for(operation):
    """Return the queries and bodies that the schema allows and, for a body, some that it does not."""
    if not (operation.body or operation.query):
        return []
    fixed = {"path_parameters": {parameter.name: "1" for parameter in operation.path_parameters}}
    cases = draw(operation.as_strategy(**fixed), EXAMPLES)
    if operation.body and IS_DEEP:
        cases += draw(operation.as_strategy(GenerationMode.NEGATIVE, **fixed), EXAMPLES // 4)
    return [(case.query or {}, case.body) for case in cases]


def examples_of(operation):
    content = operation.definition.raw.get("requestBody", {}).get("content", {})
    return [example["value"] for media in content.values() for example in media.get("examples", {}).values()]


def real_values(season):
    """Return values to go round, by their type and a pattern for the keys that take them."""
    ids, pack = season.ids, season.pack
    values = {
        (int, "entry|entries|opponent|teams|swap|arrived|left"): [*ids["entries"], season.dan.pk],
        (int, "squad|captor"): [ids.get("squad"), season.ann.squad_id, season.bob.squad_id],
        (int, "campaign"): [season.campaign.pk],
        (int, "fixture"): [ids["fixture"]],
        (int, "list"): [ids["army_list"]],
        (str, "^(member|to|target)$"): ["m1", "m2", "m3"],
        (str, "^ruleset$"): [pack.ruleset.id],
        **{
            (str, f"^{kind}$"): list(getattr(pack, f"{kind}s"))
            for kind in ("faction", "unit", "item", "skill", "scenario")
        },
    }
    return {wanted: cycle(found) for wanted, found in values.items() if any(found)}


def with_real(value, real, key=""):
    if isinstance(value, dict):
        return {name: with_real(inner, real, name) for name, inner in value.items()}
    if isinstance(value, list):
        return [with_real(inner, real, key) for inner in value]
    fitting = (next(values) for (kind, keys), values in real.items() if type(value) is kind and re.search(keys, key))
    return next(fitting, value)


def spliced(good, drawn, rng):
    """Give `good` with one part, at any depth, taken from `drawn`."""
    if not (good and drawn and type(good) is type(drawn) and isinstance(good, dict | list)):
        return drawn
    if isinstance(good, list):
        return [spliced(good[0], rng.choice(drawn), rng), *good[1:]]
    key = rng.choice(sorted(drawn))
    return good | {key: spliced(good.get(key), drawn[key], rng)}


class Fuzzer:
    """Keeps each operation's statuses, and its first failure. What a request changes is rolled back."""

    def __init__(self, described):
        self.described, self.rng = described, random.Random(7)
        self.statuses, self.failures = defaultdict(list), {}
        self.templates = sorted(described.raw_schema["paths"], key=lambda template: template.count("{"))

    def run(self, season, wanted, stages):
        self.tokens = {None: {}, "ann": bearer("ann"), "olive": bearer("olive"), "rita": bearer("rita")}
        # So that a caller with no login gets as far as it can.
        Campaign.objects.update(visibility=Campaign.Visibility.PUBLIC)
        wanted, real = [address for address in wanted if address.route.startswith("api:")], real_values(season)
        for listed in operations(season, one_of_each(wanted)):
            if not self.find(listed):
                continue
            with listed.staged(season) if listed.name in stages else nullcontext(listed) as good:
                others = [address for address in wanted if address.route == good.address.route]
                for number, (address, query, body) in enumerate(self.variations(good, others, real)):
                    self.try_callers(good._replace(address=address, body=body), query, is_good=number == 0)
        answered = [status for found in self.statuses.values() for status in found]
        print(
            f"{len(answered)} requests, {sum(status < 300 for status in answered)} of them successful;",
            f"{len(self.statuses)} operations, {len(self.statuses) - len(self.never_successful)} ever successful",
        )
        assert not self.failures, "\n\n".join(f"{name}: {failure}" for name, failure in self.failures.items())

    @property
    def never_successful(self):
        return {name: set(found) for name, found in self.statuses.items() if min(found) >= 300}

    def find(self, request):
        """Return the schema's operation and its path's parameters, if it has one."""
        for template in self.templates:
            if match := re.fullmatch(template.replace("{", "(?P<").replace("}", ">[^/]+)"), request.address.path):
                methods = self.described.raw_schema["paths"][template]
                return request.method in methods and (self.described[template][request.method], match.groupdict())
        return None

    def variations(self, good, others, real):
        """Yield addresses, queries and bodies, starting with the good request's."""
        operation, _ = self.find(good)
        flags = [{p.name: "true"} for p in operation.query if p.definition["schema"].get("type") == "boolean"]
        bodies = [good.body, *examples_of(operation)[1:]]
        yield from ((good.address, query, body) for query, body in product([{}, *flags], bodies))
        if IS_DEEP or good.method == "get":
            yield from ((address, {}, good.body) for address in others if address != good.address)
        for number, (query, body) in enumerate(drawn_for(operation)):
            query, fitted = with_real(query, real), with_real(body, real)
            if operation.body and fitted:
                yield good.address, query, spliced(self.rng.choice(bodies), fitted, self.rng)
            if number % 3 == 2:
                yield self.rng.choice(others), query, body
            else:
                yield good.address, query, fitted

    def try_callers(self, request, query, *, is_good):
        """Send it as each who may in turn, until one is let in. A good request is also sent with no login."""
        audience = AUDIENCES[request.name]
        headers = self.rng.choice(ODD_HEADERS) if not is_good and self.rng.random() < 0.1 else {}
        if is_good or self.rng.random() < 0.1:
            self.send(request, query, None, headers)
        for username in (username for username in ("ann", "olive", "rita") if username in audience):
            status = self.send(request, query, username, headers)
            if status < 300 or not (is_good or status in (403, 404)):
                return

    def send(self, request, query, username, headers):
        operation, parameters = self.find(request)
        # Text is a file, to be sent as it is.
        body = request.body.encode(errors="replace") if isinstance(request.body, str) else request.body
        content = {"body": body, "media_type": operation.body[0].media_type} if operation.body else {}
        case = operation.Case(path_parameters=parameters, query=query, **content)
        with transaction.atomic():
            response = case.call(headers=self.tokens[username] | headers)
            transaction.set_rollback(True)
        self.statuses[request.name].append(response.status_code)
        try:
            case.validate_response(response, checks=CHECKS)
        except FailureGroup as group:
            asked = f"{username} sent {parameters} {query} {headers} {request.body!r:.600}"
            self.failures.setdefault(request.name, f"{asked}: {group.exceptions[0]!s:.600}")
        return response.status_code


def test_every_operation_succeeds_and_none_gives_a_server_error_or_an_answer_outside_the_schema(schema, fuzzer):
    season = Season()

    fuzzer.run(season, addresses(season), STAGES)

    assert fuzzer.never_successful == {}
    assert len(fuzzer.statuses) == sum(map(len, schema["paths"].values()))


def test_nor_does_any_in_a_company_campaign(fuzzer):
    season = CompanySeason()
    wanted = [address for address in addresses(season) if address.ids]
    wanted = [address for address in wanted if IS_DEEP or WHERE_BOOKS_DIFFER.search(address.route)]

    fuzzer.run(season, wanted, [name for name in STAGES if not NOT_IN_A_COMPANY.search(name)])

    assert len(fuzzer.never_successful) < len(fuzzer.statuses) / 4


def test_nor_in_a_results_only_one(fuzzer):
    season = ResultsSeason()
    wanted = [
        Address(route, {name: season.arguments[name] for name in parameters})
        for route, parameters in routes()
        if parameters and season.arguments.keys() >= set(parameters)
    ]

    fuzzer.run(season, wanted, stages=())

    assert len(fuzzer.never_successful) < len(fuzzer.statuses) / 2
