"""Each kind of body has its own limit, and the schema says what a route takes."""

import pytest

from rules.files.documents import MEGABYTE

PACK = b"format: 1\nruleset: world-in-arms\nprices: {items: {general-shotgun: 10}}\n#"
SHEET = b"Date,Player 1,Player 2,Winner\n2020-03-14,Ann,Bob,Ann\n"
KEYS = pytest.mark.parametrize("headers", [{}, {"Idempotency-Key": "once"}])


@KEYS
@pytest.mark.parametrize(
    ("route", "subject", "megabytes"),
    [("house-rules/draft/file/", "pack file", 4), ("sheets/", "results sheet", 10), ("announcements/", "body", 1)],
)
def test_a_body_past_its_limit_is_refused_by_name(api, club, route, subject, megabytes, headers):
    address, body = f"campaigns/{club.campaign.pk}/{route}", b" " * (megabytes * MEGABYTE + 1)

    refusal = api.as_user("olive").post(address, body, headers=headers)

    assert refusal.status_code == 413
    assert refusal.json()["detail"] == f"The {subject} is larger than the limit of {megabytes} MB."


def test_a_pack_file_may_be_4_mb(api, club):
    address = f"campaigns/{club.campaign.pk}/house-rules/draft/file/"

    assert api.as_user("olive").post(address, PACK.ljust(4 * MEGABYTE, b"x")).status_code == 200


@KEYS
def test_a_results_sheet_may_be_10_mb(api, club, headers):
    blank_rows = (b" " * 999 + b"\n") * 11_000
    sheet = (SHEET + blank_rows)[: 10 * MEGABYTE]

    preview = api.as_user("olive").post(f"campaigns/{club.campaign.pk}/sheets/", sheet, headers=headers)

    assert (preview.status_code, preview.json().get("new")) == (201, 1)


@pytest.mark.parametrize("route", ["squads/{squad_id}/commands/", "campaigns/{campaign_id}/sheets/"])
def test_a_command_or_a_file_is_a_required_body(schema, route):
    assert schema["paths"][f"/api/v1/{route}"]["post"]["requestBody"]["required"] is True


def test_a_procedures_odds_take_its_inputs_as_parameters(schema):
    parameters = schema["paths"]["/api/v1/procedures/{book}/{procedure_id}/odds/"]["get"]["parameters"]
    (inputs,) = (parameter for parameter in parameters if parameter["name"] == "inputs")

    assert (inputs["in"], inputs["explode"]) == ("query", True)
    assert inputs["schema"]["additionalProperties"] == {"type": "integer"}
