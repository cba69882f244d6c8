from django.apps import apps

from league.battles.models import Battle
from rosters.models import Die
from tests.league.api.battles.calls import sent, told


def everything():
    models = [model for app in ("league", "rosters") for model in apps.get_app_config(app).get_models()]
    return {model: list(model.objects.order_by("pk").values()) for model in models if "Token" not in model.__name__}


def test_a_correction_is_previewed_with_nothing_saved_or_rolled_and_then_made(api, club, ann, bob):
    url, olive = f"battles/{club.play(ann, bob).pk}/correct/", api.as_user("olive")
    correction, before = {"report": told(bob, ann, losers=[{"member": "m3", "out_of_action": 1}])}, everything()

    preview = sent(olive.post(f"{url}preview/", correction))

    assert everything() == before
    assert {row["name"]: row["after"]["rank"] for row in preview["table"]} == {"Bob's Own": 1, "Ann's Own": 2}
    assert any("Marsh" in roll for squad in preview["squads"] for roll in squad["unrolled"])
    saving = correction | {"reason": "Misreported", "stamp": preview["stamp"]}
    for caller in (api.as_user("ann"), api.as_user("olive", "play")):
        assert (caller.post(f"{url}preview/", correction).status_code, caller.post(url, saving).status_code) == (
            403,
            403,
        )
    assert olive.post(url, saving | {"stamp": "0-0"}).status_code == 409
    assert olive.post(url, {"reason": "No report"}).status_code == 422
    assert [side["result"] for side in sent(olive.post(url, saving), 202)["sides"]] == ["loss", "win"]
    assert Die.objects.filter(squad=ann.squad_id, purpose="injury/m3").exists()


def test_a_battle_is_voided_and_restored_each_after_a_preview(api, club, ann, bob):
    url, olive = f"battles/{club.play(ann, bob).pk}/", api.as_user("olive")

    def games_after(action, body):
        before, preview = everything(), sent(olive.post(f"{url}{action}/preview/", body))
        assert everything() == before
        return [row["after"]["played"] for row in preview["table"]]

    assert games_after("void", {}) == [0, 0]
    assert sent(olive.post(f"{url}void/", {"reason": "Wrong game"}), 202)["state"] == "void"
    club.run_jobs()
    assert games_after("restore", {"version": 3}) == [1, 1]
    restored = sent(olive.post(f"{url}restore/", {"version": 3, "reason": "Right after all"}), 202)
    assert (restored["state"], api.read(restored["sides"][0]["aftermath_url"])["state"]) == ("confirmed", "queued")


def test_an_imported_game_is_corrected_by_its_results(api, club, places):
    one, two = places("One", "Two")
    olive = api.as_user("olive")
    battle = sent(
        olive.post(f"campaigns/{club.campaign.pk}/battles/", {"report": told(one, two), "action": "record"}), 201
    )
    Battle.objects.update(sheet=club.campaign.sheets.create(cells=[]))
    results = {"results": {str(one.pk): "draw", str(two.pk): "draw"}, "day": "2020-03-01", "scenario": "Ambush!"}

    assert olive.post(f"{battle['url']}correct/", {"report": told(two, one), "reason": "Typo"}).status_code == 422
    corrected = sent(olive.post(f"{battle['url']}correct/", {"imported": results, "reason": "Typo"}), 202)

    assert [side["result"] for side in corrected["sides"]] == ["draw", "draw"]
    assert corrected["played_at"].startswith("2020-03-01")
