"""Dice that a file gives in advance."""

from collections import deque
from collections.abc import Mapping

from rules.engine.dice import Dice, Roll


class ScriptedDice:
    """Takes each die from the script for its purpose, and from `otherwise` once there are none left.

    A script is named by a purpose or by its first parts: `advance/m3` covers `advance/m3/24`. Several names may
    share one script. A die that is asked for again gives the same face, and takes nothing more from the script.
    """

    def __init__(self, scripts: Mapping[str, deque[int]], otherwise: Dice) -> None:
        self.scripts = scripts
        self._otherwise = otherwise
        self._faces: dict[tuple[str, int], int] = {}

    def roll(self, roll: Roll, /) -> tuple[int, ...]:
        script = self._script_for(roll.purpose)
        indexes = range(roll.index, roll.index + roll.count)
        for index in indexes:
            if (roll.purpose, index) not in self._faces:
                face = script.popleft() if script else self._otherwise.roll(Roll(roll.purpose, index, 1, roll.label))[0]
                self._faces[roll.purpose, index] = face
        return tuple(self._faces[roll.purpose, index] for index in indexes)

    def _script_for(self, purpose: str) -> deque[int] | None:
        while purpose and purpose not in self.scripts:
            purpose = purpose.rpartition("/")[0]
        return self.scripts.get(purpose)
