"""Which migrations this version of the code has, and which a database has had."""

from pathlib import Path

from django.apps import apps
from django.db import DEFAULT_DB_ALIAS, connections

#: An app's label and a migration's name.
MigrationName = tuple[str, str]


def known_migrations() -> set[MigrationName]:
    """Read off the file names, because Django's own loader would slow every command's start."""
    return {
        (app.label, file.stem)
        for app in apps.get_app_configs()
        for file in Path(app.path, "migrations").glob("[0-9]*.py")
    }


def applied_migrations(alias: str = DEFAULT_DB_ALIAS) -> set[MigrationName]:
    connection = connections[alias]
    if "django_migrations" not in connection.introspection.table_names():
        return set()
    with connection.cursor() as cursor:
        cursor.execute("SELECT app, name FROM django_migrations")
        return set(cursor.fetchall())
