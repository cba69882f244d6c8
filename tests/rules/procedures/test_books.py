"""Each shipped procedure against its book, on dice that are given."""

from fractions import Fraction as F
from itertools import product

import pytest

from rules.engine.library.entries import LibraryPart
from rules.engine.procedures.chances import odds_of
from rules.engine.procedures.running import begin, play
from rules.files.books import read_table_files
from rules.files.procedures import shipped_order_forms, shipped_procedures

PROCEDURES = {shipped.rule.id: shipped.rule for shipped in shipped_procedures().values()}


class Given:
    def __init__(self, faces):
        self.left = list(faces)

    def roll(self, roll):
        faces, self.left = self.left[: roll.count], self.left[roll.count :]
        assert len(faces) == roll.count, "more dice are wanted"
        return tuple(faces)


def played(name, faces, *choices, **inputs):
    """Return all that is said, and the step that waits, once every die and choice is used."""
    procedure, dice, choices, said = PROCEDURES[name], Given(faces), list(choices), []
    position = begin(procedure, inputs)
    while position and (not said or dice.left or choices):
        move = play(procedure, position, dice, choice=choices.pop(0) if procedure.step(position.step).choices else "")
        said += [line.text for line in move.lines]
        position = move.waiting
    assert (dice.left, choices) == ([], [])
    return " ".join(said), position and position.step


def odds(name, **inputs):
    return odds_of(PROCEDURES[name], begin(PROCEDURES[name], inputs))


@pytest.mark.parametrize(
    "shipped", [*shipped_procedures().values(), *shipped_order_forms().values()], ids=lambda s: s.key
)
def test_the_article_that_it_enforces_exists(shipped):
    parts = read_table_files(shipped.book.id, "library*.yaml", LibraryPart)

    assert shipped.rule.article in {article.id for part in parts for article in part.articles}


def test_an_18_inch_jump_is_an_automatic_wound_at_strength_10_ap_1():
    assert odds("jumping-down", height=18) == {"1 wounded at Strength 10, AP 1": 1}
    assert "every model takes a wound at Strength 10, AP 1" in played("jumping-down", [], height=18)[0]


@pytest.mark.parametrize(
    ("height", "faces", "strength", "ap"),
    [(2, 1, 2, 6), (5, 1, 5, 6), (6, 2, 6, 5), (9, 3, 9, 4), (12, 4, 10, 3), (17, 5, 10, 2), (40, 6, 10, 1)],
)
def test_a_jump_is_worse_for_each_3_inches_past_the_first(height, faces, strength, ap):
    assert odds("jumping-down", height=height)[f"1 wounded at Strength {strength}, AP {ap}"] == F(faces, 6)


