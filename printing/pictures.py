"""Pictures of one card or one sheet, each made by rendering the PDF that a printer would get."""

import io
import math
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from PIL import Image

from printing.card import draw_back, draw_card
from printing.face import PLAIN, Face, Style
from printing.order import Setup
from printing.paper import Size
from printing.pdf import new_canvas
from printing.raster import page_picture, page_sizes, quick_png
from printing.sheets.grid import grid_for
from printing.sheets.writing import write_sheets

# The server's many threads hand their pictures to these, so that few are in memory at once.
_FOR_NARROW, _FOR_WIDE = ThreadPoolExecutor(2, "previews"), ThreadPoolExecutor(1, "wide previews")
_WIDE = 800


def card_picture(
    face: Face | Path | None, width: int, style: Style = PLAIN, page: Size | None = None
) -> Image.Image:
    """A card's front, an uploaded back, or with None the usual back.

    `width` is in pixels, with any bleed.
    The card is centred on `page`, which by default just holds it and its bleed.
    """
    return _card_renderer(face, width, style, page)()


def card_png(
    face: Face | Path | None,
    width: int,
    style: Style = PLAIN,
    encode: Callable[[Image.Image], bytes] = quick_png,
) -> bytes:
    return _png_in_turn(_card_renderer(face, width, style), width, encode)


def _card_renderer(
    face: Face | Path | None, width: int, style: Style, page: Size | None = None
) -> Callable[[], Image.Image]:
    page = page or Size(style.size.width + 2 * style.bleed, style.size.height + 2 * style.bleed)
    canvas = new_canvas(pdf := io.BytesIO(), page, "Card", compress=False)
    x, y = (page.width - style.size.width) / 2, (page.height - style.size.height) / 2
    if isinstance(face, Face):
        draw_card(canvas, face, x, y, style)
    else:
        draw_back(canvas, x, y, style, face)
    canvas.save()
    return partial(page_picture, pdf.getvalue(), pixels_of(page, width))


def sheet_png(faces: Sequence[Face], setup: Setup, sheet: int, back: bool, width: int) -> bytes:
    write_sheets(pdf := io.BytesIO(), faces, setup, only_sheet=sheet)
    pixels = pixels_of(grid_for(setup).page, width)
    return _png_in_turn(partial(page_picture, pdf.getvalue(), pixels, int(back)), width)


def first_pages_png(pdf: bytes, width: int) -> bytes:
    return _png_in_turn(partial(_contact_sheet, pdf, width), width)


def _png_in_turn(
    render: Callable[[], Image.Image],
    width: int,
    encode: Callable[[Image.Image], bytes] = quick_png,
) -> bytes:
    threads = _FOR_WIDE if width > _WIDE else _FOR_NARROW
    return threads.submit(lambda: encode(render())).result()


def _contact_sheet(pdf: bytes, width: int, columns: int = 4, rows: int = 3) -> Image.Image:
    """A document's first pages, small and side by side, on a transparent background."""
    pitch, gap = width // columns, width // 80
    pixels = [pixels_of(size, pitch - gap) for size in page_sizes(pdf)[: columns * rows]]
    row_height = max(height for _, height in pixels) + gap
    sheet = Image.new("RGBA", (width, row_height * math.ceil(len(pixels) / columns)))
    for page, size in enumerate(pixels):
        row, column = divmod(page, columns)
        corner = (column * pitch + gap // 2, row * row_height + gap // 2)
        sheet.paste(page_picture(pdf, size, page), corner)
    return sheet


def pixels_of(size: Size, width: int) -> tuple[int, int]:
    return width, round(width * size.height / size.width)
