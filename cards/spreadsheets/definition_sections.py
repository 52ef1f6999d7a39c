"""How keywords, counters, terrains and house rules are read from a file and listed in one."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from cards.edition import Edition
from cards.language.definition_reading import read_definition
from cards.language.definitions import Definition, Sort
from cards.language.vocabulary import DEFAULT_TERRAINS

#: More names for a tab's columns.
HEADINGS = {
    **dict.fromkeys(("cardtext", "rulestext", "effect", "definition", "meaning"), "text"),
    "remindertext": "reminder",
}


def read(sort: Sort, row: Mapping[str, object], edition: Edition) -> Definition:
    definition = read_definition(sort, row)
    stored = edition.definitions.find(sort, definition.word) if sort == "house rule" else None
    # Rulings and the book refer to a stored rule by its id, so it keeps that.
    return replace(definition, rule=stored.rule) if stored else definition


def listed(sort: Sort, edition: Edition) -> Iterator[Definition]:
    if sort != "terrain":
        yield from (e for e in edition.definitions.of(sort) if e.text or sort != "house rule")
        return
    # Cards can name a terrain that has no text. Every home begins with the standard ones.
    for name in edition.vocabulary.terrains:
        defined = edition.definitions.find(sort, name)
        text = defined.text if defined else ""
        if text or name not in DEFAULT_TERRAINS:
            yield Definition(sort, name, text)
