from league.fixtures.services import arrange_game

BOOK = "on-your-tabletop"
PATROL = {"name": "Border Patrol", "places": [{"slots": ["troops"], "least": 1, "most": 3}]}


def test_a_game_follows_the_campaigns_supplements_until_it_has_its_own(api, olive, club, here):
    ann, bob = club.join("ann"), club.join("bob")
    fixture = arrange_game(campaign_id=club.campaign.pk, entry_ids=[ann.pk, bob.pk], by=ann.player)
    game = f"fixtures/{fixture.pk}/supplements/"

    assert olive.put(f"{here}supplements/", {"books": [BOOK]}).json() == api.read(game)
    assert olive.put(f"{here}supplements/", {"added": ["no/such"]}).status_code == 422
    assert api.as_user("ann").put(game, {}).status_code == 403
    assert olive.put(game, {}).json()["books"] == []
    assert olive.delete(game).json()["books"] == [BOOK]


def test_a_ruling_is_written_rewritten_and_withdrawn(api, olive, here):
    address = f"{here}club-rulings/"
    url = olive.post(address, {"title": "Cocked dice", "text": "Roll again."})["Location"]
    assert olive.post(address, {"title": "Cocked dice", "text": "They stand."}).status_code == 422

    changed = olive.put(url, {"title": "Cocked dice", "text": "They stand."}).json()

    assert api.rows(address) == [changed] == [api.read(url)]
    assert api.rows(f"{address}?updated_since=2999-01-01T00:00Z") == []
    assert (olive.delete(url).status_code, api.rows(address)) == (204, [])


def test_a_chart_keeps_its_key_when_it_is_renamed(api, olive, here):
    address = f"{here}detachment-charts/"
    url = olive.post(address, PATROL)["Location"]
    assert olive.put(url, {**PATROL, "places": [{"slots": ["HQ"], "least": 2, "most": 1}]}).status_code == 422

    chart = olive.put(url, {**PATROL, "name": "Picket"}).json()

    assert (chart["key"], chart["name"], chart["places"][0]["slots"]) == ("border-patrol", "Picket", ["Troops"])
    assert api.rows(address) == [chart] == [api.read(url)]
    assert (olive.delete(url).status_code, api.rows(address)) == (204, [])
