"""The backups that the studio takes by itself, in the home's backups folder."""

import logging
import time
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import IO, Literal, NoReturn

from django.conf import settings
from django.db import connections

from cards.files import written_whole
from ruin_site.backups.archive import write_backup
from ruin_site.failures import describe

Reason = Literal["daily", "before-upgrade", "before-restore", "uploaded"]

KEPT: dict[Reason, int] = {"daily": 14, "before-upgrade": 5, "before-restore": 5, "uploaded": 3}
DAY = timedelta(days=1)
LOOK_EVERY = timedelta(minutes=15)

logger = logging.getLogger(__name__)


def kept(reason: str = "*") -> list[Path]:
    """Newest first."""
    paths = settings.BACKUP_DIR.glob(f"ruin-????-??-??-*-{reason}.zip")
    return sorted(paths, reverse=True)


def made_at(backup: Path) -> datetime:
    return datetime.fromtimestamp(backup.stat().st_mtime, UTC)


def reason_for(backup: Path) -> str:
    return backup.stem.removeprefix("ruin").lstrip("-0123456789")


def new_name(ending: str) -> Path:
    settings.BACKUP_DIR.mkdir(exist_ok=True)
    return Path(settings.BACKUP_DIR, f"ruin-{datetime.now(UTC):%Y-%m-%d-%H%M%S-%f}-{ending}")


def keep_backup(reason: Reason) -> Path:
    return keep_file(reason, write_backup)


def keep_file(reason: Reason, write: Callable[[IO[bytes]], None]) -> Path:
    path = new_name(f"{reason}.zip")
    with written_whole(path) as file:
        write(file)
    # Never prune the new backup, which sorts as an old one if the clock was put back.
    older = [backup for backup in kept(reason) if backup != path]
    for backup in older[KEPT[reason] - 1 :]:
        backup.unlink(missing_ok=True)
    return path


def back_up_if_due() -> None:
    now = datetime.now(UTC)
    if not any(abs(now - made_at(backup)) < DAY for backup in kept("daily")):
        keep_backup("daily")


def back_up_daily() -> NoReturn:
    """Runs beside the server. It checks often, since a long timer stops while a laptop sleeps."""
    while True:
        try:
            back_up_if_due()
        except Exception as error:  # Whatever went wrong, the next look must try again.
            logger.error("The daily backup failed. %s", describe(error))
        finally:
            connections.close_all()
        time.sleep(LOOK_EVERY.total_seconds())
