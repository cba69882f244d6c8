"""A book, and one rule of it in our own words."""

from rules.engine.record import Record

TABLE_FORMAT = 1


class Book(Record, frozen=True, kw_only=True):
    format: int  # of every file in its `table` folder
    id: str
    name: str
    credit: str
    supplement: bool = False  # an organiser may put it in force beside any ruleset


class Article(Record, frozen=True, kw_only=True):
    id: str  # never changes; with its book's, it is the article's key and link
    title: str
    section: str
    text: str
    aliases: tuple[str, ...] = ()  # other names of the rule, as a card may print them
    keywords: tuple[str, ...] = ()  # what a player may call its subject, where the text does not
    rulings: tuple[str, ...] = ()


class LibraryPart(Record, frozen=True, kw_only=True):
    credit: str = ""  # where these rules are not the book's own
    articles: tuple[Article, ...] = ()
    keywords: dict[str, tuple[str, ...]] = {}  # for articles that are made from the pack, by id


class InForce(Record, frozen=True, kw_only=True):
    """The supplements' rules that a game is played under: whole books, less some articles, and single ones.

    An article's key is `book/id`.
    """

    books: frozenset[str] = frozenset()
    added: frozenset[str] = frozenset()
    left_out: frozenset[str] = frozenset()

    def has(self, key: str) -> bool:
        return key in self.added or (key.partition("/")[0] in self.books and key not in self.left_out)
