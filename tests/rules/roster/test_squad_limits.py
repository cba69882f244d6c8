"""What every squad may have, whatever its faction."""

import pytest

from tests.rules.builders import CORE, legal_squad, member, squad_of, veteran_with

GUARD = "Imperial Guard"
MOST_MODELS = {
    "Adeptus Mechanicus": 12,
    "Chaos Renegades": 18,
    "Dark Eldar": 14,
    "Eldar": 16,
    "Genestealer Cult": 20,
    "Harlequin Troupe": 10,
    "Imperial Guard": 20,
    "Inquisition": 16,
    "Kroot Mercenaries": 16,
    "Orks": 18,
    "Sisters of Battle": 12,
    "Tau Empire": 16,
}


@pytest.mark.parametrize("faction", CORE)
def test_a_leader_and_two_troops_are_a_legal_new_squad(faction):
    assert legal_squad(faction).codes == []


@pytest.mark.parametrize(("axes", "codes"), [(113, []), (114, ["over-budget"])])
def test_a_new_squad_has_700_credits(axes, codes):
    """65 for the Officer and 70 for two Guardsmen leave 565, which buys 113 Axes at 5."""
    assert legal_squad(GUARD, stash=["Axe"] * axes).codes == codes


@pytest.mark.parametrize(("budget", "codes"), [(135, []), (134, ["over-budget"])])
def test_the_budget_is_adjustable(budget, codes):
    assert legal_squad(GUARD, budget=budget).codes == codes


def test_a_veteran_has_no_budget():
    assert legal_squad(GUARD, budget=0, battles=1).codes == []


def test_mercenaries_do_not_make_up_the_three_models():
    draft = legal_squad(GUARD, member("Priest")).with_troops(count=1)

    assert draft.codes == ["squad-size", "role-limit"]


@pytest.mark.parametrize(("extra", "codes"), [(0, []), (1, ["squad-size"])])
@pytest.mark.parametrize(("faction", "most"), MOST_MODELS.items())
def test_each_faction_has_its_own_maximum(faction, most, extra, codes):
    troops = [member(CORE[faction][1])] * (most - 3 + extra)

    assert legal_squad(faction, *troops, battles=1).codes == codes


def test_mercenaries_are_outside_the_maximum():
    troops = [member("Guardsmen")] * 17

    assert legal_squad(GUARD, *troops, member("Priest"), battles=1).codes == []


@pytest.mark.parametrize(("leaders", "codes"), [(0, ["role-limit"]), (1, []), (2, ["role-limit"])])
def test_a_new_squad_has_exactly_one_leader(leaders, codes):
    draft = squad_of(GUARD, *[member("Junior Officer")] * leaders, member("Guardsmen", count=2), member("Veteran"))

    assert draft.codes == codes


@pytest.mark.parametrize(("groups", "codes"), [([1], ["role-limit"]), ([2], []), ([1, 1], [])])
def test_two_troops_means_two_models(groups, codes):
    """W15."""
    troops = [member("Guardsmen", count=count) for count in groups]

    assert squad_of(GUARD, member("Junior Officer"), member("Veteran"), *troops).codes == codes


@pytest.mark.parametrize(("count", "codes"), [(5, []), (6, ["unit-limit"])])
def test_a_group_has_at_most_five_models(count, codes):
    assert legal_squad(GUARD).with_troops(count=count).codes == codes


@pytest.mark.parametrize(("count", "codes"), [(2, []), (3, ["role-limit", "unit-limit"])])
@pytest.mark.parametrize("unit", ["Heavy Guardsman", "Conscript", "Veteran"])
def test_at_most_two_heavies_recruits_or_elites(unit, count, codes):
    assert legal_squad(GUARD, *[member(unit)] * count).codes == codes


@pytest.mark.parametrize(("veterans", "codes"), [(1, []), (2, ["role-limit"])])
def test_units_of_one_role_share_its_limit(veterans, codes):
    """W14."""
    assert legal_squad(GUARD, member("Commissar"), *[member("Veteran")] * veterans, battles=1).codes == codes


