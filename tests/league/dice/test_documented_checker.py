import re

from rules.engine.dice import SeededDice, commitment_to
from tests.installation import ROOT

GUIDE = (ROOT / "docs" / "dice.md").read_text()
CHECKER = re.search(r"```python\n(.*?)```", GUIDE, re.DOTALL)[1]


def test_the_worked_example_is_what_the_checker_prints_and_the_server_rolls(capsys):
    exec(CHECKER, {})

    assert capsys.readouterr().out == "[3, 4]\n"
    assert [SeededDice("5f" * 32, ["a1b2", "c3d4"]).face("injury/m3", index) for index in (0, 1)] == [3, 4]


def test_the_checker_agrees_with_the_server_on_enough_dice_to_meet_a_skipped_byte():
    names, secret = {}, "0123456789abcdef" * 4
    exec(CHECKER, names)

    for nonces in ([], ["ab"], ["ab", "cd"]):
        checked = [names["face"](secret, commitment_to(secret), nonces, "exploration", index) for index in range(500)]
        assert checked == [SeededDice(secret, nonces).face("exploration", index) for index in range(500)]
