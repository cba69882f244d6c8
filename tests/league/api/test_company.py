"""The company campaign's fields. The `api` fixture holds each answer to the schema."""

from rules.engine.squad import Deeds
from tests.league.club import Club
from tests.league.company.steps import BRAND, CATO, RHINO, give


def test_a_battle_and_its_company_carry_the_base_the_damage_and_the_force(api, seeded):
    club = Club(ruleset="company-campaign")
    ann, orks = club.join("ann"), club.add_force("Orks", 20)
    give(club, ann, "add-asset", "apothecary")
    give(club, ann, "add-skill", "ability:Stealth", CATO)
    terms = {"absent": (CATO,), "mission_bonus": 5, "adjustment": 10, "assets_lost": ("apothecary",)}
    deeds = [Deeds(member=BRAND, knockdowns=2), Deeds(member=RHINO, wounds_lost=1, damage=("engine-damage",))]
    club.play(ann, orks, winners=deeds, terms={ann: terms})

    (battle,) = api.rows(f"campaigns/{club.campaign.pk}/battles/")
    squad = api.read(f"squads/{ann.squad_id}/")

    own, theirs = battle["reports"]
    members = {member["key"]: member for member in squad["members"]}
    assert [own[key] for key in terms] == [[CATO], 5, 10, ["apothecary"]]
    assert (own["deeds"][0]["knockdowns"], own["deeds"][1]["damage"]) == (2, ["engine-damage"])
    assert (own["non_player"], theirs["non_player"], battle["sides"][1]["rating"]) == (False, True, 20)
    assert (squad["assets"], squad["ruins"]) == ([], ["Apothecary"])
    assert (members[RHINO]["wounds_lost"], members[CATO]["skills"]) == (1, ["Stealth"])


def test_the_catalogue_has_the_base_and_the_books_words(api):
    catalogue = api.read("rulesets/company-campaign/")

    assert {asset["name"]: asset["cost"] for asset in catalogue["assets"]}["Manufactorum"] == 33
    assert catalogue["words"]["rating"] == "prestige"


def test_a_companys_file_is_validated_and_taken_through_an_aftermath(api, seeded):
    ann = Club(ruleset="company-campaign").join("ann")
    file = api.read(f"squads/{ann.squad_id}/file/")
    battle = {"result": "loss", "versus_player": False, "bonus": 3, "members": {"Old Faithful": {"wounds_lost": 1}}}

    verdict = api.post("validate/", file).json()
    result = api.post("aftermath/", {"squad": file, "battle": battle, "dice": {"income": [1, 1, 1]}}).json()

    assert (verdict["legal"], verdict["cost"], verdict["rating"]) == (True, 46, 9)
    assert result["income"] == 1 + 2 * 7 + 3
