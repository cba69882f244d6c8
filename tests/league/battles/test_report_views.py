"""The report form, filled in as a browser would."""

from datetime import UTC, datetime, timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from league.battles.models import Battle
from league.battles.reports import BountyClaim, SideReport
from league.battles.services import edit_report
from league.campaigns.entries import add_entry
from league.campaigns.models import Campaign
from league.fixtures.services import arrange_game, cancel_fixture
from rosters.models import JournalEntry
from rules.engine import commands
from rules.engine.squad import Deeds
from tests.league.battles.filling import Form, field, problems
from tests.league.battles.squads import ADDICTS, HUNTERS
from tests.league.club import user


@pytest.fixture
def url(club):
    return reverse("report-battle", args=[club.campaign.pk])


@pytest.fixture
def form(url, browse, ann, bob):
    return Form(browse(ann.player).get(url))


def won_by(entry, do="submit"):
    return {"outcome": entry.pk, "scenario": "search-and-destroy", "do": do}


def arrange(club, *entries, **details):
    return arrange_game(campaign_id=club.campaign.pk, entry_ids=[e.pk for e in entries], by=club.organiser, **details)


def test_a_players_own_side_comes_first_and_stays_there_after_a_refusal(club, url, browse, ann, bob):
    page = browse(bob.player).get(url, {"fixture": arrange(club, ann, bob).pk})

    refused = Form(page).send(do="submit")

    assert problems(refused)
    assert page.context["page"].chosen == refused.context["page"].chosen == [bob, ann]


def with_sides(client, url, *entries):
    return Form(Form(client.get(url)).send(entries=[entry.pk for entry in entries], do="refresh"))


def test_a_few_taps_make_a_report(form, ann, bob):
    taps = {
        field(ann, "m1-kills"): 1,
        field(ann, "m3-objective"): 1,
        field(bob, "m2-out_of_action"): 2,
        field(bob, "m3-out_of_action"): 1,
    }
    response = form.send(won_by(ann) | taps, scenario="take-and-hold", story="Dawn.\r\nDusk.", nonce="c0ffee")

    battle = Battle.objects.get()
    assert response.url == battle.get_absolute_url()
    assert battle.report.sides == (
        SideReport(entry=ann.pk, result="win", deeds=(Deeds(member="m1", kills=1), Deeds(member="m3", objective=True))),
        SideReport(
            entry=bob.pk,
            result="loss",
            deeds=(Deeds(member="m2", out_of_action=2), Deeds(member="m3", out_of_action=1)),
        ),
    )
    assert (battle.state, battle.report.story) == ("submitted", "Dawn.\nDusk.")
    assert battle.sides.get(entry=ann).nonce == "c0ffee"


@pytest.mark.parametrize("outcome", ["draw", "loss"])
def test_a_game_may_have_no_winner(form, ann, outcome):
    form.send(won_by(ann), outcome=outcome)

    assert [side.result for side in Battle.objects.get().sides.all()] == [outcome, outcome]


def test_the_box_outranks_the_pips_and_an_objective_needs_its_scenario(form, ann, bob):
    casualties = {field(bob, "m1-out_of_action"): 1, field(bob, "m2-out_of_action"): 3}
    deeds = {field(ann, "m1-kills"): 1, field(ann, "m1-kills-more"): 4, field(ann, "m1-objective"): 1}
    form.send(won_by(ann) | casualties | deeds)

    assert Battle.objects.get().report.sides[0].deeds == (Deeds(member="m1", kills=4),)


def test_a_double_tap_makes_one_battle(club, url, browse, ann, bob):
    fixture = arrange(club, ann, bob)
    form = Form(browse(ann.player).get(url, {"fixture": fixture.pk}))

    assert form.send(won_by(ann)).url == form.send(won_by(ann)).url == Battle.objects.get().get_absolute_url()


def test_changed_answers_on_a_page_already_sent_are_neither_lost_nor_saved_unasked(form, ann, bob):
    form.send(won_by(ann))
    response = form.send(won_by(bob))
    assert (response.status_code, Battle.objects.count()) == (409, 1)

    Form(response).send(do="submit")
    assert Battle.objects.filter(sides__entry=bob, sides__result="win").count() == 1


def test_a_refusal_keeps_everything_typed(form, ann):
    typed = {field(ann, "m1-kills-more"): "7", field(ann, "m3-absent"): "1", "story": "A <b>long</b> night."}
    response = form.send(won_by(ann) | typed)

    assert response.status_code == 422
    assert "7 kills, but the report has only 0" in problems(response)
    kept = Form(response).values
    assert {name: kept[name][0] for name in typed} == typed
    assert (kept["outcome"], kept["token"]) == ([str(ann.pk)], form.values["token"])


