import pytest

from tests.rules.builders import legal_squad, member, stat_changes, veteran_with

FACTION = "Imperial Guard"


@pytest.mark.parametrize(
    ("unit", "equipment", "codes"),
    [
        # The Commissar takes leader-only items from his own lists (F23).
        ("Commissar", ["Bolt Pistol", "Mastercrafted Power Sword", "Refractor Field", "Trademark Item"], []),
        ("Commissar", ["Plasma Gun"], ["not-allowed"]),
        ("Veteran", ["Trademark Item"], ["not-allowed"]),
    ],
)
def test_who_may_carry_what(unit, equipment, codes):
    assert veteran_with(FACTION, unit, *equipment).codes == codes


@pytest.mark.parametrize(
    ("variant", "surcharge", "changes"),
    [
        ("Armoured Company", 0, {}),
        ("Cityfighters", 5, {}),
        ("Close Order Drill", 5, {}),
        ("Cyber-Enhancement", 10, {}),
        ("Die Hards", 5, {}),
        ("Gland Warriors", 10, {"M": 1}),
        ("Hardened Fighters", 5, {"WS": 1}),
        ("Jungle Fighters", 5, {}),
        ("Scouts", 10, {}),
        ("Xenos Fighters: Orks", 5, {}),
    ],
)
def test_a_variant_charges_and_changes_every_guard_model_but_no_mercenary(variant, surcharge, changes):
    """F19."""
    draft = legal_squad(FACTION, member("Priest"), options=[variant])

    assert (draft.codes, draft.cost, draft.rating) == ([], 165 + 3 * surcharge, 205 + 3 * surcharge)
    assert [stat_changes(fighter) for fighter in draft.roster.fighters] == [changes, changes, {}]


@pytest.mark.parametrize(
    ("options", "codes"), [(["Scouts", "Die Hards"], ["item-limit"]), (["Xenos Fighters"], ["missing-choice"])]
)
def test_one_variant_fully_chosen(options, codes):
    assert legal_squad(FACTION, options=options).codes == codes


def test_no_other_faction_has_variants():
    assert legal_squad("Orks", options=["Die Hards"]).codes == ["not-allowed"]


def test_cyber_enhancement_is_a_save():
    assert veteran_with(FACTION, "Guardsmen", variant=["Cyber-Enhancement"]).last.invulnerable_save == 6


@pytest.mark.parametrize(
    ("units", "codes"),
    [
        ([], []),
        (["Light Walker"], []),
        (["Light Walker"] * 2, []),
        (["Light Walker"] * 3, ["unit-limit"]),
        (["Heavy Guardsman"], ["not-allowed"]),
        (["Light Walker", "Heavy Guardsman"], ["role-limit", "not-allowed"]),
    ],
)
def test_an_armoured_company_has_walkers_for_heavies(units, codes):
    """F21."""
    assert legal_squad(FACTION, *map(member, units), options=["Armoured Company"]).codes == codes


def test_only_the_first_walker_is_a_hero_and_counts_towards_the_twenty():
    full = legal_squad(FACTION, *[member("Guardsmen")] * 16, options=["Armoured Company"], battles=1)
    walkers = full.with_member(member("Light Walker", count=2))

    assert walkers.codes == []
    assert [fighter.role.id for fighter in walkers.roster.fighters[-2:]] == ["heavy", "mercenary"]
    assert walkers.with_member(member("Guardsmen")).codes == ["squad-size"]


def test_heavy_infantry_troops_pay_ten_for_carapace_in_place_of_flak():
    """F20."""
    draft = legal_squad(FACTION, options=["Heavy Infantry"]).with_leader("Carapace Armour")
    troops = draft.fighter("Troops")

    assert (draft.codes, draft.cost_of("Troops"), troops.armour_save) == ([], 90, 4)
    assert [item.name for item in troops.fixed] == ["Carapace Armour"]


def test_heavy_infantry_heroes_must_buy_carapace_and_keep_it():
    bare = legal_squad(FACTION, member("Priest"), options=["Heavy Infantry"])
    armoured = bare.with_leader("Carapace Armour")
    leader = armoured.fighter("Leader")

    assert bare.codes == bare.with_leader("Flak Armour").codes == ["missing-choice"]
    assert (armoured.codes, armoured.cost_of("Leader")) == ([], 85)
    assert leader.is_bound(leader.member.gear[0])


@pytest.mark.parametrize(
    ("equipment", "codes"), [(["Flak Armour", "Riot Shield"], []), (["Carapace Armour"], ["not-allowed"])]
)
def test_scouts_have_cameleoline_and_nothing_above_flak(equipment, codes):
    draft = veteran_with(FACTION, "Veteran", *equipment, variant=["Scouts"])

    assert (draft.codes, [item.name for item in draft.last.fixed]) == (codes, ["Cameleoline"])


@pytest.mark.parametrize(
    ("unit", "codes"), [("Commissar", []), ("Veteran", ["not-allowed"]), ("Junior Officer", ["not-allowed"])]
)
def test_independent_commissar_is_for_the_commissar(unit, codes):
    assert veteran_with(FACTION, unit, xp=24, advances=["Independent Commissar"]).codes == codes
