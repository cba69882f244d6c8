"""What a caller is told when the database fails in the middle of a request."""

import sqlite3

import pytest
from django.db import InterfaceError, OperationalError, ProgrammingError, connection

pytestmark = pytest.mark.django_db


def sqlite_error(code):
    """As Django wraps it."""
    error, cause = OperationalError(), sqlite3.OperationalError()
    cause.sqlite_errorcode = code
    error.__cause__ = cause
    return error


def get_despite(error, client, path, **headers):
    def fail(*query):
        raise error

    client.raise_request_exception = False
    with connection.execute_wrapper(fail):
        return client.get(path, headers=headers)


@pytest.mark.parametrize(
    "error",
    [OperationalError("connection lost"), InterfaceError("already closed"), sqlite_error(sqlite3.SQLITE_BUSY)],
    ids=["dropped", "closed", "locked"],
)
def test_pages_and_the_api_say_when_to_try_again(client, error):
    page = get_despite(error, client, "/")
    api = get_despite(error, client, "/api/v1/campaigns/", authorization="Bearer mbk_any")

    assert [(response.status_code, response["Retry-After"]) for response in (page, api)] == [(503, "2")] * 2
    assert "could not reach its database" in page.text
    assert api.json()["code"] == "service-unavailable"


@pytest.mark.parametrize("error", [ProgrammingError(), sqlite_error(sqlite3.SQLITE_ERROR)], ids=["sql", "sqlite"])
def test_a_fault_of_our_own_is_still_a_500(client, error):
    response = get_despite(error, client, "/api/v1/campaigns/")

    assert (response.status_code, response.get("Retry-After")) == (500, None)
