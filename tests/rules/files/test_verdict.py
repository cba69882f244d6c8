from rules.files.verdict import verdict_of
from tests.rules.builders import legal_squad, member, squad_of


def test_a_legal_squad():
    officer = member("Junior Officer", "Bolt Pistol", "Mastercrafted Chainsword", "Carapace Armour", name="Voltavius")
    riflemen = member("Guardsmen", "Lasgun", name="Riflemen", count=4)

    verdict = verdict_of(squad_of("Imperial Guard", officer, riflemen, options=["Hardened Fighters"]).read)

    assert [verdict[key] for key in ("legal", "cost", "rating", "models", "problems")] == [True, 380, 420, 5, []]
    assert verdict["members"][1] == {
        "name": "Riflemen",
        "unit": "Guardsmen",
        "count": 4,
        "cost": 220,
        "xp": 0,
        "profile": {"M": 4, "WS": 4, "BS": 3, "S": 3, "T": 3, "W": 1, "I": 3, "A": 1, "Ld": 7},
        "armour_save": 5,
        "invulnerable_save": None,
        "equipment": ["Lasgun", "Flak Armour", "Knife"],
        "leader": False,
    }


def test_the_files_problems_and_the_squads_come_together_by_member_name():
    draft = legal_squad("Orks", budget=100).with_leader("Slugger").with_troops("Burna")

    verdict = verdict_of(draft.read)

    assert not verdict["legal"]
    assert [(problem["code"], problem["member"]) for problem in verdict["problems"]] == [
        ("unknown-name", "Leader"),
        ("over-budget", None),
        ("not-allowed", "Troops"),
    ]


def test_paired_models_are_reported_as_they_were_listed():
    verdict = verdict_of(legal_squad("Tau Empire", member("Drone", name="Eyes", count=3)).read)
    drones = verdict["members"][-1]

    assert (len(verdict["members"]), verdict["models"]) == (3, 6)
    assert (drones["name"], drones["count"], drones["cost"]) == ("Eyes", 3, 120)
    assert {problem["member"] for problem in verdict["problems"]} == {"Eyes"}


def test_an_empty_squad_is_illegal_not_unreadable():
    verdict = verdict_of(squad_of("Orks").read)

    assert (verdict["legal"], verdict["cost"], verdict["members"]) == (False, 0, [])
