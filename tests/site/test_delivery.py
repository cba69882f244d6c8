"""How pages and static files reach a browser: compressed, and kept without going stale."""

import gzip
import re

import pytest
from django.conf import settings
from django.templatetags.static import static

from league.site.static_files import stamp

GZIP = {"Accept-Encoding": "gzip, br"}
STYLESHEET = settings.ASSETS_DIR / "static" / "musterbook.css"


@pytest.mark.django_db
def test_a_page_is_compressed_to_a_length_that_varies(client):
    answers = [client.get("/games/offline/", headers=GZIP) for _ in range(8)]

    assert {gzip.decompress(answer.content) for answer in answers} == {client.get("/games/offline/").content}
    assert len({len(answer.content) for answer in answers}) > 1
    assert "Accept-Encoding" in answers[0]["Vary"]


@pytest.mark.django_db
def test_the_api_keeps_its_strong_etags(client):
    answer = client.get("/api/v1/", headers=GZIP)

    assert "Content-Encoding" not in answer
    assert answer["ETag"].startswith('"')


def test_a_stamped_file_is_compressed_and_kept_for_good(client):
    answer = client.get(static("musterbook.css"), headers=GZIP)

    assert gzip.decompress(answer.getvalue()) == STYLESHEET.read_bytes()
    assert "immutable" in answer["Cache-Control"]


def test_part_of_a_file_is_not_compressed(client):
    answer = client.get(static("musterbook.css"), headers={**GZIP, "Range": "bytes=0-999"})

    assert answer.getvalue() == STYLESHEET.read_bytes()[:1000]


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("path", "status"),
    [("/static/musterbook.css", 200), ("/static/0123456789ab/musterbook.css", 404), ("/static/{}/missing.css", 404)],
)
def test_nothing_else_is_kept_for_good(client, path, status):
    answer = client.get(path.format(stamp()))
    answer.getvalue()

    assert answer.status_code == status
    assert "immutable" not in answer.get("Cache-Control", "")


@pytest.mark.django_db
def test_a_page_loads_only_stamped_files(client):
    assert set(re.findall('"/static/([^/"]+)', client.get("/").text)) == {stamp()}


def test_a_change_to_any_file_moves_the_stamp(settings, tmp_path):
    settings.STATICFILES_DIRS = [tmp_path]
    stamps = set()
    for text in ("one", "two"):
        (tmp_path / "imported.js").write_text(text)
        stamps.add(stamp.__wrapped__())

    assert len(stamps) == 2
