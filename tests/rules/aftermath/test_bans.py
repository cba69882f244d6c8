"""What a club's bans take out of an advance and a hire."""

import pytest

from rules.engine.offers.offers import unit_offer
from rules.engine.pack.catalogue import Skill
from rules.engine.pack.effects import RequireItem
from rules.engine.pack.overlay import OVERLAY_FORMAT, Bans, Overlay
from rules.engine.pack.overlaying import apply_overlay
from tests.rules.advancement.test_skills import learner, offered
from tests.rules.builders import PACK
from tests.rules.play import veterans

POWERS = [skill.id for skill in PACK.skills.values() if skill.list == "psychic"]


def under(play, added=(), **bans):
    play.pack = apply_overlay(PACK, Overlay(format=OVERLAY_FORMAT, banned=Bans(**bans), skills=added))
    return play


def test_a_banned_skill_is_not_offered():
    assert offered(learner("Veteran")) - offered(under(learner("Veteran"), skills=("feint",))) == {"feint"}


@pytest.mark.parametrize(
    ("added", "dice", "learned"),
    [((), [2, 6], POWERS[5]), ((Skill(id="club-hex", name="Hex", list="psychic"),), [2], "club-hex")],
)
def test_a_banned_power_is_rolled_again_or_gives_its_face_to_the_clubs_own(added, dice, learned):
    play = under(learner("Psyker", xp=1, advances=[POWERS[0], POWERS[2]]), added, skills=(POWERS[1],))

    play.answer("skill", "roll:psychic:", {"power-advance/m3/2": dice})

    assert play["It"].learned[-1].id == learned


def test_a_skill_that_comes_with_an_item_does_not_offer_a_banned_one():
    play, arm = learner("Big Mutant", faction="Chaos Renegades"), "buy:chaos-mutation:chaos-extra-arm"
    before = set(play.options("skill"))

    assert before - set(under(play, items=("chaos-extra-arm",)).options("skill")) == {arm}


def test_a_unit_whose_compulsory_items_are_all_banned_says_why_it_is_closed():
    play = veterans(faction="Chaos Renegades")
    unit = next(u for u in PACK.own_units(play.squad.faction) if play.roster.recruit(u).effects(RequireItem))
    items = {gear.item for way in unit_offer(play.roster, unit).ways for gear in way.command.gear}

    (way,) = unit_offer(under(play, items=tuple(items)).roster, play.pack.units[unit.id]).ways

    assert any("A house rule bans" in problem.message for problem in way.problems)
