"""Makes a field of a column that no card has a place for."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from cards.errors import BadInput
from cards.language.record_reading import read_line, read_value
from cards.language.schema import Field, Schema, letters_of
from cards.language.schema_reading import MAX_LABEL, read_field
from cards.names import name_key
from cards.spreadsheets.cells import read_cell
from cards.spreadsheets.layout import NEW_FIELDS, Column, Layout
from cards.spreadsheets.places import Place
from cards.spreadsheets.section_reading import Beside, Listed
from cards.spreadsheets.sections import FIELDS

#: A column of words is a choice if it has no more than this many, and they come up again.
MOST_CHOICES = 12
_BLANKS = ("", "-", "--", "–", "—", "n/a")


def keep_new_columns(layouts: Sequence[Layout], beside: Beside) -> None:
    """Give each column that is marked as new its field, and list that among the file's."""
    same_heading = defaultdict(list)
    for layout in layouts:
        for column in layout.columns:
            if column.key in NEW_FIELDS:
                same_heading[letters_of(column.heading)].append((layout, column))
    for found in same_heading.values():
        (layout, first), columns = found[0], [column for _, column in found]
        try:
            field = _field_for(columns, layout.schema)
        except BadInput as fault:
            raise BadInput(f"Can't keep {first} as a field. {fault}") from None
        place = Place(layout.sheet, layout.header.number if layout.header else 1, first)
        beside.listed.append(Listed(FIELDS, place, field))
        for each in layouts:
            each.use(each.schema.including([field]))
        for column in columns:
            column.key = field.key


def _field_for(columns: list[Column], schema: Schema) -> Field:
    name = " ".join(re.sub(r'["\\,;]', " ", columns[0].heading).split())[:MAX_LABEL]
    known = schema.find(name)
    if known and known.type != "choice":
        return known
    cells = (cell for column in columns for cell in column.cells if cell is not None)
    typed = (str(read_cell("notes", cell)).strip() for cell in cells)
    # A long sheet may repeat its header.
    values = [each for each in typed if each.casefold() not in (*_BLANKS, name.casefold())]
    sort = "choice" if known else str(columns[0].key).partition(":")[2] or _type_of(values)
    choices = (
        [*(known.choices if known else ()), *dict.fromkeys(values)] if sort == "choice" else []
    )
    field = read_field({"name": name, "type": sort, "choices": choices}, schema)
    return replace(known, choices=field.choices) if known else field


def _type_of(values: list[str]) -> str:
    if values and all(map(_is_number, set(values))):
        return "number"
    different = set(map(name_key, values))
    are_words = all(len(each) <= MAX_LABEL and read_line(each) == each for each in values)
    is_repeated = 1 < len(different) <= min(MOST_CHOICES, len(values) / 3)
    return "choice" if are_words and is_repeated else "text"


def _is_number(typed: str) -> bool:
    try:
        read_value("n", typed, Schema((Field("n", "number"),)))
    except BadInput:
        return False
    return not re.match(r"0\d", typed)  # 007 is a code, and would lose its zeros.
