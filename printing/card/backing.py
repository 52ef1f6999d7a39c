"""A box's colours, and the shape that is drawn behind it."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from cards.edition.layouts import Layout, LayoutBox
from printing.card.palette import BLACK, WHITE, Colour, Palette, lightness, named_colour
from printing.card.pen import Pen
from printing.card.shapes import chamfered, hexagon, rectangle, rounded
from printing.paper import Box

_FADES = ("fade_up", "fade_down")
_FADE_STEPS = 40


def outline_of(shape: str, box: Box) -> str:
    least = min(box.width, box.height)
    match shape:
        case "round":
            return rounded(box, min(4, least / 2))
        case "circle":
            return rounded(box, least / 2)
        case "cut":
            return chamfered(box, min(6, least / 3))
        case "hexagon":
            return hexagon(*box.centre, min(box.height / 2, box.width / 1.732))
    return rectangle(box)


def fill_of(spec: LayoutBox, palette: Palette) -> Colour | None:
    """Saving ink, every fill is white."""
    if spec.shape == "classic":
        return {"name": palette.plate, "type_line": palette.ribbon}.get(spec.shows, palette.paper)
    if not (spec.shape and spec.fill):
        return None
    return WHITE if palette.ink_saver else named_colour(spec.fill, palette)


@lru_cache(maxsize=1024)
def ink_of(layout: Layout, index: int, palette: Palette) -> Colour:
    """The colour of a box's words: the one chosen, or else one that reads on what is behind it."""
    spec = layout.boxes[index]
    if palette.ink_saver:
        return BLACK
    if spec.colour:
        return named_colour(spec.colour, palette)
    if (spec.shows, spec.shape) == ("name", "classic"):
        return palette.on_plate
    x, y = spec.x + spec.width / 2, spec.y + spec.height / 2
    for box in (spec, *reversed(layout.boxes[:index])):
        is_behind = box.x <= x <= box.x + box.width and box.y <= y <= box.y + box.height
        if is_behind and (fill := fill_of(box, palette)):
            break
    else:
        is_classic = layout.background == "classic"
        fill = palette.base if is_classic else named_colour(layout.background, palette)
    return BLACK if lightness(fill) > 0.55 else WHITE


def draw_backing(pen: Pen, spec: LayoutBox, box: Box, palette: Palette) -> None:
    fill, outline = fill_of(spec, palette), outline_of(spec.shape, box)
    if fill and spec.shape in _FADES:
        _draw_fade(pen, spec, box, fill)
    elif fill:
        with translucent(pen, spec.opacity):
            pen.paint(outline, fill)
    if spec.shape == "classic":
        pen.paint(outline, line=palette.keyline, weight=0.7)
    else:
        draw_line(pen, spec, box, palette)


def draw_line(pen: Pen, spec: LayoutBox, box: Box, palette: Palette) -> None:
    """Saving ink, a line stands in for a fill."""
    if spec.shape in ("", *_FADES):
        return
    if palette.ink_saver and (spec.line or spec.fill):
        pen.paint(outline_of(spec.shape, box), line=palette.accent, weight=0.5)
    elif spec.line:
        pen.paint(outline_of(spec.shape, box), line=named_colour(spec.line, palette), weight=0.6)


def _draw_fade(pen: Pen, spec: LayoutBox, box: Box, fill: Colour) -> None:
    """Ever shorter translucent layers, since a PDF's own gradients have no transparency.

    The last third of the box is at full strength, so that words there are easy to read.
    """
    shown = 0.0
    for step in range(1, _FADE_STEPS + 1):
        share = step / _FADE_STEPS
        wanted = min(spec.opacity, 0.98) * share * share * (3 - 2 * share)
        height = box.height * (1 - 0.67 * (step - 1) / _FADE_STEPS)
        y = box.y if spec.shape == "fade_up" else box.top - height
        with translucent(pen, round(1 - (1 - wanted) / (1 - shown), 3)):
            pen.paint(rectangle(Box(box.x, y, box.width, height)), fill)
        shown = wanted


@contextmanager
def translucent(pen: Pen, opacity: float) -> Iterator[None]:
    """This can't be used in a stamp, because a page holds the opacities that are used on it."""
    pen.canvas.saveState()
    if opacity < 1:
        pen.canvas.setFillAlpha(opacity)
    yield
    pen.canvas.restoreState()
