import pytest
from django.urls import reverse

from league.battles.services import report_battle
from league.campaigns.claims import claim_entry, make_claim_link
from league.campaigns.entries import add_entry
from league.campaigns.replacing import replace_squad
from league.campaigns.services import change_settings
from rules.engine.commands import Rename
from rules.engine.problems import Refused
from tests.league.aftermaths.steps import MARSH_DOWN
from tests.league.campaigns.visiting import visit, words
from tests.league.club import user


@pytest.fixture
def dave(club):
    """A squad that the organiser runs."""
    return add_entry(campaign_id=club.campaign.pk, by=club.organiser, squad_id=club.draft("olive", name="Dave's").pk)


def link_for(club, entry):
    make_claim_link(entry=entry, by=club.organiser)
    entry.refresh_from_db()
    return reverse("claim", args=[entry.claim_token])


def test_an_organiser_takes_a_squad_with_no_player_through_a_game(club, ann, dave):
    olives = visit("olive")
    battle = club.report(ann, dave, losers=MARSH_DOWN)
    club.load_dice(dave, {"injury/m3": [6, 1]})
    assert "Confirm as organiser" in words(olives.get(battle.get_absolute_url()))
    olives.post(reverse("confirm-battle", args=[battle.pk]), {"version": battle.version, "as_organiser": "1"})
    club.run_jobs()

    aftermath = reverse("aftermath", args=[battle.pk, dave.squad_id])
    assert aftermath in olives.get("/").text
    while questions := club.questions(dave):
        answer = {"choice": questions[0].choice.key, "option": questions[0].options[0].value}
        assert olives.post(reverse("aftermath-answer", args=[battle.pk, dave.squad_id]), answer).status_code == 302
        club.run_jobs()
    assert ("Marsh of Dave's is held captive.", "Settle") in [
        (n.text, n.action) for n in olives.get("/").context["needs"]
    ]
    assert "Offer terms" not in words(visit("ann").get("/"))
    terms = {"captor": ann.squad_id, "fate": "released", "impose": ""}
    olives.post(reverse("captive-terms", args=[dave.squad_id, "m3"]), terms)

    assert club.squad(dave).state.member("m3").status == "active"
    assert olives.get(reverse("builder", args=[dave.squad_id])).status_code == 200


def test_a_link_hands_over_the_entry_and_all_its_squads_once(club, ann, dave, client):
    report_battle(campaign_id=club.campaign.pk, report=club.report_of(dave, ann), by=club.organiser, confirm=True)
    club.run_jobs()
    old = club.squad(dave)
    replace_squad(entry=dave, squad_id=club.draft("olive", name="Dave's").pk, by=club.organiser)
    change_settings(campaign_id=club.campaign.pk, by=club.organiser, visibility="private")
    path, daves = link_for(club, dave), visit("dave")
    assert "Sign up to take it over" in words(client.get(path))

    for _ in range(2):
        assert daves.post(path, {"entry": dave.pk}).url == club.campaign.get_absolute_url()

    dave.refresh_from_db()
    assert set(user("dave").squads.all()) == {old, dave.squad}
    assert club.table()[0] == (dave, 1, 3)
    club.do(dave, Rename("Dave's Own"))
    assert visit("olive").get(reverse("builder", args=[dave.squad_id])).status_code == 302
    assert visit("eve").post(path, {"entry": dave.pk}).status_code == 404


def test_only_an_organiser_sees_or_revokes_a_link(club, ann, dave):
    page, olives = reverse("claim-link", args=[dave.pk]), visit("olive")
    assert visit("ann").post(page).status_code == 403
    shown = olives.post(page, follow=True).text
    path = link_for(club, dave)
    assert path in shown

    olives.post(page, {"revoke": ""})

    assert visit("dave").post(path).status_code == 404
    assert link_for(club, dave) != path


def test_a_player_cannot_take_a_second_squad(club, ann, dave):
    link_for(club, dave)
    with pytest.raises(Refused, match="one squad in a campaign"):
        claim_entry(token=dave.claim_token, by=ann.player)


def test_a_link_is_made_once_and_only_for_an_entry_with_no_player(club, ann, dave):
    token = make_claim_link(entry=dave, by=club.organiser)

    assert make_claim_link(entry=dave, by=club.organiser) == token
    assert claim_entry(token=token, by=user("dave")) == dave
    for played in (ann, dave):
        with pytest.raises(Refused, match="cannot be claimed"):
            make_claim_link(entry=played, by=club.organiser)
