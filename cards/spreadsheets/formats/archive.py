"""The checks of size around `zipfile`. Workbooks are zips too. Nothing is unpacked to disk."""

import os
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import IO

from cards.errors import BadInput, quoted
from cards.spreadsheets.limits import MAX_UNPACKED_BYTES, MAX_ZIP_FILES, MB

_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, OverflowError)
_TOO_MANY = f"It holds more than {MAX_ZIP_FILES:,} files, which is the limit."
# The marker of each kind of end record, and where it gives the size of the list of files.
_END_RECORDS = ((b"PK\x06\x06", 40, 8), (b"PK\x05\x06", 12, 4))
_UTF8_FLAG = 0x800


class Archive:
    """The files in a zip, by their paths with forward slashes."""

    def __init__(self, file: IO[bytes]) -> None:
        _check_listing_size(file)
        try:
            self._zip = zipfile.ZipFile(file)
        except (*_DAMAGE, ValueError):
            raise BadInput("It is damaged or cut short. Save or download it again.") from None
        members = [member for member in self._zip.infolist() if member.filename[-1:] != "/"]
        if len(members) > MAX_ZIP_FILES:
            raise BadInput(_TOO_MANY)
        if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
            raise BadInput(f"It unpacks to more than the limit of {MAX_UNPACKED_BYTES // MB:,} MB.")
        self._members = {_path_of(member): member for member in members}
        self._folded = {path_key(path): path for path in self._members}

    @property
    def paths(self) -> list[str]:
        return list(self._members)

    def find(self, path: str) -> str | None:
        """The path as the zip spells it. Case counts only if two files differ in nothing else."""
        return path if path in self._members else self._folded.get(path_key(path))

    def size(self, path: str) -> int:
        return self._members[path].file_size

    def read(self, path: str, limit: int) -> bytes:
        if self.size(path) > limit:
            raise BadInput(f"{quoted(path)} unpacks to more than the limit of {limit // MB} MB.")
        with self.open(path) as file:
            return file.read(self.size(path))

    @contextmanager
    def open(self, path: str) -> Iterator[IO[bytes]]:
        """A file's content, which zipfile never lets grow beyond the size that it declares."""
        member = self._members[path]
        if member.flag_bits & 1:
            raise BadInput("It is locked with a password. Save it again without one.")
        if member.header_offset < 0:
            raise BadInput(f"{quoted(path)} inside it is damaged.")
        # The other methods unpack without any bound on memory.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise BadInput("It uses an unusual compression. Zip it again in the ordinary way.")
        try:
            with self._zip.open(member) as file:
                yield file
        except (*_DAMAGE, UnicodeError):
            raise BadInput(f"{quoted(path)} inside it is damaged.") from None


def path_key(path: str) -> str:
    """Equal for two paths that differ only in case, or in how their accents are stored."""
    return unicodedata.normalize("NFC", path).casefold()


def _check_listing_size(file: IO[bytes]) -> None:
    """zipfile builds its whole list of files on opening, so a huge list is refused before that."""
    file.seek(max(0, file.seek(0, os.SEEK_END) - 70_000))
    tail = file.read()
    end = tail.rfind(b"PK\x05\x06")
    records = tail[max(0, end - 76) :] if end >= 0 else b""
    for marker, offset, length in _END_RECORDS:
        if (start := records.find(marker)) >= 0:
            size = int.from_bytes(records[start + offset :][:length], "little")
            if size > MAX_ZIP_FILES * 400:
                raise BadInput(_TOO_MANY)
            return


def _path_of(member: zipfile.ZipInfo) -> str:
    path = member.filename
    if not member.flag_bits & _UTF8_FLAG:
        # macOS writes names in UTF-8 without saying so.
        with suppress(UnicodeError):
            path = path.encode("cp437").decode("utf-8")
    return unicodedata.normalize("NFC", path.replace("\\", "/")).removeprefix("./")
