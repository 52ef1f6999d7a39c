"""Rows among the cards that aren't cards: dividers, headings, footnotes, totals and spare rows."""

import re

from cards.language.stat_names import BUILT_IN_STATS
from cards.names import name_key
from cards.spreadsheets.cells import is_error
from cards.spreadsheets.layout import Layout
from cards.spreadsheets.sheet import Row
from cards.spreadsheets.totals import Totals

DIVIDER = "a divider"
SECTION = "a heading"
STRUCK = "struck out"

_RULE = re.compile(r"[-=_*~.·•–—─═#+|:/`…\s]+")
_HEADING = re.compile(
    r"(?://|#\s|[-=*~–—─═#]{2,}|[-–—] ).*|.*:|\(?end(?: of .*)?\)?"
    r"|(?:\w+ ){0,2}(?:explorers|assistants|units|cards|faction)(?: \(\d+\))?"
    r"|\[.*\]|<<.*|>>.*|(?:faction|set|role|section): .*|legend",
    re.IGNORECASE | re.DOTALL,
)
# An aside, a sentence, or a label and its value.
_REMARK = re.compile(
    r"[*†].*|\(.*\)|(?:\S+\s+){7}.*|(?:last (?:updated|edited)|notes?:|todo\b|totals?\b[^:]*:).*"
    r"|\w+ = .*|(?:updated|edited|exported|printed|version)\b.*\d.*|v\d+\.[\d.]+|page \d+ of \d+"
    r"|add .* (?:here|below|above)\W*|.*\bto (?:come|follow)\W*|tb[acd]|\?+",
    re.IGNORECASE | re.DOTALL,
)
_TOTAL = re.compile(
    r"(?:(?:grand |sub-?)?totals?(?: cards| units| copies)?|sum|averages?|avg\.?|mean|count):?",
    re.IGNORECASE,
)
# These could be cards' names, so they count as totals only below the last card.
_ALSO_NAMES = ("count", "mean", "sum")
# Matches the Name cell of a row of instructions, which says what to type in each column.
_NAME_HINT = re.compile(r"\(.*\)|.*\b(?:name|required|text|string)\b.*", re.IGNORECASE | re.DOTALL)
_NUMBER = re.compile(r"[+-]?[\d.,]+")
_WORD = re.compile(r"[^\W\d_]{3,}")
_COUNTED = {*BUILT_IN_STATS, "copies"}
_ZERO = re.compile(r"[+-]?0(?:[.,]0*)?|false", re.IGNORECASE)
# What a template fills down into its spare rows, or what a remark beside the cards is put under.
_PREFILLED = {"role", "status", "copies", "set", "faction", "notes"}


