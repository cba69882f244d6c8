import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from rosters.models import Squad
from rules.engine.roster.validation import check_squad
from tests.league.club import GUARD, user
from tests.rosters.pages.reading import text_of

NEW = "/squads/new/"
ORKS = {"faction": "orks", "name": "Da Lads", "budget": 700}


@pytest.fixture(autouse=True)
def _ann(seeded, client):
    client.force_login(user("ann"))


def test_an_empty_squad_opens_in_the_builder_and_a_double_click_founds_one(client):
    first, second = client.post(NEW, ORKS), client.post(NEW, ORKS)

    squad = Squad.objects.get()
    assert first.url == second.url == reverse("builder", args=[squad.pk])
    assert (squad.name, squad.funds, squad.model_count, squad.position) == ("Da Lads", 700, 0, 1)


def test_the_same_answers_on_a_fresh_form_found_another_squad(client):
    for _ in range(2):
        client.post(NEW, {**ORKS, "csrfmiddlewaretoken": str(client.get(NEW).context["csrf_token"])})

    assert Squad.objects.count() == 2


def test_a_suggested_squad_is_legal(client):
    client.post(NEW, {**ORKS, "suggest": ""})

    assert check_squad(Squad.objects.get().roster) == ()


@pytest.mark.parametrize("wrong", [{"faction": "squats"}, {"budget": 10**30}, {"budget": -1}, {"budget": "lots"}])
def test_a_wrong_answer_keeps_the_rest(client, wrong):
    response = client.post(NEW, {**ORKS, **wrong})

    assert response.status_code == 422
    assert b'value="Da Lads"' in response.content
    assert not Squad.objects.exists()


@pytest.mark.parametrize(
    ("destination", "kept"),
    [
        ("/join/abc/", True),
        ("//example.org/", False),
        ("/\\example.org", False),
        ("https://example.org/", False),
        ("javascript:alert(1)", False),
        ("/a\0", False),
        ("/" + "a" * 200, False),
    ],
)
def test_only_a_local_path_is_a_destination(client, destination, kept):
    response = client.post(NEW, ORKS, query_params={"destination": destination}, follow=True)

    assert Squad.objects.get().destination == (destination if kept else "")
    assert ("See the campaign" in text_of(response)) is kept


def test_a_link_sets_the_budget_of_the_form_and_of_an_import(client):
    assert b'value="500"' in client.get(NEW, {"budget": 500}).content

    client.post(NEW, {"text": GUARD.decode()}, query_params={"budget": 500})

    assert Squad.objects.get().funds == 500 - 285


def test_an_unknown_ruleset_is_not_found(client):
    assert client.get(NEW, {"ruleset": "chess"}).status_code == 404


def test_an_exported_file_imports_as_the_same_squad(client, club):
    original = club.draft("ann")
    export = client.get(reverse("export-squad", args=[original.pk]))
    assert export["Content-Disposition"] == 'attachment; filename="anns-own.yaml"'

    client.post(NEW, {"text": "", "file": SimpleUploadedFile("squad.yaml", export.content)})

    assert Squad.objects.exclude(pk=original.pk).get().state == original.state


def test_a_broken_upload_comes_back_in_the_text_box_with_its_line(client):
    upload = SimpleUploadedFile("squad.yaml", "faction: Orks\nname: Café\ncolour: red\n".encode("utf-16"))

    response = client.post(NEW, {"text": "", "file": upload})

    assert response.status_code == 422
    assert "Line 3" in text_of(response)
    assert "name: Café" in text_of(response)


def test_an_unknown_name_is_located_and_may_be_left_out(client):
    text = GUARD.decode().replace("Laspistol", "Lazpistol")

    refused = text_of(client.post(NEW, {"text": text}))
    assert "Line 5, Halden: There is no item called 'Lazpistol'." in refused
    assert "Import the rest anyway" in refused
    assert not Squad.objects.exists()

    client.post(NEW, {"text": text, "leave_out": ""})
    assert Squad.objects.get().funds == 700 - 275


@pytest.mark.parametrize("content", [b"", b"\x89PNG\0\0\xff", b"a" * (2**20 + 1)], ids=["empty", "binary", "huge"])
def test_what_is_no_squad_file_is_refused(client, content):
    assert client.post(NEW, {"text": "", "file": SimpleUploadedFile("squad", content)}).status_code == 422


def test_a_rivals_squad_is_copied_once_as_a_draft(client, club):
    url = reverse("copy-squad", args=[club.join("bob").squad_id])

    client.post(url)
    client.post(url)

    copy = user("ann").squads.get()
    assert (copy.phase, copy.model_count) == ("draft", 5)


def test_a_draft_is_deleted_after_a_question_and_its_copy_in_a_campaign_never(client, club):
    fielded = club.squad(club.join("ann"))
    url = reverse("delete-squad", args=[Squad.objects.get(phase="draft").pk])

    assert "Delete Ann's Own?" in text_of(client.get(url))
    assert Squad.objects.count() == 2
    assert [client.post(url, {"delete": ""}).url for _ in range(2)] == [reverse("squads")] * 2
    assert client.post(reverse("delete-squad", args=[fielded.pk])).status_code == 422
    assert Squad.objects.get() == fielded