@pytest.mark.parametrize("name", ["outcome", "scenario", "played_at", "token", "entries", "m1-kills-more", "position"])
def test_nonsense_gets_a_message(form, ann, name):
    for nonsense in ("9" * 5000, "9" * 30, "\0", "-1", "0001-01-01T00:00", "9999-12-31T23:59", "²"):
        response = form.send(won_by(ann) | {name if name in form.names else field(ann, name): nonsense})

        assert response.status_code in (409, 422)
        assert problems(response)
    assert not Battle.objects.exists()


def test_a_mistake_names_its_member(form, ann):
    response = form.send(won_by(ann) | {field(ann, "m3-absent"): 1, field(ann, "m3-out_of_action"): 1})

    assert problems(response).startswith("Ann's Own, Marsh: Someone who did not take part")


def test_now_pins_the_roster_that_was_shown(club, url, browse, ann, bob):
    club.do(ann, commands.Buy("general-medipack", "m1"))
    form = Form(browse(ann.player).get(url))
    club.do(ann, commands.Buy("general-medipack", "m3"))

    form.send(won_by(ann))

    assert Battle.objects.get().sides.get(entry=ann).rating == 351


def test_another_time_shows_its_roster_before_pinning_it(club, url, browse, ann, bob):
    JournalEntry.objects.update(created_at=timezone.now() - timedelta(days=9))
    club.do(ann, commands.Buy("general-medipack", "m1"))
    last_week = f"{timezone.now() - timedelta(days=7):%Y-%m-%dT%H:%M}"

    response = Form(browse(ann.player).get(url)).send(won_by(ann), played_at=last_week)
    assert response.status_code == 409
    assert "Rating 351" not in response.text

    Form(response).send(do="submit")
    assert Battle.objects.get().sides.get(entry=ann).rating == 341


def test_the_time_is_the_campaigns(form, ann):
    Campaign.objects.update(time_zone="Asia/Tokyo")
    form.send(won_by(ann), played_at="2024-03-02T06:30")

    battle = Battle.objects.get()
    assert battle.played_at == datetime(2024, 3, 1, 21, 30, tzinfo=UTC)
    assert "2 Mar 2024, 06:30" in form.client.get(battle.get_absolute_url()).text


def test_choosing_an_opponent_offers_the_fixture_between_them(club, url, browse, ann, bob, cat):
    arrange(club, ann, bob, scenario="breakthrough")
    fixture = arrange(club, ann, cat, scenario="night-fighting")
    against_bob = with_sides(browse(ann.player), url, bob)

    fragment = against_bob.send(entries=[ann.pk, cat.pk], do="refresh", headers={"HX-Request": "true"})
    assert "<html" not in fragment.text
    assert field(cat, "m1-kills") in fragment.text
    Form(against_bob.send(entries=[ann.pk, cat.pk], do="refresh")).send(outcome=ann.pk, do="submit")

    battle = Battle.objects.get()
    assert (battle.fixture, battle.report.scenario) == (fixture, "night-fighting")


def test_an_extra_game_leaves_the_fixture_unplayed(club, url, browse, ann, bob):
    arrange(club, ann, bob)
    Form(browse(ann.player).get(url)).send(won_by(ann), fixture="none")

    assert Battle.objects.get().fixture is None


def test_a_fixture_that_changed_under_the_form_is_pointed_out(club, url, browse, form, ann, bob):
    fixture = arrange(club, ann, bob)
    response = form.send(won_by(ann))
    assert "fixtures are not those" in problems(response)

    cancel_fixture(fixture=fixture, by=club.organiser)
    assert "fixtures are not those" in problems(Form(response).send(do="submit"))
    assert not Battle.objects.exists()


def test_a_fixture_with_nothing_to_report_leads_elsewhere(club, url, browse, ann, bob, cat):
    fixture = arrange(club, ann, bob)
    assert browse(cat.player).get(url, {"fixture": fixture.pk}).status_code == 403
    battle = club.report(bob, ann, fixture=fixture)

    assert browse(ann.player).get(url, {"fixture": fixture.pk}).url == battle.get_absolute_url()
    assert browse(ann.player).get(url, {"fixture": "9" * 30}).url == club.campaign.get_absolute_url()


