"""The battle page, and what is done from it."""

import pytest
from django.urls import reverse
from msgspec.structs import replace

from league.battles.models import Battle
from league.battles.services import confirm_battle, edit_report, report_battle
from league.campaigns.models import Campaign
from rules.engine import commands
from rules.engine.squad import Deeds
from tests.league.battles.filling import Form, problems
from tests.league.club import user

HTMX = {"HX-Request": "true"}
BUTTONS = ["Confirm", "Confirm as organiser", "Dispute", "Edit", "Withdraw", "Correct", "Void", "Dice log"]


@pytest.fixture
def battle(club, ann, bob):
    return club.report(ann, bob, winners=[Deeds(member="m1", kills=2)], losers=[Deeds(member="m2", out_of_action=2)])


@pytest.fixture
def page_for(browse, battle):
    return lambda visitor: browse(visitor).get(battle.get_absolute_url())


def buttons(page):
    return [label for label in BUTTONS if f">{label}</" in page.text]


def test_anyone_reads_a_public_battle_and_its_story_stays_text(club, client, battle, ann):
    edit_report(battle_id=battle.pk, version=1, report=replace(battle.report, story="<i>Fire!</i>"), by=ann.player)

    page = client.get(battle.get_absolute_url())

    for words in ("Own beat Bob", "Search And Destroy", "2 kills", "2 of 3 out of action", "Rating 341", "&lt;i&gt;"):
        assert words in page.text
    assert buttons(page) == []


def test_the_page_shows_each_commitment_and_no_secret(club, page_for, ann, bob):
    page = page_for(bob.player)

    for seed in (club.squad(ann).next_seed, club.squad(bob).next_seed):
        assert seed.commitment in page.text
        assert seed.secret not in page.text


def test_each_visitor_is_offered_what_they_may_do(club, page_for, battle, ann, bob, cat):
    assert buttons(page_for(ann.player)) == ["Edit", "Withdraw"]
    assert buttons(page_for(bob.player)) == ["Confirm", "Dispute", "Edit"]
    assert buttons(page_for(club.organiser)) == ["Confirm as organiser", "Edit", "Withdraw"]
    assert buttons(page_for(cat.player)) == []

    confirm_battle(battle_id=battle.pk, version=1, by=bob.player)
    assert buttons(page_for(ann.player)) == ["Dice log"]
    assert buttons(page_for(club.organiser)) == ["Correct", "Void", "Dice log"]


def test_confirming_leads_to_my_aftermath_however_often_it_is_tapped(page_for, battle, bob):
    form = Form(page_for(bob.player), "confirm")

    assert form.send(nonce="b0b").url == form.send().url == reverse("aftermath", args=[battle.pk, bob.squad_id])
    assert [aftermath.seed.nonces for aftermath in battle.aftermaths.all()] == [["b0b"], ["b0b"]]


def test_a_report_edited_since_is_shown_again_and_not_confirmed(club, page_for, battle, ann, bob):
    form = Form(page_for(bob.player), "confirm")
    report = club.report_of(ann, bob, losers=[Deeds(member="m2", out_of_action=3)])
    edit_report(battle_id=battle.pk, version=1, report=report, by=ann.player)

    response = form.send()

    assert (response.status_code, Battle.objects.get().state) == (409, "submitted")
    assert "3 of 3 out of action" in response.text


@pytest.mark.parametrize("version", ["", "x", "9" * 30, "-1", "\0"])
def test_a_nonsense_version_gets_a_message(page_for, ann, bob, version):
    for page, action in [(page_for(bob.player), "confirm"), (page_for(ann.player), "withdraw")]:
        assert problems(Form(page, action).send(version=version))
    assert Battle.objects.get().state == "submitted"


def test_the_waiting_page_goes_on_to_the_aftermath(browse, page_for, battle, ann, bob):
    poll = f"{battle.get_absolute_url()}?seen={page_for(ann.player).context['seen']}"
    assert f'hx-get="{poll}"' in page_for(ann.player).text
    assert browse(ann.player).get(poll, headers=HTMX).status_code == 204

    confirm_battle(battle_id=battle.pk, version=1, by=bob.player)

    aftermath = f"{battle.get_absolute_url()}aftermath/{ann.squad_id}/"
    assert browse(ann.player).get(poll, headers=HTMX)["HX-Redirect"] == aftermath
    assert "Go to my aftermath" in page_for(ann.player).text
    assert "hx-get" not in page_for(ann.player).text


