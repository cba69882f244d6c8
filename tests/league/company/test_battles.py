"""A company's battle, from the report form to the table. Each company starts with 4 REQ and prestige 9."""

import pytest
from django.urls import reverse

from league.battles.models import Battle
from league.battles.report_form import stored_answers
from league.battles.report_page import page_for_edit
from rules.engine import commands
from rules.engine.problems import Refused
from rules.engine.squad import Deeds
from tests.league.battles.filling import Form, field, problems
from tests.league.company.steps import (
    BRAND,
    CATO,
    CHAMPION,
    DORN,
    RHINO,
    aftermath_url,
    give,
    income_dice,
    member,
    report_form,
)


@pytest.fixture
def reported(club, ann, bob, browse):
    """Ann wins with prestige 10 + 1 - 10 against 9, and uses every part of the form."""
    give(club, ann, "add-item", "vehicle-storm-bolter", RHINO)
    for asset in ("launch-pad", "missile-strike", "missile-strike"):
        give(club, ann, "add-asset", asset)
    club.do(ann, commands.Bench((CATO,)))
    answers = {
        "outcome": ann.pk,
        field(ann, BRAND, "kills"): 1,
        field(ann, BRAND, "knockdowns"): 2,
        field(ann, BRAND, "bonus_xp"): 3,
        field(ann, RHINO, "wounds_lost"): 2,
        field(ann, RHINO, "broken-vehicle-storm-bolter"): 1,
        field(ann, RHINO, "damage-track-damage"): 2,
        field(ann, "mission_bonus"): 7,
        field(ann, "adjustment"): -10,
        field(ann, "lost-launch-pad"): 1,
        field(ann, "lost-missile-strike"): 1,
        field(bob, DORN, "out_of_action"): 1,
        field(bob, RHINO, "out_of_action"): 1,
    }
    response = report_form(browse(ann.player), club).send(answers, do="submit")
    assert response.status_code == 302, problems(response)
    return Battle.objects.get()


@pytest.fixture
def played(club, ann, bob, browse, reported):
    club.load_dice(ann, {**income_dice(gap=[5]), f"experience/{BRAND}": [2]})
    club.load_dice(bob, {**income_dice(), f"injury/{DORN}": [2, 1]})
    Form(browse(bob.player).get(reported.get_absolute_url()), "confirm").send()
    club.run_jobs()
    club.finish_aftermath(ann)
    club.finish_aftermath(bob)
    return Battle.objects.get()


def test_a_battle_is_played_from_the_form_to_the_table(club, ann, bob, played):
    state, rhino = club.squad(ann).state, member(club, ann, RHINO)

    # The base die, five criteria at 6 + 1, one die for a gap of 8, and the mission.
    assert state.funds == 4 + 1 + 5 * 7 + 5 + 7
    assert (member(club, ann, BRAND).xp, member(club, ann, CATO).xp) == (21 + 2 + 1 + 2 + 3, 21)
    assert (rhino.wounds_lost, rhino.broken, rhino.injuries) == (2, ("vehicle-storm-bolter",), ("track-damage",) * 2)
    assert (state.assets, state.ruins) == (("missile-strike",), ("launch-pad",))
    # The loser's Champion stood, it fought a player, and it kept half its force.
    assert club.squad(bob).funds == 4 + 1 + 3 * 7
    assert (member(club, bob, DORN).injuries, member(club, bob, RHINO).wounds_lost) == (("loss-of-eye",), 3)
    assert club.table() == [(ann, 1, 3), (bob, 2, 0)]
    assert [side.rating for side in played.sides.all()] == [11, 9]


def test_the_battle_page_tells_all_that_was_reported(client, reported):
    page = client.get(reported.get_absolute_url()).text

    for told in (
        "Prestige 11, agreed as 1 for this battle",
        "1 kill, 2 knock-downs, 3 bonus EXP",
        "lost 2 hull points, Storm bolter destroyed, track damage ×2",
        "Imperial Launch Pad destroyed and Missile strike used",
        "7 REQ",
        "<strong>Cato:</strong> did not take part",
        "<strong>Old Faithful:</strong> wrecked",
    ):
        assert told in page


def test_editing_a_report_without_a_change_loses_nothing(club, ann, browse, reported):
    Form(browse(ann.player).get(reverse("edit-report", args=[reported.pk])), "edit").send(do="submit")

    battle = Battle.objects.get()
    assert (battle.version, battle.report) == (2, reported.report)


def test_a_benched_member_who_fought_after_all_stays_on_the_field_in_an_edit(club, ann, bob):
    club.do(ann, commands.Bench((CATO,)))
    battle = club.report(ann, bob)

    assert page_for_edit(stored_answers(battle), battle, ann).form.report().sides[0].absent == ()


