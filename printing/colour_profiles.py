"""Brings a picture's colours to sRGB by the profile that is saved in it."""

import io
from functools import lru_cache
from itertools import product

from PIL import Image, ImageChops, ImageCms

_MODES = {"GRAY": "L", "RGB ": "RGB", "CMYK": "CMYK"}
_SOME_COLOURS = bytes(level for colour in product(range(0, 256, 17), repeat=3) for level in colour)


def in_srgb(picture: Image.Image, profile: bytes) -> Image.Image:
    """The picture as RGB, without its transparency. A profile that can't be used is ignored."""
    transform = _transform(profile)
    # Grey with transparency has become RGBA by now, but its profile is still for grey.
    if transform and (transform.input_mode == "CMYK") == (picture.mode == "CMYK"):
        return transform.apply(picture.convert(transform.input_mode))
    return picture.convert("RGB")


@lru_cache(maxsize=8)
def _transform(profile: bytes) -> ImageCms.ImageCmsTransform | None:
    """None if the profile is damaged or changes nothing.

    That is found by trying it, since a linear profile may be named "sRGB" too.
    """
    try:
        source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
        mode, srgb = _MODES[source.profile.xcolor_space], ImageCms.createProfile("sRGB")
        # Without its cache of the last pixel, a transform can be shared between threads.
        transform = ImageCms.buildTransform(source, srgb, mode, "RGB", flags=ImageCms.Flags.NOCACHE)
    except (ImageCms.PyCMSError, OSError, KeyError, ValueError):
        return None
    if mode != "RGB":
        return transform
    before = Image.frombytes("RGB", (len(_SOME_COLOURS) // 3, 1), _SOME_COLOURS)
    changes = ImageChops.difference(before, transform.apply(before)).tobytes()
    return transform if max(changes) > 1 else None
