from html import escape

import pytest
from django.urls import reverse

from tests.league.club import Club

pytestmark = pytest.mark.django_db


def test_any_site_may_frame_the_table_and_it_knows_no_visitor(client):
    club = Club()
    club.join("ann", name="<Ann's>")
    url = reverse("embedded-table", args=[club.campaign.pk])
    anonymous = client.get(url)
    client.force_login(club.organiser)

    framed, usual = client.get(url), client.get(club.campaign.get_absolute_url())

    assert escape("<Ann's>") in framed.text
    assert framed.text == anonymous.text
    assert not framed.cookies
    assert "Cookie" not in framed["Vary"]
    assert "X-Frame-Options" not in framed
    assert "frame-ancestors *" in framed["Content-Security-Policy"]
    assert "frame-ancestors 'none'" in usual["Content-Security-Policy"]


@pytest.mark.parametrize(("visibility", "is_offered"), [("public", True), ("unlisted", False), ("private", False)])
def test_only_a_public_campaign_has_one_even_for_its_organiser(client, visibility, is_offered):
    club = Club(visibility=visibility)
    url = reverse("embedded-table", args=[club.campaign.pk])
    client.force_login(club.organiser)

    tab = client.get(reverse("organise", args=[club.campaign.pk])).text

    assert (escape(f'<iframe src="http://testserver{url}"') in tab) == is_offered
    assert (escape('style="border: 0; max-width: 40rem"></iframe>') in tab) == is_offered
    assert client.get(url).status_code == (200 if is_offered else 404)
