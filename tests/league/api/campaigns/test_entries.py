import pytest

from tests.league.club import Club


def test_a_player_joins_a_private_campaign_with_its_invite(api, seeded):
    club, ann = Club(visibility="private"), api.as_user("ann", "play")
    address, draft = f"campaigns/{club.campaign.pk}/entries/", club.draft("ann")
    missing = ann.get("campaigns/1/").text
    for body in ({"squad": draft.pk}, {"squad": draft.pk, "invite_token": Club(name="Other").campaign.invite_token}):
        assert ann.post(address, body).text == missing

    response = ann.post(address, {"squad": draft.pk, "invite_token": club.campaign.invite_token})

    entry = response.json()
    assert (response.status_code, entry["state"], entry["player"]) == (201, "active", "ann")
    assert ann.rows(address) == [entry] == [ann.read(response["Location"])]
    assert ann.read(entry["squad_url"])["name"] == "Ann's Own"


def test_a_token_for_one_campaign_follows_no_invitation_to_another(api, olive, club):
    league = olive.post("campaigns/", {"name": "League", "ruleset": "results-only", "points_limit": 1000}).json()
    body = {"name": "Steel Fist", "invite_token": olive.read(f"{league['url']}invites/")["invite_token"]}
    club.join("ann")

    assert api.as_user("ann", campaign=club.campaign).post(league["entries_url"], body).status_code == 404
    assert api.as_user("ann").post(league["entries_url"], body).json()["name"] == "Steel Fist"


def test_another_players_draft_looks_like_none(api, club, here):
    ann, invite = api.as_user("ann"), {"invite_token": club.campaign.invite_token}

    answers = [ann.post(f"{here}entries/", {**invite, "squad": pk}) for pk in (club.draft("bob").pk, 5)]

    assert {(response.status_code, response.text) for response in answers} == {(404, answers[0].text)}


def test_an_organiser_adds_names_and_squads(api, olive, club, here):
    club.join("ann")
    for caller in (api.as_user("ann"), api.as_user("olive", "play")):
        assert caller.post(f"{here}entries/", {"name": "Guest"}).status_code == 403

    olive.post(f"{here}entries/", {"name": "Guest"})
    olive.post(f"{here}entries/", {"squad": club.draft("olive").pk})

    rows = [(row["name"], row["player"], bool(row["squad"])) for row in api.rows(f"{here}entries/")]
    assert rows == [("Ann's Own", "ann", True), ("Guest", None, False), ("Olive's Own", None, True)]
    assert len(api.rows(f"{here}entries/?player=ann&state=active")) == 1


@pytest.mark.parametrize("body", [{}, {"name": "A", "squad": 5}, {"name": " "}, {"name": "A", "force_rating": 5}])
def test_a_slip_adds_no_entry(olive, here, body):
    assert olive.post(f"{here}entries/", body).status_code == 422
    assert olive.rows(f"{here}entries/") == []


def test_a_force_is_added_and_changed(olive, seeded):
    address = f"campaigns/{Club(ruleset='company-campaign').campaign.pk}/entries/"
    force = olive.post(address, {"name": "Raiders", "force_rating": 20}).json()

    changed = olive.patch(force["url"], {"force_rating": 0}).json()

    assert (changed["state"], changed["name"], changed["force_rating"]) == ("force", "Raiders", 0)


def test_a_veteran_waits_for_approval(api, olive, club):
    ann = club.join("ann")
    club.play(ann, club.join("bob"))
    other = Club(name="Next").campaign
    body = {"invite_token": other.invite_token, "squad": ann.squad_id}

    entry = api.as_user("ann").post(f"campaigns/{other.pk}/entries/", body).json()

    assert (entry["state"], olive.post(f"{entry['url']}approve/").json()["state"]) == ("pending", "active")


def test_an_entry_is_withdrawn_by_its_player_or_an_organiser(api, olive, club, here):
    ann, bob = (f"{here}entries/{club.join(name).pk}/" for name in ("ann", "bob"))
    for caller in (api.as_user("bob"), api.as_user("olive", "play")):
        assert caller.post(f"{ann}withdraw/").status_code == 403

    assert api.as_user("ann", "play").post(f"{ann}withdraw/").status_code == 204
    assert olive.post(f"{bob}remove-player/").status_code == 204

    rows = [(row["state"], row["removed"]) for row in api.rows(f"{here}entries/")]
    assert rows == [("withdrawn", False), ("withdrawn", True)]


def test_a_squad_is_replaced_once(api, club, here):
    entry, ann = club.join("ann"), api.as_user("ann", "play")
    body = {"squad": club.draft("ann", name="Second Wave").pk, "replaces": entry.squad_id}

    first, second = (ann.post(f"{here}entries/{entry.pk}/replace-squad/", body) for _ in range(2))

    assert (first.json()["id"], first.json()["name"], second.status_code) == (entry.pk, "Second Wave", 409)


def test_a_claim_link_works_once_unless_it_is_revoked(api, olive, here):
    link, pat = f"{olive.post(f'{here}entries/', {'name': 'Guest'})['Location']}claim-link/", api.as_user("pat", "play")

    def claim(made):
        return pat.post(f"{here}claims/", {"claim_token": made["claim_token"]})

    revoked = olive.post(link).json()
    olive.delete(link)
    current = olive.post(link).json()

    assert claim(revoked).status_code == 404
    assert claim(current).json()["player"] == "pat"
    assert (claim(current).status_code, olive.post(link).status_code) == (404, 422)
