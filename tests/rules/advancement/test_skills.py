"""Which skills an advance offers, and what learning one does."""

import pytest

from rules.engine.commands import Answer, Buy, Found, Hire, Override, TakeField
from rules.engine.squad import Squad
from tests.rules.builders import PACK, legal_squad, member
from tests.rules.play import Play, veterans

CHAOS, KROOT = "Chaos Renegades", "Kroot Mercenaries"


def learner(unit, *equipment, faction="Imperial Guard", others=(), xp=23, funds=500, **keys):
    """Return a squad whose member "It" (m3) has rolled a skill. Its shards are not sold yet."""
    play = veterans(member(unit, *equipment, name="It", xp=xp, **keys), *others, faction=faction, funds=funds)
    return play.fight(It={"kills": 1}, dice={"advance/m3": [1, 1]})


def offered(play):
    return {value.split(":")[1] for value in play.options("skill")}


def test_a_hero_chooses_from_his_own_lists():
    play = learner("Veteran")

    assert {PACK.skills[skill].list for skill in offered(play)} == {"combat", "shooting", "strength"}
    assert len(offered(play)) == 6 + 7 + 6
    assert [skill.name for skill in play.answer("skill", "learn:feint:")["It"].learned] == ["Feint"]
    assert (play.waiting, play.problems) == ([], [])


def test_a_skill_from_a_closed_list_is_refused():
    play = learner("Veteran")

    assert play.refusal(Answer(play.question("skill").choice.key, "learn:sprint:")).code == "not-allowed"


@pytest.mark.parametrize(
    ("faction", "unit", "equipment", "advances", "skill", "is_offered"),
    [
        ("Imperial Guard", "Veteran", [], ["Feint"], "feint", False),
        ("Imperial Guard", "Veteran", [], [], "guard-iron-discipline", False),
        ("Imperial Guard", "Veteran", [], [], "guard-independent-commissar", False),
        ("Imperial Guard", "Commissar", [], [], "guard-independent-commissar", True),
        ("Imperial Guard", "Commissar", [], [], "battle-tongue", False),
        ("Imperial Guard", "Commissar", [], [], "connections", True),
        ("Adeptus Mechanicus", "Servitor", [], [], "mechanicus-rite-of-pure-thought", False),
        ("Adeptus Mechanicus", "Errant", [], [], "mechanicus-rite-of-pure-thought", True),
        (CHAOS, "Heretic", [], [], "chaos-mutation", False),
        (CHAOS, "Heavy Renegade", [], [], "chaos-mutation", False),
        ("Dark Eldar", "Wych", [], [], "dark-eldar-renowned-torturer", False),
        ("Genestealer Cult", "Comrade", [], [], "cult-genetic-emergence", False),
        ("Genestealer Cult", "Hybrid", [], [], "cult-hive-mind", False),
        ("Inquisition", "Acolyte", [], [], "inquisition-chosen-of-the-emperor", False),
        ("Inquisition", "Assassin", [], [], "infiltrate", False),
        ("Orks", "Skarboy", [], [], "ork-waaagh", False),
        ("Sisters of Battle", "Dominion", [], [], "sisters-martyrdom", False),
        ("Tau Empire", "Pathfinder", [], [], "feint", False),
        ("Tau Empire", "Pathfinder", [], [], "tau-suppressive-fire", True),
    ],
)
def test_who_is_offered_what(faction, unit, equipment, advances, skill, is_offered):
    assert (skill in offered(learner(unit, *equipment, faction=faction, advances=advances))) == is_offered


@pytest.mark.parametrize(("armour", "is_offered"), [([], True), (["Battlesuit"], False)])
def test_a_leader_in_a_battlesuit_learns_no_speed_skill(armour, is_offered):
    play = Play(legal_squad("Tau Empire", battles=3).with_leader(*armour, xp=23).active)

    assert ("sprint" in offered(play.fight(dice={"advance/m1": [1, 1]}))) == is_offered


@pytest.mark.parametrize(
    ("faction", "unit", "skill"), [("Inquisition", "Acolyte", "infiltrate"), ("Orks", "Skarboy", "ork-kommando")]
)
def test_one_to_a_squad_holds_even_when_two_advance_in_one_game(faction, unit, skill):
    play = veterans(member(unit, name="A", xp=10), member(unit, name="B", xp=10), faction=faction)
    play.fight(dice={"advance/m3": [1, 1], "advance/m4": [1, 1]})

    assert skill not in offered(play.answer("skill", f"learn:{skill}:"))


def test_built_in_infiltrate_leaves_the_learned_one_open():
    assert "infiltrate" in offered(learner("Acolyte", faction="Inquisition", others=[member("Assassin")]))


