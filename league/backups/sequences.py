"""The counters from which a database hands out ids."""

from django.db import connection, models


def read_last_id(model: type[models.Model]) -> int:
    if not model._meta.auto_field:
        return 0
    table = model._meta.db_table
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("SELECT max(seq) FROM sqlite_sequence WHERE name = %s", [table])
        else:
            sql = "SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, %s))"
            cursor.execute(sql, [connection.ops.quote_name(table), model._meta.auto_field.column])
        return cursor.fetchone()[0] or 0


def continue_after(model: type[models.Model], last_id: int) -> None:
    """Make the next id higher than `last_id`, and than any in the table."""
    if not model._meta.auto_field:
        return
    table = model._meta.db_table
    last_id = max(last_id, model._base_manager.aggregate(last=models.Max("pk"))["last"] or 0)
    if not last_id:
        return
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
            cursor.execute("INSERT INTO sqlite_sequence (name, seq) VALUES (%s, %s)", [table, last_id])
        else:
            sql = "SELECT setval(pg_get_serial_sequence(%s, %s), %s)"
            cursor.execute(sql, [connection.ops.quote_name(table), model._meta.auto_field.column, last_id])
