import pytest

from tests.rosters.company.chapter import Chapter
from tests.rosters.pages.reading import Builder


@pytest.fixture
def chapter(seeded, client):
    """With Ann logged in."""
    chapter = Chapter()
    client.force_login(chapter.ann.player)
    return chapter


@pytest.fixture
def builder(chapter, client):
    return Builder(client, chapter.ann.squad_id)


@pytest.fixture
def wounded(chapter):
    """Brand has lost an arm, and the base has an Apothecary."""
    chapter.grant("add-injury", "loss-of-arm", "m2")
    chapter.grant("add-asset", "apothecary")
