"""What every effect has."""

from typing import ClassVar

from rules.engine.names import listed
from rules.engine.pack.match import describe_tags
from rules.engine.pack.words import Naming
from rules.engine.record import Record


class BaseEffect(Record, frozen=True, kw_only=True, tag_field="kind"):
    """An effect applies to a member only if it has a tag in `who`, none in `unless`, and XP within its bounds.

    A subclass's docstring is written for a club's authors: it is its text in the manual and in the JSON Schema.
    """

    needs_step: ClassVar[str] = ""  # the post-game step without which it does nothing

    who: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    from_xp: int = 0
    below_xp: int | None = None

    def phrase(self, pack: Naming) -> str:
        """Say what it does, in a player's words, and not to whom."""
        raise NotImplementedError

    def describe(self, pack: Naming) -> str:
        """Return, say, 'may take from the Special list, from 11 XP'."""
        parts = [
            self.phrase(pack),
            f"for {describe_tags(pack, self.who)} only" if self.who else "",
            f"but not for {describe_tags(pack, self.unless)}" if self.unless else "",
            f"from {self.from_xp} {pack.words.xp}" if self.from_xp else "",
            f"below {self.below_xp} {pack.words.xp}" if self.below_xp is not None else "",
        ]
        return ", ".join(filter(None, parts))


def all_of(*parts: object) -> str:
    """Join the parts of a phrase, less any that are empty or 0."""
    return listed(str(part) for part in parts if part) or "no effect"


def more_or_fewer(by: int) -> str:
    return "fewer" if by < 0 else "more"
