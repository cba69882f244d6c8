"""Why something is illegal or refused."""

from collections.abc import Iterable

from rules.engine.record import Record


class Problem(Record, frozen=True):
    """A broken rule. The message gives the rule and the figures."""

    code: str
    message: str
    member: str | None = None  # a member's key
    subject: str = ""  # tells apart two problems of one code on one member
    excess: float = 1  # how far past the limit
    shortfall: bool = False  # something is still to be added


class Refused(Exception):
    """Nothing was changed, for these reasons."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(" ".join(problem.message for problem in self.problems))

    @property
    def is_stale(self) -> bool:
        """Whether the request was sound, but about a state that has passed."""
        return any(problem.code == "stale" for problem in self.problems)

    @classmethod
    def because(cls, message: str, code: str = "not-allowed") -> "Refused":
        return cls([Problem(code, message)])


def refuse(problems: Iterable[Problem]) -> None:
    """Raise Refused if there are any problems."""
    if found := tuple(problems):
        raise Refused(found)


def worsened(before: Iterable[Problem], after: Iterable[Problem]) -> list[Problem]:
    """Return the problems that a change brought or made worse, so that an illegal squad can still be mended."""
    known = {(problem.code, problem.member, problem.subject): problem.excess for problem in before}
    return [p for p in after if p.excess > known.get((p.code, p.member, p.subject), 0)]
