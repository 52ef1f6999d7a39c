"""Draws the team's frames, backs and emblems, with their transparency."""

from contextlib import suppress
from pathlib import Path

from reportlab.lib.utils import ImageReader

from printing.art import UnusableArt, WholePicture, whole_picture
from printing.card.pen import Pen
from printing.card.shapes import rectangle
from printing.face import Style
from printing.paper import BLEED, Box, Size

EMBLEM = Size(96, 96)
"""The largest that an emblem is drawn."""


def usable(path: Path | None, window: Size, faded: bool = False) -> WholePicture | None:
    """None if the picture can't be read. `art_faults` tells the designer."""
    with suppress(UnusableArt):
        return whole_picture(path, window, faded) if path else None
    return None


def draw_within(pen: Pen, picture: WholePicture, box: Box) -> None:
    """As large as it can be with all of it inside the box."""
    _draw(pen, picture, box, min(box.width / picture.aspect, box.height))


def card_sized(style: Style) -> Size:
    return Size(style.size.width + 2 * BLEED, style.size.height + 2 * BLEED)


def draw_over_card(pen: Pen, picture: WholePicture, style: Style) -> None:
    """Cover the card. A picture in the shape of a card with its bleed is taken to include that."""
    card = Box(0, 0, *style.size)
    shapes = (card, card.grown(BLEED))
    meant = next(
        (box for box in shapes if abs(box.width / box.height - picture.aspect) < 0.008), card
    )
    whole = card.grown(style.bleed)
    if whole.width > meant.width + 0.01:
        # An enlarged copy fills the bleed, so that a cut which drifts shows no white.
        ring = rectangle(whole) + rectangle(Box(meant.right, meant.y, -meant.width, meant.height))
        with pen.inside(ring):
            _draw(pen, picture, whole, max(whole.width / picture.aspect, whole.height))
    with pen.inside(rectangle(min(whole, meant, key=lambda box: box.width))):
        _draw(pen, picture, meant, max(meant.width / picture.aspect, meant.height))


def _draw(pen: Pen, picture: WholePicture, box: Box, height: float) -> None:
    x, y = box.centre
    with pen.at(x - height * picture.aspect / 2, y - height / 2, height / 100):
        pen.stamp(picture.name, _embed, picture)


def _embed(pen: Pen, picture: WholePicture) -> None:
    pen.canvas.drawImage(ImageReader(picture.image), 0, 0, 100 * picture.aspect, 100, mask="auto")
