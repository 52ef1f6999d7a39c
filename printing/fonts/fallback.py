"""Finds a font for characters that the shipped ones lack: the team's uploads, then the system's."""

import os
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import cast

from django.apps import apps

from printing.fonts.converting import ConvertedFont, UnusableFont, characters_of, load_font
from printing.fonts.embedding import FONT_LOCK, font_named, register_font

_SUFFIXES = (".ttf", ".otf", ".ttc")

# Plain faces that cover a great deal, so that the search usually ends early.
_FIRST_CHOICES = (
    "dejavusans.",
    "segoeui.",
    "seguisym.",
    "arial unicode.",
    "apple symbols.",
    "notosans-regular.",
    "notosanscjk-regular.",
    "msyh.",
    "malgun.",
)
_STYLES = ("bold", "italic", "oblique", "light", "thin", "black", "mono", "serif")
# macOS's Last Resort font claims every character, but draws only placeholders.
_PLACEHOLDER_FONT = "lastresort"
# Unassigned, surrogate and private-use characters. A system font would draw some unrelated shape.
_NO_AGREED_SHAPE = ("Cn", "Cs", "Co")


def fallbacks(characters: Iterable[str]) -> dict[str, str | None]:
    """For each character, the name of a registered font that has it, or None."""
    uploads = _uploads()
    return {character: _font_with(character, uploads) for character in characters}


def font_in(path: Path) -> str | None:
    """The registered name of the font in this file, or None if it can't be used."""
    with FONT_LOCK:
        font = _registered(path) if path.is_file() else None
    return str(font.fontName) if font else None


def uploaded_names() -> set[str]:
    return set(filter(None, map(font_in, _uploads())))


@lru_cache(maxsize=16384)
def can_draw(name: str, character: str) -> bool:
    """Whether a font that `font_in` has named has a sound letter for this character."""
    font = font_named(name)
    with FONT_LOCK:
        return character in font.widths and cast(ConvertedFont, font.embedded).can_draw(character)


def _uploads() -> tuple[Path, ...]:
    """The uploaded fonts' files. A script that hasn't set Django up has no uploads."""
    if not apps.ready:
        return ()
    from printing.fonts.uploads import uploaded_fonts

    return uploaded_fonts()


@lru_cache(maxsize=16384)
def _font_with(character: str, uploads: tuple[Path, ...]) -> str | None:
    system = () if unicodedata.category(character) in _NO_AGREED_SHAPE else system_fonts()
    for path in (*uploads, *system):
        if ord(character) in _coverage(path):
            with FONT_LOCK:
                if (font := _registered(path)) and font.can_draw(character):
                    return str(font.fontName)
    return None


@cache
def _coverage(path: Path) -> frozenset[int]:
    try:
        return characters_of(path)
    except UnusableFont:
        return frozenset()


@cache
def _registered(path: Path) -> ConvertedFont | None:
    try:
        font = load_font(path)
    except UnusableFont:
        return None
    register_font(font)
    return font


@cache
def system_fonts() -> tuple[Path, ...]:
    """The system's font files, best first and always in the same order."""
    found = {
        path
        for folder in _system_folders()
        for path in folder.rglob("*")
        if path.suffix.lower() in _SUFFIXES and _PLACEHOLDER_FONT not in path.name.lower()
    }
    return tuple(sorted(found, key=_preference))


def _preference(path: Path) -> tuple[int, int, str, Path]:
    name = path.name.lower()
    ranks = (rank for rank, start in enumerate(_FIRST_CHOICES) if name.startswith(start))
    return next(ranks, len(_FIRST_CHOICES)), sum(style in name for style in _STYLES), name, path


def _system_folders() -> Iterator[Path]:
    if sys.platform == "win32":
        yield Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts")
        yield Path.home() / "AppData/Local/Microsoft/Windows/Fonts"
    elif sys.platform == "darwin":
        yield from (Path("/System/Library/Fonts"), Path("/Library/Fonts"))
        yield Path.home() / "Library/Fonts"
    else:
        shared = os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share"
        yield from (Path(folder, "fonts") for folder in shared.split(":") if folder)
        yield from (Path.home() / ".local/share/fonts", Path.home() / ".fonts")
