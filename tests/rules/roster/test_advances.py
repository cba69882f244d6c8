"""XP, stats and the general skills."""

import pytest

from tests.rules.builders import legal_squad, member, stat_changes, veteran_with

GUARD = "Imperial Guard"


@pytest.mark.parametrize(
    ("unit", "xp", "earned"),
    [
        ("Junior Officer", 23, 0),
        ("Junior Officer", 24, 1),
        ("Conscript", 1, 0),
        ("Conscript", 2, 1),
        ("Conscript", 10, 4),
        ("Veteran", 10, 0),
        ("Veteran", 11, 1),
        ("Guardsmen", 4, 1),
        ("Guardsmen", 5, 2),
        ("Guardsmen", 14, 4),
        ("Priest", 8, 2),
        ("Priest", 9, 3),
    ],
)
def test_advances_come_from_thresholds_past_the_starting_xp(unit, xp, earned):
    """W2."""
    stats = ["WS", "BS", "I", "Ld", "A"]

    assert veteran_with(GUARD, unit, xp=xp, advances=stats[:earned]).codes == []
    assert veteran_with(GUARD, unit, xp=xp, advances=stats[: earned + 1]).codes == ["advance-limit"]


@pytest.mark.parametrize(
    ("unit", "legal", "illegal"),
    [("Veteran", 8, 7), ("Veteran", 90, 91), ("Guardsmen", 14, 15), ("Priest", 14, 15), ("Light Walker", 0, 1)],
)
def test_xp_runs_from_the_start_to_the_end_of_the_track(unit, legal, illegal):
    assert veteran_with(GUARD, unit, xp=legal).codes == []
    assert veteran_with(GUARD, unit, xp=illegal).codes == ["advance-limit"]


@pytest.mark.parametrize(
    ("faction", "unit", "maximums"),
    [
        (GUARD, "Conscript", "4 6 6 4 4 3 6 3 10"),
        ("Adeptus Mechanicus", "Errant", "4 6 6 4 4 3 6 3 10"),
        ("Genestealer Cult", "Hybrid", "4 6 6 4 4 3 6 3 10"),
        ("Eldar", "Youngblood", "5 7 7 4 4 3 7 3 10"),
        ("Dark Eldar", "Acolyte", "5 7 7 4 4 3 7 3 10"),
        ("Harlequin Troupe", "Harlequin", "5 7 7 4 4 3 7 3 10"),
        ("Kroot Mercenaries", "Vulture", "5 7 6 5 4 3 6 3 9"),
        ("Orks", "Short Toof", "4 7 5 5 5 3 5 3 9"),
        ("Tau Empire", "Shas'saal", "4 5 6 4 4 3 5 3 10"),
    ],
)
def test_each_stat_rises_to_its_racial_maximum_and_no_further(faction, unit, maximums):
    """W32."""
    printed = veteran_with(faction, unit).last.profile
    for (stat, base), most in zip(printed.items(), map(int, maximums.split()), strict=True):
        capped = veteran_with(faction, unit, xp=90, advances=[stat] * (most - base))

        assert (capped.codes, capped.last.profile[stat]) == ([], most)
        assert veteran_with(faction, unit, xp=90, advances=[stat] * (most - base + 1)).codes == ["advance-limit"]


@pytest.mark.parametrize(
    ("unit", "stat", "room"), [("Ogryn Bodyguard", "S", 1), ("Ogryn Bodyguard", "A", 2), ("Vespid Stingwing", "I", 3)]
)
def test_mercenaries_have_their_own_races_maximums(unit, stat, room):
    assert veteran_with(GUARD, unit, xp=14, advances=[stat] * room).codes == []
    assert veteran_with(GUARD, unit, xp=14, advances=[stat] * (room + 1)).codes == ["advance-limit"]


@pytest.mark.parametrize(("faction", "unit"), [("Dark Eldar", "Wych"), ("Inquisition", "Assassin")])
def test_a_profile_that_starts_above_its_maximum_is_legal_but_cannot_rise(faction, unit):
    assert veteran_with(faction, unit).codes == []
    assert veteran_with(faction, unit, xp=20, advances=["M"]).codes == ["advance-limit"]


def test_an_injury_lowers_the_stat_and_makes_no_room_under_the_maximum():
    draft = veteran_with(GUARD, "Veteran", xp=20, advances=["T", "T"], injuries=["Chest Wound"])

    assert draft.codes == ["advance-limit"]


@pytest.mark.parametrize(
    ("injury", "stat"),
    [
        ("Leg Wound", "M"),
        ("Chest Wound", "T"),
        ("Blinded in One Eye", "BS"),
        ("Nervous Condition", "I"),
        ("Hand Injury", "WS"),
    ],
)
def test_lasting_injuries_lower_one_stat(injury, stat):
    assert stat_changes(veteran_with(GUARD, "Veteran", injuries=[injury]).last) == {stat: -1}


def test_injuries_stop_at_one():
    assert veteran_with(GUARD, "Veteran", injuries=["Chest Wound"] * 5).last.profile["T"] == 1


@pytest.mark.parametrize(
    ("advances", "codes"), [(["WS", "BS"], []), (["WS", "WS"], ["advance-limit"]), (["Step Aside"], ["not-allowed"])]
)
def test_a_group_raises_each_stat_once_and_learns_no_skills(advances, codes):
    assert veteran_with(GUARD, "Guardsmen", xp=5, advances=advances).codes == codes