def test_seven_heroes_are_legal():
    """W9."""
    assert legal_squad(GUARD, *map(member, ["Heavy Guardsman", "Conscript", "Veteran"] * 2)).codes == []


@pytest.mark.parametrize(("battles", "codes"), [(0, ["not-yet"]), (1, [])])
@pytest.mark.parametrize(
    ("faction", "unit"),
    [
        ("Adeptus Mechanicus", "Praetorian"),
        ("Adeptus Mechanicus", "Luminen"),
        ("Chaos Renegades", "Big Mutant"),
        ("Dark Eldar", "Warp Beast"),
        ("Dark Eldar", "Scourge"),
        ("Eldar", "Aspect Warrior"),
        ("Imperial Guard", "Commissar"),
        ("Inquisition", "Inquisitorial Servitor"),
        ("Inquisition", "Assassin"),
        ("Kroot Mercenaries", "Krootox"),
        ("Kroot Mercenaries", "Vulture"),
        ("Orks", "Mekboy"),
        ("Sisters of Battle", "Seraphim"),
        ("Tau Empire", "Battlesuit"),
    ],
)
def test_restricted_units_wait_for_one_game(faction, unit, battles, codes):
    assert legal_squad(faction, member(unit), battles=battles).codes == codes


@pytest.mark.parametrize(("count", "codes"), [(1, []), (2, ["unit-limit"])])
@pytest.mark.parametrize(
    ("faction", "unit"),
    [
        ("Chaos Renegades", "Big Mutant"),
        ("Eldar", "Weapon Platform"),
        ("Harlequin Troupe", "Death Jester"),
        ("Harlequin Troupe", "Shadowseer"),
        ("Imperial Guard", "Commissar"),
        ("Inquisition", "Assassin"),
        ("Orks", "Mekboy"),
    ],
)
def test_some_units_are_limited_to_one(faction, unit, count, codes):
    assert legal_squad(faction, *[member(unit)] * count, battles=1).codes == codes


@pytest.mark.parametrize(("count", "codes"), [(4, []), (5, ["role-limit", "unit-limit"])])
@pytest.mark.parametrize(
    ("faction", "paired"),
    [
        ("Chaos Renegades", member("Chaos Hound")),
        ("Kroot Mercenaries", member("Kroot Hound")),
        ("Tau Empire", member("Drone", "Markerlight")),
    ],
)
def test_paired_units_come_two_to_a_choice(faction, paired, count, codes):
    """W13."""
    assert legal_squad(faction, *[paired] * count).codes == codes


@pytest.mark.parametrize(("hounds", "codes"), [(2, []), (3, ["role-limit"])])
def test_an_odd_model_of_a_pair_fills_a_whole_choice(hounds, codes):
    assert legal_squad("Kroot Mercenaries", member("Hunter"), member("Kroot Hound", count=hounds)).codes == codes


def test_another_factions_unit_cannot_join():
    assert veteran_with(GUARD, "Skarboy").codes == ["not-allowed"]


@pytest.mark.parametrize(
    "keys", [{"xp": 21}, {"injuries": ["Leg Wound"]}, {"misses": 1}, {"captured": True}, {"wounds_lost": 1}]
)
def test_a_new_squad_bears_no_marks_of_battle(keys):
    assert legal_squad(GUARD).with_leader(**keys).codes == ["not-yet"]
    assert legal_squad(GUARD, battles=1).with_leader(**keys).codes == []


def test_every_problem_is_reported_at_once_with_its_figures():
    draft = legal_squad(GUARD, member("Commissar"), budget=300).with_troops(count=6)

    assert [problem.message for problem in draft.problems] == [
        "40cr short: that is 340cr in all, and the budget is 300cr.",
        "A group has at most 5 models; Troops would have 6.",
        "Commissar is Restricted: the squad must fight one battle first.",
    ]
