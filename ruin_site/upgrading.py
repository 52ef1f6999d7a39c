"""Brings the database up to this version of the code, before any command uses it."""

from pathlib import Path

from django.apps import apps
from django.conf import settings
from django.core.management import call_command
from django.db import DEFAULT_DB_ALIAS, connections

from cards.errors import BadInput

#: An app's label and a migration's name.
Step = tuple[str, str]


def known_steps() -> set[Step]:
    """Read off the file names, because Django's own loader would slow every command's start."""
    return {
        (app.label, file.stem)
        for app in apps.get_app_configs()
        for file in Path(app.path, "migrations").glob("[0-9]*.py")
    }


def applied_steps(alias: str = DEFAULT_DB_ALIAS) -> set[Step]:
    connection = connections[alias]
    if "django_migrations" not in connection.introspection.table_names():
        return set()
    with connection.cursor() as cursor:
        cursor.execute("SELECT app, name FROM django_migrations")
        return set(cursor.fetchall())


def bring_up_to_date() -> None:
    from cards.rules.loading import load_rules

    if applied_steps() != known_steps():
        _migrate()
    load_rules()


def _migrate() -> None:
    from filelock import FileLock

    from ruin_site.backups.keeping import keep_backup

    # Two commands may be started on a new home at once.
    with FileLock(settings.HOME / "upgrade.lock"):
        applied, known = applied_steps(), known_steps()
        if applied - known:
            raise BadInput(
                "This data was saved by a newer version of Ruin. Upgrade Ruin, or restore a "
                f"backup from before the upgrade: look in {settings.BACKUP_DIR}."
            )
        if applied == known:
            return
        if applied:
            keep_backup("before-upgrade")
        call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
