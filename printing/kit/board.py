"""The board at playing size, tiled over six pages, or more if the printer's margins are wide."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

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
_HEADING = 52

_BOARD = Board()
_GRID = HexGrid(HEX_SIZE)
_HOMES = {place: player for player in PLAYERS for place in _BOARD.home_row(player)}
_HINT = "Cut on the dashed lines. Butt the sheets so that their marks make whole targets."


class Tiling(NamedTuple):
    """Where the sheets' edges fall on the board, whose centre is at (0, 0)."""

    across: list[float]
    down: list[float]

    @property
    def windows(self) -> list[Box]:
        """Each sheet's part of the board, left to right and then top to bottom."""
        return [
            Box(left, bottom, right - left, top - bottom)
            for top, bottom in pairwise(self.down)
            for left, right in pairwise(self.across)
        ]

    def seams(self) -> Iterator[Box]:
        """The edges where two sheets meet, as boxes with no thickness."""
        for window in self.windows:
            if window.x != self.across[0]:
                yield window._replace(width=0)
            if not math.isclose(window.top, self.down[0]):
                yield window._replace(y=window.top, height=0)


def draw_board(canvas: Canvas, page: Size, margin: float = 0) -> int:
    """Add the board's pages, and give their number. `margin` is in points."""
    room = Size(
        page.width - 2 * (margin + OVERLAP), page.height - 2 * margin - _HEADING - OVERLAP - 1
    )
    if room.width >= TILE.width and room.height >= TILE.height + 12:
        room = TILE
        tiling = Tiling(
            [(column - COLUMNS / 2) * TILE.width for column in range(COLUMNS + 1)],
            [(ROWS / 2 - row) * TILE.height for row in range(ROWS + 1)],
        )
        x, y = (page.width - TILE.width) / 2, (page.height - TILE.height) / 2 - 16
    else:
        tiling, x, y = _tiling_within(room), margin + OVERLAP, margin + OVERLAP
    for index, window in enumerate(tiling.windows):
        _draw_heading(
            canvas, tiling, index, Box(x, y + room.height + _HEADING - 30, room.width, 30)
        )
        canvas.saveState()
        canvas.translate(x - window.x, y + room.height - window.top)
        clip_to(canvas, window.grown(OVERLAP))
        _draw_hexes(canvas, window)
        _draw_seams(canvas, tiling, window)
        canvas.restoreState()
        canvas.showPage()
    return len(tiling.windows)


def _tiling_within(room: Size) -> Tiling:
    """More sheets for a printer with wide margins. The hexes keep their size."""
    centres = [_GRID.centre(place) for place in _BOARD]
    labels = [_GRID.label_point(place) for place in _BOARD]
    right = math.ceil(max(x for x, _ in centres) + HEX_SIZE * 3**0.5 / 2) + 1
    top = math.ceil(max(y for _, y in centres) + HEX_SIZE) + 1
    # The words on the home rows are in the middle of the board, and wider than a label.
    words_across = [*((x, 14) for x, _ in labels), (0, 72)]
    words_down = [
        *((-y - 4, 10) for _, y in labels),
        *((-_GRID.centre(home)[1], 10) for home in _HOMES),
    ]
    down = _cuts(top, room.height, words_down)
    return Tiling(_cuts(right, room.width, words_across), [-cut for cut in down])


def _cuts(half: int, longest: float, words: Sequence[tuple[float, float]]) -> list[float]:
    """Divide the line from `-half` to `half` about evenly, with no cut through any of the words.

    Each of `words` is a middle, and how far the words reach from it.
    """
    cuts = [-half]
    while (left := half - cuts[-1]) > int(longest):
        even = cuts[-1] + left / math.ceil(left / int(longest))
        places = range(cuts[-1] + 1, cuts[-1] + int(longest) + 1)
        clear = [at for at in places if all(abs(at - middle) > reach for middle, reach in words)]
        cuts.append(next((at for at in clear if at >= even), clear[-1]))
    return [*cuts, half]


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


def _draw_seams(canvas: Canvas, tiling: Tiling, window: Box) -> None:
    canvas.setStrokeColor(MUTED)
    canvas.setLineWidth(0.5)
    for seam in tiling.seams():
        canvas.setDash(4, 3)
        canvas.line(seam.x, seam.y, seam.right, seam.top)
        canvas.setDash()
        for share in (0.08, 0.5, 0.92):
            x, y = seam.x + share * seam.width, seam.y + share * seam.height
            if holds(window.grown(1), (x, y)):
                canvas.circle(x, y, 6)
                canvas.circle(x, y, 2.5)
                canvas.lines([(x - 9, y, x + 9, y), (x, y - 9, x, y + 9)])


def _draw_heading(canvas: Canvas, tiling: Tiling, index: int, box: Box) -> None:
    columns, rows = len(tiling.across) - 1, len(tiling.down) - 1
    height = box.height / rows
    canvas.setFillColor(NIGHT)
    draw_text(canvas, box.x, box.y + 14, f"Board, sheet {index + 1} of {columns * rows}", TITLE, 16)
    canvas.setFillColor(MUTED)
    draw_text(canvas, box.x, box.y + 1, f"Print at 100%. {_HINT}", REGULAR, 8.5)
    canvas.setStrokeColor(INK)
    canvas.setLineWidth(0.5)
    for other in range(columns * rows):
        row, column = divmod(other, columns)
        x, y = box.right - (columns - column) * 12, box.top - (row + 1) * height
        canvas.setFillColor(NIGHT if other == index else WHITE)
        canvas.rect(x, y, 12, height, fill=1)
        canvas.setFillColor(WHITE if other == index else INK)
        draw_text(canvas, x + 6, y + height / 2 - 2.9, str(other + 1), BOLD, 8, align=0.5)
