"""Definitions as people write them in a file, checked for shape. Their text is not read here."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from cards.errors import BadInput, did_you_mean, quoted
from cards.language.definitions import FILE_KEYS, Definition, Definitions, Sort
from cards.language.lines import KEYWORD_WORDS
from cards.language.record import MAX_TEXT
from cards.language.record_reading import read_line, read_text
from cards.language.vocabulary import is_game_noun
from cards.names import MAX_NAME

MAX_DEFINITIONS = 1_000
MAX_REMINDER = 500
_LONGEST = {"name": MAX_NAME, "verb": MAX_NAME, "reminder": MAX_REMINDER, "text": MAX_TEXT}

#: The keys that a definition of each sort can have.
DEFINITION_KEYS: dict[Sort, tuple[str, ...]] = {
    "keyword": ("name", "text", "verb", "reminder", "print_reminder"),
    "counter": ("name", "text"),
    "terrain": ("name", "text"),
    "house rule": ("name", "text", "rule"),
}

_WORDS = re.compile(KEYWORD_WORDS)
_COUNTER_NOUN = re.compile(r" counters?$", re.IGNORECASE)
_YES = ("", "yes", "y", "true", "1", "x")
_NO = ("no", "n", "false", "0")


def _read_yes_or_no(value: object) -> bool:
    """A blank is yes."""
    word = "" if value is None else str(value).strip().casefold()
    if word not in (*_YES, *_NO):
        raise BadInput(f"must be yes or no, not {quoted(value)}.")
    return word in _YES


_READERS: dict[str, Callable[[Any], object]] = {
    "text": read_text,
    "reminder": lambda value: " ".join(read_text(value).split()),
    "print_reminder": _read_yes_or_no,
}


def read_definitions(document: Mapping[str, object]) -> Definitions:
    """The definitions under the keys of FILE_KEYS. Other keys, such as `cards`, are passed over."""
    found: dict[tuple[Sort, str], Definition] = {}
    for sort, key in FILE_KEYS.items():
        rows = document.get(key)
        if rows is not None and not isinstance(rows, list | tuple):
            raise BadInput(f'"{key}" must be a list, not {quoted(rows)}.')
        if rows and len(rows) > MAX_DEFINITIONS:
            limit = f"and the limit is {MAX_DEFINITIONS:,}"
            raise BadInput(f'"{key}" has {len(rows):,} items, {limit}.')
        for number, row in enumerate(rows or (), 1):
            try:
                definition = read_definition(sort, row)
                if found.setdefault(definition.key, definition) is not definition:
                    raise BadInput(f"Two {sort}s are named {definition.word}.")
            except BadInput as fault:
                raise BadInput(f"{key}, item {number}: {fault}") from None
    return Definitions(found.values())


def read_definition(sort: Sort, row: object) -> Definition:
    """One definition from its keys and values, or BadInput naming the fault."""
    if not isinstance(row, Mapping):
        raise BadInput(f"A {sort} is keys and values, with a name and a text, not {quoted(row)}.")
    keys = DEFINITION_KEYS[sort]
    values: dict[str, Any] = {}
    for key, value in row.items():
        if key not in keys:
            hint = did_you_mean(str(key), keys) or f" Its keys are {', '.join(keys)}."
            raise BadInput(f"A {sort} has no key {quoted(key)}.{hint}")
        try:
            values[key] = _READERS.get(key, read_line)(value)
        except BadInput as fault:
            raise BadInput(f"Its {key} {fault}") from None
        if key in _LONGEST and len(values[key]) > _LONGEST[key]:
            raise BadInput(f"Its {key} is over the limit of {_LONGEST[key]:,} characters.")
    if not values.get("name"):
        raise BadInput(f"A {sort} needs a name.")
    if sort == "counter":
        values["name"] = _COUNTER_NOUN.sub("", values["name"])
    definition = Definition(sort, **values)
    if sort in ("keyword", "counter"):
        _check_words(definition)
    return definition


def _check_words(definition: Definition) -> None:
    """A card must be able to use the name, and the name must not hide a word of the rules."""
    sort, word = definition.sort, definition.word
    if not _WORDS.fullmatch(word):
        number = " For a number, end it with N, as in Virulent N." if sort == "keyword" else ""
        raise BadInput(f"A {sort}'s name is one to four words, not {quoted(word)}.{number}")
    if is_game_noun(word):
        raise BadInput(f"The rules use the word {quoted(word)}, so a {sort} needs another name.")
    if definition.verb and not _WORDS.fullmatch(definition.verb):
        raise BadInput(f"A verb is a word such as stun, not {quoted(definition.verb)}.")
