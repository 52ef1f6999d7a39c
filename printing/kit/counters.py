"""Counters for Life, uses, turns left and attachment."""

from functools import partial
from typing import NamedTuple

from reportlab.lib.colors import Color, HexColor
from reportlab.pdfgen.canvas import Canvas

from printing.card import draw_icon
from printing.colours import INK, MUTED, PLAYERS, WHITE, tint
from printing.fonts import BOLD, REGULAR
from printing.kit.pieces import Piece
from printing.paper import Size
from printing.pdf import draw_text

COUNTER = Size(42, 42)

_LIFE, _USES, _ATTACH = HexColor("#b81c26"), HexColor("#6b3d99"), HexColor("#1f6f43")


class CounterDesign(NamedTuple):
    icon: str
    value: str
    label: str
    colour: Color


# Enough for two teams. Each player has turn counters, since effects count down on their own turns.
COUNTERS = (
    *[CounterDesign("life", "1", "Life", _LIFE)] * 30,
    *[CounterDesign("life", "3", "Life", _LIFE)] * 18,
    *[CounterDesign("life", "5", "Life", _LIFE)] * 12,
    *[CounterDesign("uses", "1", "Use", _USES)] * 28,
    *[CounterDesign("uses", "3", "Uses", _USES)] * 8,
    *[
        CounterDesign("turns", f"P{player}", "Turn left", PLAYERS[player])
        for player in [1] * 18 + [2] * 18
    ],
    *[
        CounterDesign("attach", pair, role, _ATTACH)
        for pair in "ABCDEF"
        for role in ("Rider", "Host")
    ],
)


def counters(ink_saver: bool) -> list[Piece]:
    return [partial(_draw_counter, counter, ink_saver) for counter in COUNTERS]


def _draw_counter(counter: CounterDesign, ink_saver: bool, canvas: Canvas) -> None:
    canvas.setFillColor(WHITE if ink_saver else tint(counter.colour, 0.14))
    canvas.setStrokeColor(MUTED)
    canvas.setLineWidth(0.4)
    canvas.rect(0, 0, *COUNTER, fill=1)
    canvas.setFillColor(counter.colour)
    draw_icon(canvas, counter.icon, 14, 25, 15)
    size = 17 if len(counter.value) == 1 else 11
    draw_text(canvas, 30, 25 - size * 0.35, counter.value, BOLD, size, align=0.5)
    canvas.setFillColor(INK)
    draw_text(canvas, COUNTER.width / 2, 6, counter.label, REGULAR, 7.5, align=0.5)
