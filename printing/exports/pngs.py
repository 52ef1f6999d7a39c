"""A PNG of each card, for a print shop: 300 dpi, with bleed."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import IO
from zipfile import ZipFile

from django.utils.text import slugify

from printing.art import DPI
from printing.exports.archive import add
from printing.face import Face, Style, backs_of
from printing.paper import INCH, Size
from printing.pictures import card_picture
from printing.progress import Progress, on_threads
from printing.raster import png_of


def write_pngs(
    file: IO[bytes],
    faces: Sequence[Face],
    style: Style,
    pixels: tuple[int, int],
    progress: Progress,
) -> None:
    """Each card is at its true size in the middle of `pixels`, and its bleed fills the rest.

    If the backs differ, each card has one under its own name, as print shops ask.
    """
    page = Size(*(side * INCH / DPI for side in pixels))
    bleed = max(page.width - style.size.width, page.height - style.size.height) / 2
    style = replace(style, bleed=bleed)

    def png(side: Face | Path | None) -> bytes:
        return png_of(card_picture(side, pixels[0], style, page), DPI, effort=4)

    backs = {back: png(back) for back in backs_of(faces)}
    with ZipFile(file, "w") as archive:
        if len(backs) == 1:
            add(archive, "back.png", *backs.values())
        pictures = on_threads(png, faces, "Drawing cards", progress)
        for name, face, picture in zip(file_names(faces), faces, pictures, strict=True):
            add(archive, name, picture)
            if len(backs) > 1:
                add(archive, f"backs/{name}", backs[face.back])


def file_names(faces: Sequence[Face]) -> list[str]:
    """Numbered, so that names that differ only in case or punctuation get different files."""
    digits = max(len(str(len(faces))), 3)
    return [
        f"{number:0{digits}}-{slugify(face.name, allow_unicode=True)[:50] or 'card'}.png"
        for number, face in enumerate(faces, 1)
    ]
