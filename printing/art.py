"""Brings art of any kind to an upright RGB JPEG, cropped to its window, at about 300 dpi."""

import hashlib
import io
import math
import os
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import IO

from PIL import ExifTags, Image, ImageOps

from printing.cache import cache_folder, keeping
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
_SIDEWAYS = (5, 6, 7, 8)


class UnusableArt(Exception):
    """Its message is the end of a sentence that begins "Its art", such as "is damaged"."""


@dataclass(frozen=True, slots=True)
class ScaledArt:
    path: Path
    pixels: tuple[int, int]
    name: str
    """Its name in the PDF: a hash of its content, so that moving the file changes no PDF."""


def scaled_art(source: Path, window: Size, faded: bool = False) -> ScaledArt:
    """The art scaled to the window, from the cache if possible. Threads may call this at once."""
    try:
        status = source.stat()
    except OSError as error:
        raise UnusableArt("is missing from the data folder") from error
    recipe = (1, str(source), status.st_size, status.st_mtime_ns, tuple(window), faded)
    path = cache_folder("art") / f"{hashlib.sha256(ascii(recipe).encode()).hexdigest()[:32]}.jpg"
    try:
        # Touching the cached file stops `prune` from deleting it, and fails if there is none.
        os.utime(path)
    except OSError:
        picture = _scaled(source, window)
        with keeping(path) as file:
            _write_jpeg(file, picture.point(_FADE) if faded else picture)
    return _described(path)


@lru_cache(maxsize=8192)
def _described(path: Path) -> ScaledArt:
    jpeg = path.read_bytes()
    with Image.open(io.BytesIO(jpeg), formats=["JPEG"]) as picture:
        return ScaledArt(path, picture.size, f"art{hashlib.sha256(jpeg).hexdigest()[:16]}")


def _scaled(source: Path, window: Size) -> Image.Image:
    wanted = math.ceil(window.width * DPI / INCH), math.ceil(window.height * DPI / INCH)
    try:
        with Image.open(source, formats=["JPEG", "PNG", "WEBP"]) as picture:
            orientation = picture.getexif().get(ExifTags.Base.Orientation, 1)
            # A JPEG can be decoded at a half, a quarter or an eighth, for far less work.
            picture.draft(None, wanted[::-1] if orientation in _SIDEWAYS else wanted)
            # Read in large blocks: after each block, the thread must wait for Python's GIL.
            picture.decodermaxblock = _READ_AT_ONCE
            ImageOps.exif_transpose(picture, in_place=True)
            return _in_srgb(_cropped(_without_palette(picture), wanted), picture.info)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        raise UnusableArt("is damaged, or is not a JPEG, PNG or WebP picture") from error


def _without_palette(picture: Image.Image) -> Image.Image:
    if picture.mode.startswith("I"):
        # Converting sixteen-bit grey would clip it to white, not scale it.
        return picture.point(lambda level: level / 257).convert("L")
    if picture.has_transparency_data:
        return picture if picture.mode == "RGBA" else picture.convert("RGBA")
    return picture if picture.mode in ("RGB", "CMYK", "L") else picture.convert("RGB")


def _cropped(picture: Image.Image, wanted: tuple[int, int]) -> Image.Image:
    scale = min(picture.width / wanted[0], picture.height / wanted[1])
    width, height = (max(round(side * scale), 1) for side in wanted)
    # A tall picture keeps more of its top, where faces are.
    left, top = (picture.width - width) // 2, (picture.height - height) // 3
    box = (left, top, left + width, top + height)
    if scale <= _NEAR_ENOUGH:
        return picture if (width, height) == picture.size else picture.crop(box)
    return picture.resize(wanted, Image.Resampling.HAMMING, box, reducing_gap=1.0)


def _in_srgb(picture: Image.Image, info: dict[str | tuple[int, int], object]) -> Image.Image:
    if picture.mode == "RGBA":
        white = Image.new("RGB", picture.size, "white")
        white.paste(picture, mask=picture)
        picture = white
    profile = info.get("icc_profile")
    if isinstance(profile, bytes) and b"sRGB" not in profile:
        picture = _by_profile(picture, profile)
    return picture if picture.mode == "RGB" else picture.convert("RGB")


def _by_profile(picture: Image.Image, profile: bytes) -> Image.Image:
    from PIL import ImageCms

    try:
        srgb = ImageCms.createProfile("sRGB")
        source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
        return ImageCms.profileToProfile(picture, source, srgb, outputMode="RGB") or picture
    except (ImageCms.PyCMSError, OSError):
        return picture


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
