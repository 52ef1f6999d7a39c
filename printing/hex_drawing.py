"""Hexes on paper, for the rulebook's diagrams and the kit's board alike."""

from collections.abc import Iterable
from typing import NamedTuple

from reportlab.lib.colors import Color, HexColor
from reportlab.pdfgen.canvas import Canvas

from cards.edition import Edition
from cards.engine.hexes import CENTRE, Hex, Point
from printing.colours import LINE, MUTED
from printing.fonts import BOLD
from printing.paper import Box
from printing.pdf import draw_text


class HexGrid(NamedTuple):
    """Where hexes fall on a canvas: `size` from centre to corner, and [0, 0] at (x, y)."""

    size: float
    x: float = 0
    y: float = 0

    def centre(self, place: Hex) -> Point:
        # The board's y grows downward, and a PDF's upward.
        across, down = place.centre(self.size)
        return self.x + across, self.y - down

    def corners(self, place: Hex) -> list[Point]:
        return [(self.x + across, self.y - down) for across, down in place.corners(self.size)]

    def bounds(self, places: Iterable[Hex]) -> Box:
        xs, ys = zip(*(corner for place in places for corner in self.corners(place)), strict=True)
        return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    def touching(self, places: Iterable[Hex], window: Box) -> list[Hex]:
        """The hexes of which some part may show through a window."""
        return [place for place in places if holds(window.grown(self.size), self.centre(place))]

    def label_point(self, place: Hex) -> Point:
        """Where a hex's label goes: near its top, so that units don't cover it."""
        x, y = self.centre(place)
        return x, y + self.size * (0.74 if self.size > 40 else 0.52)


def holds(box: Box, point: Point) -> bool:
    return box.x <= point[0] < box.right and box.y <= point[1] < box.top


def draw_hex(
    canvas: Canvas,
    grid: HexGrid,
    place: Hex = CENTRE,
    *,
    fill: Color,
    line: Color = LINE,
    weight: float = 0.6,
) -> None:
    canvas.setFillColor(fill)
    canvas.setStrokeColor(line)
    canvas.setLineWidth(weight)
    draw_polygon(canvas, grid.corners(place))


def draw_polygon(canvas: Canvas, corners: list[Point], stroke: bool = True) -> None:
    path = canvas.beginPath()
    path.moveTo(*corners[0])
    for corner in corners[1:]:
        path.lineTo(*corner)
    path.close()
    canvas.drawPath(path, stroke=stroke, fill=1)


def draw_label(canvas: Canvas, grid: HexGrid, place: Hex, label: str, size: float) -> None:
    canvas.setFillColor(MUTED)
    draw_text(canvas, *grid.label_point(place), label, BOLD, size, align=0.5)


def clip_to(canvas: Canvas, window: Box) -> None:
    path = canvas.beginPath()
    path.rect(*window)
    canvas.clipPath(path, stroke=0)


def terrain_colours(edition: Edition) -> dict[str, Color]:
    """The colour of each terrain, by name. One that has none is grey."""
    return {name: HexColor(colour or "#cccccc") for name, colour in edition.terrain_colours.items()}
