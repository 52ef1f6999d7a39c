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
    partial = path.with_name(f".ruin-{secrets.token_hex(6)}.part")
    try:
        # Write to a nameless temporary file first, which the system removes even if we are killed.
        with tempfile.TemporaryFile(dir=path.parent, prefix=".ruin-") as draft:
            yield draft
            draft.seek(0)
            with partial.open("xb") as file:
                shutil.copyfileobj(draft, file)
                file.flush()
                os.fsync(file.fileno())
        partial.replace(path)
    except OSError as error:
        if error.filename is None or Path(error.filename).name.startswith(".ruin-"):
            error.filename = str(path)
        raise
    finally:
        with suppress(OSError):
            partial.unlink()


def _is_the_studios_own(path: Path) -> bool:
    # A script may print cards without setting up Django.
    own = getattr(settings, "OWN_FILES", ()) if settings.configured else ()
    target = os.path.realpath(path).casefold()
    return any(target == os.path.realpath(file).casefold() for file in own)
