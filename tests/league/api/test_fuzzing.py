"""Schemathesis over every operation, in this process. FUZZ_EXAMPLES=50 looks harder."""

import os
import re
from collections import defaultdict
from copy import deepcopy
from itertools import cycle
from random import Random

import pytest
import schemathesis
from django.core.handlers.wsgi import WSGIHandler
from django.core.signals import request_finished, request_started
from django.db import close_old_connections, transaction
from django.urls import resolve
from hypothesis import HealthCheck, Phase, given, seed, settings
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.core.failures import FailureGroup
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from league import jobs
from league.campaigns.models import Campaign
from league.site import outbound
from rosters.dice.seeds import secrets_from
from tests.league.api.conftest import bearer
from tests.site.routes import addresses
from tests.site.season import Season

EXAMPLES = int(os.getenv("FUZZ_EXAMPLES", "2"))
CHECKS = [not_a_server_error, status_code_conformance, content_type_conformance, response_schema_conformance]
# These only make a request conditional or a repeat, so made-up values would keep it from its view.
CONDITIONS = {"if-match", "if-none-match", "idempotency-key", "authorization"}


@pytest.fixture
def season(db, monkeypatch):
    def no_network(*arguments):
        pytest.fail("A request was about to leave the process.")

    monkeypatch.setattr(outbound, "post", lambda *arguments: 204)
    monkeypatch.setattr(outbound, "resolve", no_network)
    monkeypatch.setattr(outbound, "connect", no_network)
    with secrets_from(Random(1)), jobs.run_here():
        season = Season()
        # So that a caller with no login gets as far as it can.
        Campaign.objects.update(visibility=Campaign.Visibility.PUBLIC)
        yield season


@pytest.fixture
def application(settings):
    """As with Django's test client, a request leaves the test's transaction open."""
    settings.ALLOWED_HOSTS = ["localhost"]
    for signal in (request_started, request_finished):
        signal.disconnect(close_old_connections)
    yield WSGIHandler()
    for signal in (request_started, request_finished):
        signal.connect(close_old_connections)


def real_paths(season, templates):
    """Return, for each path of the schema, the sets of parameters that name the season's things."""
    patterns = {template: re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", template) for template in templates}
    found = defaultdict(list)
    for path in (address.path for address in addresses(season) if address.route.startswith("api:")):
        for template, pattern in patterns.items():
            if (match := re.fullmatch(pattern, path)) and len(match.groups()) == len(resolve(path).kwargs):
                found[template].append(match.groupdict())
    return found


def real_ids(season):
    """Return values to go round, by a pattern for the keys that take them."""
    ids = {
        "entry|entries|opponent": [season.ann.pk, season.bob.pk, season.name_only.pk],
        "squad|captor": [season.unentered.pk, season.ann.squad_id, season.bob.squad_id],
        "campaign": [season.campaign.pk],
        "fixture": [season.three_way.pk, season.started.pk],
        "list": [season.army_list.pk],
        "version": [1],
    }
    return {keys: cycle(values) for keys, values in ids.items()}


def with_ids(value, ids, key=""):
    if isinstance(value, dict):
        return {name: with_ids(inner, ids, name) for name, inner in value.items()}
    if isinstance(value, list):
        return [with_ids(inner, ids, key) for inner in value]
    fitting = (next(values) for keys, values in ids.items() if type(value) is int and re.search(keys, key))
    return next(fitting, value)


def draw(strategy, count):
    cases = []

    @seed(7)
    @settings(max_examples=count, phases=[Phase.generate], suppress_health_check=list(HealthCheck), database=None)
    @given(strategy)
    def collect(case):
        cases.append(case)

    collect()
    return cases


def cases_for(operation):
    """The schema's own examples, then what it allows and, for a body, what it does not."""
    cases = [case for example in operation.get_strategies_from_examples() for case in draw(example, 1)]
    cases += draw(operation.as_strategy(), EXAMPLES)
    if operation.body and EXAMPLES > 3:
        cases += draw(operation.as_strategy(GenerationMode.NEGATIVE), EXAMPLES // 4)
    return cases


def without_conditions(schema):
    schema = deepcopy(schema)
    for operation in (operation for path in schema["paths"].values() for operation in path.values()):
        operation["parameters"] = [p for p in operation.get("parameters", ()) if p["name"].lower() not in CONDITIONS]
        operation.pop("security", None)
    return schema


def answers_to(case, callers):
    """Send it as each caller in turn until one is let in. What it changes is rolled back."""
    for name, headers in callers.items():
        with transaction.atomic():
            response = case.call(headers=headers)
            transaction.set_rollback(True)
        yield name, response
        if response.status_code not in (401, 403, 404):
            return


def test_no_request_gets_a_server_error_or_an_answer_outside_the_schema(schema, season, application):
    api = schemathesis.openapi.from_dict(without_conditions(schema))
    api.app = application
    members = {"ann": bearer("ann"), "olive": bearer("olive")}
    paths, ids = real_paths(season, schema["paths"]), real_ids(season)
    failures, statuses = {}, defaultdict(set)

    for operation in (result.ok() for result in api.get_all_operations()):
        for number, (case, path) in enumerate(zip(cases_for(operation), cycle(paths[operation.path]))):
            case.path_parameters = path
            if number % 3 < 2:
                case.body, case.query = with_ids(case.body, ids), with_ids(case.query, ids)
            anonymous = answers_to(case, {"nobody": {}}) if number % 4 == 0 else ()
            for name, response in (*anonymous, *answers_to(case, members)):
                statuses[operation.label].add(response.status_code)
                try:
                    case.validate_response(response, checks=CHECKS)
                except FailureGroup as group:
                    asked = f"{name} sent {path} {case.query} {case.body!r:.600}"
                    failures.setdefault(operation.label, f"{asked}: {group.exceptions[0]!s:.600}")

    assert not failures, "\n\n".join(f"{label}: {failure}" for label, failure in failures.items())
    assert len(statuses) == sum(map(len, schema["paths"].values()))
    # Most of this would prove nothing if requests stopped at the door.
    assert sum(min(found) < 300 for found in statuses.values()) > len(statuses) * 2 / 3
