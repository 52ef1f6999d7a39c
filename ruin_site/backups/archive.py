"""The backup file: a zip whose manifest gives the format, and each file's size and digest."""

import hashlib
import json
import re
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from django.conf import settings
from django.utils import timezone

from cards.errors import BadInput
from cards.files import writable
from ruin_site import __version__
from ruin_site.backups.databases import snapshot

FORMAT = 1
MANIFEST = "manifest.json"
DATABASE = "database.sqlite3"
MEDIA = "media"
MAX_MANIFEST_BYTES = 50_000_000
MAX_UNPACKED_BYTES = 50_000_000_000

# No part starts with a dot, and none holds a backslash or a colon: it stays in the media folder.
_MEDIA_NAME = re.compile(rf"{MEDIA}(/[^./\\:\0][^/\\:\0]*)+")
_UNREADABLE = (BadZipFile, EOFError, NotImplementedError, RuntimeError, ValueError, zlib.error)


@contextmanager
def workspace() -> Iterator[Path]:
    """On the home's disk, so that a file moves from here into the home in one step."""
    settings.CACHE_DIR.mkdir(exist_ok=True)
    with TemporaryDirectory(prefix="backup-", dir=writable(settings.CACHE_DIR)) as folder:
        yield Path(folder)


def media_files(home: Path) -> dict[str, Path]:
    """The art and fonts under a home or an unpacked backup, by their names in a backup."""
    named = {path.relative_to(home).as_posix(): path for path in (home / MEDIA).rglob("*")}
    return {
        name: path
        for name, path in sorted(named.items())
        if _MEDIA_NAME.fullmatch(name) and path.is_file()
    }


def write_backup(file: IO[bytes]) -> None:
    # Not in the home, so that a team whose disk is full can still back up to another.
    with (
        TemporaryDirectory(prefix="ruin-") as folder,
        ZipFile(file, "w", strict_timestamps=False) as archive,
    ):
        # The database first: a picture is stored before the row that names it, and never changes.
        snapshot(database := Path(folder, DATABASE))
        contents = {}
        for name, path in {DATABASE: database, **media_files(settings.HOME)}.items():
            archive.write(path, name, ZIP_DEFLATED if name == DATABASE else ZIP_STORED)
            contents[name] = _description(path)
        manifest = {
            "product": "ruin",
            "format": FORMAT,
            "version": __version__,
            "made": timezone.now().isoformat(timespec="seconds"),
            "files": contents,
        }
        archive.writestr(MANIFEST, json.dumps(manifest, indent=1))


def unpack(backup: Path, folder: Path) -> datetime:
    """Unpack into an empty folder, checking every byte. Gives the time when it was made."""
    with backup.open("rb") as file:
        try:
            with ZipFile(file) as archive:
                contents = _contents(backup, archive)
                for name, description in contents.items():
                    archive.extract(name, folder)
                    if _description(folder / name) != description:
                        raise damaged(backup, f"{name} is not what was saved")
                made = json.loads(archive.read(MANIFEST)).get("made")
                return datetime.fromisoformat(str(made))
        except BadInput:
            raise
        except _UNREADABLE as error:
            raise damaged(backup, str(error)) from error


def damaged(backup: Path, cause: str) -> BadInput:
    return BadInput(f"{backup} is damaged or is not a Ruin backup: {cause}. Nothing was changed.")


def too_new(backup: Path) -> BadInput:
    return BadInput(
        f"{backup} was made by a newer version of Ruin. Upgrade Ruin first. Nothing was changed."
    )


def _contents(backup: Path, archive: ZipFile) -> dict[str, Any]:
    sizes = {entry.filename: entry.file_size for entry in archive.infolist()}
    if any(entry.header_offset < 0 for entry in archive.infolist()):
        raise damaged(backup, "its beginning is missing")
    if not 0 < sizes.get(MANIFEST, 0) <= MAX_MANIFEST_BYTES:
        raise damaged(backup, "it has no manifest")
    match json.loads(archive.read(MANIFEST)):
        case {"product": "ruin", "format": int(version)} if version > FORMAT:
            raise too_new(backup)
        case {"product": "ruin", "format": int(), "files": dict(contents)} if DATABASE in contents:
            pass
        case _:
            raise damaged(backup, "its manifest can't be read")
    for name in contents:
        if name not in sizes:
            raise damaged(backup, f"{name} is missing")
        if name != DATABASE and not _MEDIA_NAME.fullmatch(name):
            raise damaged(backup, f"{name!r} doesn't belong in one")
    unpacked = sum(sizes[name] for name in contents)
    if unpacked > MAX_UNPACKED_BYTES:
        raise damaged(backup, f"it unpacks to more than {MAX_UNPACKED_BYTES // 10**9} GB")
    if unpacked > shutil.disk_usage(settings.HOME).free:
        raise BadInput(f"The disk is too full to unpack {backup}, which needs {unpacked:,} bytes.")
    return contents


def _description(path: Path) -> dict[str, Any]:
    with path.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").hexdigest()
    return {"bytes": path.stat().st_size, "sha256": digest}
