"""A table's rows as lines of JSON that mean the same on either database.

A JSON column is carried as its text. That keeps its numbers, its keys' order, and JSON's null apart from SQL's.
"""

from collections.abc import Iterable, Iterator
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from itertools import islice
from types import GenericAlias
from typing import Annotated, Any
from uuid import UUID

import msgspec
from django.db import DataError, IntegrityError, connections, models
from django.db.models.functions import Cast
from msgspec import Meta

from league.backups.errors import BackupError, Damaged

Integer = Annotated[int, Meta(ge=-(2**63), le=2**63 - 1)]

# There is no FileField here: a backup holds no files, and would lose them.
TYPES: dict[type, Any] = {
    models.BinaryField: bytes,
    models.BooleanField: bool,
    models.CharField: str,
    models.DateField: date,
    models.DateTimeField: Annotated[datetime, Meta(tz=True)],
    models.DecimalField: Decimal,
    models.DurationField: timedelta,
    models.FloatField: float,
    models.GenericIPAddressField: str,
    models.IntegerField: Integer,
    models.JSONField: str,
    models.TextField: str,
    models.TimeField: Annotated[time, Meta(tz=False)],
    models.UUIDField: UUID,
}

ROWS_AT_ONCE = 100


def columns_of(model: type[models.Model]) -> "dict[str, models.Field[Any, Any]]":
    return {field.column: field for field in model._meta.local_concrete_fields if field.column}


def dump_rows(model: type[models.Model]) -> Iterator[bytes]:
    """Yield a line for each row, in the order of `columns_of`. Raises BackupError for a kind of field not in TYPES."""
    fields = columns_of(model).values()
    for field in fields:
        _type_of(field)
    values = [Cast(f.attname, models.TextField()) if isinstance(f, models.JSONField) else f.attname for f in fields]
    rows = model._base_manager.order_by(model._meta.pk.attname).values_list(*values)
    return map(msgspec.json.encode, rows.iterator(ROWS_AT_ONCE))


def parse_rows(model: type[models.Model], columns: list[str], lines: Iterable[bytes]) -> Iterator[list[Any]]:
    """Yield each line's values as the database takes them, or raise Damaged."""
    table, known, connection = model._meta.db_table, columns_of(model), connections["default"]
    if sorted(columns) != sorted(known):
        raise Damaged(f"the table {table} has the wrong columns")
    fields = [known[column] for column in columns]
    decoder = msgspec.json.Decoder(GenericAlias(tuple, tuple(map(_type_of, fields))))
    for number, line in enumerate(lines, 1):
        try:
            row = [
                value if isinstance(field, models.JSONField) else field.get_db_prep_save(value, connection)
                for field, value in zip(fields, decoder.decode(line), strict=True)
            ]
        except (msgspec.DecodeError, OverflowError, UnicodeError) as error:
            raise Damaged(f"row {number} of {table} cannot be read ({error})") from error
        yield row


def load_rows(model: type[models.Model], columns: list[str], lines: Iterable[bytes]) -> None:
    """Insert rows with plain SQL, where the ORM would stamp `auto_now` fields afresh."""
    table, connection = model._meta.db_table, connections["default"]
    quote, rows = connection.ops.quote_name, parse_rows(model, columns, lines)
    sql = f"INSERT INTO {quote(table)} ({', '.join(map(quote, columns))}) VALUES ({', '.join(['%s'] * len(columns))})"
    with connection.cursor() as cursor:
        while batch := list(islice(rows, ROWS_AT_ONCE)):
            try:
                cursor.executemany(sql, batch)
            except (DataError, IntegrityError) as error:
                key = columns.index(model._meta.pk.column)
                where = f"{table} with {columns[key]} from {batch[0][key]} to {batch[-1][key]}"
                raise BackupError(f"The database refuses a row of {where}: {str(error).strip()}") from error


def _type_of(field: "models.Field[Any, Any]") -> Any:
    target = field
    while isinstance(target, models.ForeignKey):
        target = target.target_field
    for kind in type(target).__mro__:
        if kind in TYPES:
            return TYPES[kind] | None if field.null else TYPES[kind]
    raise BackupError(f"A backup cannot hold {field}, which is a {type(target).__name__}.")
