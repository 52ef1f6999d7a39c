"""Where a sheet's header is, and which of a card's keys each column holds."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import pairwise

from cards.errors import BadInput, did_you_mean, quoted
from cards.language.lines import HEADING, LABEL
from cards.language.record import ROLES
from cards.language.schema import BUILT_IN_SCHEMA, FIELD_TYPES, Schema
from cards.language.stat_names import BUILT_IN_STATS
from cards.language.vocabulary import plurals
from cards.names import name_key
from cards.spreadsheets.headings import (
    SECTION_KEYS,
    TEXT_KEYS,
    Plainness,
    column_labels,
    header_score,
    key_of,
    likely_key,
    plainness,
    squeezed,
)
from cards.spreadsheets.limits import MAX_COLUMNS
from cards.spreadsheets.sheet import Row, Sheet, column_letter, legible

HEADER_SEARCH_ROWS = 100
SKIP = "skip"
#: What a column has for a key while it waits to become a field, of a type that fits or is given.
NEW_FIELDS = ("new", *(f"new:{sort}" for sort in FIELD_TYPES))
_MAY_REPEAT = (*SECTION_KEYS, *NEW_FIELDS)
#: A role and then types in one cell, as in "Explorer — Elf".
TYPE_LINE = re.compile(rf"({'|'.join(ROLES)})\s*[-–—,:/]\s*(.+)", re.IGNORECASE | re.DOTALL)


@dataclass(slots=True)
class Column:
    index: int
    heading: str
    is_keyed: bool
    cells: list[object] = field(repr=False)
    key: str | None = None
    # For a column that is left out: the one that is read in its place.
    rival: "Column | None" = field(default=None, repr=False)
    schema: Schema = field(default=BUILT_IN_SCHEMA, repr=False)

    def __str__(self) -> str:
        if self.is_keyed:
            return f"key {quoted(self.heading)}"
        heading = quoted(self.heading)[1:-1] or "no heading"
        return f"column {self.letter} ({heading})"

    @property
    def letter(self) -> str:
        return column_letter(self.index)

    @property
    def label(self) -> str:
        return column_labels(self.schema).get(self.key or "", "")

    @property
    def read_as(self) -> str:
        """The key by whose rules its cells are read. A team's text is as free as the notes."""
        own = self.schema.by_key.get(self.key or "")
        return "notes" if own and not own.is_number else str(self.key)

    @property
    def hint(self) -> str:
        """Why a column is left out, or what it may have been meant as."""
        if self.rival and self.rival.key:
            return f"{self.rival.label} comes from {self.rival}."
        likely = likely_key(self.heading)
        return f"Did you mean {column_labels(self.schema)[likely]}?" if likely else ""


@dataclass(slots=True)
class Layout:
    """A sheet's columns, as guessed from their headings and corrected by the designer."""

    sheet: Sheet
    header: Row | None
    body: list[Row]
    columns: list[Column]
    # The numbers of the rows that are cards because the designer says so.
    kept_rows: set[int] = field(default_factory=set)
    schema: Schema = BUILT_IN_SCHEMA

    def use(self, schema: Schema) -> None:
        self.schema = schema
        for column in self.columns:
            column.schema = schema

    @property
    def role_words(self) -> list[str]:
        return _role_words(self.schema)

    @property
    def role(self) -> str:
        """The role of a new card that is given none. A tab may be named for one, as Items is."""
        title = name_key(self.sheet.name) if self.sheet.is_tab else ""
        named = (key for key in self.schema.all_roles if title in (key, *plurals(key)))
        return next(named, self.sheet.role)

    @property
    def used(self) -> list[Column]:
        return [column for column in self.columns if column.key]

    @property
    def left_out(self) -> list[Column]:
        return [column for column in self.columns if not column.key]

    def assign(self, choices: Mapping[str, str]) -> None:
        """Give keys to columns, each named by its heading or its letter."""
        for name, typed in choices.items():
            key = typed.lower() if typed.lower() in NEW_FIELDS else key_of(typed, self.schema)
            if not key and typed != SKIP:
                hint = did_you_mean(typed, column_labels(self.schema))
                hint = hint or f' To make a field of it, write "{name}=new".'
                raise BadInput(f"A card has no {quoted(typed)}, for column {quoted(name)}.{hint}")
            chosen = self._column(name)
            for column in self.columns:
                if column.key == key and key not in _MAY_REPEAT:
                    column.key = None
            chosen.key = key

    def check(self) -> None:
        """Refuse a layout that gives no names, or that would have to pick between two columns."""
        if self.columns and not any(column.key == "name" for column in self.columns):
            headings = ", ".join(quoted(column.heading) for column in self.columns[:12])
            raise BadInput(f"No column is headed Name. The headings found are {headings}.")
        names = [cell for column in self.used if column.key == "name" for cell in column.cells]
        if len(self.used) == 1 and len({*map(key_of, names)} & {*BUILT_IN_STATS}) > 2:
            raise BadInput(
                "It has a card in each column. Give each card a row instead: copy the cells, and "
                "paste them into a new sheet with Paste Special, Transpose."
            )
        for first, second, *_ in self.rivals():
            raise BadInput(f"Both {first} and {second} give a card's {first.label}. Leave one out.")

    def columns_named(self, name: str) -> list[Column]:
        found = [column for column in self.columns if name_key(column.heading) == name_key(name)]
        return found or [column for column in self.columns if column.letter == name.upper()]

    def _column(self, name: str) -> Column:
        found = self.columns_named(name)
        if not found:
            hint = did_you_mean(name, (column.heading for column in self.columns))
            raise BadInput(f"There is no column {quoted(name)}.{hint}")
        return found[0]

    def rivals(self) -> list[list[Column]]:
        """Columns with the same key. Records may spell a key differently from one to the next."""
        by_key = defaultdict(list)
        for column in self.used:
            if column.key not in _MAY_REPEAT:
                by_key[column.key].append(column)
        return [same for same in by_key.values() if len(same) > 1 and self._overlap(same)]

    def _overlap(self, columns: list[Column]) -> bool:
        indexes = {column.index for column in columns}
        return self.header is not None or any(len(indexes & set(r.cells)) > 1 for r in self.body)


