"""Writes PDF operators onto a ReportLab canvas, several times as fast as its own methods do."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any
from weakref import WeakKeyDictionary

from reportlab.pdfgen.canvas import Canvas

from cards.edition.icons import Icon
from printing.art import ScaledArt
from printing.card.icons import icon
from printing.card.inline_icons import ICON_GAP, ICON_HEIGHT, InlineIcon, uploaded
from printing.card.palette import ICON_COLOURS, WHITE, Colour, lightness, mixed
from printing.card.typeset import LEADING, TextBlock
from printing.drawings import Drawing
from printing.fonts import REGULAR, spans_of, width_of
from printing.fonts.embedding import SHIPPED, font_named
from printing.paper import Box
from printing.pdf_internals import RawCanvas

# From the top of a line to its baseline, and the height of a capital, in ems.
_ASCENT = 0.9
CAP_HEIGHT = 0.68

# The font names, repeated drawings and names of stamps, which all pens on one canvas share.
_Caches = tuple[dict[str, str], dict[object, str], set[str]]
_CACHES: WeakKeyDictionary[Canvas, _Caches] = WeakKeyDictionary()


@lru_cache(maxsize=1024)
def _rgb(colour: Colour) -> str:
    return " ".join(f"{part:.3g}" for part in colour)


@lru_cache(maxsize=1024)
def _moved(x: float, y: float, scale: float) -> str:
    return f"q {scale:.4g} 0 0 {scale:.4g} {x:.3f} {y:.3f} cm"


@lru_cache(maxsize=1024)
def _text_at(colour: Colour, x: float, y: float) -> str:
    return f"BT {_rgb(colour)} rg {x:.2f} {y:.2f} Td"


@lru_cache(maxsize=256)
def _next_line(size: float, indent: float) -> str:
    return f"{indent * size:.2f} {-size * LEADING:.2f} Td"


@lru_cache(maxsize=256)
def _in_size(size: float) -> str:
    return f"{size:g} Tf"


class Pen(RawCanvas):
    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self.ascii_fonts, self.repeated, self.stamps = _CACHES.setdefault(canvas, ({}, {}, set()))

    def at(self, x: float, y: float, scale: float = 1) -> "Pen":
        """For `with`: moves the origin. Colours and clipping set inside end with it."""
        self.write(_moved(x, y, scale))
        return self

    def inside(self, path: str) -> "Pen":
        """For `with`: clips to the path."""
        self.write(f"q {path}W n")
        return self

    def __enter__(self) -> None:
        """`at` or `inside` has saved the state. This is far cheaper than a generator's context."""

    def __exit__(self, *fault: object) -> None:
        self.write("Q")

    def colour(self, colour: Colour) -> None:
        self.write(f"{_rgb(colour)} rg {_rgb(colour)} RG")

    def paint(
        self, path: str, fill: Colour | None = None, line: Colour | None = None, weight: float = 0.6
    ) -> None:
        filling = f"{_rgb(fill)} rg " if fill else ""
        stroking = f"{_rgb(line)} RG {weight} w " if line else ""
        self.write(filling + stroking + path + ("S" if not fill else "B*" if line else "f*"))

    def icon(self, name: str, x: float, y: float, size: float, colour: Colour) -> None:
        self.write(f"{_rgb(colour)} rg {icon(name, x, y, size)}")

    def named_icon(self, icon: Icon, box: Box, colour: Colour) -> None:
        """A stat's icon or an upload. One whose file is missing is drawn as its initial."""
        if drawing := uploaded(icon):
            drawing = drawing.in_colour(colour) if drawing.is_black else drawing
            self.drawing(drawing, drawing.within(box))
        else:
            self.icon(icon.drawn or icon.word[:1].upper(), *box.centre, box.height, colour)

    def stamp(self, name: str, draw: Callable[..., None], *arguments: Any) -> None:
        """Calls `draw(pen, *arguments)` once for each name, and reuses the drawing after that."""
        if name not in self.stamps:
            with self.form(name):
                draw(self, *arguments)
            self.stamps.add(name)
        self.use_form(name)

    def reuse(self, draw: Callable[..., None], *arguments: Any) -> None:
        """Like `stamp`, once for each set of arguments."""
        if (name := self.repeated.get(key := (Pen.reuse, draw, arguments))) is None:
            name = self.repeated[key] = f"part{len(self.repeated)}"
        self.stamp(name, draw, *arguments)

    def repeat(self, draw: Callable[..., None], *arguments: Any) -> None:
        """Like `stamp`, for drawings with text: each use is a copy, so readers can extract it."""
        if (operators := self.repeated.get(key := (draw, arguments))) is None:
            self.repeated[key] = self.written_by(draw, *arguments)
        else:
            self.write_again(operators)

    def picture(self, art: ScaledArt, box: Box) -> None:
        if not self.canvas.hasForm(art.name):
            self.add_picture(art.name, art.pixels, art.read, art.is_jpeg)
        self._place(art.name, box)

    def drawing(self, drawing: Drawing, box: Box) -> None:
        """Stretches it over the box. `drawing.within(box)` is a box that keeps its shape."""
        if not self.canvas.hasForm(drawing.name):
            self.add_transparent_picture(*drawing[:4])
        self._place(drawing.name, box)

    def _place(self, picture: str, box: Box) -> None:
        self.write(f"q {box.width:.2f} 0 0 {box.height:.2f} {box.x:.2f} {box.y:.2f} cm")
        self.canvas.doForm(picture)
        self.write("Q")

    def label(
        self,
        text: str,
        x: float,
        y: float,
        font: str,
        size: float,
        colour: Colour,
        align: float = 0,
    ) -> None:
        """Draw one line on the baseline y. `align` is as in `printing.pdf.draw_text`."""
        x -= align and align * width_of(text, font, size)
        shown = self.shown(spans_of(text, font), size)
        self.write(f"{_text_at(colour, x, y)} {shown} ET")

    def block(self, block: TextBlock, x: float, top: float, colour: Colour) -> None:
        paragraph, size, lines, narrowing = block
        if paragraph.icons:
            self._block_with_icons(block, x, top, colour)
            return
        parts = [_text_at(colour, x, top - _ASCENT * size)]
        for index, line in enumerate(lines):
            if index:
                parts.append(_next_line(size, paragraph.hang if index == 1 else 0))
            parts.append(self.shown(paragraph.spans_in(line), size))
        text = " ".join(parts) + " ET"
        self.write(text if narrowing == 1 else f"q {100 * narrowing:.0f} Tz {text} Q")

    def _block_with_icons(self, block: TextBlock, x: float, top: float, colour: Colour) -> None:
        paragraph, size = block.paragraph, block.size
        for index, (start, end) in enumerate(block.lines):
            left = x + ((paragraph.hang if index else 0) - paragraph.edges[start]) * size
            baseline = top - _ASCENT * size - index * block.leading
            for stop in [*(at for at in paragraph.icons if start <= at < end), end]:
                if start < stop:
                    place = f"{left + paragraph.edges[start] * size:.2f} {baseline:.2f}"
                    words = self.shown(paragraph.spans_in((start, stop)), size)
                    self.write(f"BT {_rgb(colour)} rg {place} Td {words} ET")
                if stop < end:
                    at = left + paragraph.edges[stop] * size
                    self.inline_icon(paragraph.icons[stop], at, baseline, size, colour)
                start = stop + 1

    def inline_icon(self, part: InlineIcon, x: float, y: float, size: float, ink: Colour) -> None:
        colour = ICON_COLOURS.get(part.icon.drawn, ink)
        colour = mixed(colour, WHITE, 0.6) if lightness(ink) > 0.55 else colour
        low, width = y + (CAP_HEIGHT - ICON_HEIGHT) * size / 2, (part.ems - 2 * ICON_GAP) * size
        self.named_icon(part.icon, Box(x + ICON_GAP * size, low, width, ICON_HEIGHT * size), colour)
        # Its word lies over it unseen, so that the PDF can be searched, copied and read aloud.
        if natural := width_of(part.word, REGULAR, 1):
            word = self.shown(spans_of(part.word, REGULAR), size)
            squeezed = f"3 Tr {100 * part.ems / natural:.1f} Tz"
            self.write(f"q BT {squeezed} {x:.2f} {y:.2f} Td {word} ET Q")

    def shown(self, spans: Iterable[tuple[str, str]], size: float) -> str:
        parts, sized = [], _in_size(size)
        for font, text in spans:
            if font in SHIPPED and text.isascii():
                # ReportLab gives ASCII its usual codes in a font's first subset: no need to encode.
                name = self.ascii_fonts.get(font) or self.ascii_font(font)
                escaped = text.replace("\\", r"\\").replace("(", r"\(").replace(")", r"\)")
                parts.append(f"{name} {sized} ({escaped}) Tj")
                continue
            for name, codes in self.encoded(font_named(font).embedded, text):
                parts.append(f"{name} {sized} <{codes.hex()}> Tj")
        return " ".join(parts)

    def ascii_font(self, font: str) -> str:
        name = self.subset_name(font_named(font).embedded, 0)
        self.ascii_fonts[font] = name
        return name
