import pytest
from django import forms
from django.db import OperationalError, connection
from django.test import Client
from django.views import defaults

pytestmark = pytest.mark.django_db


def test_healthz_makes_one_query(client, django_assert_num_queries):
    with django_assert_num_queries(1):
        assert client.get("/healthz").status_code == 200


def test_healthz_fails_when_the_database_does(client):
    def fail(*arguments):
        raise OperationalError

    with connection.execute_wrapper(fail):
        assert client.get("/healthz").status_code == 503


def test_pages_forbid_inline_code_and_vary_with_htmx(client):
    response = client.get("/accounts/login/")

    assert "default-src 'self'" in response["Content-Security-Policy"]
    assert "unsafe" not in response["Content-Security-Policy"]
    assert "HX-Request" in response["Vary"]


def test_error_pages_are_our_own(client, rf):
    assert "Page not found · Musterbook" in client.get("/no-such-page/").text
    assert "That form has expired" in Client(enforce_csrf_checks=True).post("/accounts/login/").text
    assert "could not be read" in defaults.bad_request(rf.get("/"), ValueError()).text
    assert "Organisers only." in defaults.permission_denied(rf.get("/"), ValueError("Organisers only.")).text
    assert "Something went wrong" in defaults.server_error(rf.get("/")).text


def test_a_field_is_tied_to_its_help_and_its_errors():
    class SquadForm(forms.Form):
        name = forms.CharField(help_text="<b>Any</b> name.")

    html = str(SquadForm({}))

    assert 'aria-describedby="id_name_helptext id_name_error"' in html
    assert 'id="id_name_helptext">&lt;b&gt;Any' in html
    assert 'id="id_name_error"' in html
