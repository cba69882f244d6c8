import re

import pytest
from django.urls import reverse

from rosters.journal.undo import latest_undoable
from rules.engine import commands
from rules.engine.squad import Pick
from tests.rosters.company.chapter import BRAND_DOWN
from tests.rosters.pages.reading import buttons_in, text_of

SURGERY = "Roll for surgery on Brand"


def test_nothing_of_the_other_book_shows(chapter, builder, client):
    chapter.do(chapter.ann, commands.Buy("bolter", "m2"))
    chapter.play(chapter.ann, chapter.bob)
    pages = [builder.open(panel) for panel in ("hire", "m1", "m2", "m5", "team", "squad", "market", "stash")]
    pages += [client.get(reverse(route, args=[builder.squad_id])) for route in ("squad", "squad-base")]

    for page in pages:
        assert not re.findall(r"(?i)\b(?:shards?|stash|rare|mercenar\w+|sell|credits)\b", text_of(page))


def test_prestige_is_shown_as_its_sum(builder, client):
    page = text_of(client.get(builder.squad.get_absolute_url()))

    assert "Prestige 9 Wounds 5 Hull points 3 Special wargear 0 Special rules 1" in page


def test_a_champion_is_called_one_only_once(builder):
    assert "Champion Commands" in text_of(builder.open(""))
    assert b'"badge">Champion<' not in builder.open("hire").content


def test_the_tactic_is_written_in_once(builder):
    assert "has a chapter tactic to choose. Choose it" in text_of(builder.open(""))
    take = buttons_in(builder.open("squad"))["Save this Chapter tactic"]
    assert "needs a name" in text_of(builder.post("squad", command=take, argument="  "))

    page = builder.post("squad", command=take, argument=" Sons of  <Ash> ")

    assert builder.squad.state.options == (Pick("space-marines-tactic", "Sons of <Ash>"),)
    assert "Chapter tactic: Sons of <Ash>" in text_of(page)
    assert "Save this Chapter tactic" not in buttons_in(page)


def test_a_psyker_names_one_more_discipline_for_an_ability(chapter, builder):
    chapter.grant("funds", 100)
    builder.press("hire", "Hire Young Librarian 20 REQ")
    builder.press("m6", "Save this Discipline", argument="Biomancy")
    assert "Save this Discipline" not in buttons_in(builder.open("m6"))

    chapter.grant("add-skill", "ability: Fearless", "m6")
    page = builder.press("m6", "Save this Discipline", argument="Telepathy")

    assert "Discipline: Biomancy and Telepathy" in text_of(page)


def test_wargear_is_offered_or_says_why_not(chapter, builder):
    scout = builder.open("m2")
    assert {"Buy Bolter 5 REQ", "Buy Bike 12 REQ"} <= set(buttons_in(scout))
    assert "Power Sword is on the Special Melee list, which is closed to Brand." in text_of(scout)

    chapter.grant("funds", 100)
    assert "Crew 2" in text_of(builder.press("m5", "Buy Storm bolter 20 REQ"))
    assert "No price Hurricane Bolter is not for sale" in text_of(builder.press("hire", "Hire Centurion 22 REQ"))


def test_a_team_is_picked_and_a_vehicle_needs_its_crew(chapter, builder):
    chapter.grant("add-item", "vehicle-storm-bolter", "m5")
    save = buttons_in(builder.open("team"))["Save the team"]

    refused = builder.post("team", command=save, fielded=["m1", "m5"])
    assert "Working Old Faithful takes a crew of 2" in text_of(refused)
    assert re.findall(r'value="(m\d)" checked', refused.text) == ["m1", "m5"]

    saved = builder.post("team", command=save, fielded=["m1", "m2"])
    assert [member.key for member in builder.squad.state.members if member.benched] == ["m3", "m4", "m5"]
    assert "no way to its next battle" in text_of(saved)


