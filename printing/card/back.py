"""Draws the back of a card: the team's own picture, or else the one that all cards share."""

from pathlib import Path

from reportlab.pdfgen.canvas import Canvas

from printing.card import uploads
from printing.card.backing import translucent
from printing.card.frame import lattice
from printing.card.palette import WHITE, mixed, palette_of
from printing.card.pen import Pen
from printing.card.shapes import chamfered, hexagon, rectangle
from printing.face import PLAIN, Style
from printing.fonts import TITLE
from printing.paper import Box

_SLATE = "#3d5a6c"
# Saving ink, an uploaded back is paled as much as art is.
_VEIL = 0.6


def draw_back(
    canvas: Canvas, x: float, y: float, style: Style = PLAIN, back: Path | None = None
) -> None:
    pen = Pen(canvas)
    with pen.at(x, y):
        if drawing := uploads.card_drawing(back, style):
            uploads.draw_over_card(pen, drawing, style)
            if style.ink_saver:
                with translucent(pen, _VEIL):
                    pen.paint(rectangle(Box(0, 0, *style.size).grown(style.bleed)), WHITE)
            return
        name = f"back{style.size.height:.0f}-{style.bleed:.1f}-{style.ink_saver:d}"
        pen.stamp(name, _draw_once, style)


def _draw_once(pen: Pen, style: Style) -> None:
    palette = palette_of(_SLATE, True, style.ink_saver)
    card = Box(0, 0, *style.size)
    whole, (x, y) = rectangle(card.grown(style.bleed)), card.centre
    pen.paint(whole, palette.base)
    # The border is far from the edge, so that a slightly misaligned back doesn't look lopsided.
    border = card.grown(-13)
    if not style.ink_saver:
        with pen.inside(chamfered(border, 12)):
            for ring in range(9):
                glow = mixed(palette.base, palette.faction, (ring + 1) / 11)
                pen.paint(hexagon(x, y, card.height * (0.62 - 0.05 * ring)), glow)
            pen.paint(lattice(border, x), line=palette.base, weight=0.45)
    pen.paint(chamfered(border, 12), line=palette.keyline, weight=1.2)
    pen.paint(chamfered(border.grown(-3), 10.2), line=palette.keyline, weight=0.4)
    pen.paint(hexagon(x, y, 58), palette.base, palette.keyline, 1.6)
    pen.paint(hexagon(x, y, 53.5), line=palette.keyline, weight=0.5)
    for side in (-1, 1):
        pen.icon("explorer", x, y + side * 31, 17, palette.keyline)
    ink = palette.accent if style.ink_saver else mixed(palette.keyline, WHITE, 0.55)
    pen.label("RUIN", x, y - 11.4, TITLE, 36, ink, align=0.5)
