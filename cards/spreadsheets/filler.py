"""Rows among the cards that aren't cards: dividers, headings, footnotes, totals and spare rows."""

import re

from cards.language.record import STAT_LABELS, name_key
from cards.spreadsheets.cells import is_error
from cards.spreadsheets.layout import Layout
from cards.spreadsheets.sheet import Row

DIVIDER = "a divider"

_RULE = re.compile(r"[-=_*~.·•–—─═#+|:/`…\s]+")
_HEADING = re.compile(
    r"(?://|#\s|[-=*~–—─═#]{2,}|[-–—] ).*|.*:|\(?end(?: of .*)?\)?"
    r"|(?:\w+ ){0,2}(?:explorers|assistants|units|cards)(?: \(\d+\))?",
    re.IGNORECASE | re.DOTALL,
)
# An aside, a sentence, or a label and its value.
_REMARK = re.compile(
    r"[*†].*|\(.*\)|(?:\S+\s+){7}.*|(?:last (?:updated|edited)|notes?:|todo\b|totals?\b[^:]*:).*",
    re.IGNORECASE | re.DOTALL,
)
_TOTAL = re.compile(
    r"(?:(?:grand |sub-?)?totals?(?: cards| units| copies)?|sum|averages?|avg\.?|mean|count):?",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"[+-]?[\d.,]+")
_ZERO = re.compile(r"[+-]?0(?:[.,]0*)?|false", re.IGNORECASE)
# What a template fills down into its spare rows, or what a remark beside the cards is put under.
_PREFILLED = {"role", "status", "copies", "set", "faction", "notes"}


class Filler:
    """Tells the rows of one sheet that aren't cards from those that are."""

    def __init__(self, layout: Layout) -> None:
        self.header = layout.header
        self.used = layout.used
        self.groups = {
            name_key(str(cell))
            for column in self.used
            if column.key in ("role", "faction", "set")
            for cell in column.cells
        }

    def filled(self, row: Row) -> dict[str, object]:
        """The row's cells in the columns that are in use, by key."""
        cells = ((str(column.key), row.cells.get(column.index)) for column in self.used)
        return {key: cell for key, cell in cells if cell not in (None, "")}

    def kind(self, row: Row) -> str | None:
        """What a row is, if it is no card."""
        if self.header is None:
            return None if row.cells else DIVIDER
        others = self.filled(row)
        name = str(others.pop("name", ""))
        if (name or others) and all(_RULE.fullmatch(str(c)) for c in self.filled(row).values()):
            return DIVIDER
        if others and _repeats(row, self.header):
            return "the header again"
        if len(self.used) > 1 and _is_total(name or str(next(iter(row.cells.values()))), others):
            return "a total"
        if not name:
            return "no name" if all(_is_spare(key, cell) for key, cell in others.items()) else None
        if others or len(self.used) == 1:
            return None
        if row.is_banner or _HEADING.fullmatch(name) or name_key(name) in self.groups:
            return "a heading"
        return "a remark" if _REMARK.fullmatch(name) else None


def _is_total(label: str, others: dict[str, object]) -> bool:
    return bool(_TOTAL.fullmatch(label)) and all(
        key in (*STAT_LABELS, "copies") or cell == label or _NUMBER.fullmatch(str(cell))
        for key, cell in others.items()
    )


def _is_spare(key: str, cell: object) -> bool:
    """Formulas that are filled down past the last card show zeros, dashes or errors there."""
    text = str(cell)
    return key in _PREFILLED or is_error(cell) or any(p.fullmatch(text) for p in (_ZERO, _RULE))


def _repeats(row: Row, header: Row) -> bool:
    return all(
        str(cell).casefold() == str(header.cells.get(index)).casefold()
        for index, cell in row.cells.items()
    )
