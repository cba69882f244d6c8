"""What holds of any procedure, and the mistakes that loading finds."""

from collections import Counter
from math import sqrt
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from rules.engine.dice import SeededDice
from rules.engine.problems import Refused
from rules.engine.procedures.chances import odds_of
from rules.engine.procedures.checks import check_procedures
from rules.engine.procedures.formulas import BadFormula, names_in, work_out
from rules.engine.procedures.procedure import Procedure
from rules.engine.procedures.running import PURPOSE, begin, play
from rules.files.documents import read_document
from tests.rules.procedures.test_books import PROCEDURES


class RandomDice(Random):
    def roll(self, roll):
        return tuple(self.randint(1, 6) for _ in range(roll.count))


@given(st.sampled_from(sorted(PROCEDURES)), st.integers(0, 99), st.data())
def test_any_play_logs_the_games_next_dice_and_no_others(name, start, data):
    procedure, dice, index = PROCEDURES[name], SeededDice(f"secret {start}"), start
    position = begin(procedure, {each.id: data.draw(st.sampled_from(each.allowed)) for each in procedure.inputs})
    assert sum(odds_of(procedure, position).values()) == 1

    for _ in range(8):
        choice = data.draw(st.sampled_from(procedure.step(position.step).choices or [""]))
        move = play(procedure, position, dice, index, choice)
        assert move.lines
        for line in (line for line in move.lines if line.dice):
            assert line.index == index
            assert line.dice == tuple(dice.face(PURPOSE, index + n) for n in range(len(line.dice)))
            index += len(line.dice)
        if (position := move.waiting) is None:
            break


@pytest.mark.parametrize("name", PROCEDURES)
def test_the_odds_agree_with_playing_it(name):
    def saying_outcomes(step):
        return replace(step, results=tuple(replace(result, say="") for result in step.results))

    procedure = replace(PROCEDURES[name], steps=tuple(map(saying_outcomes, PROCEDURES[name].steps)))
    dice, plays, seen = RandomDice(name), 600, Counter()
    start = begin(procedure, {each.id: dice.choice(each.allowed[:4]) for each in procedure.inputs})
    for _ in range(plays):
        move = play(procedure, start, dice)
        while move.waiting and not procedure.step(move.waiting.step).ends_odds:
            move = play(procedure, move.waiting, dice)
        seen[move.lines[-1].text.removesuffix(".")] += 1

    odds = odds_of(procedure, start)
    assert seen.keys() <= odds.keys()
    for outcome, chance in odds.items():
        assert abs(seen[outcome] - plays * chance) <= 4 * sqrt(plays * chance * (1 - chance))


def test_an_input_or_a_choice_that_is_not_offered_is_refused():
    with pytest.raises(Refused, match="Drop in inches cannot be 0"):
        begin(PROCEDURES["jumping-down"], {"height": 0})
    flight = PROCEDURES["deathstrike-flight"]
    aloft = play(flight, begin(flight, {}), RandomDice(1)).waiting
    for choice in ("", "Loop the loop"):
        with pytest.raises(Refused, match="Choose one"):
            play(flight, aloft, RandomDice(1), choice=choice)


def test_a_formula_is_whole_number_arithmetic():
    assert work_out("min(6, max(1, height // 3)) + (height > 2 and not 0) * 10 - 7 % 4", {"height": 14}) == 11


@pytest.mark.parametrize("formula", ["a % 0", "1 // (a - 1)", "a\0", pytest.param("a+" * 5000 + "a", id="long")])
def test_a_formula_that_cannot_be_worked_out_is_refused(formula):
    with pytest.raises(BadFormula):
        work_out(formula, {"a": 1})


@pytest.mark.parametrize("formula", ["open('x')", "a.b", "2 ** 9", "1 / 2", "'text'", "1 < a < 3", "min(a)", "1 +"])
def test_a_formula_holds_nothing_else(formula):
    with pytest.raises(BadFormula):
        names_in(formula)


@pytest.mark.parametrize(
    ("steps", "mistake"),
    [
        ("{id: a, results: {outcome: x}}", "needs a button"),
        ("{id: a, button: b, results: {then: z}}", "no step 'z'"),
        ("{id: a, button: b, results: {outcome: x}}, {id: a, results: {outcome: x}}", "declared twice"),
        ("{id: a, button: b, results: {outcome: x}}, {id: c, results: {outcome: x}}", "Nothing leads to 'c'"),
        ("{id: a, button: b, dice: 1, results: {if: roll > 3, outcome: x}}", "whatever is left"),
        ("{id: a, button: b, dice: 1, results: {say: x}}", "needs an outcome"),
        ("{id: a, button: b, dice: 1, results: {say: x, then: a}}", "go round"),
        ("{id: a, button: b, dice: 1, results: {then: c}}, {id: c, results: {outcome: x}}", "must say something"),
        ("{id: a, button: b, results: {outcome: '{roll}'}}", "'roll' may have no value"),
        ("{id: a, button: b, dice: 1 +, results: {outcome: x}}", "not a formula"),
        ("{id: a, button: b, results: [{if: 1, again: true}, {outcome: x}]}", "need dice"),
        ("{id: a, button: b, results: {choice: c, outcome: x}}", "A step with choices"),
        (
            "{id: a, button: b, results: [{if: 1, then: c}, {then: d}]}, {id: c, let: {n: 1}, results: {then: d}},"
            "{id: d, results: {outcome: '{n}'}}",
            "'n' may have no value",
        ),
    ],
)
def test_loading_finds_a_mistake(steps, mistake):
    procedure = read_document(f"{{id: p, name: P, article: p, text: t, steps: [{steps}]}}".encode(), Procedure)

    (found,) = check_procedures([procedure])

    assert mistake in found
