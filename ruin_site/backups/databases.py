"""Copies between the live database and an SQLite file.

A backup always holds SQLite, whatever the site runs on. An old one is then brought up to date
by the same migrations as a live home, and it moves a team between SQLite and PostgreSQL.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path

from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.sqlite3.base import DatabaseWrapper
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Model

from ruin_site.schema import MigrationName, applied_migrations, known_migrations

FILE_ALIAS = "backup"
ROWS_AT_ONCE = 2000


@contextmanager
def opened(path: Path) -> Iterator[BaseDatabaseWrapper]:
    """An SQLite file as a Django connection, in this thread only."""
    described = {"ENGINE": "django.db.backends.sqlite3", "NAME": path, "OPTIONS": {}}
    file = DatabaseWrapper(connection.settings_dict | described, FILE_ALIAS)
    connections[FILE_ALIAS] = file
    try:
        yield file
    finally:
        file.close()
        del connections[FILE_ALIAS]


def migrate(database: BaseDatabaseWrapper, migrations: set[MigrationName]) -> list[type[Model]]:
    """Apply those of these migrations that are missing, and give the models as they then are."""
    executor = MigrationExecutor(database)
    # Naming a migration that is not the last of its app would undo the later ones.
    last = dict(sorted(migrations))
    state = executor.migrate(list(last.items()))
    models = state.apps.get_models(include_auto_created=True)
    return [model for model in models if not model._meta.proxy]


def snapshot(path: Path) -> None:
    """Copy the live database as it stands at one moment, while others go on writing."""
    if connection.vendor == "sqlite":
        # A connection of its own: one that is in the middle of writing would wait for ever.
        live = sqlite3.connect(connection.settings_dict["NAME"])
        with closing(live), closing(sqlite3.connect(path)) as file:
            live.backup(file)
    else:
        with opened(path) as copy, transaction.atomic():
            with connection.cursor() as cursor:
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            _copy_rows(migrate(copy, applied_migrations()), DEFAULT_DB_ALIAS, copy)
    _sign_everyone_out(path)


def replace_live(path: Path) -> None:
    """Make the live database a copy of this up-to-date file, in one transaction."""
    if connection.vendor == "sqlite":
        connection.ensure_connection()
        with closing(sqlite3.connect(path)) as file:
            file.backup(connection.connection)
    else:
        with opened(path), transaction.atomic():
            # The tables are made anew, since the live ones may be those of another version.
            with connection.cursor() as cursor:
                for table in _own_tables():
                    cursor.execute(
                        f"DROP TABLE IF EXISTS {connection.ops.quote_name(table)} CASCADE"
                    )
                # A check left pending by one migration's rows would stop the next one's ALTER.
                cursor.execute("SET CONSTRAINTS ALL IMMEDIATE")
            models = migrate(connection, known_migrations())
            with connection.cursor() as cursor:
                cursor.execute("SET CONSTRAINTS ALL DEFERRED")
            _copy_rows(models, FILE_ALIAS, connection)


def _own_tables() -> list[str]:
    """The studio's tables in the live database, which may hold another program's as well."""
    apps = tuple(f"{app}_" for app, _ in known_migrations())
    tables = connection.introspection.table_names()
    return [table for table in tables if table.startswith((*apps, "django_"))]


def _sign_everyone_out(path: Path) -> None:
    """A session's key is as good as a password, and a backup gets passed around."""
    with closing(sqlite3.connect(path, isolation_level=None)) as file:
        file.execute("PRAGMA journal_mode=DELETE")
        if file.execute("SELECT 1 FROM sqlite_master WHERE name = 'django_session'").fetchone():
            file.execute("DELETE FROM django_session")
        file.execute("VACUUM")


def _copy_rows(models: list[type[Model]], source: str, target: BaseDatabaseWrapper) -> None:
    tables = [model._meta.db_table for model in models]
    with transaction.atomic(target.alias), target.cursor() as cursor:
        for statement in target.ops.sql_flush(no_style(), tables):
            cursor.execute(statement)
        for model in models:
            _copy_table(model, source, target)
        for statement in target.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)


def _copy_table(model: type[Model], source: str, target: BaseDatabaseWrapper) -> None:
    """In plain SQL, because the ORM would stamp its automatic dates anew."""
    fields = model._meta.concrete_fields
    quote = target.ops.quote_name
    columns = ", ".join(quote(str(field.column)) for field in fields)
    places = ", ".join(["%s"] * len(fields))
    insert = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({places})"
    stored = model._base_manager.using(source).order_by("pk")
    rows = stored.values_list(*(field.attname for field in fields)).iterator(ROWS_AT_ONCE)
    with target.cursor() as cursor:
        while some := list(islice(rows, ROWS_AT_ONCE)):
            cursor.executemany(
                insert,
                [
                    [
                        field.get_db_prep_save(value, target)
                        for field, value in zip(fields, row, strict=True)
                    ]
                    for row in some
                ],
            )
