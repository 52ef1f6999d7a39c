"""What goes on a card, and the manner that it is printed in."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from cards.edition.layouts import Layout
from cards.edition.looks import Crop
from cards.edition.notation import BUILT_IN_NOTATION, Notation
from cards.edition.shipped_layouts import CLASSIC
from cards.language.record import CardRecord
from cards.language.stat_names import BUILT_IN_STATS, StatNames
from printing.paper import POKER, Size

NO_FACTION_COLOUR = "#7a7468"


@dataclass(frozen=True, slots=True)
class Face:
    """All that is printed on one card: its record, and its colour, number, revision and art."""

    record: CardRecord
    colour: str = NO_FACTION_COLOUR
    number: int | None = None
    revision: int | None = None
    set_code: str = ""
    art: Path | None = None
    uid: str = ""
    """Tells print runs which card this is, whatever it is renamed to."""
    pk: int | None = None
    stats: StatNames = BUILT_IN_STATS
    """The stats to print, in order, each with its label."""
    fields: tuple[tuple[str, str], ...] = ()
    """The key and label of each of the team's other fields that prints on this card."""
    layout: Layout = CLASSIC
    role_label: str = ""
    free_text: bool = False
    """Its text prints as typed, and not as spells and abilities."""
    crop: Crop | None = None
    back: Path | None = None
    emblems: tuple[tuple[str, Path], ...] = ()
    """Each with whose it is: the role's, the faction's or the set's."""
    media: Path | None = None
    """The folder that the names of the layout's pictures and fonts start from."""
    notation: Notation = BUILT_IN_NOTATION
    """The game's icons and keywords."""
    version: str = ""
    """The version that it is printed from. A card that differs only in this needs no reprint."""

    def picture(self, name: str) -> Path | None:
        return self.media / name if self.media and name else None

    @property
    def role(self) -> str:
        return self.role_label or self.record.role.capitalize()

    @property
    def name(self) -> str:
        return self.record.name

    @property
    def is_explorer(self) -> bool:
        return self.record.role == "explorer"


def backs_of(faces: Iterable[Face]) -> list[Path | None]:
    """Each back once, in the order of its first card. None is the usual back."""
    return list(dict.fromkeys(face.back for face in faces)) or [None]


@dataclass(frozen=True, slots=True)
class Style:
    size: Size = POKER
    ink_saver: bool = False
    bleed: float = 0
    """How far the frame runs past the cut, in points."""
    mark_overflow: bool = True
    lossless_art: bool = False
    """Keeps the art out of JPEG. It suits one card's picture, but would make sheets huge."""


PLAIN = Style()
