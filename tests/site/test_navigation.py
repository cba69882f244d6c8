import re

import pytest
from django.urls import reverse

from tests.league.campaigns.visiting import visit

pytestmark = pytest.mark.django_db


def masthead(client, path):
    return re.search(r'(?s)<nav aria-label="Main">.*?</nav>', client.get(path).text)[0]


@pytest.mark.parametrize(
    ("path", "link"),
    [
        ("/", "home"),
        ("/campaigns/new/", "campaigns"),
        ("/battles/1/", "campaigns"),
        ("/army-lists/", "squads"),
        ("/library/", "library"),
        ("/accounts/tokens/", "account"),
        ("/notices/", "notices"),
    ],
)
def test_the_masthead_marks_the_link_that_a_page_belongs_under(make_user, path, link):
    make_user("ann")

    assert re.findall(r'href="([^"]+)"[^>]* aria-current', masthead(visit("ann"), path)) == [reverse(link)]


def test_logging_in_leads_back_to_the_page(client):
    assert f'href="{reverse("account_login")}?next=/campaigns/"' in masthead(client, "/campaigns/")
