import gc
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.contrib.auth.models import User
from django.db import DatabaseError, connection

from cards.models import Unit
from ruin_site.backups import archive, databases
from ruin_site.backups.keeping import keep_backup, new_name
from ruin_site.failures import is_damaged_database, is_disk_full
from ruin_site.schema import applied_migrations, known_migrations
from ruin_site.upgrading import bring_up_to_date


def restore(backup: Path) -> Path | None:
    """Replace everything with a backup. Gives the copy of what was there, if anything was.

    Pictures and fonts are named by their content and count only when a row names them, so they
    can arrive early and leave late: the database's one transaction is the moment of change.
    """
    with _unpacked(backup) as (folder, _):
        replaced = _keep_what_is_there()
        arriving = archive.media_files(folder)
        for name, path in arriving.items():
            (settings.HOME / name).parent.mkdir(parents=True, exist_ok=True)
            path.replace(settings.HOME / name)
        databases.replace_live(folder / archive.DATABASE)
    if replaced and replaced.suffix == ".zip":
        for name, path in archive.media_files(settings.HOME).items():
            if name not in arriving:
                path.unlink()
    bring_up_to_date()
    return replaced


class Summary(NamedTuple):
    saved: datetime
    cards: int
    accounts: list[str]


def summarise(backup: Path) -> Summary:
    """What a backup holds. It is checked as `restore` checks it, and nothing is changed."""
    with _unpacked(backup) as (folder, saved), databases.opened(folder / archive.DATABASE) as held:
        people = User.objects.using(held.alias).filter(is_active=True).order_by("username")
        names = list(people.values_list("username", flat=True))
        return Summary(saved, Unit.objects.using(held.alias).count(), names)


@contextmanager
def _unpacked(backup: Path) -> Iterator[tuple[Path, datetime]]:
    """A folder with the backup's files, checked and brought up to date, and when it was saved."""
    with archive.workspace() as folder:
        saved = archive.unpack(backup, folder)
        _check_and_migrate(backup, folder / archive.DATABASE)
        yield folder, saved


def _check_and_migrate(backup: Path, path: Path) -> None:
    try:
        with databases.opened(path) as database:
            with database.cursor() as cursor:
                (verdict,) = cursor.execute("PRAGMA integrity_check(1)").fetchone()
            steps = applied_migrations(database.alias)
            if verdict != "ok" or not steps:
                raise archive.damaged(backup, "its database is not sound")
            if steps - known_migrations():
                raise archive.too_new(backup)
            databases.migrate(database, known_migrations())
    except DatabaseError as error:
        if is_disk_full(error):
            raise
        raise archive.damaged(backup, f"its database can't be read ({error})") from error


def _keep_what_is_there() -> Path | None:
    try:
        return keep_backup("before-restore") if applied_migrations() else None
    except (DatabaseError, sqlite3.DatabaseError) as error:
        if connection.vendor != "sqlite" or not is_damaged_database(error):
            raise
    # A damaged database can't be copied page by page, so it is moved aside as it is.
    connection.close()
    # A connection that failed while opening is closed only when collected, and Windows won't
    # move an open file.
    gc.collect()
    aside = new_name("damaged.sqlite3")
    for ending in ("-wal", "-shm", ""):
        part = Path(f"{connection.settings_dict['NAME']}{ending}")
        if part.exists():
            part.replace(f"{aside}{ending}")
    return aside
