"""Writing a file so that it is there whole or not at all."""

import os
import secrets
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from django.conf import settings

from cards.errors import BadInput


@contextmanager
def written_whole(path: Path) -> Iterator[BinaryIO]:
    """Give a file to write, which takes the place of `path` only if the block succeeds."""
    if str(path) == "-":
        raise BadInput("This can't be written to the terminal. Give -o the name of a file.")
    if _is_the_studios_own(path):
        raise BadInput(f"Can't write {path}: Ruin keeps its own data there. Choose another name.")
    if path.is_dir():
        raise BadInput(f"Can't write {path}: it is a folder.")
    if not path.parent.is_dir():
        raise BadInput(f"Can't write {path}: there is no folder {path.parent}.")
    if path.exists() and not path.is_file():
        # A device or a pipe is written to, never replaced.
        with path.open("wb") as stream:
            yield stream
        return
    partial = _spare_name(path.parent)
    try:
        # Write to a nameless temporary file first, which the system removes even if we are killed.
        with tempfile.TemporaryFile(dir=writable(path.parent), prefix=".ruin-") as draft:
            yield draft
            draft.seek(0)
            with partial.open("xb") as file:
                shutil.copyfileobj(draft, file)
                file.flush()
                os.fsync(file.fileno())
        _put_in_place(partial, path)
    except OSError as error:
        if error.filename is None or Path(error.filename).name.startswith(".ruin-"):
            error.filename = str(path)
        raise
    finally:
        with suppress(OSError):
            partial.unlink()


def writable(folder: Path) -> Path:
    """The folder, once a file has been made in it. Give `tempfile` no folder without this.

    On Windows, `tempfile` takes a refusal to write for a name that is in use, and tries other
    names for hours (CPython issue 66305). This raises the refusal at once.
    """
    trial = _spare_name(folder)
    trial.touch(exist_ok=False)
    trial.unlink()
    return folder


def _spare_name(folder: Path) -> Path:
    return folder / f".ruin-{secrets.token_hex(6)}.part"


def _put_in_place(partial: Path, path: Path) -> None:
    try:
        partial.replace(path)
    except PermissionError as error:
        # The folder took the new file, so it is the old one that can't be touched. Windows
        # refuses to replace a file that a viewer has open.
        raise BadInput(
            f"Can't replace {path}. If it is open in another program, close it and try again."
        ) from error


def _is_the_studios_own(path: Path) -> bool:
    # A script may print cards without setting up Django.
    own = getattr(settings, "OWN_FILES", ()) if settings.configured else ()
    target = os.path.realpath(path).casefold()
    return any(target == os.path.realpath(file).casefold() for file in own)
