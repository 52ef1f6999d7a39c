"""The one shape that every kind of card file is read into, and how a place in it is named."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from cards.errors import BadInput
from cards.language.record import ROLES
from cards.spreadsheets.limits import MAX_CELLS, MAX_ROWS, MAX_TABLE_BYTES, MB

#: What may sit beside the cards, each under a key of its own in JSON and YAML or on a tab.
DEFINITION_SORTS = (
    "icons",
    "keywords",
    "counters",
    "terrains",
    "house_rules",
    "fields",
    "roles",
    "maps",
    "layouts",
    "looks",
    "art_crops",
    "game_options",
    "faction_colours",
    "terrain_colours",
    "set_codes",
    "house_rule_wording",
)


@dataclass(frozen=True, slots=True)
class Embedded:
    """A picture inside a workbook."""

    key: str
    # Takes a limit in bytes.
    read: Callable[[int], bytes] = field(compare=False)


@dataclass(frozen=True, slots=True)
class Unreadable:
    """A cell that doesn't hold what its author meant. It is a fault only if its column is used."""

    shown: str
    cause: str

    def __str__(self) -> str:
        return self.shown


@dataclass(slots=True)
class Row:
    """The filled cells of a row, by column from 0. Rows are numbered as a spreadsheet does."""

    number: int
    cells: dict[int, object]
    # In delimited text: the number of cells, empty ones too, and of those that go on with a
    # sentence.
    width: int = 0
    spaced: int = 0
    # Merged across columns, as a heading between the cards is.
    is_banner: bool = False
    # What is struck out, and so isn't among the cells. A wholly struck row keeps its cells.
    struck: dict[int, object] = field(default_factory=dict)
    is_struck: bool = False

    def overflows(self, header: "Row") -> bool:
        """Whether a separator inside a cell, as in `Deal X, where`, has pushed the rest along."""
        extra = self.width - header.width
        return extra > 0 and (
            max(self.cells) >= header.width or (extra <= self.spaced and not header.spaced)
        )


@dataclass(slots=True, eq=False)
class Sheet:
    """A worksheet, a file of delimited text, or a list of records in JSON or YAML."""

    name: str
    rows: list[Row] = field(default_factory=list)
    # Records bring their own keys. Other sheets have a header row somewhere among their rows.
    keys: list[str] | None = None
    is_tab: bool = False
    is_hidden: bool = False
    # Where the sheet's file is in a zip, since art paths start there.
    folder: str = ""
    remarks: list[str] = field(default_factory=list)
    # For text that isn't Unicode, which may have been misread.
    encoding: str = ""
    # By row: each picture that is in it or lies over it, with its column.
    pictures: dict[int, list[tuple[int, Embedded]]] = field(default_factory=dict)
    # One of DEFINITION_SORTS, if that is what the sheet is named for.
    sort: str = field(init=False)

    def __post_init__(self) -> None:
        title = "_".join(re.split("[ _-]+", self.name.strip().casefold()))
        self.sort = title if title in DEFINITION_SORTS else "cards"

    @property
    def row_noun(self) -> str:
        return "row" if self.keys is None else "card" if self.sort == "cards" else "item"

    @property
    def role(self) -> str:
        """The role of a new card that is given none: teams keep their explorers on a tab."""
        return (self.is_tab and role_named(self.name)) or "assistant"


class Tally:
    """Counts what one file holds, to refuse it before it fills the memory."""

    def __init__(self) -> None:
        self.rows = self.cells = self.unpacked = 0

    def add(self, *, rows: int = 0, cells: int = 0, unpacked: int = 0) -> None:
        self.rows += rows
        self.cells += cells
        self.unpacked += unpacked
        if self.unpacked > MAX_TABLE_BYTES:
            raise BadInput(
                f"Its cells unpack to more than the limit of {MAX_TABLE_BYTES // MB} MB."
            )
        if self.rows > MAX_ROWS:
            raise BadInput(f"It has more than {MAX_ROWS:,} filled rows, which is the limit.")
        if self.cells > MAX_CELLS:
            raise BadInput(f"It has more than {MAX_CELLS:,} filled cells, which is the limit.")


def spread(
    rows: dict[int, Row], first: tuple[int, int], last: tuple[int, int], tally: Tally
) -> None:
    """A value merged down several rows, such as a faction, belongs to each of them."""
    (top, left), (bottom, right) = first, last
    if top not in rows or left not in rows[top].cells:
        return
    rows[top].is_banner |= right > left
    below = max(0, bottom - top)
    tally.add(cells=below, unpacked=below * len(str(rows[top].cells[left])))
    for number in range(top + 1, bottom + 1):
        if number in rows:
            rows[number].cells.setdefault(left, rows[top].cells[left])


def role_named(title: str) -> str | None:
    """The one role that a tab or a heading is about, as "Kaalik explorers (2)" is."""
    words = {word.removesuffix("s") for word in re.findall(r"[^\W\d_]+", title.casefold())}
    roles = words.intersection(ROLES)
    return roles.pop() if len(roles) == 1 and not words & {"non", "not", "no"} else None


def legible(value: object) -> str:
    """A heading or a file's name on one line, with nothing that a page or a terminal can't show."""
    line = " ".join(str(value).split())
    return line if line.isprintable() else "".join(c if c.isprintable() else "\ufffd" for c in line)


def column_letter(column: int) -> str:
    """A for 0, Z for 25, AA for 26."""
    before, last = divmod(column, 26)
    return (column_letter(before - 1) if before else "") + chr(ord("A") + last)
