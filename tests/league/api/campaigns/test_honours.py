from rules.engine.squad import Deeds


def test_honours_charts_and_skill_are_written_when_first_asked_for(api, club, ann, bob):
    deeds = {"winners": [Deeds(member="m1", kills=1)], "losers": [Deeds(member="m3", out_of_action=1)]}
    battle = club.play(ann, bob, dice={bob: {"injury/m3": [1, 1]}}, **deeds)
    story = f"campaigns/{club.campaign.pk}/story/"
    assert api.read(f"{story}skill/") == {"is_behind": True, "results": []}

    club.run_jobs()

    honours, charts = api.read(f"{story}honours/"), api.read(f"{story}charts/")
    (deadliest,), (fallen,) = honours["results"][0]["holders"], api.rows(f"{story}fallen/")
    winner, loser = api.rows(f"{story}skill/")
    assert (honours["is_behind"], deadliest["name"], deadliest["squad"]) == (False, "Halden", ann.squad_id)
    assert (fallen["name"], fallen["squad"], fallen["battle"]) == ("Marsh", bob.squad_id, battle.pk)
    assert [(course["entry"], course["ranks"]) for course in charts["results"]] == [(ann.pk, [1]), (bob.pk, [2])]
    assert charts["results"][0]["ratings"] == [341, club.squad(ann).rating]
    assert (winner["name"], winner["squads"]) == ("ann", "Ann's Own")
    assert winner["rating"] > 1000 > loser["rating"]
