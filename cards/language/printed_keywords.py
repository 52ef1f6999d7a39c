"""Understands the keywords that are printed on a card. Each is read as a passive ability."""

import re
from collections.abc import Iterator
from dataclasses import replace

from cards.errors import nearest
from cards.language import tree as t
from cards.language.definitions import Definition
from cards.language.entries import Entry, KeywordUse, Stray
from cards.language.keyword_lines import read_keywords
from cards.language.mechanics.keywords import Keyword, no_such_keyword
from cards.language.problems import Fix, Problem, quoted_words
from cards.language.reading import Reading
from cards.language.vocabulary import Vocabulary


def read_keyword_line(line: Stray, vocabulary: Vocabulary) -> Iterator[Reading]:
    for use in line.keywords:
        entry = Entry(
            "abilities", use.words, effect=use.reminder, line=line.line, column=use.column
        )
        definition = vocabulary.definitions.find("keyword", use.name)
        if definition is None:
            yield Reading(entry, None, (_unknown(use, line.line, vocabulary),), keyword=use)
        elif bool(definition.letter) != (use.number is not None):
            yield Reading(entry, None, (_wrong_number(use, line.line, definition),), keyword=use)
        else:
            has_it = t.Give(t.This(), (Keyword(definition.word, use.number),))
            yield Reading(entry, t.Program("passive", (has_it,)), (), vocabulary.stats, keyword=use)


def _unknown(use: KeywordUse, line: int, vocabulary: Vocabulary) -> Problem:
    problem = Problem(
        "unread", "unknown-keyword", line, use.column, no_such_keyword(use.name), length=use.length
    )
    return with_definition_offered(problem, use, vocabulary)


def offering_definition(problem: Problem, typed: str, vocabulary: Vocabulary) -> Problem:
    """For an unknown keyword inside an effect, where `typed` is its name and number."""
    uses = read_keywords(typed, 0)
    return with_definition_offered(problem, uses[0], vocabulary) if uses else problem


def with_definition_offered(problem: Problem, use: KeywordUse, vocabulary: Vocabulary) -> Problem:
    """Adds the definition that the card suggests, and a fix if a known keyword is spelt alike."""
    name, text = use.name, use.reminder
    if use.number is not None:
        name, text = f"{name} N", re.sub(rf"\b{use.number}\b", "N", text)
    problem = replace(problem, undefined=Definition("keyword", name, text))
    known = [each.word for each in vocabulary.definitions.of("keyword")]
    if not (meant := nearest(use.name, known)):
        return problem
    fix = Fix(f"Write {quoted_words(meant)}", problem.line, problem.column, len(use.name), meant)
    return replace(problem, message=f"{problem.message} Or did you mean {meant}?", fix=fix)


def _wrong_number(use: KeywordUse, line: int, definition: Definition) -> Problem:
    right = f"{definition.word} 1" if definition.letter else definition.word
    takes = "a number" if definition.letter else "no number"
    fix = Fix(f"Write {quoted_words(right)}", line, use.column, use.length, right)
    message = f"{definition.word} takes {takes}, as in {quoted_words(right)}."
    return Problem("error", "keyword-number", line, use.column, message, fix, use.length)
