"""Loads the samples once in each process. Later tests get a copy of the rows, which is quicker."""

from django.core.management import call_command
from django.db import connection, transaction

#: What the tables held before a real load, and the rows of those that it changed.
_last_load = {}


def load_samples():
    # Copied rows would leave PostgreSQL's sequences behind.
    before = _rows() if connection.vendor == "sqlite" else None
    if before and before == _last_load.get("before"):
        _replace(_last_load["after"])
        return
    call_command("load_samples", verbosity=0)
    if before:
        changed = {table: rows for table, rows in _rows().items() if rows != before[table]}
        _last_load.update(before=before, after=changed)


def _rows():
    """The studio's own tables. Accounts and sessions have no bearing on the samples."""
    tables = connection.introspection.table_names()
    own = [table for table in tables if table.startswith(("cards_", "printing_"))]
    with connection.cursor() as cursor:
        return {table: cursor.execute(f"SELECT * FROM {table}").fetchall() for table in own}


@transaction.atomic
def _replace(tables):
    with connection.cursor() as cursor:
        for table, rows in tables.items():
            cursor.execute(f"DELETE FROM {table}")
            if rows:
                places = ", ".join(["%s"] * len(rows[0]))
                cursor.executemany(f"INSERT INTO {table} VALUES ({places})", rows)
