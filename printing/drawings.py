"""Brings an icon, a frame or an emblem into a PDF, with its transparency."""

import hashlib
import math
import zlib
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from cards.decoding import decoded, upright_within
from printing.paper import INCH, Box

_DPI = 300
# A small picture is kept finer than that, because its edges are all that there is of it.
_LEAST_PIXELS = 256
_DARK = 40


class Drawing(NamedTuple):
    name: str
    """Its name in the PDF."""
    pixels: tuple[int, int]
    colours: bytes
    opacity: bytes
    """Both are compressed, as a PDF holds them."""
    is_black: bool = False
    """All that shows of it is black, so as an icon it takes the colour of the words around it."""

    def in_colour(self, colour: tuple[float, float, float]) -> "Drawing":
        pixel = bytes(round(255 * part) for part in colour)
        return self._replace(name=self.name + pixel.hex(), colours=_filled(pixel, self.pixels))

    def within(self, box: Box) -> Box:
        """The largest box of its own shape that fits, centred in `box`."""
        scale = min(box.width / self.pixels[0], box.height / self.pixels[1])
        width, height = self.pixels[0] * scale, self.pixels[1] * scale
        return Box(box.centre[0] - width / 2, box.centre[1] - height / 2, width, height)


@lru_cache(maxsize=256)
def _filled(pixel: bytes, size: tuple[int, int]) -> bytes:
    return zlib.compress(pixel * math.prod(size))


def drawing_of(path: Path, points: float = 0) -> Drawing | None:
    """The picture, fine enough to be `points` long. None if its file is missing or damaged."""
    pixels = _LEAST_PIXELS * max(math.ceil(points * _DPI / INCH / _LEAST_PIXELS), 1)
    try:
        return _drawing(path, pixels)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None


@lru_cache(maxsize=128)
def _drawing(path: Path, longest: int) -> Drawing:
    """A stored picture is named by its content, so the path is enough to cache it by."""

    def packed(picture: Image.Image) -> Drawing:
        upright = upright_within(picture, longest)
        colours = zlib.compress(upright.convert("RGB").tobytes(), 3)
        opacity = zlib.compress(upright.getchannel("A").tobytes(), 3)
        name = f"drawing{hashlib.sha256(colours + opacity).hexdigest()[:16]}"
        on_black = Image.alpha_composite(Image.new("RGBA", upright.size, "black"), upright)
        is_black = not on_black.convert("RGB").point(lambda level: level > _DARK).getbbox()
        return Drawing(name, upright.size, colours, opacity, is_black)

    with Image.open(path, formats=["PNG", "JPEG", "WEBP"]) as picture:
        return decoded(picture, (longest, longest), packed)
