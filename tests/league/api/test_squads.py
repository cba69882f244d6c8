def test_a_squad_has_its_rating_and_each_members_profile(api, club):
    entry = club.join("ann")

    squad = api.read(f"squads/{entry.squad_id}/")

    assert (squad["name"], squad["cost"], squad["rating"], squad["funds"]) == ("Ann's Own", 285, 341, 700 - 285)
    assert (squad["campaign"], squad["entry"]) == (club.campaign.pk, entry.pk)
    assert squad["html_url"] == f"http://testserver{entry.squad.get_absolute_url()}"
    assert [(member["name"], member["count"]) for member in squad["members"]] == [
        ("Halden", 1),
        ("Riflemen", 3),
        ("Marsh", 1),
    ]
    assert squad["members"][1]["profile"] == {"M": 4, "WS": 3, "BS": 3, "S": 3, "T": 3, "W": 1, "I": 3, "A": 1, "Ld": 7}


def test_a_veterans_file_validates_as_the_same_squad(api, club):
    ann = club.join("ann")
    club.play(ann, club.join("bob"))
    squad = api.read(f"squads/{ann.squad_id}/")

    verdict = api.post("validate/", api.read(squad["file_url"])).json()

    assert verdict["legal"]
    assert squad["rating"] > 341
    for key in ("name", "cost", "rating", "funds", "models"):
        assert verdict[key] == squad[key]


def test_a_draft_is_its_owners_alone(api, club):
    address = f"squads/{club.draft('ann').pk}/"

    assert api.as_user("ann").read(address)["campaign"] is None
    assert api.as_user("olive").get(address).status_code == 404
    assert api.get(address).status_code == 404
