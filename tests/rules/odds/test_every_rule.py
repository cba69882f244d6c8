"""The combat data against the whole pack, and against a club's changes to it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from rules.engine.names import fold
from rules.engine.odds.armaments import armaments_of
from rules.engine.odds.figures import can_be_attacked
from rules.engine.odds.hooks import trait_key
from rules.engine.pack.catalogue import Item, Skill, WeaponProfile
from rules.engine.pack.pack import WEAPON, Pack
from rules.files.combat import combat_rules
from tests.rules.builders import PACK
from tests.rules.odds.duels import RULES, Duel, fight, model, shoot

COMBAT = RULES.combat
GUARD = model("Guardsmen")
WEAPONS = [item for item in PACK.items.values() if item.profiles or WEAPON in PACK.item_tags[item.id]]
TOGGLES = [toggle.id for toggle in COMBAT.toggles]


def is_a_distribution(duel):
    return bool(duel.exchange.cannot) or (sum(duel.chances) == 1 and min(duel.chances) >= 0)


def test_chances_add_up_to_one_for_every_weapon():
    target, useless = model("Nob", "Sword", "Flak Armour", "Bionik Bitz"), set()
    for item in WEAPONS:
        attacker = model("Veteran", item.id)
        armaments = [each for each in armaments_of(RULES, attacker) if any(item.id in w.tags for w in each.weapons)]
        if not armaments:
            useless.add(item.name)
        for armament in armaments:
            assert sum(Duel(attacker, armament.mode, armament.name, target).chances) == 1, armament.name

    assert useless == {"Photon", "Smoke", "Terrorfex", "Markerlight", "Grenade Launcher", "Digital Weapons"}


UNITS = st.sampled_from(sorted(unit.name for unit in PACK.units.values()))
ITEMS = st.lists(st.sampled_from(sorted(PACK.items)), max_size=3)
SKILLS = st.lists(st.sampled_from(sorted(skill.name for skill in PACK.skills.values())), max_size=4)
MODELS = st.builds(lambda unit, items, skills: model(unit, *items, skills=skills), UNITS, ITEMS, SKILLS)


@settings(max_examples=60)
@given(MODELS, MODELS, st.sets(st.sampled_from(TOGGLES), max_size=3), st.integers(0, 50), st.integers(0, 4))
def test_chances_add_up_to_one_for_any_models(attacker, target, ticked, distance, wounds):
    assert can_be_attacked(RULES, target)
    for armament in armaments_of(RULES, attacker):
        assert is_a_distribution(
            Duel(attacker, armament.mode, armament.name, target, *ticked, distance=distance, wounds=wounds)
        )


def test_the_data_names_only_what_the_book_has():
    printed = {fold(rule.name) for rule in PACK.every_rule()}
    left_out = [COMBAT.attackers_left_out, COMBAT.targets_left_out]
    names = [name for hook in COMBAT.rules for name in hook.names]
    hooks = (COMBAT.always, *COMBAT.traits, *COMBAT.rules)
    conditions = [change.when for hook in hooks for change in (*hook.attack, *hook.defence)]
    known = {name for hook in hooks for name in hook.names} | set(PACK.lists)

    assert len(set(names)) == len(names)
    names += [name for each in left_out for name in (*each.shooting, *each.combat, *each.either)]
    assert [name for name in names if fold(name) not in printed] == []
    assert {name for when in conditions for name in (*when.has, *when.lacks)} <= known
    assert {toggle for when in conditions for toggle in (when.ticked, when.unticked) if toggle} == set(TOGGLES)


def test_every_trait_of_the_book_is_accounted_for():
    words = {trait_key(word) for item in WEAPONS for profile in item.profiles for word in profile.traits}

    assert words <= {fold(name) for hook in COMBAT.traits for name in hook.names}


def test_a_rule_that_is_left_out_is_named_when_it_could_matter():
    officer = model("Junior Officer", "Pulse Carbine", "Familiar", "Flashlight", "Lucky Charm", skills=["Haggle"])

    assert shoot(officer, "Pulse Carbine", GUARD).attacker.uncounted == ("Pinning (the Ld test)",)
    assert fight(officer, "Knife", GUARD).attacker.uncounted == ("Familiar",)
    assert fight(GUARD, "Knife", officer).target.uncounted == ("Lucky Charm",)


def club_pack(*, items=(), skills=()):
    changed = {skill.id: skill for skill in (*PACK.compiled.skills, *skills)}
    return Pack(replace(PACK.compiled, items=(*PACK.compiled.items, *items), skills=tuple(changed.values())))


def club_gun(*traits):
    profile = WeaponProfile(range='18"', strength="5", ap="4", traits=traits)
    return model(
        "Guardsmen", "gun", pack=club_pack(items=[Item(id="gun", name="Rad Gun", list="basic", profiles=(profile,))])
    )


def test_a_clubs_weapon_is_counted_by_the_traits_that_the_book_has():
    duel = shoot(club_gun("Assault 3", "Twin-Linked", "Irradiates"), "Rad Gun", GUARD)

    assert (duel.rolls.dice, duel.rolls.rerolls_hits, duel.rolls.wound) == (3, True, 2)
    assert duel.attacker.uncounted == ("Irradiates",)
    assert shoot(club_gun("Heavy D6"), "Rad Gun", GUARD).attacker.uncounted == ("Heavy D6",)


def test_too_many_dice_are_refused():
    assert shoot(club_gun("Assault 9999"), "Rad Gun", GUARD).exchange.cannot == "Odds are worked out for up to 24 dice."


@pytest.mark.parametrize(
    "skill",
    [
        Skill(id="club-1", name="Iron Hide", list="strength", text="Shrugs off a wound on a 6."),
        replace(PACK.skills["resilient"], text="Hits on it have -2 S."),
    ],
)
def test_a_clubs_own_or_reworded_rule_is_named_and_not_counted(skill):
    tough = model("Guardsmen", skills=[skill.name], pack=club_pack(skills=[skill]))
    duel = fight(GUARD, "Knife", tough)

    assert duel.target.uncounted == (skill.name,)
    assert duel.chances == fight(GUARD, "Knife", GUARD).chances


def test_a_book_without_weapon_profiles_offers_no_odds():
    assert combat_rules("company-campaign") is None
