"""What a page says of a definition's text, in the card editor's own terms."""

import json
import re
from dataclasses import replace
from typing import Any
from urllib.parse import urlencode

from cards.advice.definitions import lint_definition
from cards.edition import Edition
from cards.language.definition_texts import (
    EXAMPLE_NUMBER,
    read_back_definition,
    read_definition_text,
)
from cards.language.definitions import Definition, Definitions, Sort
from cards.language.problems import Problem
from cards.language.read_back import read_back
from cards.language.reading import Reading
from cards.language.record import CardRecord
from cards.language.suggestions import with_suggestions
from cards.pages.editor.lines import ReadBack, watch_url
from cards.pages.editor.marks import Pointer, pointers
from cards.pages.editor.rows import MAX_ROWS

#: What "Watch it play" calls the unit that has the text.
_BEARERS: dict[Sort, str] = {
    "keyword": "Unit with {}",
    "counter": "Unit with {}",
    "terrain": "Unit in {}",
    "house rule": "Any unit",
}
_NOT_IN_A_LINES_NAME = re.compile(r"[^\w' ]+")


def reading_context(definition: Definition, edition: Edition, box: str) -> dict[str, Any]:
    """The context for `mechanics/_reading.html`. `box` is the form's field that holds the text."""
    edition = edition.with_definitions([definition])
    readings = read_definition_text(definition, edition.vocabulary)[:MAX_ROWS]
    lines = [_line(reading, definition) for reading in readings]
    loose: list[Pointer] = []
    for pointer in pointers(definition.text, _problems(definition, edition), edition.stats):
        pointer = _in_box(pointer, definition, box)
        above = [line for line in lines if line.entry.line <= pointer.problem.line]
        (above[-1].pointers if above and pointer.words else loose).append(pointer)
    who = read_back_definition(definition, edition.vocabulary)[0]
    return {"who_has_it": who if lines else "", "read_backs": lines, "loose_pointers": loose}


def _problems(definition: Definition, edition: Edition) -> list[Problem]:
    readings = read_definition_text(definition, edition.vocabulary)[:MAX_ROWS]
    return with_suggestions(lint_definition(definition, edition), readings, edition.vocabulary)


def _in_box(pointer: Pointer, definition: Definition, box: str) -> Pointer:
    """The text was read with a number for its N, which a fix must not write in its place."""
    number = re.compile(rf"\b{EXAMPLE_NUMBER}\b")
    restoring = definition.letter and not number.search(definition.text)
    choices = []
    for choice in pointer.choices:
        fix = choice.fix
        if restoring:
            label, text = (number.sub(definition.letter, each) for each in (fix.label, fix.text))
            fix = replace(fix, label=label, text=text)
        choices.append(choice._replace(fix=fix, value=fix.apply(definition.text)))
    return replace(pointer, choices=tuple(choices), box=box)


def _line(reading: Reading, definition: Definition) -> ReadBack:
    line = ReadBack(reading.entry, read_back(reading), reading.program is not None)
    if line.understood:
        entry = replace(reading.entry, name=_plain(reading.entry.name))
        url = watch_url(CardRecord(_bearer(definition)), entry, bool(reading.keyword))
        # The staged unit has the line as its own, so the definition must not give it again.
        name_only = Definitions([replace(definition, text="", reminder="", rule="")])
        line.watch_url = f"{url}&{urlencode({'definitions': json.dumps(name_only.as_dict())})}"
    return line


def _bearer(definition: Definition) -> str:
    return _BEARERS[definition.sort].format(definition.word[:60])


def _plain(name: str) -> str:
    """A rule's title may hold a colon, which would end the name of a line."""
    return " ".join(_NOT_IN_A_LINES_NAME.sub(" ", name).split()) or "This line"
