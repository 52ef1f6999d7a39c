"""How much a sheet looks like the list of cards."""

import re
from contextlib import suppress
from typing import NamedTuple

from cards.errors import BadInput
from cards.spreadsheets.headings import key_of, squeezed
from cards.spreadsheets.layout import find_header, find_layout
from cards.spreadsheets.non_card_rows import NonCardRows
from cards.spreadsheets.sheet import Sheet

_FOR_CARDS = re.compile(r"(?:all|master)?(?:card|unit)(?:s|list)")
_SET_ASIDE = re.compile(
    r"(?<![a-z])(?:old|archived?|backup|copy of|template|examples?|unused|cut|ideas|scratch)"
    r"(?![a-z])"
)


class Likeness(NamedTuple):
    """Orders sheets by how surely each is the list of cards, weightiest sign first."""

    has_cards: bool
    has_several_keys: bool
    is_in_use: bool
    is_named_so: bool
    keys: int
    cards: int


def card_likeness(sheet: Sheet) -> Likeness:
    header = find_header(sheet)
    names = header.cells.values() if header else sheet.keys or ()
    keys = {key_of(name) for name in names} - {None}
    title = sheet.name[:100].casefold()
    cards = sum(header is None or row.number > header.number for row in sheet.rows)
    if "name" in keys:
        with suppress(BadInput):
            layout = find_layout(sheet)
            rows = NonCardRows(layout)
            cards = sum("name" in rows.filled(row) and not rows.kind(row) for row in layout.body)
    return Likeness(
        has_cards="name" in keys and cards > 0,
        has_several_keys=len(keys) > 2,
        is_in_use=not (sheet.is_hidden or _SET_ASIDE.search(title)),
        is_named_so=bool(_FOR_CARDS.fullmatch(squeezed(title))),
        keys=len(keys),
        cards=cards,
    )
