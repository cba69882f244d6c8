"""The charts as printed, and attacks worked out by hand."""

from fractions import Fraction as F

import pytest

from rules.engine.odds.armaments import armaments_of
from rules.engine.odds.chances import chances_of
from rules.engine.odds.combat import NEVER
from rules.engine.odds.figures import can_be_attacked
from rules.engine.odds.rolls import Exchange, Rolls, save_modifier, to_hit_in_combat, to_wound
from tests.rules.company.companies import BOOK
from tests.rules.odds.duels import RULES, fight, model, shoot
from tests.rules.odds.tabletop import IN_COMBAT, TO_WOUND

CHARTS = RULES.charts
# WS3 BS3 S3 T3 W1 A1, with no armour.
PLAIN = model("Comrade")
RIFLE = model("Comrade", "Lasgun")


def plain(*items, **extras):
    return model("Comrade", *items, **extras)


def test_the_charts_are_those_printed():
    for own in range(1, 11):
        assert [to_wound(CHARTS, own, t) for t in range(1, 11)] == [min(int(n), NEVER) for n in TO_WOUND[own - 1]]
        assert [to_hit_in_combat(CHARTS, own, ws) for ws in range(1, 11)] == [int(n) for n in IN_COMBAT[own - 1]]
    assert [save_modifier(CHARTS, s, None) for s in range(1, 11)] == [0, 0, 0, -1, -2, -3, -4, -5, -6, -6]
    assert [save_modifier(CHARTS, 10, ap) for ap in (0, 6, 5, 4, 3, 2, 1)] == [0, -1, -2, -3, -4, -5, -6]


def test_one_shot_at_long_range():
    duel = shoot(RIFLE, "Lasgun", plain("Flak Armour"), distance=20)

    # It hits 1/3 of the time. A hit fails on 1-3, wounds on 4-5, and is critical on 6, each row 1/18 of the time.
    # The 5+ save stops 1/3 of plain wounds and of the first row: 2/9 are one injury die, 5/54 two, and 1/18 two at +2.
    one, two, worse = F(2, 9), F(1, 27) + F(1, 18), F(1, 18)
    after_a_hit = [
        F(1, 2),
        F(1, 9) + F(1, 54),
        0,
        one / 3 + two / 9,
        one / 3 + two * F(3, 9) + worse / 9,
        one / 3 + two * F(5, 9) + worse * F(8, 9),
    ]
    assert duel.chances == [F(2, 3), *(chance / 3 for chance in after_a_hit)]
    assert duel.working == ["1 die: hits on 5+, wounds on 4+, armour saves on 5+."]


def test_double_strength_takes_every_wound_but_allows_saves():
    duel = shoot(plain("Meltagun"), "Meltagun", model("Junior Officer", "Refractor Field"), distance=12)

    wounds = F(1, 2) * F(35, 36)
    assert duel.chances == [F(1, 2), F(1, 72), wounds / 3, 0, 0, 0, wounds * 2 / 3]


def test_a_six_that_was_needed_is_not_critical():
    duel = shoot(plain("Bolt Pistol"), "Bolt Pistol", model("Light Walker"), "moved")

    assert (duel.rolls.hit, duel.rolls.wound) == (3, 6)
    assert duel.chances == [F(1, 3), F(5, 9), 0, F(1, 9), 0, 0, 0]


def test_a_parry_must_beat_the_die():
    # Hits of 4, 5 and 6 are parried 2/6, 1/6 and none of the time.
    assert fight(PLAIN, "Knife", plain("Sword")).chances[0] == F(1, 2) + F(1, 6) * F(3, 6)


def test_a_fallen_model_is_finished_off_only_in_close_combat():
    # The knife gives a 6+ save, which two rows of criticals ignore.
    saved = (F(2, 6) + F(1, 18)) / 6

    assert fight(PLAIN, "Knife", PLAIN, "knocked-down").chances == [0, F(1, 2), saved, 0, 0, 0, F(1, 2) - saved]
    assert fight(PLAIN, "Knife", PLAIN, "stunned").chances == [0, 0, 0, 0, 0, 0, 1]
    assert shoot(RIFLE, "Lasgun", PLAIN, "stunned").chances == shoot(RIFLE, "Lasgun", PLAIN).chances


@pytest.mark.parametrize(
    ("unit", "target", "ticked", "hits"),
    [
        ("Comrade", plain("Cameleoline"), ["cover"], F(1, 6) * F(3, 6)),
        ("Conscript", plain("Cameleoline"), ["cover"], F(1, 6) * F(2, 6)),
        ("Conscript", plain("Cameleoline", "Stealth Generator"), ["cover"], F(1, 36)),
    ],
)
def test_a_roll_past_six_takes_a_second_die(unit, target, ticked, hits):
    assert shoot(model(unit, "Lasgun"), "Lasgun", target, *ticked, distance=13).chances[0] == 1 - hits


