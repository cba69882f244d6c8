"""Every text field of every form and API body has a limit, found by looking and not from a list."""

import ast
from pathlib import Path

import pytest
from django import forms
from django.urls import get_resolver
from drf_spectacular.generators import SchemaGenerator

ROOT = Path(__file__).parents[2]
NAME, NOTE = 120, 20_000
# Text that is never stored as it came, or whose limit something else holds and names.
UNLIMITED = {
    "AnswerForm": {"choice", "option", "text"},  # two keys, and a name that the engine checks
    "ReportForm": {"story"},  # check_outline
    "ImportForm": {"text"},  # a pasted file
    "PackForm": {"text"},
    "SignupForm": {"username"},  # allauth, by the model's limit
    "AdoptionForm": {"stamp"},  # the rest are keys
    "ContinueForm": {"choice"},
    "HandInForm": {"nonce"},
    "OrganiserActionForm": {"subject"},
    "ShowForm": {"key", "part"},
}


def descendants(parent):
    for child in parent.__subclasses__():
        yield child
        yield from descendants(child)


def declared_text_fields():
    assert get_resolver().url_patterns  # which imports every form
    for form in set(descendants(forms.BaseForm)):
        for name, field in form.base_fields.items() if form.__module__.startswith(("league.", "rosters.")) else ():
            is_patterned = isinstance(field, forms.RegexField | forms.UUIDField)
            is_password = isinstance(field.widget, forms.PasswordInput)
            if isinstance(field, forms.CharField) and not is_patterned and not is_password:
                yield form.__name__, name, field


def texts_in(schema, components, place, seen):
    """Yield the place and the schema of each string that is free text."""
    if name := schema.get("$ref", "").rpartition("/")[2]:
        # A pack's own checks hold its limits, and report them with its other mistakes.
        if name not in seen and not name.startswith("Pack"):
            seen.add(name)
            yield from texts_in(components[name], components, name, seen)
        return
    if "string" in schema.get("type", ()) and not {"enum", "const", "format", "pattern"} & schema.keys():
        yield place, schema
    for key, inner in schema.get("properties", {}).items():
        yield from texts_in(inner, components, f"{place}.{key}", seen)
    choices = (inner for key in ("anyOf", "oneOf", "allOf") for inner in schema.get(key, ()))
    for inner in (*choices, schema.get("items"), schema.get("additionalProperties")):
        if isinstance(inner, dict):
            yield from texts_in(inner, components, place, seen)


def test_every_declared_field_takes_its_limit_and_names_it_past_that():
    unlimited = {}
    for form, name, field in declared_text_fields():
        if field.max_length is None:
            unlimited.setdefault(form, set()).add(name)
            continue
        assert field.max_length <= (NAME if name == "name" else NOTE), (form, name)
        with pytest.raises(forms.ValidationError, match=f"at most {field.max_length} characters"):
            field.clean("x" * (field.max_length + 1))
        if type(field) is forms.CharField:
            assert len(field.clean("x" * field.max_length)) == field.max_length

    assert unlimited == UNLIMITED


def test_every_field_that_a_form_makes_as_it_goes_has_a_limit():
    sources = {path: path.read_text("utf-8") for app in ("league", "rosters") for path in (ROOT / app).rglob("*.py")}
    calls = [
        (f"{path.relative_to(ROOT)}:{call.lineno}", {keyword.arg for keyword in call.keywords})
        for path, source in sources.items()
        if "forms.CharField" in source
        for function in ast.walk(ast.parse(source))
        if isinstance(function, ast.FunctionDef)
        for call in ast.walk(function)
        if isinstance(call, ast.Call) and ast.unparse(call.func) == "forms.CharField"
    ]

    assert calls
    assert [place for place, keywords in calls if "max_length" not in keywords] == []


def test_every_text_in_an_api_body_has_a_limit():
    """The schema is made from the types that decode each body, so what it says is what is enforced."""
    schema, seen = SchemaGenerator().get_schema(public=True), set()
    limits = {
        place: text.get("maxLength")
        for operations in schema["paths"].values()
        for operation in operations.values()
        for body in operation.get("requestBody", {}).get("content", {}).values()
        for place, text in texts_in(body["schema"], schema["components"]["schemas"], "", seen)
        if place  # or the body is a whole file
    }
    long_names = {place for place, limit in limits.items() if place.endswith(".name") and (limit or 0) > NAME}

    assert (limits["NewCampaign.name"], limits["FiledReport.story"]) == (NAME, NOTE)
    assert [place for place, limit in limits.items() if not limit or limit > NOTE] == []
    assert long_names == {"SheetNameChoice.name"}  # it quotes a cell