def test_the_aftermath_shows_its_income_as_a_sum_and_leads_to_the_base(ann, browse, played):
    page = browse(ann.player).get(aftermath_url(played, ann)).text

    assert "Income: 1 + 7 + 7 + 7 + 7 + 7 + 5 + 7 = 48 REQ." in page
    assert "<h2>Repairs</h2>" in page
    assert "Imperial Launch Pad in ruins" in page
    assert reverse("squad-base", args=[ann.squad_id]) in page


def test_a_correction_previews_and_redoes_the_base_the_damage_and_the_income(club, ann, browse, played):
    form = Form(browse(club.organiser).get(reverse("correct-battle", args=[played.pk])), "correct")
    mended = {
        field(ann, "adjustment"): "",
        field(ann, "mission_bonus"): 2,
        field(ann, "lost-launch-pad"): "",
        field(ann, RHINO, "broken-vehicle-storm-bolter"): "",
    }

    preview = form.send(mended, do="preview")
    (own,) = (change for change in preview.context["preview"].squads if change.squad.pk == ann.squad_id)
    changed = {difference.what: (difference.before, difference.after) for difference in own.differences}
    Form(preview, "correct").send(do="save", reason="The pad was never hit")

    state = club.squad(ann).state
    assert changed["Treasury"] == ("52 REQ", "42 REQ")
    assert changed["Ruins"] == ("Imperial Launch Pad", "none")
    assert (state.funds, sorted(state.assets), state.ruins) == (42, ["launch-pad", "missile-strike"], ())
    assert (state.member(RHINO).broken, state.member(RHINO).wounds_lost) == ((), 2)


def test_voiding_gives_everything_back_and_restoring_takes_it_again(club, ann, browse, played):
    organiser, after = browse(club.organiser), club.squad(ann).state

    preview = Form(organiser.get(reverse("void-battle", args=[played.pk])), "void").send(do="preview")
    Form(preview, "void").send(do="save", reason="Wrong week")
    voided = club.squad(ann).state
    Form(organiser.get(reverse("restore-battle", args=[played.pk])), "restore").send(reason="Right week")
    club.run_jobs()
    club.finish_aftermath(ann)

    assert (voided.funds, len(voided.assets), voided.ruins, voided.member(RHINO).wounds_lost) == (4, 3, (), 0)
    assert club.squad(ann).state == after


@pytest.mark.parametrize(
    ("marks", "message"),
    [
        ({(key, "absent"): 1 for key in (CHAMPION, BRAND, CATO, DORN)}, "one model at least on the field"),
        ({(key, "absent"): 1 for key in (BRAND, CATO, DORN)}, "takes a crew of 2"),
        ({(CATO, "absent"): 1, (CATO, "knockdowns"): 1}, "Cato: Someone who did not take part"),
        ({(BRAND, "knockdowns-more"): 6}, "each enemy counts once and only 5 took the field"),
        ({(RHINO, "wounds_lost"): 4}, "Old Faithful, Hull lost: Give a whole number from 0 to 3"),
        ({("mission_bonus",): -1}, "Mission bonus, in REQ"),
        ({("adjustment",): 7}, "Agreed prestige adjustment"),
    ],
)
def test_the_form_refuses_what_cannot_have_happened(club, ann, bob, browse, marks, message):
    give(club, ann, "add-item", "vehicle-storm-bolter", RHINO)
    answers = {field(ann, *name): value for name, value in marks.items()}

    response = report_form(browse(ann.player), club).send(answers, outcome=ann.pk, story="So close", do="submit")

    assert message in problems(response)
    assert Form(response, "report").values["story"] == ["So close"]
    assert not Battle.objects.exists()


@pytest.mark.parametrize(
    ("terms", "message"),
    [
        ({"adjustment": 5}, "only by 10, up or down"),
        ({"assets_lost": ("apothecary",)}, "had 0 of Apothecary"),
        ({"force_rating": 50}, "is not a non-player force"),
    ],
)
def test_the_service_refuses_terms_that_the_form_never_offers(club, ann, bob, terms, message):
    with pytest.raises(Refused, match=message):
        club.report(ann, bob, terms={ann: terms})


def test_a_vehicle_that_loses_its_last_hull_point_is_a_kill_for_the_enemy(club, ann, bob, browse):
    marks = {field(bob, RHINO, "wounds_lost"): 3, field(ann, BRAND, "kills"): 1}

    report_form(browse(ann.player), club).send(marks, outcome=ann.pk, do="submit")

    assert [side.casualties for side in Battle.objects.get().report.sides] == [0, 1]


def test_a_wreck_is_left_off_the_next_report(club, ann, bob, browse):
    club.play(ann, bob, losers=[Deeds(member=RHINO, out_of_action=1)])

    names = report_form(browse(ann.player), club).names

    assert field(ann, RHINO, "kills") in names
    assert field(bob, RHINO, "kills") not in names
