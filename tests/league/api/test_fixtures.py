from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from league.armies.services import create_list
from league.battles.services import withdraw_report
from league.campaigns.entries import withdraw_entry
from league.fixtures.models import Fixture
from league.scenarios.services import add_scenario, retire_scenario
from rules.engine.pack.catalogue import Scenario
from tests.league.armies.results_only import League, army
from tests.league.club import Club
from tests.league.fixtures.games import HUNTERS

EVENING = {"date": "2130-03-14", "time": "19:30:00"}


@pytest.fixture
def club(db):
    club = Club()
    club.ann, club.bob, club.cat = map(club.join, ("ann", "bob", "cat"))
    club.url = f"campaigns/{club.campaign.pk}/"
    return club


@pytest.fixture
def olive(api):
    return api.as_user("olive")


@pytest.fixture
def ann(api):
    return api.as_user("ann", "play")


@pytest.fixture
def bob(api):
    return api.as_user("bob", "play")


def done(response, status=200):
    assert response.status_code == status, response.text
    return response.json() if response.content else None


def arrange(caller, club, *entries, **more):
    return done(caller.post(f"{club.url}fixtures/", {"entries": [entry.pk for entry in entries], **more}), 201)


def test_a_round_robin_is_drawn_in_parts_then_cleared(club, olive):
    stage = done(olive.post(f"{club.url}stages/", {"rounds": 1, "first_date": "2130-03-14"}), 201)
    assert (stage["format"], stage["last_round"]) == ("round-robin", 1)

    assert done(olive.post(f"{club.url}rounds/", {"after_round": 1}))["last_round"] == 3
    assert olive.post(f"{club.url}rounds/", {"after_round": 1}).status_code == 409
    assert len(olive.rows(stage["fixtures_url"])) == 6
    assert done(olive.post(f"{club.url}rounds/2/move/", EVENING)) == {"moved": 2}

    club.join("dan")
    assert done(olive.post(f"{club.url}rounds/redraw/")) == {"changed": True}
    assert olive.rows(f"{club.url}fixtures/?state=bye") == []
    assert done(olive.post(f"{club.url}rounds/clear/")) == {"cleared": 3}
    assert olive.rows(f"{club.url}stages/") == []


@pytest.mark.parametrize(
    ("body", "status"),
    [({"format": "ladder"}, 400), ({"format": "open", "scenario": "none"}, 422), ({"after_stage": 1}, 409)],
)
def test_a_bad_stage_is_not_begun(club, olive, body, status):
    assert olive.post(f"{club.url}stages/", body).status_code == status
    assert not club.campaign.stages.exists()


def test_only_an_organiser_begins_or_removes_a_stage(club, api, olive):
    assert api.as_user("ann").post(f"{club.url}stages/").status_code == 403
    assert api.as_user("olive", "play").post(f"{club.url}stages/").status_code == 403
    stage = done(olive.post(f"{club.url}stages/"), 201)

    assert api.as_user("ann").delete(stage["url"]).status_code == 403
    done(olive.delete(stage["url"]), 204)
    assert api.get(stage["url"]).status_code == 404


def test_an_organiser_decides_a_knockout_game_that_nobody_came_to(club, api, olive):
    stage = done(olive.post(f"{club.url}stages/", {"format": "knockout", "seeding": "entry"}), 201)
    seats = [[seat["entry"] for seat in game["seats"]] for game in stage["bracket"]]
    assert seats == [[club.ann.pk, None], [club.bob.pk, club.cat.pk], [club.ann.pk, None]]
    semi = f"fixtures/{stage['bracket'][1]['fixture']}/"

    done(olive.put(f"{semi}forfeit/", {"entries": [club.bob.pk, club.cat.pk]}), 202)
    assert api.read(stage["url"])["bracket"][1]["awaits_ruling"]
    done(olive.post(f"{semi}put-through/", {"entry": club.cat.pk}), 204)

    assert [seat["entry"] for seat in api.read(stage["url"])["bracket"][2]["seats"]] == [club.ann.pk, club.cat.pk]


def test_a_game_is_arranged_briefed_and_started(club, olive, ann):
    game = arrange(ann, club, club.ann, club.bob)
    assert (game["scenario"], game["started_at"], game["briefing"]["secret"]) == (None, None, None)
    assert [(side["rating"], side["models"]) for side in game["briefing"]["sides"]] == [(341, 5), (341, 5)]

    assert ann.put(f"{game['url']}scenario/", {"scenario": "rolled"}).status_code == 403
    started = done(ann.post(f"{game['url']}start/"))
    assert started["started_at"]
    assert started["briefing"]["rolls"][0]["purpose"].startswith("scenario")
    changed = done(olive.put(f"{game['url']}scenario/", {"scenario": "search-and-destroy"}))
    assert changed["scenario"] == "search-and-destroy"

    assert ann.delete(game["url"]).status_code == 403
    done(olive.delete(game["url"]), 204)
    assert ann.get(game["url"]).status_code == 404


