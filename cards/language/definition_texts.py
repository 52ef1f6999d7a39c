"""Understands, validates and reads back the text of a definition, as a card's would be."""

from collections.abc import Iterator
from functools import lru_cache

from cards.language import tree as t
from cards.language.definitions import Definition
from cards.language.entries import Stray
from cards.language.keyword_lines import read_keywords
from cards.language.mechanics.keywords import Keyword
from cards.language.printed_keywords import read_keyword_line
from cards.language.problems import LEVELS, Problem
from cards.language.read_back import read_back
from cards.language.reading import Reading
from cards.language.template import read_definition_template
from cards.language.understanding import read_lines
from cards.language.vocabulary import Vocabulary

#: Stands for N where no card has given a number. One digit keeps every column in its place.
EXAMPLE_NUMBER = 2

_WHO_HAS_IT = {
    "keyword": "A unit has this while it has {word}",
    "counter": "A unit has this once, while it carries at least one {word} counter",
    "terrain": "A unit has this while it is in a hex of {word}",
    "house rule": "Every unit has this",
}


@lru_cache(maxsize=4096)
def read_definition_text(
    definition: Definition, vocabulary: Vocabulary, number: int | None = EXAMPLE_NUMBER
) -> tuple[Reading, ...]:
    """Its lines, with `number` for its N. An ability that has no name takes the definition's."""
    text = definition.filled(definition.text, number)
    uses = read_keywords(text, 0)
    if uses and all(vocabulary.definitions.find("keyword", use.name) for use in uses):
        return tuple(read_keyword_line(Stray(text, 1, "abilities", keywords=uses), vocabulary))
    return read_lines(read_definition_template(text, definition.word), vocabulary)


def validate_definition(definition: Definition, vocabulary: Vocabulary) -> list[Problem]:
    """Its problems, in the order of its text, as if it were saved into this vocabulary."""
    vocabulary = vocabulary.including(definitions=[definition])
    readings = read_definition_text(definition, vocabulary)
    problems = [problem for reading in readings for problem in reading.problems]
    if definition.sort in ("house rule", "terrain"):
        problems += map(_said_of_all, filter(_speaks_of_all, readings))
    if message := self_inclusion(definition, vocabulary):
        problems.append(Problem("error", "includes-itself", 1, 1, message))
    problems.sort(key=lambda each: (each.line, each.column, LEVELS.index(each.level)))
    return [*problems, *_name_problems(definition, vocabulary)]


def _speaks_of_all(reading: Reading) -> bool:
    """Whether it acts on a group, and would do just the same whichever unit had it."""
    nodes = t.walk(reading.program, into_quotes=False)
    by_itself = reading.program and reading.program.timing in ("passive", "triggered")
    return bool(by_itself and t.find(reading.program, t.Each) and t.This() not in nodes)


def _said_of_all(reading: Reading) -> Problem:
    message = (
        "Each unit that has this text does all of it, so it happens many times over. Say what "
        "happens to one unit, as in “This unit gets -1 Move”."
    )
    line, column, length = reading.entry.locate(0, len(reading.entry.effect))
    return Problem("warning", "many-times-over", line, column, message, length=length)


def _name_problems(definition: Definition, vocabulary: Vocabulary) -> Iterator[Problem]:
    letter, text = definition.letter, definition.text
    if letter and text and definition.filled(text, EXAMPLE_NUMBER) == text:
        message = f"The text never uses {letter}, so the number on a card would change nothing."
        yield Problem("warning", "unused-number", 1, 1, message, field="name")
    if definition.sort == "house rule" and not text:
        yield Problem("warning", "no-effect", 1, 1, "With no text, this rule isn't played.")
    verb = definition.verb.casefold()
    for other in vocabulary.definitions.of("keyword") if verb else ():
        if other.key != definition.key and other.verb.casefold() == verb:
            message = f"{other.word} has the verb “{other.verb}” too. Give each its own."
            yield Problem("error", "repeated-verb", 1, 1, message, field="verb")


def read_back_definition(definition: Definition, vocabulary: Vocabulary) -> list[str]:
    """Who has it, and then the read-back of each line that is understood."""
    vocabulary = vocabulary.including(definitions=[definition])
    who = _WHO_HAS_IT[definition.sort].format(word=definition.word)
    example = f". Here {definition.letter} is {EXAMPLE_NUMBER}" if definition.letter else ""
    readings = read_definition_text(definition, vocabulary)
    return [f"{who}{example}.", *(line for reading in readings for line in read_back(reading))]


@lru_cache(maxsize=4096)
def self_inclusion(definition: Definition, vocabulary: Vocabulary) -> str:
    """A message, if having the keyword means having it again, directly or through others."""
    if definition.sort != "keyword":
        return ""
    paths, seen = [[definition]], set[Definition]()
    for path in paths:
        for inner in _included(path[-1], vocabulary):
            if inner.key == definition.key:
                chain = ", which includes ".join(each.word for each in [*path[1:], inner])
                how = f": it includes {chain}" if len(path) > 1 else ""
                return f"The keyword {definition.word} includes itself{how}. Take one of them out."
            if inner not in seen:
                seen.add(inner)
                paths.append([*path, inner])
    return ""


def _included(definition: Definition, vocabulary: Vocabulary) -> Iterator[Definition]:
    """The keywords that its passive abilities give to their own unit."""
    readings = read_definition_text(definition, vocabulary)
    passives = tuple(r.program for r in readings if r.program and r.program.timing == "passive")
    for given in t.find(passives, t.Give, into_quotes=False):
        if given.who in (t.This(), t.Again(t.This())):
            names = (trait.name for trait in given.traits if isinstance(trait, Keyword))
            yield from filter(None, (vocabulary.definitions.find("keyword", n) for n in names))
