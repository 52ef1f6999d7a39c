"""Rows among the cards that aren't cards: rules, repeated headers, section headings and totals."""

import re

from cards.language.record import STAT_LABELS
from cards.spreadsheets.layout import Layout
from cards.spreadsheets.sheet import Row

_RULE = re.compile(r"[-=_*~.·•–—─═#+|:/`…\s]+")
_HEADING = re.compile(
    r"(?://|#\s|[-=*~–—─═#]{2,}|[-–—] ).*|.*:|(?:explorer|assistant)s|\(?end(?: of .*)?\)?",
    re.IGNORECASE | re.DOTALL,
)
_TOTAL = re.compile(r"(?:grand |sub-?)?totals?:?|sum:?|average:?|avg:?", re.IGNORECASE)
# What a template fills down into its spare rows, or what a remark beside the cards is put under.
_PREFILLED = {"role", "status", "copies", "set", "faction", "notes"}


def filler_kind(row: Row, layout: Layout, filled: dict[str, str]) -> str | None:
    """What a row is, if it is no card. `filled` has its cells in the columns in use, by key."""
    name = filled.get("name", "")
    others = {key: cell for key, cell in filled.items() if key != "name"}
    if not filled:
        return "no name"
    if layout.header is None:
        return None
    if all(_RULE.fullmatch(cell) for cell in filled.values()):
        return "a divider"
    if others and _repeats(row, layout.header):
        return "the header again"
    if not name:
        is_spare = all(key in _PREFILLED or cell in ("0", "FALSE") for key, cell in others.items())
        return "no name" if is_spare else None
    if _TOTAL.fullmatch(name) and others.keys() <= {*STAT_LABELS, "copies"}:
        return "a total" if len(layout.used) > 1 else None
    if not others and len(layout.used) > 1 and (row.is_banner or _HEADING.fullmatch(name)):
        return "a heading"
    return None


def _repeats(row: Row, header: Row) -> bool:
    return all(
        str(cell).casefold() == str(header.cells.get(index)).casefold()
        for index, cell in row.cells.items()
    )
