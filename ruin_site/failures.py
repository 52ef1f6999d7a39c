"""Puts the machine's failures into a designer's words."""

import errno

from django.conf import settings

from ruin_site.command_line import as_typed

DISK_FULL = "The disk is full, so nothing was changed. Free some space and try again."


def is_disk_full(error: BaseException) -> bool:
    if isinstance(error, OSError):
        return error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
    return any(words in str(error) for words in ("disk is full", "No space left on device"))


def is_damaged_database(error: BaseException) -> bool:
    return any(words in str(error) for words in ("not a database", "malformed"))


def describe(error: Exception) -> str:
    if isinstance(error, OSError):
        cause = DISK_FULL if is_disk_full(error) else f"{error.strerror or error}."
        return f"Can't use {error.filename}: {cause}" if error.filename else cause
    if is_disk_full(error):
        return DISK_FULL
    if is_damaged_database(error):
        return (
            f"The database in {settings.HOME} is damaged ({error}). "
            f"`{as_typed('restore FILE')}` brings back a backup; look in {settings.BACKUP_DIR}."
        )
    if "disk I/O error" in str(error):
        return f"The database in {settings.HOME} can't be written. Is the disk full?"
    return f"The database can't be used: {' '.join(str(error).split())}"
