"""What a page says of each line of some card text: its meaning, its problems, how to watch it."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Any
from urllib.parse import urlencode

from django.urls import reverse

from cards.advice.never_matters import never_matters
from cards.edition import Edition
from cards.language import tree
from cards.language.keyword_texts import keyword_readings
from cards.language.mechanics.keywords import Keyword
from cards.language.problems import Problem
from cards.language.read_back import read_back
from cards.language.reading import Reading
from cards.language.record import CardRecord
from cards.language.suggestions import with_suggestions
from cards.language.template import Entry
from cards.language.understanding import read_card
from cards.language.vocabulary import Vocabulary
from cards.pages.editor.marks import Pointer, pointers
from cards.pages.editor.rows import MAX_ROWS
from cards.staging.documents import played_values
from cards.staging.search import line_alone


@dataclass
class ReadBack:
    entry: Entry
    sentences: list[str]
    understood: bool
    is_keyword: bool = False
    pointers: list[Pointer] = field(default_factory=list)
    watch_url: str = ""
    shared: object = None
    """For a spell on a unit's page: the other units that have it."""


def read_backs(text: str, vocabulary: Vocabulary) -> list[ReadBack]:
    return [
        ReadBack(each.entry, _said(each, vocabulary), each.program is not None, bool(each.keyword))
        for each in read_card(text, vocabulary)[:MAX_ROWS]
    ]


def _said(reading: Reading, vocabulary: Vocabulary) -> list[str]:
    """A printed keyword is read back as the text that it stands for, with its number filled in."""
    printed = tree.find(reading.program, Keyword) if reading.keyword else []
    meant = [each for keyword in printed for each in keyword_readings(keyword, vocabulary)]
    if not meant or any(each.program is None for each in meant):
        return read_back(reading)
    return [sentence for each in meant for sentence in read_back(each)]


def lines_context(record: CardRecord, edition: Edition, found: Iterable[Pointer]) -> dict[str, Any]:
    """The context for `editor/_lines.html`. Each problem goes under its line, if it has one."""
    lines = read_backs(record.text, edition.vocabulary)
    by_number: dict[int, ReadBack] = {}
    for line in lines:
        numbers = [line.entry.line, *(number for _, number, _ in line.entry.pieces)]
        by_number |= dict.fromkeys(numbers, line)
        line.watch_url = watch_url(record, line.entry, line.is_keyword) if line.understood else ""
    loose: list[Pointer] = []
    for pointer in found:
        under = by_number.get(pointer.problem.line) if pointer.words else None
        (under.pointers if under else loose).append(pointer)
    return {"read_backs": lines, "loose_pointers": loose}


def watch_url(record: CardRecord, entry: Entry, is_keyword: bool = False) -> str:
    """The address holds the line and its unit, so that it needs nothing to have been saved."""
    alone = replace(record, name=record.name or "This unit", text=line_alone(entry, is_keyword))
    card = json.dumps(played_values(alone), separators=(",", ":"))
    return f"{reverse('watch-line')}?{urlencode({'card': card})}"


def box_context(
    record: CardRecord,
    edition: Edition,
    box: str,
    typed: Callable[[str], str],
    problems: Iterable[Problem] | None = None,
) -> dict[str, Any]:
    """`lines_context` for text that is on no card yet, such as a spell's effect.

    `record` is a stand-in that has the text as a card would. `typed` turns its text back into what
    the form's field `box` holds, so that a button can put a fix there. `problems` are placed in
    the record's text, and are by default those that don't depend on the unit.
    """
    if problems is None:
        readings = read_card(record.text, edition.vocabulary)
        own = (each for one in readings for each in one.problems)
        problems = with_suggestions(own, readings, edition.vocabulary)
        problems += never_matters(record, edition)

    def in_box(pointer: Pointer) -> Pointer:
        values = ((each, typed(each.fix.apply(record.text))) for each in pointer.choices)
        changing = (each._replace(value=value) for each, value in values if value != unchanged)
        return replace(pointer, choices=tuple(changing), box=box)

    unchanged = typed(record.text)
    return lines_context(
        record, edition, map(in_box, pointers(record.text, problems, edition.stats))
    )
