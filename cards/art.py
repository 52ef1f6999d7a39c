"""Card art: checked by its content and stored under a name made from that content.

A stored picture is never changed or deleted, because the history of a card points at it.
"""

import hashlib
import io
import re
import warnings
from pathlib import Path

from django.conf import settings

from cards.errors import BadInput

MAX_ART_BYTES = 40 * 1024 * 1024
MAX_ART_PIXELS = 50_000_000
# Decoding a WebP picture takes three times the memory of a PNG.
MAX_WEBP_PIXELS = 17_000_000

# Phones save JPEGs with a second frame, which Pillow calls MPO.
_SUFFIXES = {"JPEG": "jpg", "MPO": "jpg", "PNG": "png", "WEBP": "webp"}
_STORED_NAME = re.compile(r"art/[0-9a-f]{32}\.(?:jpg|png|webp)")


def check_art(picture: bytes) -> str:
    """The name that a picture is stored under, such as `art/3f….png`, or BadInput."""
    if len(picture) > MAX_ART_BYTES:
        raise BadInput(f"The picture is larger than the limit of {MAX_ART_BYTES >> 20} MB.")
    stem = f"art/{hashlib.sha256(picture).hexdigest()[:32]}"
    for suffix in set(_SUFFIXES.values()):
        if stored_art(f"{stem}.{suffix}"):
            return f"{stem}.{suffix}"
    return f"{stem}.{_decoded_suffix(picture)}"


def store_art(picture: bytes) -> str:
    """Check a picture and keep it. The name returned is what a record's `art` holds."""
    from cards.files import written_whole

    name = check_art(picture)
    if not stored_art(name):
        path = Path(settings.MEDIA_ROOT, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        with written_whole(path) as file:
            file.write(picture)
    return name


def stored_art(name: str) -> Path | None:
    """The file of a stored picture, or None if nothing is stored under that name."""
    if not _STORED_NAME.fullmatch(name):
        return None
    path = Path(settings.MEDIA_ROOT, name)
    return path if path.is_file() else None


def _decoded_suffix(picture: bytes) -> str:
    """Decode the whole picture, so that a damaged one is refused now and not on print day."""
    from PIL import Image

    from cards.decoding import decoded

    too_large = BadInput(f"The picture has more than {MAX_ART_PIXELS // 10**6} million pixels.")
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(picture), formats=("JPEG", "PNG", "WEBP"))
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError):
        raise BadInput("The file is not a JPEG, PNG or WebP picture.") from None
    with image:
        if image.width * image.height > MAX_ART_PIXELS:
            raise too_large
        if image.format == "WEBP" and image.width * image.height > MAX_WEBP_PIXELS:
            raise BadInput(
                f"The WebP picture has more than {MAX_WEBP_PIXELS // 10**6} million pixels. "
                "Make it smaller, or save it as a JPEG or PNG."
            )
        try:
            return decoded(image, (256, 256), lambda whole: _SUFFIXES[str(whole.format)])
        except (OSError, SyntaxError, ValueError, EOFError):
            raise BadInput("The picture is damaged or cut short. Save it again.") from None
