"""Units as they stand in a diagram. The players differ in shape too, for a grey printer."""

import math

from reportlab.lib.colors import Color
from reportlab.pdfgen.canvas import Canvas

from cards.diagrams.tokens import HEX_SIZE
from cards.engine.hexes import Point
from cards.engine.state import State
from cards.rulings.diagrams import tokens
from cards.rulings.outcomes import position
from printing.colours import INK, LINE, PLAYERS, WHITE
from printing.fonts import BOLD
from printing.hex_drawing import HexGrid, draw_polygon
from printing.pdf import draw_text

# A token's radius on the checker's board, where a hex's size is HEX_SIZE.
_RADIUS = 23


def draw_units(canvas: Canvas, state: State, grid: HexGrid) -> None:
    """Draw the units where the checker would, with a band from each rider to its host."""
    laid_out = {token["id"]: token for token in tokens(position(state)["units"])}
    scale = grid.size / HEX_SIZE
    centres = {
        unit_id: (grid.x + token["x"] * scale, grid.y - token["y"] * scale)
        for unit_id, token in laid_out.items()
    }
    canvas.setStrokeColor(LINE)
    canvas.setLineCap(1)
    for unit_id, token in laid_out.items():
        if token["host"]:
            canvas.setLineWidth(scale * token["tie"] * 1.1)
            canvas.line(*centres[token["host"]], *centres[unit_id])
    for unit_id, token in laid_out.items():
        radius = _RADIUS * scale * token["scale"]
        draw_token(canvas, centres[unit_id], radius, token["player"], token["mark"])
        _draw_life(canvas, centres[unit_id], radius, token["life"])
        for tag in token["tags"]:
            _draw_tag(canvas, centres[unit_id], radius, tag["kind"], tag["text"])


def _draw_tag(canvas: Canvas, token: Point, radius: float, kind: str, text: str) -> None:
    """Counters are dark on light and keywords light on dark, for a grey printer."""
    side, fill, ink = (1, WHITE, INK) if kind == "counters" else (-1, INK, WHITE)
    size = max(radius * 0.6, 4)
    x, y, width = token[0] + side * radius, token[1] + radius * 0.75, size * (0.6 * len(text) + 0.5)
    canvas.setFillColor(fill)
    canvas.setStrokeColor(INK)
    canvas.setLineWidth(0.4)
    canvas.roundRect(x - width / 2, y - size * 0.6, width, size * 1.2, size * 0.4, fill=1)
    canvas.setFillColor(ink)
    draw_text(canvas, x, y - size * 0.32, text, BOLD, size, align=0.5)


def _draw_life(canvas: Canvas, token: Point, radius: float, life: int) -> None:
    x, y, size = token[0] + radius * 0.7, token[1] - radius * 0.85, max(radius * 0.72, 4)
    canvas.setFillColor(WHITE)
    canvas.setStrokeColor(INK)
    canvas.setLineWidth(0.4)
    canvas.circle(x, y, size * 0.66, fill=1)
    canvas.setFillColor(INK)
    draw_text(canvas, x, y - size * 0.34, str(life), BOLD, size, align=0.5)


def draw_token(canvas: Canvas, at: Point, radius: float, player: int, letters: str) -> None:
    x, y = at
    canvas.setFillColor(PLAYERS[player])
    canvas.setStrokeColor(WHITE)
    canvas.setLineWidth(radius / 9)
    if player == 1:
        canvas.circle(x, y, radius, fill=1)
    else:
        half = radius * 0.9
        canvas.roundRect(x - half, y - half, 2 * half, 2 * half, half / 4, fill=1)
    size = radius * (1.25, 1.0, 0.75)[min(len(letters), 3) - 1]
    canvas.setFillColor(WHITE)
    draw_text(canvas, x, y - size * 0.35, letters, BOLD, size, align=0.5)


def draw_arrow(
    canvas: Canvas, start: Point, end: Point, short: float = 0, ink: Color = INK
) -> None:
    """An arrow that stops `short` of its end."""
    angle = math.atan2(end[1] - start[1], end[0] - start[0])

    def back(distance: float, aside: float = 0) -> Point:
        return (
            end[0] - distance * math.cos(angle) - aside * math.sin(angle),
            end[1] - distance * math.sin(angle) + aside * math.cos(angle),
        )

    canvas.setStrokeColor(ink)
    canvas.setFillColor(ink)
    canvas.setLineWidth(0.9)
    canvas.line(*start, *back(short + 4))
    draw_polygon(canvas, [back(short), back(short + 5, 2.5), back(short + 5, -2.5)], stroke=False)
