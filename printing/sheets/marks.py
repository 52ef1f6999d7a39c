"""What is printed around the cards: cut marks, fold lines, a ruler and a footer."""

from printing.card.palette import BLACK, WHITE
from printing.card.pen import Pen
from printing.card.shapes import polyline, rectangle
from printing.fonts import REGULAR, width_of
from printing.paper import INCH, MM, Box
from printing.sheets.grid import SheetGrid

_OFF_THE_CARDS = 2.0
_OFF_THE_EDGE = 9.0
_MARK = 8.0
_FOOTER_DROP = 19.0
_SIZE = 6.5
_DESCENT = 2.5
_CORNER_ARM = 4.0
_BOTH_RULERS = INCH + 50 * MM + 50


def draw_cut_marks(pen: Pen, grid: SheetGrid, cards: list[Box], bleed: float) -> None:
    """Draw short lines in the margins, in line with each card's edges, and mark every corner."""
    across = sorted({round(x, 3) for card in cards for x in (card.x, card.right)})
    up = sorted({round(y, 3) for card in cards for y in (card.y, card.top)})
    upright = _stubs(up[0] - bleed, up[-1] + bleed, grid.page.height, grid)
    level = _stubs(across[0] - bleed, across[-1] + bleed, grid.page.width, grid)
    marks = [polyline([(x, start), (x, end)]) for x in across for start, end in upright]
    marks += [polyline([(start, y), (end, y)]) for y in up for start, end in level]
    if marks:
        pen.paint("".join(marks), line=BLACK, weight=0.4)
    corners = "".join(_corner_marks(card, bleed) for card in cards)
    with pen.inside(rectangle(grid.area)):
        # Black on white shows on a frame of any colour.
        pen.paint(corners, line=WHITE, weight=1.2)
        pen.paint(corners, line=BLACK, weight=0.4)


def _stubs(low: float, high: float, page: float, grid: SheetGrid) -> list[tuple[float, float]]:
    """The ends of the marks before and after the cards. One that has no room is left out."""
    edge = grid.margin or _OFF_THE_EDGE
    # In a narrow margin, the marks are shortened to leave room for the footer.
    length = _MARK - (_FOOTER_DROP - _footer_drop(grid)) * 0.7
    low, high = low - _OFF_THE_CARDS, high + _OFF_THE_CARDS
    stubs = [(max(low - length, edge), low), (high, min(high + length, page - edge))]
    return [(start, end) for start, end in stubs if end - start > 1]


def _corner_marks(card: Box, bleed: float) -> str:
    """Marks that outlast the first cut: in the bleed if there is one, or else along the edges."""
    near, far = (_OFF_THE_CARDS, bleed - 1) if bleed else (0, -_CORNER_ARM)
    return "".join(
        polyline([(x + right * near, y), (x + right * far, y)])
        + polyline([(x, y + up * near), (x, y + up * far)])
        for x, right in ((card.x, -1), (card.right, 1))
        for y, up in ((card.y, -1), (card.top, 1))
    )


def _footer_drop(grid: SheetGrid) -> float:
    """From the cards to the footer's baseline."""
    return min(_FOOTER_DROP, max(grid.area.x, grid.area.y) - grid.margin - _DESCENT)


def draw_fold_line(pen: Pen, cell: Box) -> None:
    x = cell.centre[0]
    pen.write("q [3 3] 0 d")
    pen.paint(polyline([(x, cell.y), (x, cell.top)]), line=(0.5, 0.5, 0.5), weight=0.4)
    pen.write("Q")


def draw_footer(pen: Pen, grid: SheetGrid, words: str) -> None:
    """Draw the footer below the cards or, if the side margin is wider, as on Letter, along it."""
    area, drop = grid.area, _footer_drop(grid)
    if area.y >= area.x:
        pen.write(f"q 1 0 0 1 0 {area.y - drop:.2f} cm")
        length = grid.page.width
    else:
        pen.write(f"q 0 1 -1 0 {area.right + drop:.2f} 0 cm")
        length = grid.page.height
    inset = max(INCH / 2, grid.margin + 1)
    pen.label(words, inset, 0, REGULAR, _SIZE, BLACK)
    has_room = length - 2 * inset - width_of(words, REGULAR, _SIZE) > _BOTH_RULERS
    with pen.at(length - inset, 0):
        if has_room or not grid.margin:
            pen.stamp("ruler", draw_ruler)
        else:
            _draw_scale(pen, -50 * MM - 26, 5 * MM, 10, 2, "50 mm")
    pen.write("Q")


def draw_ruler(pen: Pen) -> None:
    """Draw rulers to the left of the origin. Measuring them shows if a printer scaled the page."""
    _draw_scale(pen, -INCH - 14, INCH / 4, 4, 4, "1 in")
    _draw_scale(pen, -_BOTH_RULERS, 5 * MM, 10, 2, "50 mm")


def _draw_scale(pen: Pen, x: float, step: float, steps: int, tall: int, name: str) -> None:
    end = x + step * steps
    ticks = (
        polyline([(x + index * step, 0), (x + index * step, 2.5 if index % tall else 5)])
        for index in range(steps + 1)
    )
    pen.paint(polyline([(x, 0), (end, 0)]) + "".join(ticks), line=BLACK, weight=0.4)
    pen.label(name, end + 3, 0, REGULAR, _SIZE, BLACK)
