"""Things to cut out, set in rows."""

from collections.abc import Callable, Sequence
from functools import partial

from reportlab.lib.colors import Color
from reportlab.pdfgen.canvas import Canvas

from printing.card.typeset import MeasuredText, TextBlock, set_in
from printing.paper import Box, Size
from printing.pdf import draw_text
from printing.rulebook.strips import Strip, paint_at

# Draws itself with the origin at its lower left corner.
Piece = Callable[[Canvas], None]

SMALLEST_TEXT = 6.5


def rows_of(pieces: Sequence[Piece], size: Size, width: float) -> list[Strip]:
    """Rows of equal pieces, edge to edge, so that neighbours need only one cut between them."""
    across = int(width // size.width)
    return [
        Strip(size.height, partial(_paint_row, pieces[first : first + across], size))
        for first in range(0, len(pieces), across)
    ]


def _paint_row(pieces: Sequence[Piece], size: Size, canvas: Canvas) -> None:
    for place, piece in enumerate(pieces):
        paint_at(canvas, piece, place * size.width, -size.height)


def fitted_words(words: str, room: Size, font: str, largest: float) -> TextBlock:
    """The words in the largest size that fits with none split, or else in the smallest size."""
    paragraph, size = MeasuredText((font, words)), largest
    block = set_in(paragraph, room.width, size)
    while size > SMALLEST_TEXT and (block.height > room.height or block.splits_a_word):
        size -= 0.5
        block = set_in(paragraph, room.width, size)
    return block


def draw_words(canvas: Canvas, words: str, box: Box, font: str, largest: float, ink: Color) -> None:
    """Words centred in a box. What even the smallest type can't fit ends in an ellipsis."""
    block = fitted_words(words, Size(box.width, box.height), font, largest)
    lines = [block.paragraph.text[start:end] for start, end in block.lines]
    count = max(int(box.height / block.leading + 0.01), 1)
    if len(lines) > count:
        lines = [*lines[: count - 1], lines[count - 1][:-2] + "…"]
    x, y = box.centre
    canvas.setFillColor(ink)
    for index, line in enumerate(lines):
        baseline = y + ((len(lines) - 1) / 2 - index) * block.leading - block.size * 0.32
        draw_text(canvas, x, baseline, line, font, block.size, align=0.5)