def test_no_skill_is_learned_twice():
    assert veteran_with(GUARD, "Veteran", xp=14, advances=["Feint", "Feint"]).codes == ["advance-limit"]


def test_another_factions_racial_skill_is_closed():
    assert veteran_with(GUARD, "Veteran", xp=11, advances=["Holy Hatred"]).codes == ["not-allowed"]


@pytest.mark.parametrize(("unit", "codes"), [("Junior Officer", []), ("Commissar", ["not-allowed"])])
def test_battle_tongue_needs_leadership(unit, codes):
    assert veteran_with(GUARD, unit, xp=24, advances=["Battle Tongue"]).codes == codes


@pytest.mark.parametrize(
    ("item", "without", "with_it"),
    [
        ("Flamer", ["not-allowed"], []),
        ("Power Sword", ["not-allowed"], []),
        ("Slugga", ["not-allowed"], []),
        ("Incinerator", ["not-allowed"], ["not-allowed"]),
        ("Skorcha", ["not-allowed"], ["not-allowed"]),
        ("Refractor Field", ["not-allowed"], ["not-allowed"]),
    ],
)
def test_weapons_expert_opens_every_weapon_but_heavy_ones(item, without, with_it):
    """W40."""
    plain = veteran_with("Inquisition", "Acolyte", item, xp=2)
    expert = veteran_with("Inquisition", "Acolyte", item, xp=2, advances=["Weapons Expert"])

    assert [code.replace("not-yet", "not-allowed") for code in plain.codes] == without
    assert expert.codes == with_it


def test_weapons_expert_does_not_lift_disdain():
    assert veteran_with("Eldar", "Exarch", "Lasgun", xp=24, advances=["Weapons Expert"]).codes == ["not-allowed"]


@pytest.mark.parametrize(("learners", "codes"), [(1, []), (2, ["advance-limit"])])
def test_one_model_learns_infiltrate_beside_those_born_with_it(learners, codes):
    """W41."""
    learner = member("Shas'saal", xp=2, advances=["Infiltrate"])

    assert legal_squad("Tau Empire", member("Pathfinder"), *[learner] * learners, battles=2).codes == codes


@pytest.mark.parametrize("skill", ["Mighty Blow", "Furious Charge", "Combat Master", "Strike to Kill"])
def test_situational_skills_leave_the_profile_alone(skill):
    draft = veteran_with(GUARD, "Veteran", xp=11, advances=[skill])

    assert (draft.codes, stat_changes(draft.last)) == ([], {})


@pytest.mark.parametrize(
    ("faction", "unit", "skill"),
    [
        ("Adeptus Mechanicus", "Servitor", "Rite of Pure Thought"),
        ("Genestealer Cult", "Heirarch", "Our Father Watches Us"),
        ("Genestealer Cult", "Heirarch", "Survive At All Costs"),
        ("Inquisition", "Assassin", "Infiltrate"),
        ("Tau Empire", "Pathfinder", "Infiltrate"),
        (GUARD, "Demo Trooper", "Infiltrate"),
        (GUARD, "Eldar Ranger", "Infiltrate"),
    ],
)
def test_a_built_in_skill_is_known_and_cannot_be_learned_again(faction, unit, skill):
    """W34."""
    plain = veteran_with(faction, unit)
    again = veteran_with(faction, unit, xp=plain.last.track[-1], advances=[skill])

    assert skill in [known.name for known in plain.last.innate]
    assert (plain.codes, again.codes) == ([], ["advance-limit"])


@pytest.mark.parametrize(
    ("faction", "leader", "other", "skill"),
    [
        ("Dark Eldar", "Sybarite", "Wych", "Renowned Torturer"),
        ("Genestealer Cult", "Heirarch", "Comrade", "Hive Mind"),
        (GUARD, "Junior Officer", "Commissar", "Iron Discipline"),
        ("Inquisition", "Inquisitor", "Assassin", "Chosen of the Emperor"),
        ("Orks", "Nob", "Skarboy", "WAAAGH!"),
        ("Sisters of Battle", "Sister Superior", "Dominion", "Martyrdom"),
    ],
)
def test_leader_only_skills(faction, leader, other, skill):
    assert veteran_with(faction, leader, xp=24, advances=[skill]).codes == []
    assert veteran_with(faction, other, xp=24, advances=[skill]).codes == ["not-allowed"]


@pytest.mark.parametrize(
    ("faction", "recruit", "weapon", "xp"),
    [
        ("Adeptus Mechanicus", "Errant", "Flamer", 10),
        ("Chaos Renegades", "Heretic", "Bolter", 10),
        ("Dark Eldar", "Acolyte", "Shredder", 14),
        ("Eldar", "Youngblood", "Flamer", 10),
        ("Genestealer Cult", "Hybrid", "Hellgun", 10),
        (GUARD, "Conscript", "Flamer", 10),
        ("Inquisition", "Acolyte", "Flamer", 10),
        ("Kroot Mercenaries", "Juvenile", "Kroot Hunting Rifle", 10),
        ("Orks", "Short Toof", "Big Shoota", 10),
        ("Sisters of Battle", "Novice", "Meltagun", 10),
        ("Tau Empire", "Shas'saal", "Rail Rifle", 10),
    ],
)
def test_recruits_earn_their_special_weapons(faction, recruit, weapon, xp):
    """Hero In The Making, W42."""
    assert veteran_with(faction, recruit, weapon, xp=xp - 1).codes == ["not-yet"]
    assert veteran_with(faction, recruit, weapon, xp=xp).codes == []
