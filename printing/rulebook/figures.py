"""The pictures that teach: the set-up, a card, distances and the stack."""

from collections.abc import Callable

from reportlab.pdfgen.canvas import Canvas

from cards.engine.hexes import CENTRE, Board
from cards.language.stat_names import StatNames
from cards.wording.figures import FIGURES
from printing.colours import ACCENT, EMBER, INK, LINE, MUTED, PLAYERS, WASH, tint
from printing.fonts import BOLD, ITALIC, REGULAR
from printing.hex_drawing import HexGrid, draw_hex, draw_label
from printing.pdf import draw_text
from printing.rulebook.labelled_card import labelled_card
from printing.rulebook.lines import Run, set_lines
from printing.rulebook.strips import Strip, fused, spaced
from printing.rulebook.tokens import draw_arrow, draw_token

# Figures are drawn this wide, and scaled down to a narrower column.
_WIDTH = 236.0
_STACK = (
    ("An Instant ability", "played in answer", "first"),
    ("A spell", "declared last", "second"),
    ("A spell", "declared first", "third"),
    ("Combat damage", "all hits at once", "last"),
)


def figure(name: str, width: float, stats: StatNames) -> Strip:
    if name == "card":
        return labelled_card(width, stats)
    draw, height = _DRAWINGS[name]
    scale = min(1, width / _WIDTH)

    def paint(canvas: Canvas) -> None:
        canvas.translate(width / 2, -height * scale / 2)
        canvas.scale(scale, scale)
        draw(canvas)

    return Strip(height * scale, paint)


def captioned_figure(name: str, width: float, stats: StatNames) -> Strip:
    caption = set_lines([Run(FIGURES[name].caption, ITALIC, MUTED)], width, 8, align=0.5)
    return fused(
        spaced([figure(name, width, stats), *spaced(caption, 4), Strip(3)], 10), floats=True
    )


def _draw_setup(canvas: Canvas) -> None:
    board, grid = Board(), HexGrid(15)
    homes = {place: player for player in PLAYERS for place in board.home_row(player)}
    for place in board:
        draw_hex(
            canvas, grid, place, fill=tint(PLAYERS[homes[place]], 0.16) if place in homes else WASH
        )
        draw_label(canvas, grid, place, board.label(place), 5)
    for player in PLAYERS:
        row = board.home_row(player)[:: 1 if player == 1 else -1]
        for place, letter in zip(row, "AAEA", strict=False):
            x, y = grid.centre(place)
            draw_token(canvas, (x, y - 2), 8, player, letter)
        canvas.setFillColor(PLAYERS[player])
        words = f"Player {player}: explorer (E) and assistants (A)"
        draw_text(canvas, 0, -116 if player == 1 else 110, words, BOLD, 8, align=0.5)


def _draw_range(canvas: Canvas) -> None:
    grid = HexGrid(16, x=-44)
    strengths = (0.55, 0.3, 0.12)
    for place in Board(2):
        distance = place.distance(CENTRE)
        draw_hex(canvas, grid, place, fill=tint(EMBER, strengths[distance]), line=tint(ACCENT, 0.6))
        x, y = grid.centre(place)
        canvas.setFillColor(INK)
        draw_text(canvas, x, y - 3.5, str(distance), BOLD, 10, align=0.5)
    for distance, words in enumerate(("0: local", "1: adjacent", "2: neither")):
        y = 22 - 22 * distance
        draw_hex(
            canvas, HexGrid(8, 48, y), fill=tint(EMBER, strengths[distance]), line=tint(ACCENT, 0.6)
        )
        canvas.setFillColor(INK)
        draw_text(canvas, 60, y - 3, words, REGULAR, 9)


def _draw_stack(canvas: Canvas) -> None:
    for index, (name, note, order) in enumerate(_STACK):
        y = 22 - 23 * index
        canvas.setFillColor(tint(EMBER, 0.3) if index == 0 else WASH)
        canvas.setStrokeColor(LINE)
        canvas.setLineWidth(0.6)
        canvas.roundRect(-116, y, 166, 20, 3, fill=1)
        canvas.setFillColor(INK)
        draw_text(canvas, -109, y + 7, name, BOLD, 9)
        canvas.setFillColor(MUTED)
        draw_text(canvas, 44, y + 7, note, ITALIC, 8, align=1)
        draw_text(canvas, 68, y + 7, order, REGULAR, 8)
    draw_text(canvas, 68, 41, "Resolves", BOLD, 8)
    draw_arrow(canvas, (59, 42), (59, -47), ink=ACCENT)


_DRAWINGS: dict[str, tuple[Callable[[Canvas], None], float]] = {
    "setup": (_draw_setup, 238),
    "range": (_draw_range, 130),
    "stack": (_draw_stack, 98),
}
