"""The shapes of one typed line: a heading, a label of uses, and the head before the colon."""

import re
from dataclasses import dataclass
from difflib import get_close_matches

from cards.errors import nearest
from cards.language.entries import Section
from cards.language.numbers import MAX_NUMBER, NUMBER_PATTERN, read_number
from cards.language.problems import quoted_words
from cards.names import MAX_NAME

DASHES = "-‐‑‒–—―−"
SHAPE = "“2 Uses -Name; Range 3: What it does.”"

_DASHES = re.escape(DASHES)
_BULLET = rf"[{_DASHES}•·*▪◦‣]"
_STARS = r"[*_]{0,3}"  # Bold and italics, in text pasted from Markdown.
HEADING = re.compile(
    rf"(?:#{{1,6}} ?)?{_STARS}(spells?|abilit(?:y|ies)){_STARS}\s?(?::{_STARS}|$)\s*", re.I
)
LABEL = re.compile(
    rf"(?:{_BULLET}\s+)?{_STARS}(?:({NUMBER_PATTERN})\s*uses?|(?:unlimited|∞)\s+uses?"
    rf"|unlimited(?={_STARS}\s*(?:[{_DASHES}]|$)))(?![^\W_]){_STARS}:?{_STARS}\s*",
    re.I,
)
# What stands where a label would, and isn't one: "X Uses -", "-1 Uses -", "2 Usess -", "2 -".
BAD_LABEL = re.compile(
    rf"(?:\S{{1,20}} uses?|[0-9]{{1,20}}x?(?: \w{{1,20}})?|uses:? ?[0-9]{{1,20}})"
    rf"(?= [{_DASHES}][^:]*:)",
    re.I,
)
BULLET = re.compile(rf"{_BULLET}+\s*")
# The template knows no stat of the team's own, so any word will do in a line that names nothing.
STAT_CHANGE = re.compile(
    rf"[{_DASHES}](?:[0-9]+|X)(?: \*{{0,3}}\{{?|\{{)"
    r"(?:(?:Life|Move|ATK|DEF|DMG|Armor|Reach)\b|(?!uses?\b)[^\W\d][^:;]*$)",
    re.I,
)
#: The name of a keyword or a counter: one to four words, with no digits.
KEYWORD_WORDS = r"[^\W\d_]+(?:(?:['’-]| )[^\W\d_]+){0,3}"

_RANGE = re.compile(rf"range\s*({NUMBER_PATTERN})", re.I)
_DETAIL = rf"(?:instant|range:?\s?{NUMBER_PATTERN})"
_GLUED_TO_NAME = re.compile(rf"[ ,({_DASHES}]{{1,3}}(range ?{NUMBER_PATTERN})\)?$", re.I)
_INSTANT_IN_NAME = re.compile(rf" ?(?:,|\(| [{_DASHES}]) ?(instant)\)?$", re.I)
_AFTER_COLON = re.compile(rf":\s*({_DETAIL})\s?(?=[:;])", re.I)
_NO_COLON = re.compile(rf"(?:;\s*{_DETAIL})+(\s?[;,.{_DASHES}]|\s?)(?!\s*(?::|{_DETAIL}))", re.I)
_RANGE_COLON = re.compile(rf"(?<=range):\s?(?={NUMBER_PATTERN}\s?:)", re.I)


@dataclass(frozen=True, slots=True)
class Head:
    name: str
    instant: bool
    range: int | None
    end: int
    """The offset just past the colon."""


class TemplateError(Exception):
    """Why a line doesn't fit the template, the span at fault, and what to type there instead."""

    def __init__(self, code: str, message: str, span: tuple[int, int], fix: str | None = None):
        self.code, self.message, self.span, self.fix = code, message, span, fix


def section_named(heading: str) -> Section:
    return "spells" if heading[0] in "sSſ" else "abilities"


def misspelt_heading(line: str) -> Section | None:
    if not re.fullmatch(r"[A-Za-z]{4,12}:", line):
        return None
    close = get_close_matches(line[:-1].casefold(), ["spells", "abilities"], n=1, cutoff=0.8)
    return section_named(close[0]) if close else None


def read_head(line: str, start: int) -> Head:
    """The name, Instant and Range that open `line` at `start`. Raises TemplateError."""
    colon = line.find(":", start)
    _check_punctuation(line, start, colon)
    name, *details = line[start:colon].split(";")
    _check_name(name.rstrip(), start)
    found: dict[str, int] = {}
    offset = start + len(name) + 1
    for detail in details:
        first = offset + len(detail) - len(detail.lstrip())
        span = (first, first + len(detail.strip()))
        offset += len(detail) + 1
        if detail.strip():
            key, value = _read_detail(detail.strip(), span)
            if key in found:
                raise TemplateError("bad-detail", f"This line gives {key} twice. Keep one.", span)
            found[key] = value
    return Head(name.strip(), "Instant" in found, found.get("Range"), colon + 1)


def _check_punctuation(line: str, start: int, colon: int) -> None:
    if colon < 0:
        message = f"A colon comes before the effect, as in {SHAPE}"
        if match := _NO_COLON.search(line, start):
            raise TemplateError(
                "no-colon", message, match.span(1), ":" if match[1].strip() else ": "
            )
        raise TemplateError("no-colon", message, (start, len(line)))
    if match := _RANGE_COLON.match(line, colon):
        raise TemplateError("bad-separator", "No colon follows the word Range.", match.span(), " ")
    if match := _AFTER_COLON.match(line, colon):
        message = f"A semicolon, not a colon, comes before {quoted_words(match[1])}."
        raise TemplateError("bad-separator", message, (colon, colon + 1), ";")


def _check_name(name: str, start: int) -> None:
    if not name:
        raise TemplateError("no-name", f"This line needs a name, as in {SHAPE}", (start, start + 1))
    if len(name) > MAX_NAME:
        message = f"A name can have up to {MAX_NAME} characters. Is a colon missing after it?"
        raise TemplateError("name-too-long", message, (start, start + len(name)))
    if match := _GLUED_TO_NAME.search(name) or _INSTANT_IN_NAME.search(name):
        message = f"A semicolon comes between the name and {quoted_words(match[1])}."
        span = (start + match.start(), start + match.end())
        raise TemplateError("bad-separator", message, span, f"; {match[1]}")
    if match := _RANGE.fullmatch(name):
        message = f"A name comes before the Range, as in {SHAPE}"
        raise TemplateError("no-name", message, (start, start + len(name)))


def _read_detail(detail: str, span: tuple[int, int]) -> tuple[str, int]:
    if detail.casefold() == "instant":
        return "Instant", 0
    match = _RANGE.fullmatch(detail)
    if match and (hexes := read_number(match[1])) is not None:
        return "Range", hexes
    word, _, rest = detail.partition(" ")
    if match or word.casefold() == "range":
        message = f"A Range is a whole number from 0 to {MAX_NUMBER}, as in “Range 3”."
        raise TemplateError("bad-range", message, span)
    message = f"Only “Instant” or a Range can follow the name, not {quoted_words(detail)}."
    meant = nearest(word, ["Instant", "Range"])
    raise TemplateError("bad-detail", message, span, f"{meant} {rest}".strip() if meant else None)
