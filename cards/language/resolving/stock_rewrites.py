"""Rewrites for doubts that the words alone show. Only those that then run are offered."""

import re
from collections.abc import Iterator

from cards.language.drafts import Flaw, Rewrite

_NOUN = r"(?:units?|all(?:y|ies)|enem(?:y|ies)|assistants?|(?-i:[A-Z]\w+)(?! (?:unit|all|enem)))"
_DURATION = r"(?:for \w+ turns?|until (?:the )?end of (?:the )?turn|until your next turn|this turn)"
_ANCHORS = ("this unit", "the target", "the attacker")

# The opening words of a doubt's message; the words that it is about; each way to mean them.
_STOCK: tuple[tuple[str, str, tuple[str, ...]], ...] = (
    (
        "It isn't clear which unit is left out",
        rf"\bother ((?:\w+ ){{0,3}}?{_NOUN})\b",
        tuple(rf"\1 other than {each}" for each in _ANCHORS),
    ),
    (
        "It isn't clear which unit is left out",
        rf"\b(?:another|a different) ((?:\w+ ){{0,3}}?{_NOUN})\b",
        tuple(rf"any \1 other than {each}" for each in _ANCHORS),
    ),
    (
        "It isn't clear whom this is counted around",
        rf"\b(local|adjacent) ((?:\w+ ){{0,2}}?{_NOUN})\b",
        (r"\2 \1 to this unit", r"\2 \1 to it"),
    ),
    (
        "Say which way it goes",
        r"(?:back )?(\w+ hex(?:es)?)(?: away| back)?(?=[.,]|$| and)",
        tuple(rf"\1 away from {each}" for each in (*_ANCHORS, "the target hex")),
    ),
    (
        "It isn't clear which of these effects the duration",
        rf"( ({_DURATION}),? and [^.]*?)(?=\.|$)",
        (r"\1 \2", r"\1 permanently"),
    ),
    (
        "It isn't clear which of these effects the duration",
        rf"(?<!turn)(?<!turns),? and (?![+-])([^.]*? ({_DURATION}))",
        (r" \2 and \1", r" permanently and \1"),
    ),
    (
        "An effect starts at once",
        r"\b(?:(?:on|during|for) )?(?:its |their )?next turn\b",
        ("until the end of its next turn",),
    ),
    ("It isn't clear whether the condition holds", r"\. It\b", (" and it",)),
    (
        "The hexes between two units",
        r"\bthe number of hexes between\b",
        ("the distance between",),
    ),
    (
        "It isn't clear which unit “the attacker”",
        r"\b(is damaged|takes (?:dmg|damage)|is dealt (?:dmg|damage))\b",
        (r"\1 by an attack",),
    ),
)


def stock_rewrites(flaw: Flaw, text: str) -> Iterator[Rewrite]:
    for opening, words, meanings in _STOCK:
        if flaw.message.startswith(opening) and (found := re.search(words, text, re.IGNORECASE)):
            yield from (Rewrite(found.span(), found.expand(each)) for each in meanings)
