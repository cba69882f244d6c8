"""What the schema says of every route: its headers, and how it fails."""

from typing import Any

import msgspec
from drf_spectacular.generators import SchemaGenerator

from league.api.authentication import write_scope_of
from league.api.idempotency import KEY_PATTERN
from league.api.openapi.operations import REFERENCE
from league.api.problems import MEDIA_TYPE, ProblemDetails


def _header(description: str, **schema: str) -> dict[str, Any]:
    return {"description": description, "schema": {"type": "string", **schema}}


def _takes(operation: dict[str, Any], name: str, description: str, **schema: str) -> None:
    parameters = operation.setdefault("parameters", [])
    if all(parameter["name"] != name for parameter in parameters):
        parameters.append({"name": name, "in": "header", **_header(description, **schema)})


def _describe_read(operation: dict[str, Any]) -> None:
    _takes(operation, "If-None-Match", "The ETag of an earlier answer, to get a 304 if it still holds.")
    operation["responses"].setdefault("304", {"description": "It has not changed."})
    for status in operation["responses"].keys() & {"200", "304"}:
        operation["responses"][status].setdefault("headers", {})["ETag"] = _header("Changes when the answer does.")


def _describe_write(operation: dict[str, Any], scope: str) -> None:
    operation["description"] = f"{operation.get('description', '')}\n\nA token needs the scope `{scope}`.".strip()
    once = "Any unique text. For 24 hours, a repeat gets the first answer and does nothing."
    _takes(operation, "Idempotency-Key", once, pattern=KEY_PATTERN)
    _takes(operation, "If-Match", "The ETag of this address or, if it has no GET, of the nearest one above it.")
    for status, response in operation["responses"].items():
        if status.startswith("2"):
            response.setdefault("headers", {})["Idempotent-Replayed"] = _header("`true` on the answer to a repeat.")
        if status == "202":
            response["headers"]["Location"] = _header("The address to watch, until the work is done.")
    operation["responses"].setdefault("412", {"description": "`If-Match` is out of date, so nothing was done."})


def add_conventions(result: dict[str, Any], generator: SchemaGenerator, **context: Any) -> dict[str, Any]:
    """Describe the headers that middleware and the throttle deal with for every view."""
    for path, _, method, view in generator._get_paths_and_endpoints():  # type: ignore[no-untyped-call]
        if operation := result["paths"].get(path, {}).get(method.lower()):
            if method == "GET":
                _describe_read(operation)
            elif (scope := write_scope_of(view)) != "read":
                _describe_write(operation, scope)
            wait = _header("The seconds to wait.", type="integer")
            operation["responses"]["429"] = {"description": "Too many requests.", "headers": {"Retry-After": wait}}
    return result


def add_problems(result: dict[str, Any], **context: Any) -> dict[str, Any]:
    """Say of every operation that it fails with problem details."""
    (reference,), components = msgspec.json.schema_components([ProblemDetails], ref_template=REFERENCE)
    result["components"]["schemas"] |= components
    for operations in result["paths"].values():
        for operation in operations.values():
            responses = operation["responses"]
            responses["default"] = {"description": "Any other failure."}
            for status, response in responses.items():
                if not status.startswith(("2", "3")):
                    response["content"] = {MEDIA_TYPE: {"schema": reference}}
    return result
