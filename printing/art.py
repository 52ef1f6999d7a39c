"""Brings art of any kind to an upright sRGB picture, cropped to its window, at about 300 dpi."""

import hashlib
import io
import math
import os
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from typing import IO

from PIL import ExifTags, Image

from cards.decoding import decoded, reduced
from cards.edition.looks import Crop
from printing.cache import cache_folder, keeping, prune
from printing.paper import INCH, Size

DPI = 300
# Art up to this many times too large is only cropped: resizing is slow, and would save little.
_NEAR_ENOUGH = 1.25
# JPEG quality is lowered until the file is this small, so that a set's PDF can be sent by email.
_BYTES_PER_PIXEL = 0.23
# The JPEG qualities to try, each with the file size to expect, as a share of the size at 80.
_QUALITIES = {80: 1.0, 65: 0.7, 55: 0.58, 45: 0.5, 25: 0.28, 15: 0.18}
_FADE = [round(255 - (255 - level) * 0.4) for level in range(256)] * 3
_READ_AT_ONCE = 2**20
# By EXIF orientation: what turns a stored picture upright, and where its top is before that.
_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_SIDEWAYS, _TOP_COMES_LAST, _LEFT_COMES_LAST = (5, 6, 7, 8), (3, 4, 7, 8), (2, 3, 6, 7)


class UnusableArt(Exception):
    """Its message is the end of a sentence that begins "Its art", such as "is damaged"."""


@dataclass(frozen=True, slots=True)
class ScaledArt:
    path: Path
    pixels: tuple[int, int]
    name: str
    """Its name in the PDF: a hash of its content, so that moving the file changes no PDF."""

    @property
    def is_jpeg(self) -> bool:
        return self.path.suffix == ".jpg"

    def read(self) -> bytes:
        """The JPEG, or the bare pixels that follow a PPM file's header."""
        data = self.path.read_bytes()
        return data if self.is_jpeg else data[-3 * math.prod(self.pixels) :]


def scaled_art(
    source: Path,
    window: Size,
    faded: bool = False,
    lossless: bool = False,
    crop: Crop | None = None,
) -> ScaledArt:
    """The art scaled to the window, from the cache if possible. Threads may call this at once."""
    try:
        status = source.stat()
    except OSError as error:
        raise UnusableArt("is missing from the data folder") from error
    recipe = (
        2,
        str(source),
        status.st_size,
        status.st_mtime_ns,
        tuple(window),
        faded,
        *(crop or ()),
    )
    folder, suffix = ("lossless-art", "ppm") if lossless else ("art", "jpg")
    stem = hashlib.sha256(ascii(recipe).encode()).hexdigest()[:32]
    path = cache_folder(folder) / f"{stem}.{suffix}"
    try:
        # Touching the cached file stops `prune` from deleting it, and fails if there is none.
        os.utime(path)
    except OSError:
        picture = _scaled(source, window, crop)
        picture = picture.point(_FADE) if faded else picture
        with keeping(path) as file:
            if lossless:
                picture.save(file, "PPM")
            else:
                _write_jpeg(file, picture)
    return _described(path)


def prune_scaled_art() -> None:
    prune("art", days=30)
    # These are a megabyte each.
    prune("lossless-art", days=1)


@lru_cache(maxsize=8192)
def _described(path: Path) -> ScaledArt:
    data = path.read_bytes()
    with Image.open(io.BytesIO(data), formats=["JPEG", "PPM"]) as picture:
        return ScaledArt(path, picture.size, f"art{hashlib.sha256(data).hexdigest()[:16]}")


def _scaled(source: Path, window: Size, crop: Crop | None) -> Image.Image:
    wanted = math.ceil(window.width * DPI / INCH), math.ceil(window.height * DPI / INCH)
    try:
        with Image.open(source, formats=["JPEG", "PNG", "WEBP"]) as picture:
            # Read in large blocks: after each block, the thread must wait for Python's GIL.
            picture.decodermaxblock = _READ_AT_ONCE
            # Asking a PNG which way up it is would decode it, out of turn.
            is_sideways = picture.format != "PNG" and _orientation(picture) in _SIDEWAYS
            wide, high = (math.ceil(side * (crop.zoom if crop else 1)) for side in wanted)
            least = (high, wide) if is_sideways else (wide, high)
            return decoded(picture, least, partial(_fitted, wanted=wanted, crop=crop))
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        raise UnusableArt("is damaged, or is not a JPEG, PNG or WebP picture") from error


def _orientation(picture: Image.Image) -> int:
    return picture.getexif().get(ExifTags.Base.Orientation, 1)  # type: ignore[no-any-return]


def _fitted(picture: Image.Image, wanted: tuple[int, int], crop: Crop | None) -> Image.Image:
    """It is made small first and turned upright last, so that the whole is never copied."""
    orientation, profile = _orientation(picture), picture.info.get("icc_profile")
    wanted = wanted[::-1] if orientation in _SIDEWAYS else wanted
    scale = min(picture.width / wanted[0], picture.height / wanted[1]) / (crop.zoom if crop else 1)
    width, height = (max(round(side * scale), 1) for side in wanted)
    if crop:
        x, y = _as_stored(crop.x, crop.y, orientation)
        left = min(max(round(picture.width * x - width / 2), 0), picture.width - width)
        top = min(max(round(picture.height * y - height / 2), 0), picture.height - height)
    else:
        # A tall picture keeps more of its top, where faces are.
        across, down = _as_stored(1 / 2, 1 / 3, orientation)
        left, top = int((picture.width - width) * across), int((picture.height - height) * down)
    factor = max(int(scale), 1)
    small = reduced(picture, (left, top, left + width, top + height), factor)
    if scale > _NEAR_ENOUGH:
        box = (0, 0, width / factor, height / factor)
        small = small.resize(wanted, Image.Resampling.HAMMING, box)
    small = _on_white(small, profile if isinstance(profile, bytes) else None)
    return small.transpose(_UPRIGHT[orientation]) if orientation in _UPRIGHT else small


def _as_stored(x: float, y: float, orientation: int) -> tuple[float, float]:
    """Where a point of the upright picture is in the stored one, as shares of its sides."""
    x = 1 - x if orientation in _LEFT_COMES_LAST else x
    y = 1 - y if orientation in _TOP_COMES_LAST else y
    return (y, x) if orientation in _SIDEWAYS else (x, y)


def _on_white(picture: Image.Image, profile: bytes | None) -> Image.Image:
    """The picture in sRGB, as it would look on white paper."""
    if profile:
        # Most art has no profile, and the colour engine is slow to load.
        from printing.colour_profiles import in_srgb

        colours = in_srgb(picture, profile)
    else:
        colours = picture if picture.mode == "RGB" else picture.convert("RGB")
    if picture.mode != "RGBA":
        return colours
    white = Image.new("RGB", picture.size, "white")
    white.paste(colours, mask=picture)
    return white


def _write_jpeg(file: IO[bytes], picture: Image.Image) -> None:
    """`file` should be on disk, because Pillow blocks other threads while it encodes in memory."""
    budget = max(picture.width * picture.height * _BYTES_PER_PIXEL, 40_000)
    # The source's comment and profile are no part of the card.
    picture.info = {}
    at_best = 0
    for quality, share in _QUALITIES.items():
        if at_best * share > budget and quality != min(_QUALITIES):
            continue
        # Truncating a file makes some systems write it to the disk at once.
        if file.tell():
            file.seek(0)
            file.truncate()
        picture.save(file, "JPEG", quality=quality)
        if file.tell() <= budget:
            break
        at_best = at_best or file.tell()
