"""Counters for Life, uses, turns left and attachment."""

from functools import partial
from typing import NamedTuple

from reportlab.lib.colors import Color, HexColor
from reportlab.pdfgen.canvas import Canvas

from cards.edition.icons import Icon
from cards.edition.notation import Notation
from printing.card.pen import Pen
from printing.colours import INK, MUTED, PLAYERS, WHITE, tint
from printing.fonts import BOLD, REGULAR
from printing.kit.pieces import Piece
from printing.paper import Box, Size
from printing.pdf import draw_text

COUNTER = Size(42, 42)

_LIFE, _USES, _ATTACH = HexColor("#b81c26"), HexColor("#6b3d99"), HexColor("#1f6f43")


class CounterDesign(NamedTuple):
    icon: Icon
    value: str
    label: str
    colour: Color


# Enough for two teams. Each value of Life counter, and how many there are of it.
_LIFE_COUNTERS = {"1": 30, "3": 18, "5": 12}
# Each player has their own turn counters, since effects count down on their controller's turn.
_OTHER_COUNTERS = (
    *[CounterDesign(Icon("", drawn="uses"), "1", "Use", _USES)] * 28,
    *[CounterDesign(Icon("", drawn="uses"), "3", "Uses", _USES)] * 8,
    *[
        CounterDesign(Icon("", drawn="turns"), f"P{player}", "Turn left", PLAYERS[player])
        for player in [1] * 18 + [2] * 18
    ],
    *[
        CounterDesign(Icon("", drawn="attach"), pair, role, _ATTACH)
        for pair in "ABCDEF"
        for role in ("Rider", "Host")
    ],
)


def counters(notation: Notation, ink_saver: bool) -> list[Piece]:
    life = [
        CounterDesign(notation.stat_icon("life"), value, notation.stats["life"], _LIFE)
        for value, count in _LIFE_COUNTERS.items()
        for _ in range(count)
    ]
    return [partial(_draw_counter, counter, ink_saver) for counter in (*life, *_OTHER_COUNTERS)]


def _draw_counter(counter: CounterDesign, ink_saver: bool, canvas: Canvas) -> None:
    canvas.setFillColor(WHITE if ink_saver else tint(counter.colour, 0.14))
    canvas.setStrokeColor(MUTED)
    canvas.setLineWidth(0.4)
    canvas.rect(0, 0, *COUNTER, fill=1)
    Pen(canvas).named_icon(counter.icon, Box(6.5, 17.5, 15, 15), counter.colour.rgb())
    canvas.setFillColor(counter.colour)
    size = 17 if len(counter.value) == 1 else 11
    draw_text(canvas, 30, 25 - size * 0.35, counter.value, BOLD, size, align=0.5)
    canvas.setFillColor(INK)
    draw_text(canvas, COUNTER.width / 2, 6, counter.label, REGULAR, 7.5, align=0.5)
