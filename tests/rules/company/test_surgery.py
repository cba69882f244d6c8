"""Implants (C30), and interment in a Dreadnought (C16)."""

import pytest

from rules.engine.commands import Inter, Operate, Override
from rules.engine.offers.offers import career_offers
from tests.rules.builders import member, stat_changes
from tests.rules.company.companies import CORE, SW, campaigning, company, seasoned

DREADNOUGHT = member("Dreadnought", "Close combat arm", name="Tomb")
FALLEN = member("Veteran", "Power fist", name="X", xp=86, advances=["WS", "Rage"], injuries=["Glory in Death"])


def patient(injury, unit="Tactical Marine", assets=("Apothecary",)):
    return campaigning(member(unit, name="X", injuries=[injury]), assets=assets)


@pytest.mark.parametrize(
    ("unit", "outcomes"),
    [("Sergeant", "dead cured cured cured implant implant"), ("Champion", "cured cured cured implant implant implant")],
)
def test_the_surgery_table_and_the_champions_bonus(unit, outcomes):
    def outcome(face):
        play = patient("Loss of arm", unit).do(Operate("m4", "loss-of-arm"), {"surgery": [face]})
        assert play.funds == 500
        x = play.member("X")
        return "dead" if x.status == "dead" else {(): "cured", ("power-arm",): "implant"}[x.injuries]

    assert [outcome(face) for face in range(1, 7)] == outcomes.split()


@pytest.mark.parametrize(
    ("part", "faces", "implant", "changes"),
    [
        ("arm", (1, 3), "Fast fingers", {}),
        ("arm", (4, 6), "Power arm", {"S": 1}),
        ("leg", (1, 3), "Unnatural Swiftness", {}),
        ("leg", (4, 6), "Spring Leap", {}),
        ("eye", (1, 3), "Cyber Targeting", {"BS": 1}),
        ("eye", (4, 5), "Bale Eye", {}),
        ("eye", (6,), "Hunter's Eye", {}),
    ],
)
def test_a_special_implant_lifts_the_penalty_and_adds_prestige(part, faces, implant, changes):
    for face in faces:
        play = patient(f"Loss of {part}")
        rating = play.rating
        x = play.do(Operate("m4", f"loss-of-{part}"), {"surgery": [5, face]})["X"]

        assert ([injury.name for injury in x.injuries], stat_changes(x), play.rating) == (
            [implant],
            changes,
            rating + 1,
        )


def test_the_champions_bonus_is_not_added_to_the_implant_roll():
    play = patient("Loss of arm", "Champion").do(Operate("m4", "loss-of-arm"), {"surgery": [6, 3]})

    assert play.member("X").injuries == ("fast-fingers",)


def test_surgery_needs_an_apothecary_and_a_lost_part():
    command = Operate("m4", "loss-of-eye")

    assert patient("Loss of eye", assets=()).refusal(command).message == "Surgery needs the Apothecary at the base."
    assert patient("Internal Damage").refusal(Operate("m4", "internal-damage")).code == "stale"
    assert patient("Loss of eye").do(command).refusal(command).code == "stale"


def test_an_old_wound_is_treated_between_battles_only():
    play, command = patient("Loss of eye").fight().fight(), Operate("m4", "loss-of-eye")
    assert [(offer.command, offer.is_open) for offer in career_offers(play.roster, "m4")] == [(command, True)]

    assert play.hurt("Pell", 15).refusal(command).code == "not-yet"
    assert (
        seasoned(member("Scout", injuries=["Loss of eye"]), assets=["Apothecary"]).drafting().refusal(command).code
        == "not-yet"
    )


def test_a_dreadnought_fights_only_once_a_marine_is_interred():
    play = campaigning(FALLEN, DREADNOUGHT)
    assert play["Tomb"].absence == "has nobody interred in it"
    assert [offer.command for offer in career_offers(play.roster, "m4")] == [Inter("m4", "m5")]

    assert play.cost_of(Inter("m4", "m5")) == 0
    assert [fighter.name for fighter in play.roster.team] == ["Cato", "Pell", "Odo", "X"]
    assert (play["X"].unit.name, play["X"].profile["W"], play.gear("X")) == ("Dreadnought", 3, ["close-combat-arm"])
    assert (play.roster.models, play.problems) == (3, [])


def test_the_interred_keep_exp_and_abilities_and_gain_no_more():
    x = campaigning(FALLEN, DREADNOUGHT).do(Inter("m4", "m5")).fight(X={"kills": 20}).member("X")

    assert (x.xp, [pick.argument for pick in x.skills]) == (86, ["Rage"])


def test_glory_in_death_lasts_after_its_internal_damage_has_healed():
    play = campaigning(DREADNOUGHT)
    assert play.refusal(Inter("m2", "m4")).code == "not-yet"

    assert play.hurt("Pell", 64).fight().member("Pell").injuries == ("glory-in-death",)
    assert play.do(Inter("m2", "m4"))["Pell"].is_interred


def test_only_an_empty_dreadnought_takes_a_marine():
    play = campaigning(FALLEN, DREADNOUGHT, {**FALLEN, "name": "Y"}, member("Rhino")).do(Inter("m4", "m5"))

    assert "no empty sarcophagus" in play.refusal(Inter("m6", "m4")).message
    assert "no empty sarcophagus" in play.refusal(Inter("m6", "m7")).message
    assert career_offers(play.roster, "m6") == []


def test_a_wolf_is_not_interred():
    play = campaigning(member("Fenrisian Wolves", injuries=["Glory in Death"]), DREADNOUGHT, chapter=SW)

    assert "not made for Fenrisian Wolves" in play.refusal(Inter("m4", "m5")).message
    assert career_offers(play.roster, "m4") == []
    assert seasoned(member("Dreadnought", hired_as="Fenrisian Wolves"), chapter=SW).codes == ["not-allowed"]


def test_an_interred_champion_gives_up_command():
    play = company(member("Champion", injuries=["Glory in Death"]), *CORE[1:], DREADNOUGHT, battles=3).playing()

    assert "leaderless" in play.do(Inter("m1", "m4")).warnings


def test_a_choice_is_made_before_interment():
    play = campaigning(DREADNOUGHT).hurt("Pell", 64).earn("Pell", 2, 6, 6)

    assert play.refusal(Inter("m2", "m4")).message == "Pell has a choice to make first."


def test_a_second_operation_on_the_same_part_has_dice_of_its_own():
    command = Operate("m4", "loss-of-arm")
    play = patient("Loss of arm").do(command, {"surgery/m4/loss-of-arm": [2]})

    play.do(Override("add-injury", "loss-of-arm", "A duel", "m4")).do(command, {"surgery/m4/loss-of-arm/2": [1]})

    assert play.member("X").status == "dead"


def test_a_second_glory_in_death_brings_only_its_internal_damage():
    play = campaigning().hurt("Pell", 64).hurt("Pell", 65)

    assert play.member("Pell").injuries == ("glory-in-death", "internal-damage")
