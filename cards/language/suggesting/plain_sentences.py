"""The commonest sentences, made from the units, numbers and duration that an unread one names."""

import re
from collections.abc import Iterator

from cards.language.numbers import NUMBER_PATTERN
from cards.language.parsing.parser import Parser
from cards.language.terminals import parser_for
from cards.language.vocabulary import Vocabulary

_ONE = re.compile(r"^(?:an?|one|any) ", re.IGNORECASE)
_MANY = re.compile(r"(?!each|every)(?:\w+ ){0,4}(?:units|allies|enemies)\b|\w+s$", re.IGNORECASE)
_OPTIONAL = re.compile(r"you (?:can|may) ", re.IGNORECASE)
_PRONOUNS = ("it", "its", "them", "you")
_DEEDS = {"move": "move", "attack": "attack", "cast": "cast spells"}


def plain_sentences(text: str, vocabulary: Vocabulary, has_range: bool) -> Iterator[str]:
    """Every one that these parts could make. Most say something else, and are refused later."""
    parser = parser_for(text, vocabulary)
    lasting = "".join(f" {each}" for each in _phrases(parser, "DURATION")[:1])
    units = _phrases(parser, "OBJECT")
    named = [each for each in units if each.casefold() not in _PRONOUNS] or units
    plain = re.sub(re.escape(lasting), "", text) if lasting else text
    for typed in named[:3]:
        who = typed if typed.split()[0] in vocabulary.tribes else typed[0].lower() + typed[1:]
        who = _ONE.sub("target ", who) if has_range else who
        rest = plain.replace(typed, " ")
        numbers = re.findall(rf"\b{NUMBER_PATTERN}", rest, re.IGNORECASE)
        for sentence in _said_of(who, rest.casefold(), numbers[:1], vocabulary):
            yield f"{sentence}{lasting}."
            if _OPTIONAL.match(text):
                yield f"you may {sentence}{lasting}."


def _said_of(who: str, rest: str, numbers: list[str], vocabulary: Vocabulary) -> Iterator[str]:
    s = "" if _MANY.match(who) else "s"
    stats = vocabulary.stats
    for number in numbers:
        yield f"deal {number} {stats['dmg']} to {who}"
        yield from (f"{who} {verb}{s} {number} {stats['life']}" for verb in ("regain", "lose"))
        for label in (label for key, label in stats.items() if key != "life"):
            yield from (f"{who} get{s} {sign}{number} {label}" for sign in "+-")
        hexes = f"{number} {'hex' if number in ('1', 'one') else 'hexes'}"
        yield from (f"move {who} {bound}{hexes}" for bound in ("", "up to "))
        yield f"push {who} {hexes}"
        yield f"pull {who} {hexes}"
    if barred := [words for deed, words in _DEEDS.items() if deed in rest]:
        yield f"{who} can't {' or '.join(barred)}"
    yield f"attach this unit to {who}"
    yield f"detach {who}"
    yield f"destroy {who}"


def _phrases(parser: Parser, category: str) -> list[str]:
    """The longest that start at each word, from left to right, with none inside another."""
    found, start = [], 0
    while start < len(parser.tokens):
        end = parser.longest(category, start)
        if end > start:
            found.append(parser.text[parser.tokens[start].start : parser.tokens[end - 1].end])
        start = max(end, start + 1)
    return found