def test_rare_questions_go_only_to_whom_they_apply_and_survive_an_edit(club, url, browse, bob):
    hal, vic = club.join("hal", HUNTERS), club.join("vic", ADDICTS)
    client = browse(hal.player)
    form = with_sides(client, url, hal, bob, vic)
    rare = {
        field(hal, "m1-ride"): "captured",
        field(hal, "m1-used-general-medipack"): 1,
        field(hal, "m3-bounty"): f"{bob.pk}:m3",
        field(hal, "m4-wounds_lost"): 2,
        field(hal, "rides_taken_by"): bob.pk,
        field(vic, "m1-died"): 1,
        field(vic, "m1-used-dark-eldar-combat-drugs"): 1,
    }
    assert {n for n in form.names if any(w in n for w in ("ride", "used", "bounty", "wounds", "died"))} == set(rare)

    results = {field(hal, "result"): "win", field(vic, "result"): "win", field(bob, "result"): "loss"}
    rest = {field(hal, "team"): 2, field(vic, "team"): 2, field(hal, "m2-out_of_action"): 5}
    rest |= {field(hal, "m3-kills"): 1, field(bob, "m3-out_of_action"): 1, field(bob, "m1-absent"): 1}
    page = client.get(form.send(rare | results | rest, scenario="breakthrough", do="submit").url)

    battle = Battle.objects.get()
    assert battle.report.sides[0] == SideReport(
        entry=hal.pk,
        result="win",
        team=2,
        deeds=(
            Deeds(member="m1", used=("general-medipack",), ride="captured"),
            Deeds(member="m2", out_of_action=5),
            Deeds(member="m3", kills=1),
            Deeds(member="m4", wounds_lost=2),
        ),
        bounties=(BountyClaim("m3", bob.pk, "m3"),),
        rides_taken_by=bob.pk,
    )
    for words in ("used Medipack, Bike captured by Bob", "5 of 5 out of action", "1 kill, claimed the bounty on Marsh"):
        assert words in page.text
    for words in ("lost 2 wounds", "killed outright, used Combat Drugs", "did not take part", "Team 2"):
        assert words in page.text

    Form(client.get(reverse("edit-report", args=[battle.pk]))).send(do="submit")
    first, second = battle.revisions.all()
    assert second.report == first.report


def test_a_draft_is_finished_later(form, ann):
    form.send(won_by(ann, "draft"))
    battle = Battle.objects.get()
    assert battle.state == "draft"

    Form(form.client.get(reverse("edit-report", args=[battle.pk]))).send(do="submit")
    assert Battle.objects.get().state == "submitted"


def test_an_organiser_records_a_game_for_sides_with_no_player(club, url, browse, ann):
    raiders = add_entry(campaign_id=club.campaign.pk, by=club.organiser, name="Raiders")
    assert "Record for the players" not in browse(ann.player).get(url).text
    assert Form(browse(ann.player).get(url)).send(won_by(ann, "record")).status_code == 403

    Form(browse(club.organiser).get(url)).send(won_by(raiders, "record"))

    assert Battle.objects.get().state == "confirmed"


def test_an_open_aftermath_is_a_warning(club, url, browse, ann, bob):
    client = browse(ann.player)
    club.play(ann, bob, finish=False)
    assert "is still open" in client.get(url).text

    for entry in (ann, bob):
        club.finish_aftermath(entry)
    assert "is still open" not in client.get(url).text


def test_an_edit_is_made_once_and_never_over_one_unseen(club, browse, ann, bob):
    battle = club.report(ann, bob)
    form = Form(browse(ann.player).get(reverse("edit-report", args=[battle.pk])))
    edit_report(battle_id=battle.pk, version=1, report=club.report_of(bob, ann), by=bob.player)

    response = form.send(story="Mine.", do="submit")
    assert (response.status_code, Battle.objects.get().version) == (409, 2)

    again = Form(response)
    assert again.send(do="submit").url == again.send(do="submit").url == battle.get_absolute_url()
    assert (Battle.objects.get().version, Battle.objects.get().report.story) == (3, "Mine.")


def test_who_may_open_the_forms(club, url, client, browse, ann, bob, cat):
    edit = reverse("edit-report", args=[club.report(ann, bob).pk])
    confirmed = club.play(ann, bob)

    assert client.get(url).url.startswith(reverse("account_login"))
    assert browse(user("zed")).get(url).status_code == browse(cat.player).get(edit).status_code == 403
    assert browse(ann.player).get(reverse("edit-report", args=[confirmed.pk])).url == confirmed.get_absolute_url()
    Campaign.objects.update(finished_at=timezone.now())
    assert browse(ann.player).get(url).url == club.campaign.get_absolute_url()


def test_queries_do_not_grow_with_the_sides(club, url, browse, queries_for, ann, bob, cat):
    many = [ann, bob, cat, club.join("hal", HUNTERS), club.join("oz", faction="orks")]
    client = browse(ann.player)
    two, five = (queries_for(client, f"{url}?fixture={arrange(club, *sides).pk}") for sides in (many[:2], many))
    assert two == five <= 12

    for fixture in (None, arrange(club, ann, cat)):
        late = club.report(ann, cat, fixture=fixture)
        for entry in (ann, cat):
            club.do(entry, commands.Rename(f"Renamed {late.pk}", "m1"))
        assert queries_for(client, reverse("edit-report", args=[late.pk])) <= 12
