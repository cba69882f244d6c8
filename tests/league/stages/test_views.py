import pytest
from django.urls import reverse

from league.battles.services import report_battle
from league.campaigns.models import Campaign
from tests.league.campaigns.visiting import queries_for, visit, words
from tests.league.stages.league import League

DRAW = {"after_round": 0, "days_apart": 7, "scenario": "rolled"}


def url(club, name):
    return reverse(name, args=[club.campaign.pk])


def test_swiss_warns_before_pairing_over_unreported_games(club):
    league, olive = League(club, 4), visit("olive")
    assert "Pair the next round" in words(olive.post(url(club, "draw"), {**DRAW, "format": "swiss"}, follow=True))
    league.play("AB")

    warned = words(olive.get(url(club, "draw")))
    league.forfeit("CD", "D")
    ready = words(olive.get(url(club, "draw")))
    statuses = [olive.post(url(club, "draw"), {**DRAW, "after_round": 1}).status_code for _ in range(2)]

    assert "1 game has no confirmed result" in warned
    assert "C v D, round 1" in warned
    assert "no confirmed result" not in ready
    assert statuses == [302, 409]
    assert league.games(round=2) == ["AC", "BD"]
    assert "They have not met" in words(olive.get(league.fixture("AC").get_absolute_url()))


def test_one_click_fits_a_newcomer_in(club):
    league, olive = League(club, 3), visit("olive")
    league.begin("round-robin")
    assert "Fit the newcomers in" not in words(olive.get(url(club, "campaign-fixtures")))
    league.join()
    assert "Fit the newcomers in" in words(olive.get(url(club, "campaign-fixtures")))

    page = words(olive.post(url(club, "stages"), {"action": "refit"}, follow=True))

    assert "Fit the newcomers in" not in page
    assert league.games() == ["AB", "AC", "AD", "BC", "BD", "CD"]


def test_a_final_goes_from_the_form_through_a_ruling_to_its_champion(club, client):
    league, olive = League(club, 5), visit("olive")
    form = {**DRAW, "format": "knockout", "size": 3, "name": "The Cup"}
    page = words(olive.post(url(club, "new-stage"), form, follow=True))
    assert "Semi-finals Seed 1 A Through Bye Seed 2 B Seed 3 C To play" in page
    assert "Final Seed 1 A To be decided" in page

    league.play("BC", drawn=True)
    assert "Say who goes through" in words(olive.get("/"))
    assert "Put C through" in words(olive.get(url(club, "stages")))
    assert "Put C through" not in words(client.get(url(club, "stages")))
    ruling = {"action": "put-through", "target": league.fixture("BC").pk, "entry": league.entries["C"].pk}
    assert visit("ann").post(url(club, "stages"), ruling).status_code == 403
    olive.post(url(club, "stages"), ruling)
    league.play("CA")

    assert "Say who goes through" not in words(olive.get("/"))
    assert "Champion C" in words(client.get(url(club, "campaign")))
    final = client.get(f"/api/v1/campaigns/{club.campaign.pk}/fixtures/").json()["results"][-1]
    assert final["stage"] == {"number": 1, "name": "The Cup", "format": "knockout", "counts_for_table": False}
    assert (final["time"], final["table"], final["reason"]) == (None, None, "Final: seed 1 meets seed 3.")
    assert [(side["team"], side["forfeits"]) for side in final["sides"]] == [(None, False)] * 2


def test_the_bracket_explains_a_game_that_a_correction_has_overtaken(club, client):
    league = League(club, 4)
    league.begin("knockout")
    semi, *_ = map(league.play, ["AD", "BC", "AB"])

    league.correct(semi, "DA")

    assert "Seed 1 A Champion Seed 2 B Played: A v B An earlier result" in words(client.get(url(club, "stages")))


@pytest.mark.parametrize("bad", [{"format": "ladder"}, {"size": 9}, {"size": "9" * 30}, {"seeding": "\0"}])
def test_a_bad_stage_keeps_what_was_typed(club, bad):
    League(club, 2)

    response = visit("olive").post(url(club, "new-stage"), {**DRAW, "format": "knockout", "name": "The Cup", **bad})

    assert response.status_code == 422
    assert 'value="The Cup"' in response.text
    assert not club.campaign.stages.exists()


@pytest.mark.parametrize("action", ["refit", "remove", "put-through"])
def test_an_action_on_nothing_is_refused(club, client, action):
    assert client.post(url(club, "stages"), {"action": action}).url.startswith(reverse("account_login"))
    assert visit("olive").post(url(club, "stages"), {"action": action, "target": 2**63 - 1}).status_code == 409


def test_outsiders_see_nothing_of_a_private_campaign(club):
    assert visit("eve").get(url(club, "new-stage")).status_code == 403
    Campaign.objects.update(visibility="private")

    for name in ("draw", "stages", "new-stage", "challenges"):
        assert visit("eve").get(url(club, name)).status_code == 404


def test_the_pages_take_few_queries(club):
    league = League(club, 9)
    league.begin("swiss")
    league.play("AB")
    assert queries_for("olive", url(club, "draw")) <= 12
    league.begin("knockout", seeding="entry")
    league.play("HI", drawn=True)
    league.play("DE")

    for name in ("stages", "new-stage", "campaign-fixtures", "challenges"):
        assert queries_for("olive", url(club, name)) <= 12


def test_a_draft_report_keeps_a_stage_and_only_organisers_are_told(club, client):
    league, olive = League(club, 2), visit("olive")
    league.begin("swiss")
    assert "Remove this stage" in words(olive.get(url(club, "stages")))

    report_battle(report=league.report_of("AB"), fixture_id=league.fixture("AB").pk, submit=False, **league.acting)

    page = words(olive.get(url(club, "stages")))
    assert "Remove this stage" not in page
    assert "cannot be removed while one of its games has a draft report" in page
    assert "draft" not in words(client.get(url(club, "stages")))