def test_ten_cannot_hit_and_one_cannot_miss():
    hidden = plain("Cameleoline", "Stealth Generator")
    marksman = model("Exarch", "Laspistol", skills=["Point Blank"])
    one_eyed = model("Conscript", "Lasgun", injuries=["blinded-in-one-eye"])

    assert shoot(one_eyed, "Lasgun", hidden, "cover", "moved").chances[0] == 1
    assert shoot(marksman, "Laspistol", model("Light Walker")).chances[0] == 0


def test_a_hot_die_is_not_re_rolled():
    duel = shoot(plain("Plasma Gun", mastercrafted=True), "Mastercrafted Plasma Gun", PLAIN)

    # Each of two shots stays a miss on 1-2, and on a 3 half the time.
    assert duel.chances[0] == (F(2, 6) + F(1, 12)) ** 2


@pytest.mark.parametrize(
    ("items", "weapon", "ticked", "distance", "needs"),
    [
        (["Lasgun"], "Lasgun", [], 12, (2, 4, 4, 3)),
        (["Lasgun"], "Lasgun", ["moved", "cover"], 12, (2, 6, 4, 3)),
        (["Shotgun"], "Shotgun", ["moved"], 12, (2, 4, 4, 3)),
        (["Bolt Pistol"], "Bolt Pistol", [], 12, (2, 4, 3, 5)),
        (["Bolt Pistol"], "Bolt Pistol", ["moved"], 12, (1, 4, 3, 5)),
        (["Pulse Rifle"], "Pulse Rifle", [], 15, (1, 4, 2, 5)),
        (["Pulse Rifle"], "Pulse Rifle", [], 16, (1, 5, 2, 5)),
        (["Plasma Gun"], "Plasma Gun", ["low-power"], 24, (1, 5, 2, NEVER)),
        (["Frag"], "Frag", ["moved"], 12, (1, 5, 3, 4)),
        (["Grenade Launcher", "Frag"], "Grenade Launcher (Frag)", ["moved"], 12, (1, 4, 3, 4)),
        (["Flamer"], "Flamer", ["moved", "cover"], 1, (1, 1, 3, 5)),
        (["Flamer"], "Flamer", ["partly"], 1, (1, 4, 3, 5)),
        (["Combi-Flamer"], "Combi-Flamer (Flamer)", [], 1, (1, 1, 3, 5)),
        (["Sniper Rifle"], "Sniper Rifle", ["cover"], 36, (1, 2, 4, 3)),
        (["Stinger"], "Stinger", [], 1, (2, 4, 2, 4)),
        (["Skorcha"], "Skorcha", [], 1, (1, 1, 2, 6)),
    ],
)
def test_what_a_shot_at_power_armour_needs(items, weapon, ticked, distance, needs):
    rolls = shoot(plain(*items), weapon, plain("Power Armour"), *ticked, distance=distance).rolls

    assert (rolls.dice, rolls.hit, rolls.wound, rolls.armour) == needs


@pytest.mark.parametrize(
    ("items", "weapon", "needs"),
    [
        (["Chainaxe"], "Chainaxe and Knife", [(1, 3, 5), (1, 4, 2)]),
        (["Sword", "Bolt Pistol"], "Sword and Bolt Pistol", [(1, 3, 5), (1, 4, 3)]),
        (["Great Weapon"], "Great Weapon", [(1, 2, 5)]),
        (["Power Fist", "Riot Shield"], "Power Fist", [(1, 2, NEVER)]),
        (["Kroot Rifle"], "Kroot Rifle", [(2, 4, 3)]),
        (["Hellglaive"], "Hellglaive", [(1, 3, 4)]),
        (["Burna"], "Burna", [(1, 4, NEVER)]),
    ],
)
def test_what_a_blow_at_power_armour_needs(items, weapon, needs):
    rolls = fight(plain(*items), weapon, plain("Power Armour")).exchange.rolls

    assert [(each.dice, each.wound, each.armour) for each in rolls] == needs


@pytest.mark.parametrize(
    ("weapon", "distance", "reason"),
    [("Heavy Bolter", 1, "Heavy weapon"), ("Sniper Rifle", 1, "Sniper weapon"), ("Lasgun", 13, "only 12")],
)
def test_some_shots_cannot_follow_a_move(weapon, distance, reason):
    assert reason in shoot(plain(weapon), weapon, PLAIN, "moved", distance=distance).exchange.cannot


def test_the_working_says_which_weapon_is_which():
    duel = fight(plain("Power Sword", "Bolt Pistol"), "Power Sword and Bolt Pistol", plain("Sword", "Rosarius"))

    assert duel.working == [
        "Second weapon, 1 die: hits on 4+, wounds on 3+, no armour save, special save on 4+.",
        "First weapon, 1 die: hits on 4+, wounds on 4+, no armour save, special save on 4+.",
        "The target parries the best hit by beating its die. That counts as a miss.",
    ]
    assert [rolls.can_be_parried for rolls in duel.exchange.rolls] == [True, False]


