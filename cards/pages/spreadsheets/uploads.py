"""A file that waits between its upload and its import, and how far the work on it has come."""

import secrets
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.files.uploadedfile import UploadedFile

from cards.errors import BadInput
from cards.spreadsheets.card_file import CardFile, open_card_file
from cards.spreadsheets.limits import MAX_UPLOAD_BYTES, MB
from cards.spreadsheets.plan import Progress
from cards.text_encoding import UnknownEncoding

KEPT_SECONDS = 24 * 60 * 60
TOKEN_PATTERN = "[0-9a-f]{32}"
TOO_LARGE = f"The file is larger than the limit of {MAX_UPLOAD_BYTES // MB} MB."

# In memory, since the database shows nothing of an import until all of it is stored.
_progress: dict[str, dict[str, Any]] = {}


class UploadGone(Exception):
    """It has been imported, or has waited too long."""


@dataclass(frozen=True)
class Upload:
    token: str

    @classmethod
    def keep(cls, file: UploadedFile) -> "Upload":
        """Put a file aside, if it can be read as cards at all."""
        if (file.size or 0) > MAX_UPLOAD_BYTES:
            raise BadInput(TOO_LARGE)
        _discard_stale()
        upload = cls(secrets.token_hex(16))
        try:
            upload._write(file)
            # The next page asks for the encoding.
            with suppress(UnknownEncoding), upload.open():
                pass
        except BaseException:
            upload.discard()
            raise
        return upload

    @contextmanager
    def open(self, encoding: str = "") -> Iterator[CardFile]:
        try:
            name = (self._folder / "name").read_text(encoding="utf-8")
        except FileNotFoundError:
            raise UploadGone from None
        with open_card_file(self._folder / "file", uploaded_as=name, encoding=encoding) as file:
            yield file
        # Deleted after closing, because Windows can't delete a file that is open.
        if not self.is_waiting:
            self.discard()

    def copy(self) -> "Upload":
        """The same file under a new token, for its other sheets."""
        other = Upload(secrets.token_hex(16))
        shutil.copytree(self._folder, other._folder)
        other._folder.touch()
        return other

    @property
    def is_waiting(self) -> bool:
        return (self._folder / "name").exists()

    def mark_imported(self) -> None:
        (self._folder / "name").unlink(missing_ok=True)

    def discard(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)

    @contextmanager
    def tracked(self) -> Iterator[Progress]:
        def note(stage: str, done: int, total: int) -> None:
            _progress[self.token] = {"stage": stage, "done": done, "total": total}

        try:
            yield note
        finally:
            _progress.pop(self.token, None)

    @property
    def progress(self) -> dict[str, Any]:
        return _progress.get(self.token, {})

    @property
    def _folder(self) -> Path:
        return _waiting_room() / self.token

    def _write(self, file: UploadedFile) -> None:
        self._folder.mkdir(parents=True)
        with (self._folder / "file").open("wb") as kept:
            kept.writelines(file.chunks())
        (self._folder / "name").write_text(file.name or "cards", encoding="utf-8")


def _waiting_room() -> Path:
    return Path(settings.CACHE_DIR, "uploads")


def _discard_stale() -> None:
    for folder in _waiting_room().glob("*"):
        with suppress(OSError):
            if time.time() - folder.stat().st_mtime > KEPT_SECONDS:
                shutil.rmtree(folder)
