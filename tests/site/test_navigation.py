import re

import pytest
from django.urls import reverse

from league.house_rules.editors import urls as editors
from league.house_rules.settings import urls as settings
from league.templatetags.house_rules import editor_section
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


@pytest.mark.parametrize(
    ("route", "arguments", "marked"),
    [
        ("campaign", [], [("page", "Table")]),
        ("house-rules", [], []),
        ("draft-rules", [], [("true", "Organise"), ("page", "Draft")]),
        ("preview-rules", [], [("true", "Organise"), ("true", "Draft")]),
        ("upload-pack", [], [("true", "Organise"), ("page", "Upload or export")]),
        ("add-entry", ["items"], [("true", "Organise"), ("true", "Prices and bans")]),
    ],
)
def test_a_campaigns_tabs_mark_where_a_page_belongs(club, route, arguments, marked):
    page = visit("olive").get(reverse(route, args=[club.campaign.pk, *arguments])).text
    tabs = "".join(re.findall(r'(?s)<nav [^>]*aria-label="(?:Campaign|House rules)">.*?</nav>', page))

    assert "Organise" in tabs
    assert re.findall(r'aria-current="(\w+)">([^<]+)', tabs) == marked


def test_every_editor_of_house_rules_has_a_section():
    assert [route.name for route in editors.urlpatterns + settings.urlpatterns if not editor_section(route.name)] == []