def test_a_needle_pistol_cannot_wound_a_vehicle():
    assert shoot(plain("Needle Pistol"), "Needle Pistol", PLAIN).rolls.wound == 4
    assert shoot(plain("Needle Pistol"), "Needle Pistol", model("Light Walker")).rolls.wound == NEVER


def test_rending_works_on_a_vehicle_too():
    assert fight(model("Genestealer"), "Claws and Jaws", model("Light Walker")).rolls.rends


@pytest.mark.parametrize(("weapon", "dice"), [("Lasgun", 2 + 1), ("Flamer", 1)])
def test_quick_shot_adds_a_shot_only_to_pistols_and_basic_weapons(weapon, dice):
    assert shoot(plain(weapon, skills=["Quick Shot"]), weapon, PLAIN).rolls.dice == dice


def test_crack_shot_re_rolls_a_failed_wound():
    duel = shoot(plain("Lasgun", skills=["Crack Shot"]), "Lasgun", PLAIN, distance=20)

    # It hits 1/3 of the time, and then fails to wound on 1-3 twice over.
    assert duel.chances[1] == F(1, 3) * F(1, 2) ** 2


def test_jump_up_turns_a_knock_down_into_a_wound_that_leaves_the_model_standing():
    *misses, _, down, stunned, out = shoot(RIFLE, "Lasgun", PLAIN, distance=20).chances

    assert shoot(RIFLE, "Lasgun", plain(skills=["Jump Up"]), distance=20).chances == [*misses, down, 0, stunned, out]


def test_only_a_model_with_toughness_is_a_target():
    assert can_be_attacked(RULES, PLAIN)
    assert not can_be_attacked(RULES, model("Rhino", pack=BOOK))


def test_range_is_asked_only_where_it_changes_something():
    assert shoot(RIFLE, "Lasgun", PLAIN).attacker.bands == [12, 24]
    assert shoot(plain("Pulse Rifle"), "Pulse Rifle", PLAIN).attacker.bands == [12, 15, 30]
    assert shoot(plain("Shotgun"), "Shotgun", PLAIN).attacker.bands == [12]


def test_a_model_is_offered_what_it_can_hold_and_hurt_with():
    def offered(fighter):
        return [armament.name for armament in armaments_of(RULES, fighter)]

    assert offered(plain("Laspistol", "Sword", "Smoke")) == [
        "Laspistol",
        "Sword and Laspistol",
        "Sword and Knife",
        "Knife and Laspistol",
    ]
    assert offered(plain("Sword", "Riot Shield")) == ["Sword", "Knife"]
    assert offered(model("Genestealer")) == ["Claws and Jaws"]


def test_a_model_with_nothing_to_hold_still_fights():
    rolls = fight(model("Drone"), "No weapon", PLAIN).rolls

    assert (rolls.dice, rolls.hit, rolls.wound) == (1, 4, 4)


def test_trick_shot_ignores_cover():
    assert shoot(plain("Lasgun", skills=["Trick Shot"]), "Lasgun", plain("Cameleoline"), "cover").rolls.hit == 4


@pytest.mark.parametrize(("weapon", "need"), [("Laspistol", NEVER), ("Bolt Pistol", 5)])
def test_point_blank_helps_to_wound_only_what_can_be_wounded(weapon, need):
    """Against T7, S3 cannot wound and S4 needs a 6."""
    assert shoot(plain(weapon, skills=["Point Blank"]), weapon, model("Light Walker")).rolls.wound == need


def test_tuff_un_takes_one_off_the_injury_roll():
    duel = shoot(RIFLE, "Lasgun", plain("Flak Armour", skills=["Tuff 'Un"]), distance=20)

    # The wounds are those of one shot at long range. It takes a 6 to put him out of action, or a 4 at +2.
    one, two, worse = F(2, 9), F(1, 27) + F(1, 18), F(1, 18)
    assert duel.chances[-1] == (one / 6 + two * F(11, 36) + worse * F(27, 36)) / 3


@pytest.mark.parametrize(("wounds", "can_fall"), [(3, True), (4, False)])
def test_only_the_first_six_is_critical_so_two_attacks_take_three_wounds_at_most(wounds, can_fall):
    rolls = Rolls(dice=2, hit=4, wound=4, armour=NEVER, special=NEVER)

    *_, down, stunned, out = chances_of(CHARTS, Exchange(rolls=(rolls,), wounds=wounds)).values()

    assert (down + stunned + out > 0) == can_fall


def test_a_defender_with_no_weapon_skill_is_hit_without_a_roll_but_only_in_combat():
    platform = model("Weapon Platform")

    assert fight(PLAIN, "Knife", platform).chances[0] == 0
    assert shoot(RIFLE, "Lasgun", platform, distance=20).rolls.hit_is_rolled