def find_layout(
    sheet: Sheet, header_row: int | None = None, schema: Schema = BUILT_IN_SCHEMA
) -> Layout:
    """The likeliest layout, under the header at that row if one is given."""
    header = find_header(sheet, header_row)
    body = [row for row in sheet.rows if header is None or row.number > header.number]
    headings = header.cells if header else dict(enumerate(sheet.keys or ()))
    filled: dict[int, list[object]] = {index: [] for index in headings}
    for row in body:
        for index, cell in row.cells.items():
            filled.setdefault(index, []).append(cell)
    # Skip an empty column unless its heading is known: spreadsheets label their spare columns.
    indexes = [
        index for index in sorted(filled) if filled[index] or key_of(headings[index], schema)
    ]
    if len(indexes) > MAX_COLUMNS:
        raise BadInput(f"It has more than {MAX_COLUMNS} filled columns, which is the limit.")
    columns = [
        Column(index, legible(headings.get(index, ""))[:200], header is None, filled[index])
        for index in indexes
    ]
    layout = Layout(sheet, header, body, columns)
    layout.use(schema)
    _guess_keys(columns)
    for rivals in layout.rivals():
        _choose_among(rivals, set(indexes))
    return layout


def find_header(sheet: Sheet, number: int | None = None) -> Row | None:
    if sheet.keys is not None or not sheet.rows:
        return None
    top = sheet.rows[:HEADER_SEARCH_ROWS]
    rows = sheet.rows if number else top
    candidates = [*filter(None, (_stacked(*pair) for pair in pairwise(top))), *rows]
    if number is None:
        best = max(candidates, key=header_score)
        return best if header_score(best) else max(top, key=lambda row: len(row.cells))
    for row in candidates:
        if row.number == number:
            return row
    raise BadInput(f"Row {number} is empty, so it can't be the header.")


def _stacked(upper: Row, lower: Row) -> Row | None:
    """A header of two rows, where Name is beside a heading such as Stats with its parts below."""
    names = {index for index, cell in upper.cells.items() if key_of(cell) == "name"}
    below = {key_of(cell) for cell in lower.cells.values()} - {None}
    if not names or names & lower.cells.keys() or "name" in below or len(below) < 2:
        return None
    return replace(lower, cells=upper.cells | lower.cells, width=max(upper.width, lower.width))


def _guess_keys(columns: list[Column]) -> None:
    """By their headings. Where none names the role or the text, what a column holds may show it."""
    for column in columns:
        column.key = key_of(column.heading, column.schema)
    named = {column.key for column in columns}
    texts = [column for column in columns if column.key in TEXT_KEYS]
    noted = [each for each in texts if plainness(each.heading, "text") == Plainness.WITH_A_NOTE]
    # Columns of text are joined, and "Spells (old)" doesn't belong with "Spells".
    for column in noted if len(noted) < len(texts) else ():
        column.key = None
    for column in columns:
        may_be_role = column.key in (None, "types") and squeezed(column.heading) != "types"
        if may_be_role and ("role" not in named or column.key) and _holds_roles(column):
            column.key, named = "role", named | {"role"}
        elif not (column.key or texts) and _holds_card_text(column):
            column.key, texts = "text", [column]


def _role_words(schema: Schema) -> list[str]:
    """The roles that a Type column may hold. Token is left out, as it is a common type too."""
    return [*ROLES, *(role.key for role in schema.roles if not role.is_unit)]


def _holds_roles(column: Column) -> bool:
    """Whether most of its words are roles. The rest may be dividers, or typos to report."""
    cells = (str(cell).casefold() for cell in column.cells if cell)
    words = [word for word in cells if word != column.heading.casefold() and word.islower()]
    known = _role_words(column.schema)
    roles = sum(word.removesuffix("s") in known for word in words)
    return roles > len(words) / 2 and not any(map(TYPE_LINE.fullmatch, words))


def _holds_card_text(column: Column) -> bool:
    cells = [cell[:200] for cell in column.cells if isinstance(cell, str)]
    opened = sum(":" in cell and bool(HEADING.match(cell) or LABEL.match(cell)) for cell in cells)
    return opened > len(cells) / 2


def _choose_among(rivals: list[Column], filled_indexes: set[int]) -> None:
    """Of several columns for one key, keep the clearest (Name over Title). A person breaks ties."""
    key = str(rivals[0].key)
    filled = [column for column in rivals if column.cells] or rivals[:1]
    plainest = max(plainness(column.heading, key) for column in filled)
    first, *others = (each for each in filled if plainness(each.heading, key) == plainest)
    # Ignore columns past an empty one. They are another table, such as a count of cards by faction.
    doubts = [
        other
        for other in others
        if other.cells != first.cells and filled_indexes.issuperset(range(first.index, other.index))
    ]
    kept = [first, *doubts]
    if doubts and plainest == Plainness.WITH_A_NOTE:
        kept = []
    for column in rivals:
        if not any(column is each for each in kept):
            column.key, column.rival = None, first
