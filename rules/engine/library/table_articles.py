"""A pack's post-game tables as articles, with a line for each row."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from rules.engine.library.entries import Article, Book
from rules.engine.library.pack_articles import article_id
from rules.engine.library.shelf import Entry
from rules.engine.names import describe_dice, listed
from rules.engine.pack.pack import Pack
from rules.engine.pack.scales import COUNT, D6, TWO_D6, Scale, describe_span, scale_of
from rules.engine.pack.tables import Band, Criterion, InjuryRow, Subject, look_up
from rules.engine.pack.wording.rows import describe_row

B = TypeVar("B", bound=Band)
SURGERY = {"dead": "the patient dies", "cured": "the wound is cured", "improved": "a special implant cures the wound"}


def table_entries(book: Book, pack: Pack) -> Iterator[Entry]:
    """Each is credited to whoever the pack's tables are, and leads to the pack's general rule on its subject."""
    for title, subject, lines in _tables(pack):
        text = "\n".join(lines)
        article = Article(id=article_id(title), title=title, section="Post-game tables", text=text, keywords=("chart",))
        trait = pack.traits.get(pack.tables.explained_by.get(subject, ""))
        see = (article_id(trait.name),) if trait else ()
        yield Entry(book=book, article=article, borrowed=pack.tables.credit, see=see)


def _tables(pack: Pack) -> Iterator[tuple[str, Subject, Iterable[str]]]:
    tables, xp = pack.tables, pack.words.xp
    for key, injuries in tables.injuries.items():
        lines = list(_injuries(pack, injuries.rows, scale_of(injuries)))
        yield f"{_title(key)} injury table", "injuries", [f"Roll a {injuries.dice}.", *lines]
    for key, advances in tables.advances.items():
        lines = [f"{span}: {_said(pack, row)}" for span, row in _rolled(advances.rows, TWO_D6)]
        bonuses = [f"The roll for reaching {bonus.at} {xp} gets {bonus.by:+}." for bonus in advances.bonuses]
        yield f"{_title(key)} advance table", "advances", ["Roll 2D6.", *lines, *bonuses]
    tracks = [f"{_title(key)}: advances at {listed(map(str, track))} {xp}." for key, track in tables.tracks.items()]
    yield "Experience tracks", "advances", tracks
    maximums = {key: ", ".join(f"{stat} {most}" for stat, most in row.items()) for key, row in tables.maximums.items()}
    yield "Maximum stats", "advances", [f"{_title(key)}: {stats}" for key, stats in maximums.items()]
    if tables.exploration.rows:
        lines = [f"{span}: {_said(pack, row)}" for span, row in _rolled(tables.exploration.rows, COUNT)]
        yield "Exploration table", "exploration", [f"Total at most {tables.exploration.keep} dice.", *lines]
    if tables.income.rows:
        yield "Income table", "income", _income(pack)
    if tables.requisition.criteria:
        yield "Requisition table", "income", _requisition(pack)
    if tables.surgery:
        lines = [f"{span}: {row.name} ({SURGERY[row.result]})" for span, row in _rolled(tables.surgery, D6)]
        yield "Surgery table", "surgery", ["Roll a D6.", *lines, *_implants(pack)]
    if tables.repairs:
        yield "Repair table", "repairs", ["Roll a D6.", *(f"{n}: {row.name}" for n, row in _rolled(tables.repairs, D6))]


def _injuries(pack: Pack, rows: Sequence[InjuryRow], scale: Scale) -> Iterator[str]:
    for span, row in _rolled(rows, scale):
        if row.then:
            yield f"{span}: {row.name}. Roll a D6."
            yield from (f"{span}, then {line}" for line in _injuries(pack, row.then, D6))
        else:
            yield f"{span}: {_said(pack, row)}"


def _income(pack: Pack) -> Iterator[str]:
    yield "What one shard sells for, then two together, and so on."
    for span, row in _rolled(pack.tables.income.rows, COUNT):
        yield f"{span} models: {', '.join(pack.money(pay * pack.tables.income_percent // 100) for pay in row.pays)}"


def _requisition(pack: Pack) -> Iterator[str]:
    requisition, money = pack.tables.requisition, pack.words.money
    yield f"Any battle: {describe_dice(requisition.dice)} {money}"
    yield from (_said(pack, test) for test in requisition.criteria)
    if requisition.gap_step:
        yield f"Won from behind: D6 {money} for each full {requisition.gap_step} of {pack.words.rating}"
    yield from (f"{span} models: {_said(pack, row)}" for span, row in _rolled(pack.tables.upkeep.rows, COUNT))


def _implants(pack: Pack) -> Iterator[str]:
    for injury in pack.injuries.values():
        if injury.implants:
            results = (f"{span} {pack.injuries[row.injury].name}" for span, row in _rolled(injury.implants, D6))
            yield f"{injury.name}, on a further D6: {'; '.join(results)}"


def _title(key: str) -> str:
    return key.replace("-", " ").capitalize()


def _said(pack: Pack, row: Band | Criterion) -> str:
    heading, details = describe_row(pack, row)
    return f"{heading}. {details}".strip()


def _rolled(rows: Sequence[B], scale: Scale) -> Iterator[tuple[str, B]]:
    """Give each row with the numbers that lead to it, and leave out a row that none does."""
    for row in rows:
        if covered := [number for number in scale.numbers if look_up(rows, number) is row]:
            yield describe_span(covered[0], covered[-1], is_open=scale.is_open and row is rows[-1]), row
