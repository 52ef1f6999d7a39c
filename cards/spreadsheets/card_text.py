"""Joins the Text, Abilities and Spells columns of a row into one card text."""

from collections.abc import Iterator
from dataclasses import dataclass

from cards.language.entries import HEADINGS
from cards.language.lines import HEADING, section_named
from cards.spreadsheets.layout import Column

_NO_ENTRIES = {"", "-", "–", "—", "none", "n/a"}


@dataclass(frozen=True, slots=True)
class Line:
    """A line of the joined text, and the cell that it came from, unless it was stored already."""

    text: str
    column: Column | None = None


def joined_lines(cells: list[tuple[Column, str]], stored: str = "") -> list[Line]:
    """A section with no column of its own stays as stored, unless a Text column replaces all."""
    keys = {column.key for column, _ in cells}
    if "text" in keys or keys >= set(HEADINGS):
        stored = ""
    lines = [*_stored(stored, None), *_typed(cells, "text")]
    for section, heading in HEADINGS.items():
        typed = list(_typed(cells, section))
        if typed and not HEADING.match(typed[0].text):
            typed.insert(0, Line(heading, typed[0].column))
        lines += typed if section in keys else _stored(stored, section)
    return lines


def _typed(cells: list[tuple[Column, str]], key: str) -> Iterator[Line]:
    for column, text in cells:
        if column.key == key and text and (key == "text" or text.casefold() not in _NO_ENTRIES):
            yield from (Line(line, column) for line in text.split("\n"))


def _stored(text: str, wanted: str | None) -> Iterator[Line]:
    section = None
    for line in text.split("\n") if text else ():
        if heading := HEADING.match(line.strip()):
            section = section_named(heading[1])
        if section == wanted:
            yield Line(line)
