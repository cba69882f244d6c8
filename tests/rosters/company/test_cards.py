from django.template import Context, Template
from msgspec.structs import replace

from rules.engine.roster.roster import roster_of
from rules.engine.squad import Gear, Member, Pick, Squad
from tests.rosters.company.chapter import PACK
from tests.rosters.pages.reading import plain


def card_of(unit, **fields):
    member = Member(key="m1", unit=unit, name="Aurel", xp=PACK.units[unit].starting_xp or 0)
    squad = Squad(faction="space-marines", members=(replace(member, **fields),))
    return plain(Template("{% load squads %}{% member_cards it %}").render(Context({"it": roster_of(PACK, squad)})))


def test_the_save_is_shown_once_as_a_roll_and_a_lower_one_is_better():
    assert "WS BS S T W I A Ld Sv 4 4 4 4 1 3 1 5 4+ " in card_of("scout")
    assert "6 2+ (up from 3+)" in card_of("champion", gear=(Gear("cataphractii-armour"),))


def test_exp_is_shown_by_tier_until_it_stops():
    assert "60 EXP, tier 55–70; next advance at 71" in card_of("veteran", xp=60)
    assert "0 EXP, tier 0–5; next advance at 6" in card_of("scout")
    assert "101 EXP; gains no more" in card_of("terminator")
    assert "next advance" not in card_of("young-librarian", xp=195)


def test_a_psyker_has_his_mastery_disciplines_and_abilities_by_name():
    disciplines = (Pick("discipline", "Biomancy"), Pick("discipline", "Telepathy"))

    card = card_of("young-librarian", xp=100, options=disciplines, skills=(Pick("ability", "Fearless"),))

    assert "Mastery Level 2" in card
    assert "Abilities Fearless" in card
    assert "Discipline: Biomancy, Discipline: Telepathy" in card


def test_implants_are_not_listed_as_injuries():
    assert "Injuries Loss of eye Implants Power arm" in card_of("scout", injuries=("power-arm", "loss-of-eye"))


def test_a_vehicle_has_its_hull_and_damage_and_no_line_of_dashes():
    guns = (Gear("vehicle-lascannon"), Gear("vehicle-storm-bolter"))

    card = card_of("rhino", gear=guns, wounds_lost=1, broken=("vehicle-lascannon",), injuries=("track-damage",))

    assert "Lascannon destroyed Storm bolter Hull points 2 of 3 Damage Track damage Crew 2" in card
    assert "–" not in card
    assert "Wreck" in card_of("attack-bike", wounds_lost=1)
    assert "It has nobody interred in it." in card_of("dreadnought")
