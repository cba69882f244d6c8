"""Which tables a pack has for an organiser to edit, and where each sits in a pack and in an overlay."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import product
from typing import Any

from django import forms
from msgspec import structs

from league.house_rules.editors.fields import figure
from league.house_rules.editors.tables import row_forms
from league.house_rules.editors.tables.row_forms import RowForm
from rules.engine.aftermath.exploration import total_of
from rules.engine.names import listed
from rules.engine.pack import scales
from rules.engine.pack.outranking import outranking
from rules.engine.pack.overlay import NO_OVERLAY, ClubTables
from rules.engine.pack.pack import Pack
from rules.engine.pack.scales import Scale
from rules.engine.pack.tables import Tables

# How many dice an exploration's chances are shown for.
USUAL_DICE = 4


@dataclass(frozen=True)
class Editable:
    """The rows in `part` of a table, with some of its other `figures`."""

    key: str
    title: str
    note: str
    place: str  # the field of Tables and of ClubTables
    name: str | None  # its key there, where that holds several
    row_form: type[RowForm]
    scale: Scale | None  # None: the rows have no ranges
    part: str = "rows"
    figures: Mapping[str, forms.Field] = field(default_factory=dict)

    def table_in(self, tables: Tables | ClubTables) -> Any:
        held = getattr(tables, self.place)
        return held.get(self.name) if self.name else held

    def contents_of(self, pack: Pack) -> dict[str, Any]:
        table = self.table_in(pack.tables)
        return {name: getattr(table, name) for name in (self.part, *self.figures)}

    def put(self, club: ClubTables, table: Any) -> ClubTables:
        """With no `table`, leave it to the book."""
        if self.name:
            tables = {**getattr(club, self.place), self.name: table}
            table = {name: held for name, held in tables.items() if held is not None}
        return structs.replace(club, **{self.place: table})

    def settings_in(self, pack: Pack) -> list[str]:
        """Name the settings that change this table, which a club's own version of it outranks."""
        overlay = structs.replace(NO_OVERLAY, tables=self.put(ClubTables(), self.table_in(pack.tables)))
        return [setting.name for setting in pack.settings.values() if outranking(pack, overlay, setting)]


def editables_of(book: Pack) -> dict[str, Editable]:
    return {editable.key: editable for editable in (*_injuries(book), *_advances(book), *_income(book))}


def _for_whom(book: Pack, column: str, name: str) -> str:
    roles = [role.plural for role in book.roles.values() if getattr(role, column) == name]
    return f"For {listed(roles)}." if roles else ""


def _injuries(book: Pack) -> Iterator[Editable]:
    for name, table in book.tables.injuries.items():
        # A book that has rows for numbers that the dice cannot show means them to be reached.
        is_movable = any(row.up_to not in scales.D66.numbers for row in table.rows)
        scale = scales.D6 if table.dice == "D6" else scales.MOVABLE_D66 if is_movable else scales.D66
        note = _for_whom(book, "injuries", name)
        if scale is scales.MOVABLE_D66:
            note += " Numbers that a D66 cannot show are reached only by moving the roll."
        title = f"{name.capitalize()} injuries"
        yield Editable(f"injuries-{name}", title, note, "injuries", name, row_forms.InjuryRowForm, scale)


def _advances(book: Pack) -> Iterator[Editable]:
    for name, table in book.tables.advances.items():
        note, scale = _for_whom(book, "advances", name), scales.TWO_D6
        if table.bonuses:
            tiers = listed(str(bonus.at) for bonus in table.bonuses)
            note += f" The chances leave out the bonus to the rolls at {tiers} {book.words.xp}."
            scale = replace(scale, numbers=range(2, 13 + max(0, *(bonus.by for bonus in table.bonuses))))
        figures = {"per_stat": figure("Most rises of one stat", 20, least=1, help_text="Blank: up to its maximum.")}
        title = f"{name.capitalize()} advances"
        yield Editable(
            f"advances-{name}", title, note, "advances", name, row_forms.AdvanceRowForm, scale, figures=figures
        )


def _income(book: Pack) -> Iterator[Editable]:
    words, percent, models = book.words, book.tables.income_percent, scales.counting("Models")
    scaled = f" The income setting pays {percent}% of these figures." if percent != 100 else ""
    if book.plays("exploration"):
        yield Editable(
            "exploration",
            "Exploration",
            f"The shards that a total finds. The chances are for {USUAL_DICE} dice.",
            "exploration",
            None,
            row_forms.ShardRowForm,
            scales.counting("Total", (total_of(book, faces) for faces in product(scales.FACES, repeat=USUAL_DICE))),
            figures={
                "keep": figure("Most dice kept", 10, least=1, required=True),
                "winner_dice": figure("More dice for a win", 10, required=True),
            },
        )
    if book.plays("sale"):
        note = f"What 1 shard, 2 shards and so on fetch in all, by the size of the {words.squad}.{scaled}"
        yield Editable("sales", "Selling shards", note, "income", None, row_forms.SaleRowForm, models)
    if book.plays("requisition"):
        yield Editable(
            "criteria",
            "Income",
            f"What a {words.squad} is paid after a battle.{scaled}",
            "requisition",
            None,
            row_forms.CriterionForm,
            None,
            part="criteria",
            figures={
                "dice": figure("D6s for fighting", 10, required=True),
                "gap_step": figure(f"A winner's D6 for each gap in {words.rating} of", 1000, required=True),
                "gap_most": figure("Most of those D6s", 100, help_text="Blank: no limit."),
            },
        )
        note = f"By the size of the {words.squad}."
        yield Editable("upkeep", "Upkeep", note, "upkeep", None, row_forms.UpkeepRowForm, models)
