"""Zip files whose bytes depend only on what is in them."""

import zipfile
from typing import IO


def member(archive: zipfile.ZipFile, name: str) -> IO[bytes]:
    """Open a new file in the zip. It isn't compressed, since PDFs and pictures already are."""
    entry = zipfile.ZipInfo(name)
    entry.create_system, entry.external_attr = 3, 0o100644 << 16
    return archive.open(entry, "w")


def add(archive: zipfile.ZipFile, name: str, data: bytes) -> None:
    with member(archive, name) as file:
        file.write(data)