@pytest.mark.parametrize(("unit", "has", "price"), [("Mutant", ["Horned"], 25), ("Big Mutant", [], 50)])
def test_mutation_is_learned_with_its_purchase(unit, has, price):
    play = learner(unit, *has, faction=CHAOS).answer("skill", "buy:chaos-mutation:chaos-extra-arm")

    assert (play.funds, play.gear("It")[-1], play.problems) == (500 - price, "chaos-extra-arm", [])
    assert play.finish().refusal(Buy("chaos-spines", "m3")).code in ("item-limit", "not-allowed")


def test_mutation_repeats_but_never_with_the_same_one():
    play = learner("Mutant", "Horned", "Spines", faction=CHAOS, advances=["Mutation"])
    mutations = {value.split(":")[2] for value in play.options("skill") if value.startswith("buy:")}

    assert len(mutations) == 8
    assert mutations.isdisjoint({"chaos-horned", "chaos-spines"})


@pytest.mark.parametrize(("funds", "is_open"), [(24, False), (25, True)])
def test_mutation_needs_the_credits(funds, is_open):
    play, arm = learner("Mutant", "Horned", faction=CHAOS, funds=funds), "buy:chaos-mutation:chaos-extra-arm"

    assert (arm in play.options("skill")) == is_open
    if not is_open:
        assert (
            "costs 25cr, and the squad has 24cr" in play.refusal(Answer(play.question("skill").choice.key, arm)).message
        )
        assert arm in play.finish().options("skill")


def test_choosing_a_skill_rolls_nothing_so_it_can_be_undone():
    play = Play(learner("Mutant", "Horned", faction=CHAOS).squad)

    assert play.answer("skill", "buy:chaos-mutation:chaos-wings").rolled == {}


def test_evolutionary_adaptation_lifts_one_maximum_once():
    play = learner("Hunter", faction=KROOT, advances=["T"])
    play.answer("skill", "learn:kroot-evolutionary-adaptation:T").finish()
    assert play["It"].profile["T"] == 4

    play.fight(It={"kills": 6}, dice={"advance/m3": [*(4, 5, 6), *(1, 1)]})

    assert play["It"].profile["T"] == 5
    assert "learn:kroot-evolutionary-adaptation:T" not in play.options("skill")
    assert "learn:kroot-evolutionary-adaptation:S" in play.options("skill")


def test_genetic_emergence_adds_an_attack_and_empties_his_hands_into_the_stash():
    play = learner("Hybrid", "Laspistol", "Riot Shield", "Flak Armour", faction="Genestealer Cult")

    play.answer("skill", "learn:cult-genetic-emergence:")

    assert (play["It"].profile["A"], play["It"].free_item, play.gear("It")) == (2, None, ["general-flak-armour"])
    assert (play.stash, play.problems) == (["general-laspistol", "general-riot-shield"], [])


def test_suffer_not_the_alien_sends_a_hunting_beast_away_and_bars_another():
    play = learner("Acolyte", faction="Inquisition", others=[member("Hunting Beast"), member("Ogryn Bodyguard")])

    play.answer("skill", "learn:inquisition-suffer-not-the-alien:").finish()

    assert (play.member("Hunting Beast").status, play.member("Ogryn Bodyguard").status) == ("left", "active")
    assert "Suffer Not The Alien" in play.refusal(Hire("hunting-beast")).message


def test_a_psyker_is_hired_with_two_different_random_powers():
    play = veterans().do(Hire("psyker"), {"powers/m3": [1, 1, 6]})

    assert [power.name for power in play["Psyker"].learned] == ["Machine Curse", "Siren Call"]


def test_a_founding_psyker_rolls_on_taking_the_field_whatever_his_file_says():
    draft = legal_squad("Imperial Guard", member("Psyker", advances=["Machine Curse", "Siren Call"]))

    play = Play(Squad()).do(Found(draft.squad)).do(TakeField(), {"powers/m3": [2, 3]})

    assert [power.name for power in play["Psyker"].learned] == ["Psychic Lash", "Lightning Arc"]


def test_a_psyker_may_roll_a_new_power_in_place_of_a_skill():
    play = learner("Psyker", xp=1, advances=["Machine Curse", "Siren Call"])
    assert "mindbreaker" not in offered(play)

    play.answer("skill", "roll:psychic:", {"power-advance/m3/2": [1, 6, 5]})

    assert ([power.name for power in play["It"].learned][2:], play.problems) == (["Mindbreaker"], [])


def test_that_option_ends_at_six_powers():
    powers = [skill.name for skill in PACK.skills.values() if skill.list == "psychic"]

    assert "psychic" not in offered(learner("Psyker", xp=13, advances=powers))


def test_an_advance_whose_last_skill_has_gone_can_be_forgone():
    play = learner("Demo Trooper", xp=1)
    for skill in offered(play):
        play.do(Override("add-skill", skill, "Set-up", "m3"))

    assert play.options("skill") == ["forgo"]
    assert play.answer("skill", "forgo").waiting == []