def test_a_game_is_refused_for_others_or_in_a_round_far_ahead(club, olive, ann):
    others = {"entries": [club.bob.pk, club.cat.pk]}

    assert ann.post(f"{club.url}fixtures/", others).status_code == 403
    assert olive.post(f"{club.url}fixtures/", {**others, "round": 2}).status_code == 422
    assert arrange(olive, club, club.bob, club.cat, round=1)["round"] == 1


def test_only_a_hunter_names_a_target(club, ann):
    game = arrange(ann, club, club.ann, club.bob)
    target = {"entry": club.ann.pk, "member": "m3", "target_entry": club.bob.pk, "target_member": "m1"}

    assert "Marsh cannot collect a bounty on Halden" in done(ann.post(f"{game['url']}targets/", target), 422)["detail"]


def test_opponents_agree_a_date_and_an_organiser_sets_one(club, olive, ann, bob):
    url = arrange(ann, club, club.ann, club.bob)["url"]

    assert done(ann.put(f"{url}proposal/", EVENING))["proposal"] == {**EVENING, "awaiting": [club.bob.pk]}
    assert bob.post(f"{url}proposal/answer/", {"date": "2130-03-15", "accept": True}).status_code == 409
    agreed = done(bob.post(f"{url}proposal/answer/", {**EVENING, "accept": True}))
    assert (agreed["date"], agreed["time"], agreed["proposal"]) == (*EVENING.values(), None)
    assert done(olive.put(f"{url}date/", {"date": None}))["date"] is None


def test_a_player_sets_teams_concedes_and_takes_it_back(club, ann):
    url = arrange(ann, club, club.ann, club.bob, club.cat)["url"]

    allied = done(ann.put(f"{url}teams/", {"teams": [[club.bob.pk, club.cat.pk]]}))
    assert {side["entry"]: side["team"] for side in allied["sides"]} == {
        club.ann.pk: None,
        club.bob.pk: 1,
        club.cat.pk: 1,
    }
    assert ann.put(f"{url}forfeit/", {"entries": [club.bob.pk]}).status_code == 403
    conceded = done(ann.put(f"{url}forfeit/", {"entries": [club.ann.pk]}), 202)
    assert [side["entry"] for side in conceded["sides"] if side["forfeits"]] == [club.ann.pk]
    done(ann.delete(f"{url}forfeit/"), 202)
    assert not any(side["forfeits"] for side in ann.read(url)["sides"])


def test_the_list_is_filtered_in_a_flat_number_of_queries(club, api, olive):
    done(olive.post(f"{club.url}stages/", {"first_date": "2130-03-14"}), 201)
    counts = {
        "": 6,
        "round=2": 2,
        "stage=2": 0,
        "state=played": 0,
        "state=bye": 3,
        f"entry={club.ann.pk}&state=to-play": 2,
        "date_from=2130-03-21": 4,
        "date_to=2130-03-14": 2,
    }

    assert {query: len(api.rows(f"{club.url}fixtures/?{query}")) for query in counts} == counts
    assert api.get(f"{club.url}fixtures/?round=last").status_code == 400
    with CaptureQueriesContext(connection) as queries:
        api.rows(f"{club.url}fixtures/")
    assert len(queries) <= 4


def test_updated_since_follows_reports_and_departures(club, api, olive):
    done(olive.post(f"{club.url}stages/"), 201)
    game = Fixture.objects.filter(sides__entry=club.ann).get(sides__entry=club.bob)
    Fixture.objects.update(updated_at=timezone.now() - timedelta(days=1))

    def changed_by(act):
        since = timezone.now().strftime("%Y-%m-%dT%H:%M:%S.%fZ")
        act()
        return [row["id"] for row in api.rows(f"{club.url}fixtures/?updated_since={since}")]

    assert changed_by(lambda: None) == []
    assert changed_by(lambda: club.report(club.ann, club.bob, fixture=game)) == [game.pk]
    battle = game.battles.get()
    assert changed_by(lambda: withdraw_report(battle_id=battle.pk, version=1, by=club.ann.player)) == [game.pk]
    assert len(changed_by(lambda: withdraw_entry(entry=club.cat, by=club.cat.player))) == 2


def test_challenges_are_withdrawn_declined_and_accepted(club, api, ann, bob):
    def challenge():
        made = done(ann.post(f"{club.url}challenges/", {"opponent": club.bob.pk, "message": "Rematch"}), 201)
        assert api.rows(f"{club.url}challenges/") == [made]
        return f"{club.url}challenges/{made['id']}/"

    done(ann.delete(challenge()), 204)
    done(bob.post(f"{challenge()}decline/"), 204)
    url = challenge()
    assert ann.post(f"{url}accept/").status_code == 403
    assert [side["entry"] for side in done(bob.post(f"{url}accept/"), 201)["sides"]] == [club.ann.pk, club.bob.pk]
    assert bob.post(f"{url}accept/").status_code == 409


