"""Sizes of paper and of cards, in points."""

from typing import NamedTuple

INCH = 72.0
MM = INCH / 25.4


class Size(NamedTuple):
    width: float
    height: float


class Box(NamedTuple):
    """A rectangle by its lower left corner. As everywhere in a PDF, y grows upwards."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def top(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)


PAPERS = {"letter": Size(8.5 * INCH, 11 * INCH), "a4": Size(210 * MM, 297 * MM)}
PAPER_LABELS = {"letter": "Letter", "a4": "A4"}

POKER = Size(2.5 * INCH, 3.5 * INCH)
CARD_SIZES = {"poker": POKER, "63x88": Size(63 * MM, 88 * MM), "tarot": Size(198.0, 342.0)}
CARD_SIZE_LABELS = {
    "poker": "Poker, 2.5 × 3.5 in",
    "63x88": "63 × 88 mm",
    "tarot": "Tarot, 2.75 × 4.75 in",
}

BLEED = INCH / 8
