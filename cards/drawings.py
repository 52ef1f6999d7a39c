"""Uploaded icons, frames, backs and emblems. They are stored like art, named by their content.

An SVG is drawn once, when it arrives, and only the PNG is kept. So no page or PDF ever holds one.
"""

import io
import re
import subprocess
import sys
from pathlib import Path

from cards.art import check_art, store_art
from cards.errors import BadInput

MAX_SVG_BYTES = 5 * 2**20
MAX_SVG_SECONDS = 15
#: The long side of a tarot card with its bleed, at 300 dpi.
CARD_PIXELS = 1500
ICON_PIXELS = 256
#: An exported icon is written out in base 64, and must fit in a spreadsheet's cell.
MAX_ICON_BYTES = 23_000

_XML_START = re.compile(rb"(?:\xef\xbb\xbf)?\s*<|\xff\xfe<\0|\xfe\xff\0<")


def store_drawing(upload: bytes) -> str:
    """Keep an SVG or any picture that art can be, and give its name for `stored_art`."""
    return store_art(_as_pixels(upload, CARD_PIXELS))


def store_icon(upload: bytes) -> str:
    return store_art(icon_png(upload))


def icon_png(upload: bytes) -> bytes:
    """The picture as a small PNG with no empty margin, so that all icons look one size in a line.

    One that is like that already stays as it is, so an exported icon comes back with its name.
    """
    from PIL import Image

    from cards.decoding import decoded, upright_within

    def trimmed(picture: Image.Image) -> bytes:
        is_small_png = picture.format == "PNG" and max(picture.size) <= ICON_PIXELS
        icon = upright_within(picture, 4 * ICON_PIXELS)
        if not (inked := icon.getbbox()):
            raise BadInput("The picture is empty: all of it is transparent.")
        if is_small_png and len(content) <= MAX_ICON_BYTES and inked == (0, 0, *icon.size):
            return content
        icon = icon.crop(inked)
        icon.info = {}
        for pixels in (ICON_PIXELS, 180, 128, 96, 72):
            icon.thumbnail((pixels, pixels), Image.Resampling.LANCZOS)
            icon.crop(icon.getbbox()).save(png := io.BytesIO(), "PNG")
            if png.tell() <= MAX_ICON_BYTES:
                break
        return png.getvalue()

    content = _as_pixels(upload, 2 * ICON_PIXELS)
    check_art(content)
    return decoded(Image.open(io.BytesIO(content)), (ICON_PIXELS, ICON_PIXELS), trimmed)


def _as_pixels(upload: bytes, pixels: int) -> bytes:
    if not _XML_START.match(upload):
        return upload
    if len(upload) > MAX_SVG_BYTES:
        raise BadInput(f"The SVG is larger than the limit of {MAX_SVG_BYTES >> 20} MB.")
    from cards.svg import REFUSED

    too_involved = BadInput(
        "The SVG can't be drawn: it is damaged, has no size, or takes too much time or memory. "
        "Simplify it, or save it as a PNG."
    )
    try:
        drawn = subprocess.run(
            [sys.executable, "-m", "cards.svg", str(pixels)],
            input=upload,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=Path(__file__).parents[1],
            timeout=MAX_SVG_SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise too_involved from None
    if drawn.returncode:
        raise BadInput(drawn.stdout.decode()) if drawn.returncode == REFUSED else too_involved
    return drawn.stdout
