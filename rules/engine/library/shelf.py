"""One book's part of the library: the articles written for it, and those made from its campaign pack."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from rules.engine.library.entries import Article, Book
from rules.engine.names import fold
from rules.engine.record import Record

OUR_CREDIT = "Musterbook's own ruling, where the book is silent or unclear. It is not its authors'."


class Entry(Record, frozen=True, kw_only=True):
    """An article with its book: what is searched, listed and shown."""

    book: Book
    article: Article
    ours: bool = False  # one of our rulings on the book
    borrowed: str = ""  # the credit for a rule that the book takes from elsewhere
    see: tuple[str, ...] = ()  # the ids of the book's other articles that explain it, or that it settles

    @property
    def key(self) -> str:
        return f"{self.book.id}/{self.article.id}"

    @property
    def credit(self) -> str:
        return OUR_CREDIT if self.ours else self.borrowed or self.book.credit

    @property
    def paragraphs(self) -> list[str]:
        return [line for line in self.article.text.splitlines() if line.strip()]


class Shelf:
    """Treat it as immutable: a process shares one for each book."""

    def __init__(self, book: Book, entries: Iterable[Entry], keywords: Mapping[str, tuple[str, ...]]) -> None:
        """An entry with the id of an earlier one is added to it. Each ruling is led back to whatever cites it."""
        self.book = book
        self.entries: dict[str, Entry] = {}
        for entry in entries:
            earlier = self.entries.get(entry.article.id)
            self.entries[entry.article.id] = _merged(earlier, entry) if earlier else entry
        for key, words in keywords.items():
            entry = self.entries[key]
            self.entries[key] = _merged(entry, replace(entry, article=replace(entry.article, keywords=words)))
        for entry in list(self.entries.values()):
            for ruling in self.rulings_on(entry):
                self.entries[ruling.article.id] = replace(ruling, see=(*ruling.see, entry.article.id))

    def once_called(self, article_id: str) -> Entry | None:
        """Return the entry that would have this id under another of its names, so that a link outlives a renaming."""
        kind = "-unit" * article_id.endswith("-unit")
        for key, entry in self.entries.items():
            names = (fold(name + kind) for name in entry.article.aliases)
            if key.endswith("-unit") == bool(kind) and fold(article_id) in names:
                return entry
        return None

    def rulings_on(self, entry: Entry) -> list[Entry]:
        return [self.entries[ruling.lower()] for ruling in entry.article.rulings]

    def related_to(self, entry: Entry) -> list[Entry]:
        return [self.entries[key] for key in entry.see if key in self.entries and key != entry.article.id]

    @property
    def sections(self) -> dict[str, list[Entry]]:
        sections = defaultdict(list)
        for entry in self.entries.values():
            sections[entry.article.section].append(entry)
        return dict(sections)


def _merged(first: Entry, second: Entry) -> Entry:
    old, new = first.article, second.article
    names = (*old.aliases, new.title, *new.aliases)
    article = replace(
        old,
        text="\n".join(dict.fromkeys((*first.paragraphs, *second.paragraphs))),
        aliases=tuple(dict.fromkeys(name for name in names if fold(name) != fold(old.title))),
        keywords=tuple(dict.fromkeys(old.keywords + new.keywords)),
        rulings=tuple(dict.fromkeys(old.rulings + new.rulings)),
    )
    return replace(first, article=article, see=tuple(dict.fromkeys(first.see + second.see)))