def test_a_club_night_runs_from_opening_to_publishing(club, api, olive, ann):
    url = done(olive.post(f"{club.url}nights/", {**EVENING, "tables": 2}), 201)["url"]
    assert [here["entry"] for here in done(ann.put(f"{url}check-in/"))["here"]] == [club.ann.pk]
    done(ann.delete(f"{url}check-in/"), 204)
    done(olive.post(f"{url}register/", {"arrived": [club.ann.pk, club.bob.pk, club.cat.pk]}))
    assert len(done(olive.post(f"{url}walk-ins/", {"name": "Sam"}))["here"]) == 4
    assert done(olive.patch(url, {"tables": 3})).items() >= {**EVENING, "tables": 3}.items()

    draft = done(olive.post(f"{url}pairings/"))
    assert api.as_user("ann").get(f"{url}pairings/").status_code == 403
    assert api.read(url)["games"] == []
    first, second = (game["entries"] for game in draft["games"])
    change = {"version": draft["version"], "swap": [first[0], second[0]]}
    assert olive.patch(f"{url}pairings/", {**change, "games": [{"place": 2, "table": 3}]}).status_code == 422
    changed = done(olive.patch(f"{url}pairings/", {**change, "games": [{"place": 1, "table": 3}]}))
    assert olive.post(f"{url}publish/", {"version": draft["version"]}).status_code == 409

    games = done(olive.post(f"{url}publish/", {"version": changed["version"]}))["games"]
    tables = {game["table"]: {side["entry"] for side in game["sides"]} for game in games}
    assert tables == {1: {second[0], first[1]}, 3: {first[0], second[1]}}
    assert len(done(olive.post(f"{url}take-back/", {"fixture": games[0]["id"]}))["games"]) == 1
    assert [night["url"] for night in api.rows(f"{club.url}nights/")] == [url]
    done(olive.delete(url), 204)
    assert api.rows(f"{club.url}fixtures/") == []


def test_a_night_at_the_end_of_the_calendar_is_refused(club, olive):
    assert olive.post(f"{club.url}nights/", {"date": "9999-12-31", "tables": 1}).status_code == 422


def test_a_sheet_is_previewed_corrected_imported_and_taken_back(club, api, olive):
    rows = "Date,Player 1,Player 2,Winner\n03/04/2026,ann,Zed,ann\n"
    sheet = done(olive.post(f"{club.url}sheets/?name=Spring", rows, content_type="text/csv"), 201)
    url = sheet["url"]
    assert {name["name"]: name["target"] for name in sheet["names"]} == {"ann": club.ann.pk, "Zed": "Zed"}
    assert api.as_user("ann").get(url).status_code == 403
    assert olive.post(f"{url}import/").status_code == 422
    assert olive.patch(url, {"layouts": []}).status_code == 422

    layouts = [sheet["worksheets"][0]["layout"]]
    sheet = done(
        olive.patch(url, {"order": "mdy", "layouts": layouts, "names": [{"name": "Zed", "target": club.bob.pk}]})
    )
    assert (sheet["problems"], sheet["games"][0]["date"]) == ([], "2026-03-04")
    assert done(olive.post(f"{url}import/"), 202) == {"games": 1, "new_entries": []}
    assert set(club.campaign.battles.get().sides.values_list("entry", "result")) == {
        (club.ann.pk, "win"),
        (club.bob.pk, "loss"),
    }

    done(olive.delete(f"{url}import/"), 202)
    assert not club.campaign.battles.exists()
    done(olive.delete(url), 204)
    assert olive.rows(f"{club.url}sheets/") == []


def test_a_legal_list_is_brought_to_a_game(api, ann):
    league = League()
    own, other = league.join("ann"), league.join("bob")
    url = f"fixtures/{league.game(own, other).pk}/lists/{own.pk}/"
    dear, exact = (create_list(army=army(points=points), by=own.player) for points in (501, 500))

    assert ann.put(url, {"army_list": dear.pk}).status_code == 422
    assert ann.get(url).status_code == 404
    assert done(ann.put(url, {"army_list": exact.pk}))["check"]["points"] == 500
    assert api.as_user("bob").read(url)["check"]["legal"]


def test_a_hunter_names_an_enemy_hero(club, api):
    dan, caller = club.join("dan", HUNTERS), api.as_user("dan", "play")
    game = arrange(caller, club, dan, club.bob)
    target = {"entry": dan.pk, "member": "m4", "target_entry": club.bob.pk, "target_member": "m3"}

    sides = done(caller.post(f"{game['url']}targets/", target))["briefing"]["sides"]

    assert [hunter["target"] for side in sides for hunter in side["hunters"] if hunter["target"]] == ["Marsh"]


def test_a_retired_scenario_stays_only_where_it_is_set(club, olive, ann):
    acting, relic = {"campaign_id": club.campaign.pk, "by": club.organiser}, {"scenario": "club-1"}
    add_scenario(scenario=Scenario(id="club-1", name="Relic Run", text="Fetch it."), **acting)
    game = arrange(ann, club, club.ann, club.bob, **relic)
    retire_scenario(scenario_id="club-1", **acting)

    done(olive.put(f"{game['url']}scenario/", relic))
    done(olive.post(f"{club.url}stages/", relic), 422)
    done(ann.post(f"{club.url}fixtures/", {"entries": [club.ann.pk, club.cat.pk], **relic}), 422)
    done(ann.post(f"{club.url}challenges/", {"opponent": club.cat.pk, **relic}), 422)
