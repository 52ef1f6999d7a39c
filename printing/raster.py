"""Turns a page of a PDF into a picture, so that previews and PNGs are what the printer gets."""

import io
import struct
import threading
import zlib

import pypdfium2
from PIL import Image, PngImagePlugin

from printing.paper import Size

# pdfium is not thread-safe, so this lock lets one thread at a time render a page.
_PDFIUM = threading.Lock()
_COLOUR_TYPES = {"RGB": 2, "RGBA": 6}


def page_picture(pdf: bytes, pixels: tuple[int, int], page: int = 0) -> Image.Image:
    """The page, counted from 0, as an RGB picture of exactly this many pixels."""
    width, height = pixels
    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        bitmap = pypdfium2.PdfBitmap.new_native(
            width, height, pypdfium2.raw.FPDFBitmap_BGR, rev_byteorder=True
        )
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
        # `page.render` takes a scale and rounds up, which can add a pixel.
        flags = pypdfium2.raw.FPDF_REVERSE_BYTE_ORDER
        pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, document[page], 0, 0, width, height, 0, flags)
        picture: Image.Image = Image.frombytes(
            "RGB", pixels, bitmap.buffer, "raw", "RGB", bitmap.stride
        )
        bitmap.close()
    return picture


def page_sizes(pdf: bytes) -> list[Size]:
    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        return [Size(*document.get_page_size(page)) for page in range(len(document))]


def png_of(picture: Image.Image, dpi: int = 96, effort: int = 3) -> bytes:
    """A well-compressed PNG, for a file that is kept. `effort` is zlib's compression level."""
    picture.save(data := io.BytesIO(), "PNG", dpi=(dpi, dpi), compress_level=effort)
    return data.getvalue()


def quick_png(picture: Image.Image) -> bytes:
    """A PNG of an RGB or RGBA picture, for previews. It is larger, but made in half the time.

    Pillow's own writer is slower because it tries five compression filters on each row.
    """
    pixels, (width, height) = picture.tobytes(), picture.size
    stride = len(pixels) // height
    rows = b"".join(b"\0" + pixels[at : at + stride] for at in range(0, len(pixels), stride))
    png = io.BytesIO()
    png.write(b"\x89PNG\r\n\x1a\n")
    header = struct.pack(">IIBB3x", width, height, 8, _COLOUR_TYPES[picture.mode])
    for chunk in ((b"IHDR", header), (b"IDAT", zlib.compress(rows, 1)), (b"IEND", b"")):
        PngImagePlugin.putchunk(png, *chunk)
    return png.getvalue()
