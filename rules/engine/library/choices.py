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


def singles_in(rules: InForce, book: str) -> frozenset[str]:
    """Return the keys of the book's articles that go against what holds for the book as a whole."""
    return frozenset(key for key in (rules.left_out if book in rules.books else rules.added) if book_of(key) == book)


def choices_between(below: InForce, wanted: InForce) -> Choices:
    """Return the choices that give `wanted` over `below`. They say nothing of the rest, which goes on following it."""
    applies = {}
    for book in sorted(below.books | wanted.books | set(map(book_of, below.added | wanted.added))):
        singles = singles_in(wanted, book)
        if (book in wanted.books) != (book in below.books):
            applies[book] = book in wanted.books
        else:
            singles ^= singles_in(below, book)
        applies |= {key: wanted.has(key) for key in sorted(singles)}
    return Choices(format=CHOICES_FORMAT, applies=applies)
