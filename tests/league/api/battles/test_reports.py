import pytest
from django.utils import timezone

from league.battles.models import Battle
from tests.league.api.battles.calls import file_report, finish, sent, told
from tests.league.club import Club
from tests.league.fixtures.games import game_of

MARSH_DOWN = [{"member": "m3", "out_of_action": 1}]


def test_a_whole_game(api, club, ann, bob):
    as_ann, as_bob, fixture = api.as_user("ann", "play"), api.as_user("bob", "play"), game_of(club, ann, bob)
    club.load_dice(bob, {"injury/m3": [2, 2]})
    report = told(ann, bob, [{"member": "m1", "kills": 1}], MARSH_DOWN)

    battle = file_report(as_ann, club, report, fixture=fixture.pk, nonce="aa")
    promised = [chapter["seeds"][0] for chapter in as_bob.read(battle["dice_url"])["chapters"]]
    response = as_bob.post(f"{battle['url']}confirm/", {"version": battle["version"], "nonce": "bb"})
    agreement = sent(response, 202)

    assert response["Location"] == agreement["url"]
    assert as_bob.read(agreement["url"])["state"] == "queued"
    own = finish(as_bob, club, agreement["url"])
    finish(as_ann, club, agreement["aftermath_urls"][0])
    rolls = [line["roll"] for part in own["account"] for line in part["lines"] if line["roll"]]
    assert [die["face"] for die in rolls[0]["dice"]] == [2, 2]
    assert club.squad(bob).state.member("m3").injuries == ("leg-wound",)
    assert own["changes"]["funds_after"] == club.squad(bob).funds
    assert [(entry, rank) for entry, rank, _ in club.table()] == [(ann, 1), (bob, 2)]
    used = [chapter["seeds"][0] for chapter in api.read(battle["dice_url"])["chapters"]]
    assert [(seed["commitment"], sorted(seed["nonces"]), seed["secret"]) for seed in used] == [
        (seed["commitment"], ["aa", "bb"], None) for seed in promised
    ]
    assert [step["kind"] for step in api.rows(f"{battle['url']}revisions/")] == ["submitted", "confirmed"]
    assert api.read(f"{battle['url']}rosters/{bob.pk}/")["rating"] == 341


def test_a_company_s_game_with_a_wreck_and_a_force(api):
    club = Club(ruleset="company-campaign")
    ann, force, as_ann = club.join("ann"), club.add_force(rating=20), api.as_user("ann")
    report = told(ann, force, [{"member": "m5", "wounds_lost": 3}], scenario="")
    report["sides"][0] |= {"absent": ["m4"], "mission_bonus": 5}

    battle = file_report(as_ann, club, report)
    agreement = sent(api.as_user("olive").post(f"{battle['url']}confirm/", {"version": 1}), 202)

    assert [side["rating"] for side in battle["sides"]] == [9, 20]
    assert battle["reports"][0]["deeds"][0]["out_of_action"] == 1
    assert agreement["url"] == battle["url"]
    assert finish(as_ann, club, *agreement["aftermath_urls"])["account"]


def test_a_draft_is_hidden_until_it_is_submitted_then_disputed_edited_and_withdrawn(api, club, ann, bob):
    as_ann, as_bob = api.as_user("ann"), api.as_user("bob")
    battle = file_report(as_ann, club, told(ann, bob, losers=MARSH_DOWN), action="draft")
    url, first = battle["url"], as_ann.read(battle["report_url"])

    assert api.get(url).status_code == 404
    assert sent(as_ann.put(battle["report_url"], first))["state"] == "submitted"
    assert as_ann.read(battle["report_url"])["report"] == first["report"]
    assert as_ann.post(f"{url}confirm/", {"version": 1}).status_code == 422
    assert sent(as_bob.post(f"{url}dispute/", {"version": 1, "reason": "I won."}))["state"] == "disputed"
    assert as_bob.put(battle["report_url"], {"version": 1, "report": told(bob, ann)}).status_code == 409
    edited = sent(as_bob.put(battle["report_url"], {"version": 2, "report": told(bob, ann)}))
    assert edited["played_at"] == battle["played_at"]
    assert api.as_user("ann").read(f"{url}revisions/1/")["report"] == first["report"]
    assert as_ann.post(f"{url}withdraw/", {"version": 3}).status_code == 403
    sent(as_bob.post(f"{url}withdraw/", {"version": 3}), 204)
    assert not Battle.objects.exists()


def test_only_an_organiser_s_token_records_a_game(api, club, ann, bob):
    for caller in (api.as_user("ann"), api.as_user("olive", "play")):
        file_report(caller, club, told(ann, bob), 403, action="record")
    file_report(api.as_user("cat"), club, told(ann, bob), 403)

    assert file_report(api.as_user("olive"), club, told(ann, bob), action="record")["state"] == "confirmed"


@pytest.mark.parametrize(
    ("side", "more", "words"),
    [
        ({"absent": ["m9"]}, {}, "keeps back a member"),
        ({"bonuses": ["paintd"]}, {}, "no bonus 'paintd'"),
        ({"deeds": [{"member": "m2", "objective": True}]}, {"scenario": "urban-assault"}, "Riflemen is not one"),
        ({"deeds": [{"member": "m1", "kills": 1}]}, {}, "credited with 1 kill"),
        ({"bounties": [{"member": "m1", "entry": 7, "target": "m1"}]}, {}, "A bounty is paid only"),
        ({"entry": 7}, {}, "playing in this campaign"),
        ({}, {"played_at": "0001-01-01T00:00:00+10:00"}, "date and time"),
    ],
)
def test_a_report_that_cannot_be_true_is_refused(api, club, ann, bob, side, more, words):
    report = told(ann, bob, **more)
    report["sides"][0] |= side

    assert words in file_report(api.as_user("ann"), club, report, 422)["detail"]


def test_the_list_filters_and_finds_what_has_changed(api, club, ann, bob, django_assert_max_num_queries):
    cat = club.join("cat")
    report = told(ann, bob)
    report["sides"].append({"entry": cat.pk, "result": "loss"})
    three, played = file_report(api.as_user("ann"), club, report)["id"], club.play(ann, bob).pk
    since = f"updated_since={timezone.now():%Y-%m-%dT%H:%M:%S.%fZ}"

    def found(query):
        with django_assert_max_num_queries(4):
            return [row["id"] for row in api.rows(f"campaigns/{club.campaign.pk}/battles/?{query}")]

    assert (found("state=confirmed"), found(f"entry={cat.pk}")) == ([played], [three])
    assert (found(f"squad={ann.squad_id}"), found(since)) == ([played, three], [])
    assert sent(api.as_user("bob").post(f"battles/{three}/confirm/", {"version": 1}), 202)["state"] == "submitted"
    assert found(since) == [three]
    assert api.get(f"campaigns/{club.campaign.pk}/battles/?state=won").status_code == 400
