"""The files of the team's fonts, which are named after their content. `printing` checks them."""

import hashlib
from pathlib import Path

from django.conf import settings

from cards.edition.layouts import UPLOADED_FONT
from cards.errors import BadInput

MAX_FONT_BYTES = 40 * 2**20

_SUFFIX_BY_SIGNATURE = {b"\0\1\0\0": ".ttf", b"true": ".ttf", b"OTTO": ".otf", b"ttcf": ".ttc"}


def font_name(data: bytes) -> str:
    """The name that a font is stored under, such as `fonts/3f….ttf`, or BadInput."""
    if len(data) > MAX_FONT_BYTES:
        raise BadInput(f"The font is larger than the limit of {MAX_FONT_BYTES >> 20} MB.")
    if not (suffix := _SUFFIX_BY_SIGNATURE.get(data[:4])):
        raise BadInput("The file is not a TrueType or OpenType font (.ttf, .otf or .ttc).")
    return f"fonts/{hashlib.sha256(data).hexdigest()[:32]}{suffix}"


def stored_font(name: str) -> Path | None:
    path = Path(settings.MEDIA_ROOT, name)
    return path if UPLOADED_FONT.fullmatch(name) and path.is_file() else None
