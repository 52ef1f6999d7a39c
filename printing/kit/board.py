"""The board at playing size, tiled over six pages."""

from collections.abc import Iterator
from itertools import product

from reportlab.pdfgen.canvas import Canvas

from cards.engine.hexes import Board
from printing.colours import INK, MUTED, NIGHT, PLAYERS, WHITE, tint
from printing.fonts import BOLD, REGULAR, TITLE
from printing.hex_drawing import HexGrid, clip_to, draw_hex, draw_label, holds
from printing.paper import INCH, Box, Size
from printing.pdf import draw_text

COLUMNS, ROWS = 3, 2
# 2.25 in from side to side holds four standees.
HEX_SIZE = 2.25 * INCH / 3**0.5
# One size for Letter and A4, chosen so that no seam runs through a label.
TILE = Size(520, 662)
# The drawing runs this far past each seam, so that a wandering cut leaves no white.
OVERLAP = 9

_BOARD = Board()
_GRID = HexGrid(HEX_SIZE)
_HOMES = {place: player for player in PLAYERS for place in _BOARD.home_row(player)}
_HINT = "Cut along the dashed lines. Butt the sheets so that their marks make whole targets."


def draw_board(canvas: Canvas, page: Size) -> None:
    """Add the board's pages, left to right and then top to bottom."""
    x, y = (page.width - TILE.width) / 2, (page.height - TILE.height) / 2 - 16
    for index in range(COLUMNS * ROWS):
        window = _window(index)
        _draw_heading(canvas, index, Box(x, y + TILE.height + 22, TILE.width, 30))
        canvas.saveState()
        canvas.translate(x - window.x, y - window.y)
        clip_to(canvas, window.grown(OVERLAP))
        _draw_hexes(canvas, window)
        _draw_seams(canvas, window)
        canvas.restoreState()
        canvas.showPage()


def _window(index: int) -> Box:
    """A sheet's part of the board, whose centre is at (0, 0)."""
    row, column = divmod(index, COLUMNS)
    return Box((column - COLUMNS / 2) * TILE.width, (ROWS / 2 - row - 1) * TILE.height, *TILE)


def _draw_hexes(canvas: Canvas, window: Box) -> None:
    for place in _GRID.touching(_BOARD, window.grown(OVERLAP)):
        fill = tint(PLAYERS[_HOMES[place]], 0.12) if place in _HOMES else WHITE
        draw_hex(canvas, _GRID, place, fill=fill, line=NIGHT, weight=1.6)
        if holds(window, _GRID.label_point(place)):
            draw_label(canvas, _GRID, place, _BOARD.label(place), 13)
        x, y = _GRID.centre(place)
        if place in _HOMES and place == _BOARD.home_row(_HOMES[place])[2] and holds(window, (x, y)):
            canvas.setFillColor(PLAYERS[_HOMES[place]])
            draw_text(canvas, x, y - 5, f"Player {_HOMES[place]} starts on this row", BOLD, 11, 0.5)


def _seams() -> Iterator[Box]:
    """The edges where two sheets meet, as boxes with no thickness."""
    for row, column in product(range(ROWS), range(COLUMNS)):
        window = _window(row * COLUMNS + column)
        if column:
            yield window._replace(width=0)
        if row:
            yield window._replace(y=window.top, height=0)


def _draw_seams(canvas: Canvas, window: Box) -> None:
    canvas.setStrokeColor(MUTED)
    canvas.setLineWidth(0.5)
    for seam in _seams():
        canvas.setDash(4, 3)
        canvas.line(seam.x, seam.y, seam.right, seam.top)
        canvas.setDash()
        for share in (0.08, 0.5, 0.92):
            x, y = seam.x + share * seam.width, seam.y + share * seam.height
            if holds(window.grown(1), (x, y)):
                canvas.circle(x, y, 6)
                canvas.circle(x, y, 2.5)
                canvas.lines([(x - 9, y, x + 9, y), (x, y - 9, x, y + 9)])


def _draw_heading(canvas: Canvas, index: int, box: Box) -> None:
    canvas.setFillColor(NIGHT)
    draw_text(canvas, box.x, box.y + 14, f"Board, sheet {index + 1} of {COLUMNS * ROWS}", TITLE, 16)
    canvas.setFillColor(MUTED)
    draw_text(canvas, box.x, box.y + 1, f"Print at 100%. {_HINT}", REGULAR, 8.5)
    canvas.setStrokeColor(INK)
    canvas.setLineWidth(0.5)
    for other in range(COLUMNS * ROWS):
        row, column = divmod(other, COLUMNS)
        x, y = box.right - (COLUMNS - column) * 12, box.top - (row + 1) * 15
        canvas.setFillColor(NIGHT if other == index else WHITE)
        canvas.rect(x, y, 12, 15, fill=1)
        canvas.setFillColor(WHITE if other == index else INK)
        draw_text(canvas, x + 6, y + 4.6, str(other + 1), BOLD, 8, align=0.5)
