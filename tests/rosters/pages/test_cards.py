from random import Random

import pytest
from django.template import Context, Template

from rules.engine.offers.suggestion import suggest_squad
from rules.engine.roster.roster import roster_of
from rules.engine.squad import Squad
from rules.files.packs import shipped_pack
from rules.files.squad_file import read_squad
from tests.rosters.pages.reading import plain

PACK = shipped_pack("world-in-arms")


def cards_of(squad):
    return plain(Template("{% load squads %}{% member_cards it %}").render(Context({"it": roster_of(PACK, squad)})))


def card_of(member):
    return cards_of(read_squad(f"faction: Imperial Guard\nbattles: 3\nmembers: [{member}]".encode(), PACK).squad)


def test_a_card_marks_raised_and_lowered_stats_and_cured_injuries():
    card = card_of("{unit: Veteran, xp: 12, advances: [WS], injuries: [Chest Wound, Leg Wound], equipment: [Bionics]}")

    assert "Ld Sv 3 (down from 4) 4 (up from 3) 4 3 3 1 3 1 8 –" in card
    assert "Leg Wound, Chest Wound (cured)" in card
    assert "12 XP; next advance at 14" in card


def test_a_groups_card_has_its_save_its_weapons_explained_and_its_value_as_a_sum():
    card = card_of("{unit: Guardsmen, count: 3, xp: 1, equipment: [Lasgun]}")

    assert "1 3 1 7 5+" in card
    assert 'Lasgun 24" S 3 AP – Rapid Fire' in card
    assert "Rapid Fire. " in card
    assert "Flak Armour (included)" in card
    assert "Guardsmen 35 Lasgun 15 1 XP 2 3 models at 52 156" in card


def test_a_card_shows_who_cannot_fight_and_our_rulings():
    card = card_of("{unit: Conscript, captured: true, misses: 2}")

    assert "Captured Misses 2 games" in card
    assert "Our ruling W42" in card


@pytest.mark.parametrize("faction", PACK.factions)
@pytest.mark.slow
def test_every_member_of_every_faction_has_a_card(faction):
    squad = suggest_squad(PACK, Squad(faction=faction, budget=700), Random(1).choice)

    assert cards_of(squad).count("M WS BS S T W I A Ld Sv") == len(squad.members)
