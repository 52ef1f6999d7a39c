"""An icon that stands in a line of text, as wide as its shape needs."""

from typing import NamedTuple

from cards.art import stored_art
from cards.edition.icons import Icon
from printing.drawings import Drawing, drawing_of

#: In ems. It stays clear of the lines above and below.
ICON_HEIGHT = 0.95
#: On each side, in ems, which keeps it off a slanting letter.
ICON_GAP = 0.08
_WIDEST = 3


class InlineIcon(NamedTuple):
    icon: Icon
    word: str
    """What searching or copying the PDF finds there."""
    ems: float

    @classmethod
    def of(cls, icon: Icon, word: str) -> "InlineIcon":
        drawing = uploaded(icon)
        shape = min(drawing.pixels[0] / drawing.pixels[1], _WIDEST) if drawing else 1
        return cls(icon, word, ICON_HEIGHT * shape + 2 * ICON_GAP)


def uploaded(icon: Icon) -> Drawing | None:
    path = stored_art(icon.picture) if icon.picture else None
    return drawing_of(path) if path else None
