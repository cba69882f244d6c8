"""Searching and reading, on the pages and through cards."""

import pytest
from django.urls import reverse

from rules.engine.commands import Buy
from rules.engine.pack.catalogue import Item
from tests.league.campaigns.visiting import visit, words
from tests.league.house_rules.adoption.steps import adopt

pytestmark = pytest.mark.django_db
JUMP_PACKS = "/library/chapter-approved/vehicles-27/"


def test_a_search_needs_no_login_or_script_and_marks_what_matched(client):
    response = client.get("/library/", {"q": "jump pack in a transprot"})

    assert f'href="{JUMP_PACKS}"' in response.text
    assert "<mark>transport</mark>" in response.text
    assert 'value="jump pack in a transprot"' in response.text


def test_htmx_gets_only_the_results_and_a_book_narrows_them(client):
    response = client.get("/library/", {"q": "jump pack", "book": "epic"}, headers={"HX-Request": "true"})

    assert "<form" not in response.text
    assert "/library/epic/assault-troops-marines/" in response.text
    assert JUMP_PACKS not in response.text


def test_with_no_query_the_books_and_then_their_sections_are_listed(client):
    assert "?book=chapter-approved#vehicles" in client.get("/library/").text
    assert JUMP_PACKS in client.get("/library/?book=chapter-approved").text


@pytest.mark.parametrize("query", ["q=zzzqqq&book=none&page=x", "q=%3Czzzqqq%3E%00", "q=" + "zq" * 5000])
def test_a_search_that_finds_nothing_says_so(client, query):
    response = client.get(f"/library/?{query}")

    assert "Nothing found" in response.text
    assert "<zzzqqq" not in response.text


def test_a_rule_and_our_ruling_on_it_link_to_each_other(client):
    rule, ruling = client.get("/library/world-in-arms/underdog/"), client.get("/library/world-in-arms/w7/")

    assert 'href="/library/world-in-arms/w7/"' in rule.text
    assert "Ryan Downs" in rule.text
    assert 'href="/library/world-in-arms/underdog/"' in ruling.text
    assert "Musterbook's own ruling" in words(ruling)


def test_a_table_gives_each_roll_a_line_that_opens_in_bold(client):
    page = client.get("/library/world-in-arms/hero-injury-table/").text

    assert "<p><strong>23:</strong> Arm Wound. Roll a D6.</p>" in page
    assert "<p><strong>23, then 1:</strong> Lost Arm." in page


def test_a_link_by_a_rules_other_name_leads_to_its_article(client):
    response = client.get("/library/company-campaign/ill-out-run-em/")

    assert (response.status_code, response.url) == (302, "/library/company-campaign/ill-outrun-em/")


@pytest.mark.parametrize("path", ["/library/epic/underdog/", "/library/club/1/"])
def test_an_unknown_article_is_not_found(client, path):
    assert client.get(path).status_code == 404


def test_a_card_links_the_books_rules_and_gives_the_text_of_the_clubs(club, ann):
    adopt(club, items=(Item(id="club-1", name="Lucky Boot", list="wargear", cost=1, text="Kicks doors in."),))
    club.do(ann, Buy(member="m1", item="club-1"))

    response = visit("ann").get(reverse("squad", args=[ann.squad_id]))

    for article in ("lasgun", "rapid-fire", "flak-armour", "leadership", "w20"):
        assert f'href="/library/world-in-arms/{article}/"' in response.text
    assert "<strong>Lucky Boot.</strong> Kicks doors in." in response.text
    assert "Lucky Boot</a>" not in response.text
