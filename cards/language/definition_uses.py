"""Finds where card text uses a keyword or a counter, and rewrites it when that is renamed."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from cards.folding import fold
from cards.language.budget import TooInvolved, line_budget
from cards.language.defined_words import COUNTER_NOUNS, participle
from cards.language.definitions import Definition, Sort
from cards.language.entries import Template
from cards.language.mechanics import GRAMMAR, counters
from cards.language.parsing.tokens import Span, Token, tokenize
from cards.language.problems import offset_of
from cards.language.renaming import Edit, replacing, with_edits
from cards.language.template import read_definition_template, read_template
from cards.language.terminals import parser_for
from cards.language.tree import walk
from cards.language.understanding import read_card
from cards.language.vocabulary import Vocabulary, plural
from cards.names import name_key

_TRIAL = "zyzzyva"


def uses_definition(
    text: str, definition: Definition, vocabulary: Vocabulary, of_a_definition: bool = False
) -> bool:
    """Whether the text names the keyword or counter. The name of a spell doesn't count.

    `of_a_definition` says that it is a definition's text and not a card's.
    """
    if not may_use(text, definition):
        return False
    return any(_edits(text, _template(text, of_a_definition), definition, definition, vocabulary))


def may_use(text: str, definition: Definition) -> bool:
    """A quick test that is true of every text that uses it. Reading a text properly is slow."""
    return _likely(definition).search(fold(text)) is not None


@lru_cache(maxsize=4096)
def _likely(definition: Definition) -> re.Pattern[str]:
    forms = (re.findall(r"[^\W_]*", fold(form)) for form in _forms(definition, definition))
    return re.compile("|".join(max(words, key=len) for words in forms))


def definitions_named(text: str, vocabulary: Vocabulary) -> set[tuple[Sort, str]]:
    """The keywords and counters that a card's text names, whether or not they are defined."""
    readings = read_card(text, vocabulary)
    found: set[tuple[Sort, str]] = {
        ("keyword", problem.undefined.word)
        for reading in readings
        for problem in reading.problems
        if problem.undefined
    }
    for node in walk(tuple(reading.program for reading in readings)):
        if type(node).__module__ == counters.__name__ and (name := getattr(node, "name", "")):
            found.add(("counter", name))
    defined = (*vocabulary.definitions.of("keyword"), *vocabulary.definitions.of("counter"))
    used = (each for each in defined if uses_definition(text, each, vocabulary))
    return found | {(each.sort, each.word) for each in used}


def with_new_reminder(text: str, old: Definition, new: Definition) -> str:
    """Where a card's reminder repeats the keyword's old words, it takes the new ones.

    A reminder in the designer's own words is left alone.
    """
    edits: list[Edit] = []
    for line in read_template(text).strays:
        for use in line.keywords:
            said = {old.filled(each, use.number).rstrip(".") for each in (old.text, old.reminder)}
            is_its = name_key(use.name) == name_key(new.word)
            if not (is_its and use.reminder and use.reminder.rstrip(".") in said):
                continue
            start = text.find(use.reminder, offset_of(text, line.line, use.column) + use.length)
            words = new.filled(new.reminder or new.text, use.number)
            if start >= 0:
                edits.append((start, start + len(use.reminder), " ".join(words.split())))
    rewritten = with_edits(text, edits)
    # Words with an unmatched bracket would take the keyword off the card.
    is_whole = len(read_template(rewritten).keywords) == len(read_template(text).keywords)
    return rewritten if is_whole else text


def rename_definition(
    text: str,
    old: Definition,
    new: Definition,
    vocabulary: Vocabulary,
    of_a_definition: bool = False,
) -> str:
    """With the new name for each use of the old, and the new verb for the old verb.

    If the new keyword has no verb, a line that uses the old verb is left as it is.
    """
    return with_edits(
        text, set(_edits(text, _template(text, of_a_definition), old, new, vocabulary))
    )


def _template(text: str, of_a_definition: bool) -> Template:
    return read_definition_template(text, "") if of_a_definition else read_template(text)


def _edits(
    text: str, template: Template, old: Definition, new: Definition, vocabulary: Vocabulary
) -> Iterator[Edit]:
    for line in template.strays if old.sort == "keyword" else ():
        for use in (use for use in line.keywords if name_key(use.name) == name_key(old.word)):
            start = offset_of(text, line.line, use.column)
            yield start, start + len(use.name), new.word
    for entry in template.entries:
        tokens = tokenize(entry.effect)
        for form, words in _forms(old, new).items():
            for first, last in _places(tokens, form):
                span = tokens[first].start, tokens[last].end
                after = tokens[last + 1].word if last + 1 < len(tokens) else ""
                if _is_a_use(entry.effect, span, after, old, vocabulary):
                    cased = words.lower() if entry.effect[slice(*span)].islower() else words
                    yield from replacing(text, entry, tokens, first, last, cased)


def _forms(old: Definition, new: Definition) -> dict[str, str]:
    if old.sort == "counter":
        return {old.word: new.word, participle(old.word): participle(new.word)}
    verbs = {old.verb: new.verb, plural(old.verb): plural(new.verb)}
    return (verbs if old.verb and new.verb else {}) | {old.word: new.word}


def _places(tokens: Sequence[Token], form: str) -> Iterator[tuple[int, int]]:
    wanted, keys = [token.key for token in tokenize(form)], [token.key for token in tokens]
    for first in range(len(keys)):
        if keys[first : first + len(wanted)] == wanted:
            yield first, first + len(wanted) - 1


def _is_a_use(effect: str, span: Span, after: str, old: Definition, vocabulary: Vocabulary) -> bool:
    """A counter and a keyword can share a word, and either can be a word of the rules too.

    So where the word could be something else, a name that can't is tried in its place.
    """
    if after in COUNTER_NOUNS:
        return old.sort == "counter"
    typed = name_key(effect[slice(*span)])
    rivals = (each.word for each in vocabulary.definitions if each.key != old.key)
    taken = map(name_key, (*vocabulary.tribes, *vocabulary.terrains, *rivals))
    if not (typed in taken or GRAMMAR.words.issuperset(each.word for each in tokenize(typed))):
        return not _is_in_a_name(effect, span, vocabulary)
    trial = replace(old, name=f"{_TRIAL} {old.letter}".rstrip(), verb=old.verb and _TRIAL)
    text = effect[: span[0]] + _TRIAL + effect[span[1] :]
    try:
        with line_budget():
            parser = parser_for(trial.filled(text, 1), vocabulary.including(definitions=[trial]))
            parser.meanings("TEXT")
    except TooInvolved:
        return False
    return any(token.start == span[0] for token in parser.tokens[: parser.furthest])


def _is_in_a_name(effect: str, span: Span, vocabulary: Vocabulary) -> bool:
    """The "Spore" of the token "Spore Cloud" is no use of the spore counter."""
    names = (*vocabulary.tribes, *(token.name for token in vocabulary.tokens))
    found = (m for name in names for m in re.finditer(rf"\b{re.escape(name)}", effect, re.I))
    return any(each.start() <= span[0] and span[1] <= each.end() for each in found)
