import pytest


def test_a_question_finds_its_article_with_a_page_to_read(api, client):
    row = api.rows("library/?q=can+a+jump+pack+unit+ride+in+a+rhino")[0]

    assert (row["key"], row["book"], row["ours"]) == ("chapter-approved/vehicles-27", "chapter-approved", False)
    assert "jump pack" in row["text"].lower()
    assert row["title"] in client.get(row["html_url"]).text


def test_a_book_is_listed_whole_page_by_page(api):
    first = api.read("library/?book=on-your-tabletop&page_size=10")
    second = api.read(first["next"])

    assert first["results"] + second["results"] == api.rows("library/?book=on-your-tabletop")
    assert (first["previous"], second["next"]) == (None, None)
    assert api.read(second["previous"])["results"] == first["results"]
    assert {row["book"] for row in api.rows("library/?q=jump&book=epic")} == {"epic"}


@pytest.mark.parametrize("query", ["book=necromunda", "cursor=-1", "page_size=0"])
def test_a_bad_parameter_is_named(api, query):
    response = api.get(f"library/?{query}")

    assert response.status_code == 400
    assert query.partition("=")[0] in response.json()["detail"]
