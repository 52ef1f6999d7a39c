"""Where a layout's boxes are on a card of some size, and how they move when one of them grows."""

from functools import lru_cache

from cards.edition.layouts import CARD_HEIGHT, CARD_WIDTH, WORDLESS, Layout, LayoutBox
from printing.paper import INCH, Box, Size

# A cut can drift this far, so no word should be nearer to the edge.
MARGIN = INCH / 8
# Edges this close are level. The editor's numbers are tenths of a millimetre.
_LEVEL = 0.6
# On a taller card, art above the text takes this share of the extra height.
_ART_SHARE = 0.6
_LEAST_ART = 11.0

Boxes = tuple[Box, ...]
"""One for each of a layout's boxes, in its order."""


@lru_cache(maxsize=64)
def placed(layout: Layout, size: Size) -> Boxes:
    """The boxes before any has grown. In a layout that flows, only art and text change height."""
    boxes = tuple(_across(box, size.width - CARD_WIDTH) for box in layout.boxes)
    if not (extra := size.height - CARD_HEIGHT):
        return boxes
    if not flows(layout):
        return tuple(_stretched(box, size.height) for box in boxes)
    text = boxes[layout.places["text"]]
    boxes = tuple(
        box._replace(y=box.y + extra)
        if box.y > text.y + _LEVEL
        else box._replace(height=box.height + extra * (box.top > text.y + _LEVEL))
        for box in boxes
    )
    if (art := yielding_art(layout)) is None:
        return boxes
    return resized(layout, boxes, art, max(round(boxes[art].height + extra * _ART_SHARE), 1))


def flows(layout: Layout) -> bool:
    return layout.flows and "text" in layout.places


@lru_cache(maxsize=64)
def yielding_art(layout: Layout) -> int | None:
    """The place of the art's box, if long text may take room from it."""
    art = layout.places.get("art")
    if art is None or not can_grow(layout, art):
        return None
    box, text = layout.boxes[art], layout.boxes[layout.places["text"]]
    return art if box.y < text.y and box.width > CARD_WIDTH / 2 else None


@lru_cache(maxsize=64)
def least_art(layout: Layout) -> float:
    """How much of the art's height is kept, so that the text never rises into words beside it."""
    art = layout.boxes[layout.places["art"]]
    staying = (box for box in layout.boxes if box.y + box.height / 2 < art.y + art.height)
    depths = (box.y + box.height + 1 - art.y for box in staying if box.shows not in WORDLESS)
    return max((_LEAST_ART, *depths))


def can_grow(layout: Layout, index: int) -> bool:
    """A box grows towards the text, so it must be wholly above it or below it."""
    if not flows(layout):
        return False
    box, text = layout.boxes[index], layout.boxes[layout.places["text"]]
    return box.y + box.height <= text.y + _LEVEL or box.y >= text.y + text.height - _LEVEL


@lru_cache(maxsize=1024)
def resized(layout: Layout, boxes: Boxes, index: int, height: float) -> Boxes:
    """With one box at a new height. What lies between it and the text moves, and the text pays."""
    by = height - boxes[index].height
    return tuple(
        Box(box.x, box.y + bottom * by, box.width, box.height + (top - bottom) * by)
        for box, (bottom, top) in zip(boxes, _movements(layout, index), strict=True)
    )


@lru_cache(maxsize=256)
def shared_room(layout: Layout, boxes: Boxes, art: int) -> tuple[float, float]:
    """The foot of the text, and the height that the text and the art above it share.

    Edges are summed from the foot of the card upwards. Many fall half way between two of a PDF's
    hundredths, where the order of a sum decides the rounding, and so which pixels are inked.
    """
    text = boxes[layout.places["text"]]
    under = max((box.top for box in boxes if box.top <= text.y), default=0)
    floor = under + round(text.y - under, 6)
    return floor, boxes[art].top - floor - round(boxes[art].y - text.top, 6)


@lru_cache(maxsize=1024)
def with_art_height(layout: Layout, boxes: Boxes, art: int, height: float) -> Boxes:
    """The text takes the rest of `shared_room`, and what lies between the two rests on it."""
    (floor, room), index = shared_room(layout, boxes, art), layout.places["text"]
    moved = list(resized(layout, boxes, art, height))
    top, text = moved[index].top, Box(boxes[index].x, floor, boxes[index].width, room - height)
    for at, box in enumerate(moved):
        if top - _LEVEL <= box.y <= moved[art].y + _LEVEL:
            moved[at] = Box(box.x, text.top + round(box.y - top, 6), box.width, box.height)
    moved[index], moved[art] = text, moved[art]._replace(height=height)
    return tuple(moved)


@lru_cache(maxsize=256)
def _movements(layout: Layout, index: int) -> tuple[tuple[int, int], ...]:
    """Which way each box's bottom and top go when this one grows: 1 is up, and -1 is down."""
    boxes = [_across(box, 0) for box in layout.boxes]
    grower, text = boxes[index], boxes[layout.places["text"]]
    is_above = grower.top > text.top
    way, towards_text, paying = (-1, (-1, 0), (0, -1)) if is_above else (1, (0, 1), (1, 0))
    low, high = sorted((text.top, grower.y) if is_above else (grower.top, text.y))

    def movement(at: int, box: Box) -> tuple[int, int]:
        if at in (index, layout.places["text"]):
            return towards_text if at == index else paying
        bottom, top = (way * (low - _LEVEL <= y <= high + _LEVEL) for y in (box.y, box.top))
        # A shape stretches. Any other box moves whole, as an emblem does with the art under it.
        whole = way * (low <= box.centre[1] <= high)
        return (bottom, top) if layout.boxes[at].shows == "panel" else (whole, whole)

    return tuple(movement(at, box) for at, box in enumerate(boxes))


@lru_cache(maxsize=1024)
def with_bleed(box: Box, size: Size, bleed: float) -> Box:
    """An edge that is on the card's edge runs on past the cut."""
    gaps = (box.x, box.y, size.width - box.right, size.height - box.top)
    left, low, right, high = ((gap + bleed) * (gap < _LEVEL) for gap in gaps)
    return Box(box.x - left, box.y - low, box.width + left + right, box.height + low + high)


def _across(box: LayoutBox, extra: float) -> Box:
    """On a wider card a wide box stretches, and a narrow one keeps to its side or its middle."""
    y = round(CARD_HEIGHT - box.y - box.height, 3)
    if box.width > CARD_WIDTH / 2:
        return Box(box.x, y, box.width + extra, box.height)
    third = min(int(3 * (box.x + box.width / 2) / CARD_WIDTH), 2)
    return Box(box.x + extra * third / 2, y, box.width, box.height)


def _stretched(box: Box, height: float) -> Box:
    """The margins stay as they are."""
    span = CARD_HEIGHT - 2 * MARGIN
    low, high = (
        y + (height - CARD_HEIGHT) * min(max(y - MARGIN, 0), span) / span for y in (box.y, box.top)
    )
    return Box(box.x, low, box.width, high - low)
