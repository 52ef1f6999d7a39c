"""What to print, and how. The Print page and `print_cards` each fill in one of these."""

from dataclasses import dataclass, replace

from cards.language.record import CardRecord
from printing.face import Style
from printing.paper import BLEED, CARD_SIZES
from printing.shops import USUAL_SHOP

FORMATS = {
    "pdf": "Card sheets",
    "bundle": "Cards, kit and rules",
    "kit": "Kit",
    "rulebook": "Rulebook",
    "png": "PNG pictures",
    "tts": "Tabletop Simulator",
}
LAYOUTS = {"grid": "Fronts only", "duplex": "Two-sided", "fold": "Fold-over"}
FLIPS = {"long": "Long edge", "short": "Short edge"}

MAX_CARDS = 20_000
# Further than this, a back would leave the paper.
MAX_OFFSET_MM = 6
MAX_MARGIN_MM = 30


@dataclass(frozen=True, slots=True)
class Selection:
    """Which cards to print: those that meet every condition given. By default, all but retired."""

    query: str = ""
    cards: tuple[int, ...] = ()
    card_set: int | None = None
    team: int | None = None
    changed: bool = False
    copies: int | None = None
    """How many of each card to print. None uses each card's own number of copies."""
    at: str = ""
    """The version to print, in place of the live game."""
    since: str = ""
    """Print only what someone who printed this version lacks."""
    searches_notes: bool = True

    @property
    def is_narrowed(self) -> bool:
        return bool(self.query or self.cards or self.card_set or self.team)

    def copies_of(self, record: CardRecord, slots_in_team: int) -> int:
        if self.team:
            return slots_in_team * (self.copies or 1)
        # A card that was chosen by name prints at least once, even if its Copies is 0.
        return self.copies or max(record.copies, 1 if self.cards else 0)


EVERY_CARD = Selection()


@dataclass(frozen=True, slots=True)
class Setup:
    paper: str = "letter"
    size: str = "poker"
    layout: str = "grid"
    bleed: bool = False
    ink_saver: bool = False
    flip: str = "long"
    offset: tuple[float, float] = (0, 0)
    """Moves the backs right and up, in millimetres."""
    mark_overflow: bool = False
    booklet: bool = False
    """Puts the rulebook's pages in order for folding."""
    margin: float = 0
    """The millimetres at each edge that get no ink. With 0, each layout keeps its own margins."""
    shop: str = USUAL_SHOP
    """Whose sizes the PNGs have."""

    @property
    def style(self) -> Style:
        return Style(CARD_SIZES[self.size], self.ink_saver, BLEED * self.bleed, self.mark_overflow)


#: The fields of Setup that the form and the command line fill from an option of the same name.
PLAIN_SETTINGS = (
    "paper",
    "size",
    "layout",
    "bleed",
    "ink_saver",
    "mark_overflow",
    "booklet",
    "shop",
)


@dataclass(frozen=True, slots=True)
class Order:
    selection: Selection = Selection()
    setup: Setup = Setup()
    format: str = "pdf"
    picture_url: str = ""
    """Where Tabletop Simulator will find the deck's pictures."""
    record: bool = False
    author: str = ""
    picture_addresses: tuple[str, ...] = ()
    """In place of `picture_url`: the address of the back, and then of each sheet of faces."""

    @property
    def style(self) -> Style:
        return replace(self.setup.style, lossless_art=self.format == "png")

    @property
    def has_cards(self) -> bool:
        return self.format not in ("kit", "rulebook")

    @property
    def has_sheets(self) -> bool:
        return self.format in ("pdf", "bundle")

    @property
    def is_a_run(self) -> bool:
        return self.record and self.has_sheets and not self.selection.since

    @property
    def suffix(self) -> str:
        return ".pdf" if self.format in ("pdf", "kit", "rulebook") else ".zip"
