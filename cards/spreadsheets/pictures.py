"""Finds the picture that an `art` cell names, and never looks outside the card file's own place."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

from cards.errors import BadInput, quoted
from cards.spreadsheets.formats.archive import Archive, path_key

# Takes a path from the top of the place and a limit in bytes; None means that no file is there.
FindFile = Callable[[str, int], bytes | None]

_PICTURE = re.compile(r"\.(?:jpe?g|png|webp)\Z", re.IGNORECASE)
_WEB_ADDRESS = re.compile(r"https?://", re.IGNORECASE)
# A colon with a space after it is in a description, such as "To do: a big beetle".
_ABSOLUTE = re.compile(r"[/~]|[A-Za-z]:|[^/]*:(?! )")


def inside(typed: str, folder: str) -> str | None:
    """A typed path from the top of the place, or None for a web address, which is never fetched."""
    if _WEB_ADDRESS.match(typed):
        return None
    path = typed.replace("\\", "/")
    joined = posixpath.normpath(posixpath.join(folder, path))
    if _ABSOLUTE.match(path) or joined.split("/")[0] == "..":
        raise _outside(typed)
    return joined


def in_folder(folder: Path) -> FindFile:
    def find(path: str, limit: int) -> bytes | None:
        try:
            # A link may point anywhere, whatever its own path says.
            file = _as_spelt(folder, path).resolve()
            if not file.is_relative_to(folder.resolve()):
                raise _outside(path)
            if not file.is_file():
                return None
            with file.open("rb") as picture:
                return picture.read(limit + 1)
        except (OSError, RuntimeError, UnicodeError) as error:
            cause = getattr(error, "strerror", None) or "its path can't be followed"
            raise BadInput(f"{quoted(path)} can't be read: {cause}.") from None

    return find


def _as_spelt(folder: Path, path: str) -> Path:
    """As in a zip, case and the form of accents count only between files alike in all else."""
    for name in path.split("/"):
        if not (folder / name).exists() and folder.is_dir():
            alike = sorted(e.name for e in folder.iterdir() if path_key(e.name) == path_key(name))
            name = alike[0] if alike else name
        folder /= name
    return folder


def in_zip(archive: Archive) -> FindFile:
    """A picture may be in a folder further down, or named with no ending, if only one fits."""
    by_name = defaultdict(list)
    for member in filter(_PICTURE.search, archive.paths):
        name = path_key(posixpath.basename(member))
        by_name[name].append(member)
        by_name[_PICTURE.sub("", name)].append(member)

    def find(path: str, limit: int) -> bytes | None:
        folder, slash, name = path_key(path).rpartition("/")
        below = [m for m in by_name.get(name, ()) if path_key(m).startswith(folder + slash)]
        found = archive.find(path) or (below[0] if len(below) == 1 else None)
        return archive.read(found, limit) if found else None

    return find


def nowhere(path: str, limit: int) -> None:
    """For a file that was uploaded alone."""


def _outside(path: str) -> BadInput:
    return BadInput(
        f"{quoted(path)} is outside the card file's folder. Put the picture beside the file, or "
        "in the zip, and give its path from there, such as art/clinger.png."
    )