class NonCardRows:
    """Tells the rows of one sheet that aren't cards from those that are."""

    def __init__(self, layout: Layout) -> None:
        self.header = layout.header
        self.used = layout.used
        self.keys = [(column.index, str(column.key)) for column in self.used]
        self.kept_rows = layout.kept_rows
        self.name_columns = {column.index for column in self.used if column.key == "name"}
        self.groups = {
            name_key(str(cell))
            for column in self.used
            if column.key in ("role", "faction", "set")
            for cell in column.cells
        }
        names = {
            row.number: name
            for row in layout.body
            if len(cells := self.filled(row)) > 1
            and (name := str(cells.get("name", "")))
            and not _TOTAL.fullmatch(name)
        }
        self.last_card = max(names, default=0)
        self.capitals_stand_out = bool(names) and not any(map(_is_shouted, names.values()))
        self.first_row = layout.body[0] if layout.body else None
        self.totals = self._totals(layout.body)

    def filled(self, row: Row) -> dict[str, object]:
        """The row's cells in the columns that are in use, by key."""
        cells = row.cells
        return {key: cells[at] for at, key in self.keys if cells.get(at) not in (None, "")}

    def kind(self, row: Row) -> str | None:
        """What a row is, if it is no card."""
        if self.header is None:
            return None if row.cells else DIVIDER
        if row.number in self.kept_rows:
            return None
        others = self.filled(row)
        name = str(others.pop("name", ""))
        if row.is_struck or (not name and self.name_columns & row.struck.keys()):
            return STRUCK
        if (name or others) and all(_RULE.fullmatch(str(c)) for c in self.filled(row).values()):
            return DIVIDER
        if others and _repeats(row, self.header):
            return "the header again"
        if row.number in self.totals:
            return "a total"
        if _is_placeholder(name, others):
            return "a placeholder"
        if row is self.first_row and _explains_columns(name, others):
            return "a guide to the columns"
        if not name:
            return "no name" if all(_is_spare(key, cell) for key, cell in others.items()) else None
        if others or len(self.used) == 1:
            return None
        if row.is_banner or self._is_heading(name):
            return SECTION
        return "a remark" if _REMARK.fullmatch(name) else None

    def _is_heading(self, name: str) -> bool:
        stands_out = self.capitals_stand_out and _is_shouted(name)
        return stands_out or name_key(name) in self.groups or bool(_HEADING.fullmatch(name))

    def _totals(self, body: list[Row]) -> set[int]:
        """The rows named like a total whose numbers sum up their section, those above, or all."""
        named = {row.number for row in body if self.is_named_as_total(row)}
        if not named:
            return named
        cards = {
            row.number: cells
            for row in body
            if row.number not in named and "name" in (cells := self.filled(row)) and len(cells) > 1
        }
        found, whole, above, since_total, section = set(), Totals(), Totals(), Totals(), Totals()
        for cells in cards.values():
            whole.add(cells)
        for row in body:
            if row.number in cards:
                if row.number - 1 not in cards:
                    section = Totals()
                for totals in (above, since_total, section):
                    totals.add(cards[row.number])
            elif row.number in named:
                cells = self.filled(row)
                if "name" not in cells or any(
                    totals.are_on(cells) for totals in (whole, above, since_total, section)
                ):
                    found.add(row.number)
                    since_total = Totals()
        return found

    def is_named_as_total(self, row: Row) -> bool:
        if self.header is None or len(self.used) == 1:
            return False
        others = self.filled(row)
        name = str(others.pop("name", ""))
        label = name or str(next(iter(row.cells.values())))
        if name.casefold() in _ALSO_NAMES and not 0 < self.last_card < row.number:
            return False
        return bool(_TOTAL.fullmatch(label)) and all(
            key in _COUNTED or cell == label or _NUMBER.fullmatch(str(cell))
            for key, cell in others.items()
        )


def _is_shouted(name: str) -> bool:
    return name.isupper() and len(_WORD.findall(name)) > 1


def _is_placeholder(name: str, others: dict[str, object]) -> bool:
    """One word, such as TBD, all the way across."""
    is_repeated = len(others) > 1 and all(cell == name for cell in others.values())
    return (
        is_repeated
        and bool(others.keys() & _COUNTED)
        and bool(re.fullmatch(r"[^\W\d_]+|\?+", name))
    )


def _explains_columns(name: str, others: dict[str, object]) -> bool:
    counted = [str(cell) for key, cell in others.items() if key in _COUNTED]
    is_wordy = len(counted) > 1 and all(map(_WORD.search, counted))
    return is_wordy and bool(_NAME_HINT.fullmatch(name)) and not any(map(is_error, counted))


def _is_spare(key: str, cell: object) -> bool:
    """Formulas that are filled down past the last card show zeros, dashes or errors there."""
    text = str(cell)
    return key in _PREFILLED or is_error(cell) or any(p.fullmatch(text) for p in (_ZERO, _RULE))


def _repeats(row: Row, header: Row) -> bool:
    return all(
        str(cell).casefold() == str(header.cells.get(index)).casefold()
        for index, cell in row.cells.items()
    )
