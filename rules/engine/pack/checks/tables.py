"""Tables on which a roll would find no row, the wrong row, or no end."""

from collections.abc import Iterator, Sequence

from rules.engine.pack.checks.mistakes import Mistake, Place, dangling
from rules.engine.pack.pack import Pack
from rules.engine.pack.scales import COUNT, D6, TWO_D6, Scale, scale_of
from rules.engine.pack.tables import AdvanceRow, AdvanceTable, Band, InjuryRow, InjuryTable, look_up

# Each of these brings further rolls or a question, which a sub-roll or one model of a group cannot have.
FAR_REACHING = ("multiple", "captured", "pit")


def check_tables(pack: Pack) -> Iterator[Mistake]:
    tables = pack.tables
    for name, table in tables.injuries.items():
        yield from _check_injuries(pack, name, table)
    for name, advances in tables.advances.items():
        yield from _check_advances(pack, name, advances)
    for key, injury in pack.injuries.items():
        if injury.implants:
            yield from _check_rows(("injuries", key, "implants"), f"{injury.name}'s implant table", injury.implants, D6)
    if pack.plays("exploration"):
        yield from _check_rows(("tables", "exploration", "rows"), "The exploration table", tables.exploration.rows)
        if not tables.exploration.keep:
            yield Mistake(("tables", "exploration", "keep"), "The exploration table must keep at least 1 die.")
    if pack.plays("sale"):
        yield from _check_income(pack)
    if upkeep := tables.upkeep.rows:
        yield from _check_rows(("tables", "upkeep", "rows"), "The upkeep table", upkeep)


def _check_rows(place: Place, title: str, rows: Sequence[Band], scale: Scale = COUNT) -> Iterator[Mistake]:
    least, most = scale.numbers[0], scale.numbers[-1]
    dice = f"a {scale.label}" if scale.label.startswith("D") else scale.label
    if not rows:
        yield Mistake(place, f"{title} has no rows.")
    for at, row in enumerate(rows):
        opening = f"{title}: row {at + 1} goes up to {row.up_to}"
        if at and row.up_to <= rows[at - 1].up_to:
            message = f"{opening}, and the row before to {rows[at - 1].up_to}. Put the rows in rising order."
            yield Mistake((*place, at, "up_to"), message)
        elif not scale.is_open and (row.up_to < least or (row.up_to > most and scale is not TWO_D6)):
            # An advance roll may have a bonus, which takes it past 12.
            yield Mistake((*place, at, "up_to"), f"{opening}, but {dice} gives from {least} to {most}.")
    if rows and not scale.is_open and (end := max(row.up_to for row in rows)) < most:
        message = f"{title} stops at {end}, but {dice} goes up to {most}. Take its last row that far."
        yield Mistake((*place, len(rows) - 1, "up_to"), message)


def _check_injuries(pack: Pack, name: str, table: InjuryTable) -> Iterator[Mistake]:
    place: Place = ("tables", "injuries", name, "rows")
    title = f"The {name} injury table"
    roles = (role for role in pack.roles.values() if name in (role.injuries, role.injuries_without_xp))
    for_groups = any(role.group > 1 for role in roles)
    yield from _check_rows(place, title, table.rows, scale_of(table))
    for at, row in enumerate(table.rows):
        yield from _check_injury_row(pack, (*place, at), title, row, for_groups=for_groups)
        if not row.then:
            continue
        if row != InjuryRow(up_to=row.up_to, name=row.name, text=row.text, then=row.then):
            message = f"{title}: {row.name} has a further roll, so its results belong in the rows of that roll."
            yield Mistake((*place, at), message)
        yield from _check_rows((*place, at, "then"), f"{title}, under {row.name},", row.then, D6)
        for inner, further in enumerate(row.then):
            within = (*place, at, "then", inner)
            yield from _check_injury_row(pack, within, title, further, for_groups=for_groups)
            if further.then or further.result in FAR_REACHING:
                what = "another" if further.then else f"the result '{further.result}'"
                yield Mistake(within, f"{title}: the further roll of {row.name} cannot lead to {what}.")
    if table.rows:
        yield from _check_rerolls(pack, place, title, table)


def _check_injury_row(pack: Pack, place: Place, title: str, row: InjuryRow, *, for_groups: bool) -> Iterator[Mistake]:
    yield from dangling((*place, "injury"), title, "injury", row.injury, pack.injuries)
    yield from dangling((*place, "also"), title, "injury", row.also, pack.injuries)
    given = (pack.injuries[key] for key in (row.injury, *row.also) if key in pack.injuries)
    final = next((injury for injury in given if injury.retires_at or injury.grievous), None)
    if for_groups and (final or row.result in FAR_REACHING):
        what = final.name if final else f"the result '{row.result}'"
        yield Mistake(place, f"{title} is rolled for each model of a group, and {what} is only for lone models.")
    elif final and row.result != "none":
        yield Mistake(place, f"{title}: {final.name} can end a career, so {row.name} cannot have a result as well.")


def _check_rerolls(pack: Pack, place: Place, title: str, table: InjuryTable) -> Iterator[Mistake]:
    results = {number: look_up(table.rows, number).result for number in scale_of(table).numbers}
    if "multiple" in results.values() and set(results.values()) <= {"dead", *FAR_REACHING}:
        message = f"{title}: further injuries would be rolled for ever. Add a row that is not one of dead, multiple"
        yield Mistake(place, f"{message}, captured or pit.")
    limit = pack.tables.pit_fight.loser_up_to
    if "pit" in results.values() and all(result == "pit" for number, result in results.items() if number <= limit):
        yield Mistake(place, f"{title}: a pit fight's loser would roll for ever. Change a row up to {limit}.")


def _check_advances(pack: Pack, name: str, table: AdvanceTable) -> Iterator[Mistake]:
    place: Place = ("tables", "advances", name)
    title = f"The {name} advance table"
    yield from dangling((*place, "instead"), title, "advance table", table.instead, pack.tables.advances)
    yield from _check_rows((*place, "rows"), title, table.rows, TWO_D6)
    for at, row in enumerate(table.rows):
        yield from dangling((*place, "rows", at, "stats"), title, "stat", row.stats, pack.ruleset.stats)
        if _gains(row) > 1:
            yield Mistake((*place, "rows", at), f"{title}: row {at + 1} gives a skill, stats or nothing. Keep one.")
        elif len(set(row.stats)) < len(row.stats):
            yield Mistake((*place, "rows", at, "stats"), f"{title}: row {at + 1} names one stat twice.")
    if table.rows and not any(_gains(look_up(table.rows, total)) for total in TWO_D6.numbers):
        yield Mistake((*place, "rows"), f"{title} would be rolled again for ever. Give a row a skill or a stat.")


def _gains(row: AdvanceRow) -> int:
    return row.skill + bool(row.stats) + row.nothing


def _check_income(pack: Pack) -> Iterator[Mistake]:
    place, rows = ("tables", "income", "rows"), pack.tables.income.rows
    yield from _check_rows(place, "The income table", rows)
    for at, row in enumerate(rows):
        opening = f"The income table: row {at + 1}"
        if not row.pays:
            yield Mistake((*place, at, "pays"), f"{opening} pays nothing. Give a price for 1 shard, for 2, and so on.")
        elif rows[0].pays and len(row.pays) != len(rows[0].pays):
            message = f"{opening} has {len(row.pays)} prices, and the first has {len(rows[0].pays)}. Make them match."
            yield Mistake((*place, at, "pays"), message)
