"""Brings the database up to this version of the code, before any command uses it."""

from pathlib import Path

from django.conf import settings
from django.core.management import call_command
from django.db import connection

from cards.errors import BadInput
from printing.apps import record_first_faces
from ruin_site.schema import applied_migrations, known_migrations


def bring_up_to_date() -> None:
    from cards.rules.loading import load_rules

    if _is_new_file() or applied_migrations() != known_migrations():
        _migrate()
    load_rules()
    record_first_faces()


def _is_new_file() -> bool:
    """A new file must first be opened under the upgrade lock.

    Opening it switches it to WAL mode, and if two commands do that at once, one fails without
    waiting for the other.
    """
    file = Path(connection.settings_dict["NAME"])
    return connection.vendor == "sqlite" and not (file.exists() and file.stat().st_size)


def _migrate() -> None:
    from filelock import FileLock

    from ruin_site.backups.keeping import keep_backup

    # Two commands may be started on a new home at once.
    with FileLock(settings.HOME / "upgrade.lock"):
        applied, known = applied_migrations(), known_migrations()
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