def test_a_sergeant_is_promoted_and_given_command(chapter, builder):
    assert "Next: Tactical Marine at 21." in text_of(builder.open("m2"))
    chapter.play(chapter.ann, chapter.bob)
    chapter.grant("add-member", "sergeant")
    assert "Champions: at most 1 model" in text_of(builder.open("m6"))

    chapter.grant("xp", 250, "m1")
    builder.press("m6", "Promote to Successor Champion")
    builder.press("m6", "Give command")

    assert builder.squad.roster.leader.key == "m6"


def test_surgery_states_its_odds_and_needs_an_apothecary(chapter, builder):
    for key in ("m1", "m2"):
        chapter.grant("add-injury", "loss-of-arm", key)
    assert "Surgery needs the Apothecary at the base." in text_of(builder.open("m2"))

    chapter.grant("add-asset", "apothecary")

    scout, champion = text_of(builder.open("m2")), text_of(builder.open("m1"))
    assert "1 We lost him. Brand dies. 2–4 Regular Implant." in scout
    assert "Brand has a 1 in 6 chance of dying" in scout
    assert "1–3 Regular Implant. The wound is healed. 4–6 Miracle" in champion
    assert "No roll can kill Aurel." in champion


@pytest.mark.usefixtures("wounded")
def test_surgery_shows_its_dice_and_is_never_undone(chapter, builder):
    chapter.load_dice(chapter.ann, {"surgery/m2/loss-of-arm": [5, 6]}, now=True)

    page = builder.press("m2", SURGERY)

    assert re.findall(r'data-face="(\d)"', page.text) == ["5", "6"]
    assert chapter.member("m2").injuries == ("power-arm",)
    assert "a roll is never undone" in text_of(builder.post(undo=builder.squad.position))


@pytest.mark.usefixtures("wounded")
def test_the_wargear_of_one_who_dies_in_surgery_is_not_refunded(chapter, builder):
    purchase = chapter.do(chapter.ann, commands.Buy("bolter", "m2"))
    chapter.load_dice(chapter.ann, {"surgery/m2/loss-of-arm": [1]}, now=True)
    assert "He dies on the table." in text_of(builder.press("m2", SURGERY))

    assert builder.post(undo=purchase.position).status_code == 422
    assert builder.squad.funds == 10


def test_interment_says_what_is_lost_and_can_be_undone(chapter, builder):
    chapter.do(chapter.ann, commands.Buy("bolter", "m2"))
    chapter.grant("add-injury", "glory-in-death", "m2")
    chapter.grant("add-member", "dreadnought")
    assert "He gives up: Bolter." in text_of(builder.open("m2"))

    assert "Interred Scout, 0 EXP" in text_of(builder.press("m2", "Inter Brand in Dreadnought"))
    builder.post(undo=builder.squad.position)

    assert (chapter.member("m2").unit, chapter.member("m6").unit) == ("scout", "dreadnought")


@pytest.mark.usefixtures("wounded")
def test_nothing_gets_round_an_awaited_injury_roll(chapter, builder):
    chapter.grant("add-member", "dreadnought")
    chapter.report(chapter.bob, chapter.ann, losers=BRAND_DOWN)
    dodges = [
        commands.Operate("m2", "loss-of-arm"),
        commands.Inter("m2", "m6"),
        commands.Inter("m3", "m2"),
        commands.Promote("m2", "tactical-marine"),
        commands.Buy("terminator-armour", "m2"),
        commands.Repair("m2"),
    ]

    for command in dodges:
        assert "Brand was reported removed as a casualty" in text_of(builder.send(command)), command
    assert "waits until those for Brand are made" in text_of(builder.send(commands.Build("apothecary")))
    assert SURGERY not in buttons_in(builder.open("m2"))
    assert builder.send(commands.Build("barricade")).status_code == 200


def test_no_undo_is_offered_for_a_shift_that_later_rolls_rest_on(chapter):
    chapter.grant("add-asset", "apothecary")

    chapter.play(chapter.bob, chapter.ann, losers=BRAND_DOWN, dice={chapter.ann: {"injury/m2": [2, 1]}})

    assert chapter.member("m2").injuries == ("loss-of-eye",)
    assert latest_undoable(chapter.squad(chapter.ann)) is None