def test_a_dispute_is_made_once_and_shown_with_its_reason(page_for, battle, ann, bob):
    form = Form(page_for(bob.player), "dispute")
    assert [form.send(reason=reason).status_code for reason in (" ", "a\0b")] == [422, 422]

    assert form.send(reason="Only one fell.").url == form.send(reason="Only one fell.").url

    assert battle.revisions.count() == 2
    assert "bob disputes this report:</strong> Only one fell." in page_for(ann.player).text


def test_withdrawing_leads_to_the_campaign_however_often_it_is_tapped(club, page_for, ann):
    form = Form(page_for(ann.player), "withdraw")

    assert form.send().url == form.send().url == club.campaign.get_absolute_url()
    assert not Battle.objects.exists()


def test_an_organisers_confirmation_of_their_own_game_is_marked(club, client, browse, ann):
    battle = club.report(club.join("olive"), ann)
    assert "own game" not in client.get(battle.get_absolute_url()).text

    Form(browse(club.organiser).get(battle.get_absolute_url()), "confirm").send(as_organiser=1)

    assert "Organiser's own game" in client.get(battle.get_absolute_url()).text


def test_an_old_report_never_changes_because_a_squad_did(club, client, battle, ann, bob, cat):
    edit_report(battle_id=battle.pk, version=1, report=club.report_of(cat, ann), by=ann.player)
    confirm_battle(battle_id=battle.pk, version=2, by=cat.player)
    club.run_jobs()
    club.do(ann, commands.Rename("Quillon", "m1"))
    club.do(bob, commands.Rename("Quillon", "m2"))

    first = client.get(reverse("battle-revision", args=[battle.pk, 1])).text
    roster = client.get(reverse("battle-roster", args=[battle.pk, ann.pk])).text

    assert "Halden:</strong> 2 kills" in first
    assert "Riflemen:</strong> 2 of 3" in first
    assert "Halden" in roster
    assert "Rating 341" in roster
    assert "Quillon" not in first + roster
    assert client.get(reverse("battle-roster", args=[battle.pk, bob.pk])).status_code == 404
    assert client.get(reverse("battle-revision", args=[battle.pk, 10**30])).status_code == 404


def test_a_draft_is_hidden_from_all_but_its_sides_and_the_organisers(club, browse, ann, bob, cat):
    draft = report_battle(campaign_id=club.campaign.pk, report=club.report_of(ann, bob), by=ann.player, submit=False)

    visitors = (bob.player, club.organiser, cat.player)
    assert [browse(visitor).get(draft.get_absolute_url()).status_code for visitor in visitors] == [200, 200, 404]


def test_a_private_campaign_is_not_found_by_outsiders_on_any_route(club, browse, battle, ann):
    Campaign.objects.update(visibility="private")
    outsider, campaign = browse(user("zed")), club.campaign.pk
    pages = [reverse(name, args=[battle.pk]) for name in ("battle", "edit-report", "correct-battle", "void-battle")]
    pages += [reverse("battle-roster", args=[battle.pk, ann.pk]), reverse("battle-revision", args=[battle.pk, 1])]
    actions = [reverse(name, args=[battle.pk]) for name in ("confirm-battle", "dispute-battle")]
    actions += [reverse("withdraw-report", args=[campaign, battle.pk]), reverse("report-battle", args=[campaign])]

    assert {outsider.get(url).status_code for url in pages} == {404}
    assert {outsider.post(url, {"version": 1}).status_code for url in actions} == {404}


def test_another_player_cannot_act_on_a_report(club, browse, battle, cat):
    actions = [reverse(name, args=[battle.pk]) for name in ("confirm-battle", "dispute-battle")]
    actions.append(reverse("withdraw-report", args=[club.campaign.pk, battle.pk]))

    assert {browse(cat.player).post(url, {"version": 1, "reason": "No."}).status_code for url in actions} == {403}


def test_queries_do_not_grow_with_the_sides_or_the_history(club, browse, queries_for, battle, ann, bob, cat):
    client = browse(club.organiser)
    small = queries_for(client, battle.get_absolute_url())
    loser = battle.report.sides[1]
    report = replace(battle.report, sides=(*battle.report.sides, replace(loser, entry=cat.pk)))
    edit_report(battle_id=battle.pk, version=1, report=report, by=club.organiser, confirm=True)
    club.run_jobs()

    assert queries_for(client, battle.get_absolute_url()) == small <= 12
    assert queries_for(client, reverse("battle-revision", args=[battle.pk, 1])) <= 12
    assert queries_for(client, reverse("battle-roster", args=[battle.pk, ann.pk])) <= 12
    assert queries_for(client, reverse("correct-battle", args=[battle.pk])) <= 12
