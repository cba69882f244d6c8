"""What an organiser has said about the supplements. A fixture's choices are laid over its campaign's."""

from rules.engine.library.entries import InForce
from rules.engine.record import Record

CHOICES_FORMAT = 1


class Choices(Record, frozen=True, kw_only=True):
    format: int
    applies: dict[str, bool]  # by a book's id or an article's key

    def over(self, below: InForce) -> InForce:
        """A choice about a whole book sets aside whatever `below` says of its articles."""
        books = {key: applies for key, applies in self.applies.items() if "/" not in key}
        singles = dict.fromkeys(below.added, True) | dict.fromkeys(below.left_out, False)
        singles = {key: applies for key, applies in singles.items() if book_of(key) not in books}
        singles |= {key: applies for key, applies in self.applies.items() if key not in books}
        whole = frozenset(book for book, applies in (dict.fromkeys(below.books, True) | books).items() if applies)
        return InForce(
            books=whole,
            added=frozenset(key for key, applies in singles.items() if applies and book_of(key) not in whole),
            left_out=frozenset(key for key, applies in singles.items() if not applies and book_of(key) in whole),
        )


NO_CHOICES = Choices(format=CHOICES_FORMAT, applies={})


def book_of(key: str) -> str:
    return key.partition("/")[0]
