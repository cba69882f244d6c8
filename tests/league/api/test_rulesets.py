def test_every_listed_ruleset_has_a_catalogue(api):
    catalogues = {row["id"]: api.read(row["url"]) for row in api.rows("rulesets/")}

    assert len(catalogues["world-in-arms"]["factions"]) == 12
    assert len(catalogues["world-in-arms"]["scenarios"]) == 6


def test_an_unknown_ruleset_is_answered_with_the_nearest(api):
    response = api.get("rulesets/world-in-arm/")

    assert response.status_code == 404
    assert "world-in-arms" in response.json()["detail"]
