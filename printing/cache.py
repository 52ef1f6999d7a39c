"""Files that can be made again: scaled art, pictures of cards, finished exports."""

import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import IO

from django.conf import settings

from cards.files import writable

DAY = 24 * 60 * 60


def cache_folder(name: str) -> Path:
    return Path(settings.CACHE_DIR if settings.configured else _scratch().name, name)


@cache
def _scratch() -> "tempfile.TemporaryDirectory[str]":
    """Stands in for the cache folder when a script draws cards without Django's settings."""
    return tempfile.TemporaryDirectory(prefix="ruin-")


def keep(path: Path, data: bytes) -> None:
    with keeping(path) as file:
        file.write(data)


@contextmanager
def keeping(path: Path) -> Iterator[IO[bytes]]:
    """Open a cache file to write. It appears under its name only when it is complete.

    Unlike `written_whole`, this doesn't wait for the disk: a lost cache file is made again.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, partial = tempfile.mkstemp(dir=writable(path.parent), suffix=".part")
    try:
        with os.fdopen(handle, "wb") as file:
            yield file
        _move(Path(partial), path)
    except OSError as error:
        # Name the cache folder, or the message about a full disk would blame the exported file.
        error.filename = error.filename or str(path.parent)
        raise
    finally:
        Path(partial).unlink(missing_ok=True)


def _move(partial: Path, path: Path) -> None:
    """Rename the file, trying again for a while: Windows can't replace one that is being read."""
    for _ in range(100):
        with suppress(PermissionError):
            partial.replace(path)
            return
        time.sleep(0.02)
    partial.replace(path)


def prune(name: str, days: float) -> None:
    """Delete a folder's files that were last written or touched longer ago than this."""
    oldest = time.time() - days * DAY
    for path in cache_folder(name).glob("*"):
        with suppress(OSError):
            if path.stat().st_mtime < oldest:
                path.unlink()
