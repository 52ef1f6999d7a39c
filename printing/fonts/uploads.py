"""The fonts that the team has uploaded. They are files beside the art, so backups hold them."""

import hashlib
from pathlib import Path

from django.conf import settings
from django.utils.text import slugify

from cards.language.faults import BadInput

FONT_SUFFIXES = (".ttf", ".otf", ".ttc")
MAX_FONT_BYTES = 40 * 2**20
MAX_FONTS = 20

_SUFFIX_BY_SIGNATURE = {b"\0\1\0\0": ".ttf", b"true": ".ttf", b"OTTO": ".otf", b"ttcf": ".ttc"}


def uploaded_fonts() -> list[Path]:
    if not settings.configured:
        return []
    return sorted(path for path in _folder().glob("*") if path.suffix in FONT_SUFFIXES)


def store_font(data: bytes) -> Path:
    """Check a font by its content and keep it, under a name made from that content."""
    from cards.files import written_whole
    from printing.fonts.foreign import UnusableFont, check_font

    if len(data) > MAX_FONT_BYTES:
        raise BadInput(f"A font can be at most {MAX_FONT_BYTES // 2**20} MB.")
    if len(uploaded_fonts()) >= MAX_FONTS:
        raise BadInput(f"There can be at most {MAX_FONTS} fonts. Remove one first.")
    if not (suffix := _SUFFIX_BY_SIGNATURE.get(data[:4])):
        raise BadInput("This file is not a TrueType or OpenType font (.ttf, .otf or .ttc).")
    try:
        name = slugify(check_font(data))[:60] or "font"
    except UnusableFont as fault:
        raise BadInput(f"This font can't be used: {fault}.") from fault
    path = _folder() / f"{name}-{hashlib.sha256(data).hexdigest()[:8]}{suffix}"
    path.parent.mkdir(parents=True, exist_ok=True)
    with written_whole(path) as file:
        file.write(data)
    return path


def _folder() -> Path:
    return Path(settings.MEDIA_ROOT, "fonts")