@pytest.mark.parametrize(
    ("name", "inputs", "faces", "choices", "said", "waits"),
    [
        ("jumping-down", {"height": 6, "models": 4}, [1, 2, 3, 6], [], "2 wounded", None),
        ("greater-destiny", {}, [4], [], "stays down", None),
        ("greater-destiny", {}, [5], [], "returns with one wound", None),
        ("overload", {}, [2], [], "+3 Initiative and +1 Attacks", "fate"),
        ("overload", {}, [3], ["It survived"], "+2 Attacks", None),
        ("overload", {}, [5, 4], ["It was destroyed"], '+3 Attacks this turn. It explodes to a range of 10"', None),
        ("juke", {}, [3, 6], [], '9"', None),
        ("purge-psyker", {}, [2, 2, 3], [], "Scores 3, and is destroyed", None),
        ("purge-psyker", {}, [1, 2, 5], [], "Neither is harmed", None),
        ("purge-psyker", {}, [1, 2, 6], [], "The Librarian is destroyed", None),
        ("purge-psyker", {}, [1, 2, 3, 6, 6, 1], [], "roll again. Scores 12. Scores 1, and is destroyed", None),
        ("purge-psyker", {"shields": 1}, [3], [], "Stopped by the shields", None),
        ("destroy-daemon", {"shields": 1, "strength": 3}, [4, 3, 3, 4, 4, 4], [], "The Librarian is destroyed", None),
        ("mind-blast", {}, [3], [], "No effect", None),
        ("mind-blast", {"shields": 1}, [4, 4], [], "The target is destroyed", None),
        ("deathstrike-flight", {}, [6], [], "Flies 60 cm", "aloft"),
        ("deathstrike-flight", {}, [2, 5], ["Fly on"], "70 cm in all", "aloft"),
        ("deathstrike-flight", {}, [2, 6, 3], ["Fly on"], "30 cm more and detonates, 50 cm in all", None),
        ("deathstrike-flight", {}, [2], ["Shot down"], "shot down", None),
        ("barrage-missile", {}, [4], [], "5 templates in all. Each hits with 8 barrage points, at -2", None),
        ("harpoon", {"save": 3}, [5], [], "Saved", None),
        ("harpoon", {"save": 3}, [4], [], "The target is destroyed", None),
        ("harpoon", {"save": 5}, [], [], "The target is destroyed", None),
        ("harpoon", {"target": 1}, [], [], "loses a void shield", None),
        ("harpoon", {"target": 2, "save": 1}, [2, 2], [], "controls the Titan", "control"),
        ("harpoon", {"target": 2, "save": 1}, [2, 6, 1], [], "the Titan is free", None),
        ("warp-missile", {}, [], [], "destroyed, with no save", None),
        ("warp-missile", {"locations": 1}, [6, 1], ["One"], "Read 6 and 1", None),
        ("warp-missile", {"locations": 1}, [6, 1, 2, 5], ["Both"], "Read 2 and 5", None),
        ("surfacing", {}, [1], [], "Blocked", None),
        ("surfacing", {}, [2, 5], [], "on the spot", None),
        ("surfacing", {"seen": 1}, [2, 4, 3, 1, 1], [], "15 cm away, towards 1 o'clock", None),
        ("surfacing", {"seen": 0}, [2, 4, 3, 6, 6], [], "30 cm away, towards 12 o'clock", None),
        ("undermining", {"building": 4}, [4], [], "stands", None),
        ("undermining", {"armour": 2}, [3, 2], [], "survives", None),
        ("undermining", {"armour": 4}, [3, 3], [], "is destroyed", None),
        ("pod-opening", {}, [3], [], "opens", None),
        ("pod-opening", {}, [2, 2], [], "stays shut", "retry"),
        ("pod-opening", {}, [2, 3], [], "opens", None),
        ("deathwind", {"each": 3}, [4, 3, 6], [], "2 hits", None),
        ("crater", {}, [5], [], "Stays clear", None),
        ("crater", {}, [6, 2], [], "Still trapped", "climb"),
        ("crater", {}, [6, 3], [], "Free, but cannot move", None),
        ("vehicle-damage", {"glancing": 1}, [1], [], "glances off", None),
        ("vehicle-damage", {"extras": 1}, [2, 3], [], "No damage", None),
        ("vehicle-damage", {"extras": 1}, [2, 4], [], "An extra is destroyed", None),
        ("vehicle-damage", {"extras": 1}, [2, 6], [], "and a weapon", None),
        ("vehicle-damage", {}, [2, 4], [], "A weapon is destroyed", None),
        ("vehicle-damage", {"armed": 0}, [2], [], "the engines take it", "engines"),
        ("vehicle-damage", {"piercing": 2}, [1, 1], [], "treads. No damage", None),
        ("vehicle-damage", {"glancing": 1}, [4, 4], [], "Track damage", None),
        ("vehicle-damage", {}, [3, 5, 3, 4, 1, 3], [], 'scatters 7" towards 3 o', None),
        ("vehicle-damage", {}, [3, 6], [], "loses 1 HP, and is immobilised", None),
        ("vehicle-damage", {"passengers": 1}, [4], [], "A passenger is hit, and the vehicle loses 1 HP", None),
        ("vehicle-damage", {"passengers": 10}, [4, 6, 1, 2, 4], [], "rolled again. It is number 10", None),
        ("vehicle-damage", {"glancing": 1}, [5], ["The driver lives"], "The driver is hit. The driver lives", None),
        ("vehicle-damage", {}, [5, 6, 6, 1, 6], ["The driver is slain"], 'scatters 12" towards 6 o', None),
        ("vehicle-damage", {"driver": 0}, [5, 3], [], "Engine stalls", None),
        ("vehicle-damage", {"piercing": 2, "worn": 1}, [6, 3], [], "Engine damage", None),
        ("vehicle-damage", {}, [6, 6, 5], [], "stays dead", "restart"),
        ("vehicle-damage", {}, [6, 6, 6], [], "runs again", None),
        ("bike-damage", {}, [3, 3], [], "Tread damage", None),
        ("bike-damage", {}, [1, 5], [], "weapons is destroyed", None),
        ("bike-damage", {}, [1, 6], [], "Strength 4 hit", None),
        ("bike-damage", {}, [4, 3], [], "wounded as usual", None),
        ("bike-damage", {}, [4, 4], [], "Arm wound", None),
        ("bike-damage", {}, [4, 5, 2], [], 'lands 2" away', None),
        ("bike-damage", {}, [6, 6], [], "slain", None),
    ],
)
def test_a_procedure_follows_its_book(name, inputs, faces, choices, said, waits):
    text, step = played(name, faces, *choices, **inputs)

    assert said in text
    assert step == waits


@pytest.mark.parametrize(("dice", "shields"), list(product((1, 2, 3), (0, 1))))
def test_a_duels_odds_are_those_of_every_throw_that_is_not_a_tie(dice, shields):
    scores = [(sum(throw[:2]), sum(throw[2:])) for throw in product(range(1, 7), repeat=2 + dice)]
    decided = [(own, other) for own, other in scores if own != other]
    each = F(1, len(decided) * (1 + shields))

    found = odds("destroy-daemon", strength=dice, shields=shields)

    assert found["The target is destroyed"] == each * sum(own > other for own, other in decided)
    assert found["The Librarian is destroyed"] == each * sum(other >= 2 * own for own, other in decided)


def test_the_odds_for_several_models_are_binomial():
    assert odds("deathwind", each=3) == {"No hits": F(1, 8), "1 hit": F(3, 8), "2 hits": F(3, 8), "3 hits": F(1, 8)}
    assert odds("jumping-down", height=6, models=30)["Nobody is hurt"] == F(2, 3) ** 30


@pytest.mark.parametrize("passengers", [2, 5, 7, 10])
def test_every_passenger_is_as_likely_to_be_hit(passengers):
    said = [played("vehicle-damage", [4, *throw], passengers=passengers)[0] for throw in _standing(passengers)]

    assert len({sum(f"number {n}," in text for text in said) for n in range(1, passengers + 1)}) == 1


def _standing(passengers):
    return list(product(range(1, 7), repeat=2))[: 36 // passengers * passengers]
