"""The classic look: the honeycomb border, the name's plate and the type line's ribbon."""

from functools import lru_cache

from printing.card.palette import WHITE, Palette, mixed
from printing.card.pen import Pen
from printing.card.placing import MARGIN
from printing.card.shapes import chamfered, polygon, polyline, rectangle, star
from printing.face import Style
from printing.paper import Box


def draw_background(
    pen: Pen, palette: Palette, style: Style, explorer: bool, base_top: float
) -> None:
    """What lies behind everything else, out to the edge of the bleed."""
    card = Box(0, 0, *style.size)
    whole = card.grown(style.bleed)
    pen.paint(rectangle(whole), palette.frame)
    if palette.ink_saver:
        pen.paint(chamfered(card.grown(-4.5), 6), line=palette.faction, weight=1.6 + explorer * 0.8)
    else:
        with pen.inside(rectangle(whole)):
            pen.colour(mixed(palette.frame, WHITE, 0.15))
            pen.stamp(f"lattice{whole.height:.0f}", _border_lattice, card, whole)
        pen.paint(_base(whole, card, base_top), palette.base)
    if explorer:
        _draw_explorer_border(pen, palette, card)


def _base(whole: Box, card: Box, top: float) -> str:
    """The dark foot of the card, which rises towards its sides."""
    left = [(MARGIN, top), (0, top + 16), (whole.x, top + 16), (whole.x, whole.y)]
    return polygon([*left, *((card.width - x, y) for x, y in reversed(left))])


def _draw_explorer_border(pen: Pen, palette: Palette, card: Box) -> None:
    """A second border with studs, so that an explorer stands out with no help from colour."""
    border = card.grown(-7 if palette.ink_saver else -5.2)
    pen.paint(chamfered(border, 5), line=palette.keyline, weight=0.5 if palette.ink_saver else 1)
    ring = card.grown(-4.9)
    (across, up) = ring.centre
    for x, y in ((ring.x, up), (ring.right, up), (across, ring.top), (across, ring.y)):
        pen.paint(star(x, y, (3.2, 1.5), 4), palette.keyline, palette.base, 0.4)


@lru_cache(maxsize=32)
def lattice(area: Box, middle: float) -> str:
    """A honeycomb over the area, drawn as vertical zigzags. It is symmetric about x = `middle`."""
    side, half = 5.0, 4.33
    rows = range(int(area.y // (3 * side)), int(area.top // (3 * side)) + 1)
    heights = [3 * side * row + side * step for row in rows for step in (0, 1, 1.5, 2.5, 3)][:-1]
    strips = range(int((area.x - middle) // half), int((area.right - middle) // half) + 1)
    return "".join(
        polyline(
            (middle + half * (strip + (strip + (index % 5 in (2, 3))) % 2), y)
            for index, y in enumerate(heights)
            if index % 5 != 4
        )
        for strip in strips
    )


def _border_lattice(pen: Pen, card: Box, whole: Box) -> None:
    """Draws the honeycomb only where the frame shows, since hidden lines still slow a printer."""
    left = Box(whole.x, MARGIN, MARGIN - whole.x, whole.height)
    top = Box(MARGIN, card.top - 4 * MARGIN, card.width - 2 * MARGIN, 4 * MARGIN - whole.y)
    sides = (left, left._replace(x=card.right - MARGIN), top)
    pen.write(f"0.45 w {''.join(lattice(side, card.centre[0]) for side in sides)}S")


def draw_name_plate(pen: Pen, plate: Box, explorer: bool, palette: Palette) -> None:
    pen.paint(chamfered(plate, 6), palette.plate, palette.keyline, 0.9)
    if not palette.ink_saver:
        inlay = mixed(palette.plate, palette.keyline if explorer else palette.faction, 0.4)
        pen.paint(chamfered(plate.grown(-1.5), 5.2), line=inlay, weight=0.35)
    role, colour = ("explorer", palette.keyline) if explorer else ("assistant", palette.accent)
    pen.icon(role, plate.x + 10.5, plate.centre[1], 12 if explorer else 11, colour)


def draw_ribbon(pen: Pen, box: Box, palette: Palette) -> None:
    wider = Box(box.x - 2.4, box.y, box.width + 4.8, box.height)
    pen.paint(chamfered(wider, 4), palette.ribbon, palette.keyline, 0.8)
