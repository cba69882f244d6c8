"""Correcting and voiding from the pages: the form, the preview and the save."""

import pytest
from django.urls import reverse

from league.battles.models import Battle
from rosters.models import Die
from rules.engine import commands
from rules.engine.squad import Deeds
from tests.league.battles.filling import Form, field, problems


@pytest.fixture
def battle(club, ann, bob):
    """Bob's Marsh dies."""
    return club.play(ann, bob, losers=[Deeds(member="m3", out_of_action=1)], dice={bob: {"injury/m3": [1, 1]}})


@pytest.fixture
def correcting(club, browse, battle):
    return Form(browse(club.organiser).get(reverse("correct-battle", args=[battle.pk])))


@pytest.fixture
def voiding(club, browse, battle):
    return Form(browse(club.organiser).get(reverse("void-battle", args=[battle.pk])))


def marsh(club, entry):
    return club.squad(entry).state.member("m3").status


def test_the_preview_shows_every_change_and_makes_none(club, correcting, ann, bob):
    dice = Die.objects.count()
    mended = {field(bob, "m3-out_of_action"): [], field(ann, "m3-out_of_action"): 1}

    preview = correcting.send(mended, outcome=bob.pk, do="preview")

    assert "Marsh: Status</th><td>dead</td><td>active</td>" in preview.text
    assert "3 points, place 1" in preview.text
    assert "Rolled on saving" in preview.text
    assert (marsh(club, bob), Die.objects.count(), Battle.objects.get().version) == ("dead", dice, 2)


def test_saving_corrects_once_and_keeps_the_earlier_report(club, client, correcting, battle, bob):
    save = Form(correcting.send({field(bob, "m3-out_of_action"): []}, outcome=bob.pk, do="preview"))

    assert save.send(reason="Typo.", do="save").url == save.send(reason="Typo.", do="save").url
    club.run_jobs()

    assert (marsh(club, bob), club.table()[0], Battle.objects.get().version) == ("active", (bob, 1, 3), 3)
    assert "<blockquote>Typo.</blockquote>" in client.get(battle.get_absolute_url()).text
    assert "Marsh:</strong> out of action" in client.get(reverse("battle-revision", args=[battle.pk, 2])).text


def test_an_untouched_form_changes_nothing(correcting):
    preview = correcting.send(do="preview")
    assert "The table does not change" in preview.text

    Form(preview).send(reason="Checking.", do="save")
    assert Battle.objects.get().version == 2


def test_going_back_keeps_the_edits(correcting, ann):
    edits = {"outcome": "draw", field(ann, "m1-kills"): "1", "story": "Fog.\r\nRain.", "table_only": "on"}
    preview = Form(correcting.send(edits, do="preview"))

    kept = Form(preview.send(reason="Misheard.", do="back")).values

    assert {name: kept[name][0] for name in [*edits, "reason"]} == {**edits, "reason": "Misheard."}


def test_an_impossible_correction_comes_back_to_the_form(correcting, ann):
    response = correcting.send({field(ann, "m1-kills"): 3}, do="preview")

    assert response.status_code == 422
    assert Form(response).values[field(ann, "m1-kills")] == ["3"]


def test_a_save_needs_a_reason_and_a_preview_that_still_holds(club, correcting, bob):
    save = Form(correcting.send(outcome="draw", do="preview"))
    assert "Give a reason" in problems(save.send(do="save"))
    assert save.send(reason="Drawn.", stamp=[], do="save").status_code == 409
    club.do(bob, commands.Rename("Quillon", "m1"))

    stale = save.send(reason="Drawn.", do="save")
    assert (stale.status_code, Battle.objects.get().version) == (409, 2)

    Form(stale).send(do="save")
    assert Battle.objects.get().revisions.last().reason == "Drawn."


@pytest.mark.parametrize(("scope", "status"), [({}, "active"), ({"table_only": "on"}, "dead")])
def test_voiding_reaches_the_squads_unless_it_is_for_the_table_alone(club, client, voiding, battle, bob, scope, status):
    save = Form(voiding.send(scope, do="preview"))

    assert save.send(reason="Never played.", do="save").url == save.send(reason="Never played.", do="save").url
    club.run_jobs()

    assert (marsh(club, bob), [points for _, _, points in club.table()]) == (status, [0, 0])
    assert ("voided in the table alone" in client.get(battle.get_absolute_url()).text) == bool(scope)
    assert voiding.client.get(voiding.action).status_code == (200 if scope else 302)


def test_the_preview_of_a_void_names_what_is_dropped(club, voiding, ann):
    club.do(ann, commands.Buy("general-medipack", "m1"))

    assert "Medipack" in voiding.send(do="preview").text.partition("No longer happens")[2]


@pytest.mark.parametrize("route", ["correct-battle", "void-battle"])
def test_players_cannot_correct(browse, battle, ann, route):
    client, url = browse(ann.player), reverse(route, args=[battle.pk])

    assert client.get(url).status_code == client.post(url, {"do": "save", "reason": "Mine."}).status_code == 403
