"""Decodes pictures a few at a time, and large ones alone, so that the site's memory is bounded."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack, nullcontext
from pathlib import Path
from typing import TypeVar

from django.conf import settings
from PIL import Image, ImageFile, ImageOps

Result = TypeVar("Result")

_LARGE_BYTES = 16_000_000
# What a decoder holds for each pixel. WebP's keeps two frames of its own, and a copy for Python.
_BYTES_PER_PIXEL = {"WEBP": 12}
_PROGRESSIVE_JPEG_BYTES = 8
_BAND_PIXELS = 1_000_000

# The work is handed to these threads, not done under a lock, because the system's allocator keeps
# freed memory for the thread that used it, and the server has many threads.
_FOR_SMALL = ThreadPoolExecutor(4, "small pictures")
_FOR_LARGE = ThreadPoolExecutor(1, "large pictures")
# A block of this size is always given back to the system when it is freed.
Image.core.set_block_size(64 * 2**20)  # type: ignore[attr-defined]


def decoded(
    picture: Image.Image, at_least: tuple[int, int], work: Callable[[Image.Image], Result]
) -> Result:
    """Decode an opened picture in its turn, give it to `work`, and free it unless that returns it.

    A JPEG is decoded at a half, a quarter or an eighth of its size if that is `at_least` enough.
    """
    # A progressive JPEG is held whole, however small the result.
    held = (
        picture.width * picture.height * _PROGRESSIVE_JPEG_BYTES * ("progressive" in picture.info)
    )
    picture.draft(None, at_least)
    held += picture.width * picture.height * _BYTES_PER_PIXEL.get(picture.format or "", 4)
    is_large = held > _LARGE_BYTES

    def run() -> Result:
        with _alone() if is_large else nullcontext(), ExitStack() as afterwards:
            afterwards.callback(picture.close)
            _load(picture)
            if (result := work(picture)) is picture:
                afterwards.pop_all()
            return result

    return (_FOR_LARGE if is_large else _FOR_SMALL).submit(run).result()


def upright_within(picture: Image.Image, longest: int) -> Image.Image:
    """As RGBA, with no side longer than this. Pillow's `thumbnail` alone would copy the whole."""
    exif = picture.getexif()
    small = reduced(picture, (0, 0, *picture.size), max(max(picture.size) // (2 * longest), 1))
    small.thumbnail((longest, longest), Image.Resampling.LANCZOS)
    small.getexif().update(exif)
    return ImageOps.exif_transpose(small).convert("RGBA")


def reduced(picture: Image.Image, box: tuple[int, int, int, int], factor: int) -> Image.Image:
    """The part in the box, `factor` times smaller. A large picture is read in bands."""
    if factor == 1 and box == (0, 0, *picture.size):
        return _without_palette(picture)
    left, top, right, bottom = box
    rows = factor * max(_BAND_PIXELS // (right - left) // factor, 1)
    bands = []
    for y in range(top, bottom, rows):
        band = _without_palette(picture.crop((left, y, right, min(y + rows, bottom))))
        bands.append(band.reduce(factor) if factor > 1 else band)
    if len(bands) == 1:
        return bands[0]
    whole = Image.new(bands[0].mode, (bands[0].width, sum(band.height for band in bands)))
    for index, band in enumerate(bands):
        whole.paste(band, (0, index * rows // factor))
    return whole


def _without_palette(picture: Image.Image) -> Image.Image:
    if picture.mode.startswith("I"):
        # Converting sixteen-bit grey would clip it to white, not scale it.
        return picture.point(lambda level: level / 257).convert("L")
    if picture.has_transparency_data:
        return picture if picture.mode == "RGBA" else picture.convert("RGBA")
    return picture if picture.mode in ("RGB", "CMYK", "L") else picture.convert("RGB")


def _load(picture: Image.Image) -> None:
    """Pillow keeps a WebP decoder's frames for good, so free them before it makes its copy."""
    if not isinstance(picture, ImageFile.ImageFile) or picture.format != "WEBP":
        picture.load()
        return
    attributes, prepare = vars(picture), picture.load_prepare

    def free_and_prepare() -> None:
        attributes.pop("_decoder", None)
        prepare()

    attributes["load_prepare"] = free_and_prepare
    try:
        picture.load()
    finally:
        del attributes["load_prepare"]
        attributes.pop("_decoder", None)


def _alone() -> AbstractContextManager[object]:
    """Exports run in processes of their own, so the turn is kept in a file."""
    if not settings.configured:
        return nullcontext()
    # Few pictures are this large, and the library is slow to load.
    from filelock import FileLock

    return FileLock(Path(settings.CACHE_DIR, "large-picture.lock"))
