"""A strip is a horizontal slice of a column, such as a line of text or a diagram.

A strip is measured once and never split, so every page number is known before anything is drawn,
and the pages can be drawn in any order.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from reportlab.lib.colors import Color
from reportlab.pdfgen.canvas import Canvas

# Paints with the origin at the strip's top left corner, so below it y is negative.
Painter = Callable[[Canvas], None]


class Bookmark(NamedTuple):
    """A place that links lead to. With a title, it is in the outline at this level."""

    name: str
    title: str = ""
    level: int = 0


def _nothing(canvas: Canvas) -> None:
    pass


@dataclass(frozen=True, slots=True)
class Strip:
    height: float
    paint: Painter = _nothing
    # Space above, dropped at the top of a column.
    gap: float = 0
    # If true, it stays in the same column as the next strip.
    keep: bool = False
    # May wait for the next column while the text after it fills this one.
    floats: bool = False
    marks: tuple[Bookmark, ...] = ()


def height_of(strips: Sequence[Strip]) -> float:
    """Their total height, without the gap above the first."""
    return sum(strip.gap + strip.height for strip in strips) - (strips[0].gap if strips else 0)


def paint_at(canvas: Canvas, painter: Painter, x: float, y: float) -> None:
    canvas.saveState()
    canvas.translate(x, y)
    painter(canvas)
    canvas.restoreState()


def spaced(strips: Sequence[Strip], gap: float) -> list[Strip]:
    return [replace(strips[0], gap=gap), *strips[1:]] if strips else []


def marked(strips: Sequence[Strip], *marks: Bookmark) -> list[Strip]:
    return [replace(strips[0], marks=strips[0].marks + marks), *strips[1:]] if strips else []


def kept_with_next(strips: Iterable[Strip]) -> list[Strip]:
    return [replace(strip, keep=True) for strip in strips]


def kept_together(strips: Sequence[Strip], up_to: float) -> list[Strip]:
    """Strips that stay in one column, unless they are taller than `up_to`."""
    if height_of(strips) > up_to:
        return list(strips)
    return [*kept_with_next(strips[:-1]), *strips[-1:]]


def indented(strips: Iterable[Strip], by: float) -> list[Strip]:
    def shifted(painter: Painter) -> Painter:
        return lambda canvas: paint_at(canvas, painter, by, 0)

    return [replace(strip, paint=shifted(strip.paint)) for strip in strips]


def overlaid(under: Strip, over: Strip) -> Strip:
    """One strip drawn on top of another. The result has the `gap` and `keep` of `under`."""

    def paint(canvas: Canvas) -> None:
        paint_at(canvas, under.paint, 0, 0)
        over.paint(canvas)

    height = max(under.height, over.height)
    return replace(under, height=height, paint=paint, marks=under.marks + over.marks)


def fused(strips: Sequence[Strip], floats: bool = False) -> Strip:
    """Join several strips into one, which is never split between columns."""

    def paint(canvas: Canvas) -> None:
        y = strips[0].gap
        for strip in strips:
            paint_at(canvas, strip.paint, 0, y - strip.gap)
            y -= strip.gap + strip.height

    marks = tuple(mark for strip in strips for mark in strip.marks)
    return Strip(height_of(strips), paint, strips[0].gap, strips[-1].keep, floats, marks)


def band(width: float, height: float, colour: Color) -> Strip:
    def paint(canvas: Canvas) -> None:
        canvas.setFillColor(colour)
        canvas.rect(0, -height, width, height, stroke=0, fill=1)

    return Strip(height, paint)


def backed(strips: Sequence[Strip], width: float, colour: Color) -> list[Strip]:
    """The strips on a background of this colour, which also fills the gaps between them."""
    grounded = []
    for strip in spaced(strips, 0):
        solid = fused([Strip(0), strip])
        # The overlap hides the hairline that viewers leave between two fills that only touch.
        ground = replace(band(width, solid.height + 0.4, colour), height=0, keep=strip.keep)
        grounded.append(overlaid(ground, solid))
    return spaced(grounded, strips[0].gap if strips else 0)
