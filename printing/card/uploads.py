"""Places the team's frames, backs and emblems on a card."""

from pathlib import Path

from printing.card.pen import Pen
from printing.card.shapes import rectangle
from printing.drawings import Drawing, drawing_of
from printing.face import Style
from printing.paper import BLEED, Box

# The least length that an emblem is made fine enough for: that of one which stands in for art.
_EMBLEM = 96
# Two shapes are the same if the ratios of their sides are this close.
_SAME_SHAPE = 0.008


def emblem_drawing(path: Path, side: float = 0) -> Drawing | None:
    return drawing_of(path, max(side, _EMBLEM))


def card_drawing(path: Path | None, style: Style) -> Drawing | None:
    """A picture that may be as large as the card. `art_faults` reports one that can't be read."""
    return drawing_of(path, style.size.height + 2 * BLEED) if path else None


def draw_over_card(pen: Pen, drawing: Drawing, style: Style) -> None:
    """Cover the card. A picture in the shape of a card with its bleed is taken to include that."""
    card, (wide, high) = Box(0, 0, *style.size), drawing.pixels
    bled, whole = card.grown(BLEED), card.grown(style.bleed)
    meant = bled if abs(bled.width / bled.height - wide / high) < _SAME_SHAPE else card
    if whole.width > meant.width + 0.01:
        # An enlarged copy fills the bleed, so that a cut which drifts shows no white.
        hole = meant.grown(-0.2)
        with pen.inside(
            rectangle(whole) + rectangle(hole._replace(x=hole.right, width=-hole.width))
        ):
            pen.drawing(drawing, _covering(drawing, whole))
    with pen.inside(rectangle(min(whole, meant, key=lambda box: box.width))):
        pen.drawing(drawing, _covering(drawing, meant))


def _covering(drawing: Drawing, box: Box) -> Box:
    (wide, high), (x, y) = drawing.pixels, box.centre
    scale = max(box.width / wide, box.height / high)
    return Box(x - wide * scale / 2, y - high * scale / 2, wide * scale, high * scale)
