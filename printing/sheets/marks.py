"""What is printed around the cards: cut marks, fold lines, a ruler and a footer."""

from printing.card.palette import BLACK
from printing.card.pen import Pen
from printing.card.shapes import polyline
from printing.fonts import REGULAR
from printing.paper import INCH, MM, Box
from printing.sheets.grid import SheetGrid

_OFF_THE_CARDS = 2.0
_OFF_THE_EDGE = 9.0
_MARK = 8.0
_FOOTER_DROP = 19.0
_SIZE = 6.5


def draw_cut_marks(pen: Pen, grid: SheetGrid, cards: list[Box], bleed: float) -> None:
    """Draw short lines in the margins, in line with each card's edges and clear of the bleed."""
    across = sorted({round(x, 3) for card in cards for x in (card.x, card.right)})
    up = sorted({round(y, 3) for card in cards for y in (card.y, card.top)})
    upright = _stubs(up[0] - bleed, up[-1] + bleed, grid.page.height)
    level = _stubs(across[0] - bleed, across[-1] + bleed, grid.page.width)
    marks = [polyline([(x, start), (x, end)]) for x in across for start, end in upright]
    marks += [polyline([(start, y), (end, y)]) for y in up for start, end in level]
    pen.paint("".join(marks), line=BLACK, weight=0.4)


def _stubs(low: float, high: float, page: float) -> list[tuple[float, float]]:
    low, high = low - _OFF_THE_CARDS, high + _OFF_THE_CARDS
    return [(low, max(low - _MARK, _OFF_THE_EDGE)), (high, min(high + _MARK, page - _OFF_THE_EDGE))]


def draw_fold_line(pen: Pen, cell: Box) -> None:
    x = cell.centre[0]
    pen.write("q [3 3] 0 d")
    pen.paint(polyline([(x, cell.y), (x, cell.top)]), line=(0.5, 0.5, 0.5), weight=0.4)
    pen.write("Q")


def draw_footer(pen: Pen, grid: SheetGrid, words: str) -> None:
    """Draw the footer below the cards or, if the side margin is wider, as on Letter, along it."""
    area = grid.area
    if area.y >= area.x:
        pen.write(f"q 1 0 0 1 0 {area.y - _FOOTER_DROP:.2f} cm")
        length = grid.page.width
    else:
        pen.write(f"q 0 1 -1 0 {area.right + _FOOTER_DROP:.2f} 0 cm")
        length = grid.page.height
    pen.label(words, INCH / 2, 0, REGULAR, _SIZE, BLACK)
    with pen.at(length - INCH / 2, 0):
        pen.stamp("ruler", draw_ruler)
    pen.write("Q")


def draw_ruler(pen: Pen) -> None:
    """Draw rulers to the left of the origin. Measuring them shows if a printer scaled the page."""
    _draw_scale(pen, -INCH - 14, INCH / 4, 4, 4, "1 in")
    _draw_scale(pen, -INCH - 50 * MM - 50, 5 * MM, 10, 2, "50 mm")


def _draw_scale(pen: Pen, x: float, step: float, steps: int, tall: int, name: str) -> None:
    end = x + step * steps
    ticks = (
        polyline([(x + index * step, 0), (x + index * step, 2.5 if index % tall else 5)])
        for index in range(steps + 1)
    )
    pen.paint(polyline([(x, 0), (end, 0)]) + "".join(ticks), line=BLACK, weight=0.4)
    pen.label(name, end + 3, 0, REGULAR, _SIZE, BLACK)
